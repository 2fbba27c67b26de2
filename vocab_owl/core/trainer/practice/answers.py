"""Marking an answer, applying it, and taking it back."""

from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import select

from vocab_owl.core.listening.marking import mark_heard
from vocab_owl.core.listening.questions import HEARD_KINDS
from vocab_owl.core.quiz import grading
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.scheduling import progress
from vocab_owl.core.store.tables import BeforeAnswer, Day, Review, Word
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice import history
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder
from vocab_owl.core.writing import marking as writing_marking

MAX_LOGGED_ANSWER_LENGTH = 200
REST_DAYS = 7


@dataclass(frozen=True, slots=True)
class Effect:
    review_id: int
    due: date | None = None  # None where no word of the learner's was at stake
    left_pool: bool = False
    mastered: bool = False
    comes_tomorrow: bool = False  # worked out for misses only
    stubborn: bool = False  # it is time to teach the word afresh
    rests: bool = False
    before: BeforeAnswer | None = None  # what `undo` needs
    now_known: int | None = None  # the word that the answer moved to the known library for good


def mark(study: Study, question: Question, answer: str, *, retried: bool = False) -> Grade:
    """Changes nothing."""
    if question.kind in HEARD_KINDS:
        grade = mark_heard
    elif question.kind in (Kind.PHRASE, Kind.SENTENCE):
        grade = writing_marking.grade
    else:
        grade = grading.grade
    return grade(question, answer, study.lexicon, history.accepted(study, question), retried=retried)


def record(
    study: Study,
    mode: Mode,
    question: Question,
    answer: str,
    grade: Grade,
    *,
    hinted: bool = False,
    self_judged: bool = False,
) -> Effect:
    correct = grade.correct
    vouched = self_judged and correct and bool(answer)
    word = _word_at_stake(study, question, correct) if mode.moves_words else None
    day = days.open_day(study)  # after the query, so that the day is written once
    # Neither a wrong option nor a remark may ever become an accepted answer.
    unfit = answer in question.options or ((vouched or not correct) and is_remark(answer))
    before = _before(word, day) if word else None
    review = Review(
        learner_id=study.learner.id,
        word_id=word.id if word else question.word_id if mode is Mode.CONFIRM else None,
        word=question.entry.key,
        item=history.item(question),
        mode=mode,
        kind=question.kind,
        answer="" if unfit else answer[:MAX_LOGGED_ANSWER_LENGTH],
        correct=correct,
        hinted=hinted,
        vouched=vouched,
        language=question.entry.language,
        tapped=answer in question.options,
        slip=grade.slip,
        at=study.now,
        on=study.today,
        day=day.number,
        before=None if correct else before,
    )
    day.test_total += not mode.is_free_drill
    day.reviews_done += mode.counts_towards_cap
    effect = replace(_apply(study, day, word, review), before=before)
    return _after_miss(study, word, effect) if word and not correct else effect


def overrule(study: Study, review_id: int) -> Review | None:
    """Turns a miss into a right answer. None if it is not today's, or its word has moved since."""
    rows = _reversible_rows(study, review_id)
    if len(rows) != 1 or rows[0].correct:
        return None
    miss = rows[0]
    word, day = records.by_id(study, miss.word_id), days.open_day(study)
    if word and miss.before and not _put_back(study, day, word, miss, miss.before):
        return None
    copied = (
        "learner_id",
        "word_id",
        "word",
        "item",
        "mode",
        "kind",
        "answer",
        "hinted",
        "on",
        "day",
        "language",
        "tapped",
    )
    reversal = Review(
        **{name: getattr(miss, name) for name in copied}, correct=True, at=study.now, reverses=miss.id
    )
    _apply(study, day, word, reversal)
    return reversal


def undo(study: Study, review_id: int, before: BeforeAnswer | None) -> bool:
    """As if the answer had never been given. False if it is not today's, or its word has moved since."""
    rows = _reversible_rows(study, review_id)
    if not rows:
        return False
    last, mode = rows[-1], Mode(rows[-1].mode)
    word, day = records.by_id(study, last.word_id), days.open_day(study)
    if word and before and not _put_back(study, day, word, last, before):
        return False
    day.test_total -= not mode.is_free_drill
    day.test_correct -= last.correct and not mode.is_free_drill
    day.reviews_done -= mode.counts_towards_cap
    for row in rows:
        study.db.delete(row)
    folder.drop_day_if_empty(study, day)
    return True


def _reversible_rows(study: Study, review_id: int) -> list[Review]:
    """Today's answer and any row that reverses it; nothing once its word has been answered again."""
    since = select(Review).where(Review.learner_id == study.learner.id, Review.id > review_id)
    answer = study.db.get(Review, review_id)
    if not answer or answer.learner_id != study.learner.id or answer.on != study.today:
        return []
    later = study.db.scalars(since.where(Review.word == answer.word)).all()
    if any(row.word_id and row.word_id == answer.word_id and row.reverses != answer.id for row in later):
        return []
    return [answer, *(row for row in later if row.reverses == answer.id)]


def _before(word: Word, day: Day) -> BeforeAnswer:
    listed = word.entry.word in day.wrong, word.entry.word in day.difficult_added
    return BeforeAnswer(word.progress, word.memory, word.reviews, word.due, *listed, word.moved_on)


def _put_back(study: Study, day: Day, word: Word, review: Review, before: BeforeAnswer) -> bool:
    """False if something other than the answer has moved the word since."""
    expected = progress.answer(before.progress, review.correct, review.on, review.day, hinted=review.hinted)
    if replace(word.progress, rests_until=None) != replace(expected, rests_until=None):
        return False
    name = word.entry.word
    if word.progress.mastery and not before.progress.mastery:
        day.mastered_today = days.without_word(day.mastered_today, name)
    if not before.wrong_listed:
        day.wrong = days.without_word(day.wrong, name)
    if not before.difficult_listed:
        day.difficult_added = days.without_word(day.difficult_added, name)
    records.take_back(study, word, before)
    return True


def _apply(study: Study, day: Day, word: Word | None, review: Review) -> Effect:
    day.test_correct += review.correct and not Mode(review.mode).is_free_drill
    left_pool = mastered = False
    if word:
        before, name = word.progress, word.entry.word
        records.take_answer(
            study, word, review.correct, day.number, hinted=review.hinted, tapped=review.tapped
        )
        after = word.progress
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


def _after_miss(study: Study, word: Word, effect: Effect) -> Effect:
    was_pooled = effect.before and effect.before.progress.pool
    misses = history.misses_in_a_row(study, word) if was_pooled else 1
    if misses > history.STUBBORN_MISSES:
        return replace(effect, due=records.rest(study, word, REST_DAYS), rests=True)
    stubborn = misses == history.STUBBORN_MISSES
    return replace(effect, comes_tomorrow=agenda.comes_tomorrow(study, word), stubborn=stubborn)


def _word_at_stake(study: Study, question: Question, correct: bool) -> Word | None:
    """None for a word that was deleted or marked known since the round began."""
    word = records.by_id(study, question.word_id)
    if word is None or (word.progress.mastery and word.progress.mastery.declared):
        return None
    # Only the sense that was missed can work a word out of the pool.
    owed = history.missed_sense(study, word) if correct else None
    return None if owed and not history.is_about_sense(history.item(question), owed) else word
