"""Marking an answer, applying it, and taking a miss back."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import bindparam, select

from vocab_owl.core.quiz.grading import Grade, grade
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.scheduling import fsrs, progress
from vocab_owl.core.store.tables import BeforeMiss, Day, Review, Word
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.trainer.study import Study

LOGGED_ANSWER_LENGTH = 200
# What was accepted for one kind holds for the kinds that ask the same thing.
_ALIKE = ({Kind.MEANING, Kind.PICK_MEANING}, {Kind.SPELLING, Kind.GAP, Kind.DICTATION, Kind.PICK_WORD})
_OVERRULED = select(Review.answer, Review.kind, Review.item).where(
    Review.learner_id == bindparam("learner"), Review.word == bindparam("word"), Review.reverses.is_not(None)
)


@dataclass(frozen=True, slots=True)
class Effect:
    review_id: int
    due: date | None = None  # None where no word of the learner's was at stake
    left_pool: bool = False
    mastered: bool = False


def mark(study: Study, question: Question, answer: str, *, retried: bool = False) -> Grade:
    """Changes nothing."""
    kinds = next((kinds for kinds in _ALIKE if question.kind in kinds), {question.kind})
    overruled = study.db.execute(_OVERRULED, {"learner": study.learner.id, "word": question.entry.key})
    accepted = [text for text, kind, item in overruled if text and kind in kinds and item == _item(question)]
    return grade(question, answer, study.lexicon, accepted, retried=retried)


def record(study: Study, mode: Mode, question: Question, answer: str, correct: bool) -> Effect:
    word = _word_at_stake(study, question.word_id)
    day = days.open_day(study)  # after the query, so that the day is written once
    # A tap on a wrong meaning or word is a slip at best, and must never become an accepted answer.
    tapped = answer in question.options and question.kind is not Kind.COLLOCATION
    review = Review(
        learner_id=study.learner.id,
        word_id=word.id if word else None,
        word=question.entry.key,
        item=_item(question),
        mode=mode,
        kind=question.kind,
        answer="" if tapped else answer[:LOGGED_ANSWER_LENGTH],
        correct=correct,
        at=study.now,
        on=study.today,
        day=day.number,
    )
    if word and not correct:
        name = word.entry.word
        review.before = BeforeMiss(
            word.progress, word.memory, word.reviews, word.due, name in day.wrong, name in day.difficult_added
        )
    day.test_total += not mode.is_free_drill
    day.reviews_done += mode is Mode.REVIEW
    return _apply(study, day, word, review)


def overrule(study: Study, review_id: int) -> Review | None:
    """Turns a miss into a right answer. None if it is not today's, or its word has moved since."""
    miss = study.db.get(Review, review_id)
    if not miss or miss.learner_id != study.learner.id or miss.correct or miss.on != study.today:
        return None
    later = select(Review.reverses, Review.word_id).where(
        Review.learner_id == miss.learner_id, Review.word == miss.word, Review.id > miss.id
    )
    if any(
        reverses == miss.id or (word_id and word_id == miss.word_id)
        for reverses, word_id in study.db.execute(later)
    ):
        return None
    word, before = records.by_id(study, miss.word_id), miss.before
    if word and before and word.progress != progress.answer(before.progress, False, miss.on, miss.day):
        return None
    day = days.open_day(study)
    if word and before:
        word.reviews = before.reviews
        records.set_progress(study, word, before.progress)
        word.memory, word.due = before.memory, before.due
        if not before.wrong_listed:
            day.wrong = days.without_word(day.wrong, word.entry.word)
        if not before.difficult_listed:
            day.difficult_added = days.without_word(day.difficult_added, word.entry.word)
    copied = ("learner_id", "word_id", "word", "item", "mode", "kind", "answer", "on", "day")
    reversal = Review(
        **{name: getattr(miss, name) for name in copied}, correct=True, at=study.now, reverses=miss.id
    )
    _apply(study, day, word, reversal)
    return reversal


def _apply(study: Study, day: Day, word: Word | None, review: Review) -> Effect:
    day.test_correct += review.correct and not Mode(review.mode).is_free_drill
    left_pool = mastered = False
    if word:
        before, name = word.progress, word.entry.word
        after = progress.answer(before, review.correct, study.today, day.number)
        word.reviews += word.due is not None and word.due <= study.today
        word.moved_on = study.today
        records.set_progress(study, word, after)
        if study.learner.uses_fsrs:
            records.date_by_memory(study, word, fsrs.review(word.memory, review.correct, study.today))
        left_pool, mastered = bool(before.pool and not after.pool), bool(after.mastery and not before.mastery)
        if not review.correct:
            day.wrong = days.with_word(day.wrong, name)
        if after.pool and not before.pool:
            day.difficult_added = days.with_word(day.difficult_added, name)
        if left_pool and mastered:
            day.mastered_today = days.with_word(day.mastered_today, name)
    study.db.add(review)
    study.db.flush()
    return Effect(review.id, word.due if word else None, left_pool, mastered)


def _word_at_stake(study: Study, word_id: int | None) -> Word | None:
    """A word that was deleted or marked known since the round began is not moved."""
    word = records.by_id(study, word_id)
    return None if word and word.progress.mastery and word.progress.mastery.declared else word


def _item(question: Question) -> str:
    return question.cue if question.kind in (Kind.COLLOCATION, Kind.SENSE, Kind.ORIGINAL) else ""
