"""A first lesson on the day's words, and a learner's own sentences."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from vocab_owl.core.quiz.questions import Kind, Question, hide_word
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.examiner import Examiner
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

GROUP_SIZE = 5


def words_to_learn(study: Study) -> list[int]:
    """Today's words that no lesson has got right yet, or all of them again once none is left."""
    return [word.id for word in unlearnt(study) or _todays_words(study)]


def unlearnt(study: Study) -> list[Word]:
    passed = select(Review.word).where(
        Review.learner_id == study.learner.id,
        Review.mode == Mode.LEARN,
        Review.on == study.today,
        Review.correct,
    )
    learnt = set(study.db.scalars(passed))
    return [word for word in _todays_words(study) if word.key not in learnt]


def confirmations(study: Study) -> list[Question]:
    """One tap for each of today's words that is probably known. A right one brings another word."""
    words = course.to_confirm(study, unlearnt(study))
    # Today's other words are not taught yet, and as wrong options they would show their meanings.
    examiner = Examiner(study, peers_before=study.today)
    return [examiner.question(word, Kind.PICK_MEANING) for word in words]


def _todays_words(study: Study) -> list[Word]:
    return [word for word in course.todays_words(study) if word.complete and word.library == Library.NEW]


def next_group(study: Study, word_ids: Sequence[int]) -> tuple[list[Question], list[int]]:
    """The questions of the next group, and the words that are left after it."""
    held = (records.by_id(study, word_id) for word_id in word_ids)
    words = [word for word in held if word and word.library == Library.NEW]
    group = rounds.taps(study, words[:GROUP_SIZE])
    return group, [word.id for word in words[GROUP_SIZE:]]


def keep_sentence(study: Study, word: Word, sentence: str) -> bool:
    """Keeps the sentence as the learner's own, if the word is in it in any form."""
    entry = word.entry
    if not entry.definitions or hide_word(entry, sentence) == sentence:
        return False
    if sentence not in entry.own_sentences:
        records.set_entry(study, word, replace(entry, own_sentences=(*entry.own_sentences, sentence)))
    return True
