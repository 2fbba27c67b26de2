"""Choosing what is asked by ear, and what a miss by ear does."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from sqlalchemy import select

from vocab_owl.core.lexicon.bank import Track
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.listening import numbers, questions
from vocab_owl.core.listening.answers import load_answers
from vocab_owl.core.listening.slips import Slip
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import day_log
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

MISSES_BOOK = "听力错词"
ROUND_LENGTH = 10
MAX_RECORDED_WORDS = 30
MIN_SLIPS_TO_NAME = 2


def answers_left_today(study: Study) -> int:
    return max(0, study.learner.listening_a_day - day_log.answered(study, Mode.LISTENING))


def next_answers(study: Study, count: int) -> list[Question]:
    """The commonest listening answers that are neither done nor among the words being learnt."""
    if not count:
        return []
    # One that was put right by eye, or with a hint, has yet to be heard.
    is_done = ((Review.kind == Kind.LISTEN) & ~Review.hinted) | ~Review.correct | (Review.on == study.today)
    done = select(Review.word).where(
        Review.learner_id == study.learner.id, Review.mode == Mode.LISTENING, is_done
    )
    being_learnt = records.own_words(study).where(
        Word.library == Library.NEW, Word.language == Language.EN, Word.due.is_not(None), ~Word.backlog
    )
    left_out = {*study.db.scalars(done), *study.db.scalars(being_learnt.with_only_columns(Word.key))}
    waiting = (answer for key, answer in load_answers().items() if key not in left_out)
    return [questions.about_answer(each, each.entry(study.lexicon)) for each in islice(waiting, count)]


def number_drill(study: Study) -> list[Question]:
    return [questions.about_number(item) for item in numbers.make_items(ROUND_LENGTH, study.rng)]


def take_on(study: Study, entry: Entry) -> Word:
    """The learner's record of a word that they have missed by ear. It is made if they have none."""
    if _held(study, entry) is None:
        progress = Progress(sm2=sm2.start(study.today))
        records.create(study, [records.NewWord(entry, progress, study.today, MISSES_BOOK)])
    word = _held(study, entry)
    assert word is not None
    if not word.complete:
        records.set_entry(study, word, replace(word.entry, definitions=entry.definitions))
    if mastery := word.progress.mastery:  # it was known by sight only
        records.set_progress(study, word, replace(word.progress, mastery=replace(mastery, declared=False)))
    return word


def drop_if_never_missed(study: Study, entry: Entry) -> None:
    """For when the miss that brought a word in has been taken back."""
    word = _held(study, entry)
    if word and word.book == MISSES_BOOK and word.started_on == study.today and not word.pooled:
        records.delete(study, word)


def question_for(study: Study, word: Word) -> Question | None:
    """The review of a listening word: one of the course's, or any that was once missed by ear."""
    listed = study.lexicon.bank.for_entry(word.entry)
    is_on_track = listed and listed.track is Track.LISTENING and not (listed.is_only_read or word.captured)
    if (is_on_track or _was_missed_by_ear(study, word)) and questions.can_be_heard(word.entry, study.lexicon):
        return replace(questions.by_ear(word.entry, word.id, study.lexicon), guessed=word.unchecked)
    return None


def words_to_record(study: Study) -> list[Entry]:
    """Today's missed words, then its new ones."""
    missed = day_log.tally(study).missed
    held = records.by_names(study, missed)
    words = (*(held[key] for key in missed if key in held), *course.todays_words(study))
    entries = {word.id: word.entry for word in words if questions.can_be_heard(word.entry, study.lexicon)}
    return list(entries.values())[:MAX_RECORDED_WORDS]


def commonest_slip(study: Study, days: int) -> tuple[Slip, int] | None:
    """With how often it was made in the last `days` days."""
    query = select(Review.slip).where(
        Review.learner_id == study.learner.id,
        Review.on >= study.today - timedelta(days),
        Review.slip.in_(list(Slip)),
    )
    for slip, count in Counter(study.db.scalars(query)).most_common(1):
        if count >= MIN_SLIPS_TO_NAME:
            return Slip(slip), count
    return None


def _held(study: Study, entry: Entry) -> Word | None:
    words = records.by_keys(study, (entry.key, *other_spellings(entry.key)))
    english = (word for word in words if word.language == Language.EN)
    return min(english, key=lambda word: word.key != entry.key, default=None)


def _was_missed_by_ear(study: Study, word: Word) -> bool:
    by_ear = Review.kind.in_(questions.HEARD_KINDS) | (Review.mode == Mode.LISTENING)
    miss = select(Review.id).where(Review.word_id == word.id, ~Review.correct, by_ear)
    return study.db.scalar(miss.limit(1)) is not None
