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
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.trainer.study import Study

GROUP_SIZE = 5


def words_to_learn(study: Study) -> list[int]:
    """Today's words that no lesson has got right yet, or all of them again once none is left."""
    words = [word for word in course.todays_words(study) if word.complete and word.library == Library.NEW]
    passed = select(Review.word).where(
        Review.learner_id == study.learner.id,
        Review.mode == Mode.LEARN,
        Review.on == study.today,
        Review.correct,
    )
    learnt = set(study.db.scalars(passed))
    return [word.id for word in words if word.key not in learnt] or [word.id for word in words]


def next_group(study: Study, word_ids: Sequence[int]) -> tuple[list[Question], list[int]]:
    """The questions of the next group, and the words that are left after it."""
    held = (records.by_id(study, word_id) for word_id in word_ids)
    words = [word for word in held if word and word.library == Library.NEW]
    group = [rounds.question(study, word, Kind.PICK_MEANING) for word in words[:GROUP_SIZE]]
    return group, [word.id for word in words[GROUP_SIZE:]]


def keep_sentence(study: Study, word: Word, sentence: str) -> bool:
    """Adds the sentence to the word's examples, if the word is in it in any form."""
    entry = word.entry
    if not entry.definitions or hide_word(entry, sentence) == sentence:
        return False
    if sentence not in entry.examples:
        first, *rest = entry.definitions
        senses = (replace(first, examples=(*first.examples, sentence)), *rest)
        records.set_entry(study, word, replace(entry, definitions=senses))
    return True
