"""Dictating one of the learner's lists in its order, with a score for each list."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from vocab_owl.core.listening import questions
from vocab_owl.core.listening.scores import ListScore, ListScores
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import books
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

ROUND_LENGTH = 20


@dataclass(frozen=True, slots=True)
class Dictation:
    """How a list stands. `unheard` and `missed` hold word ids, in the list's order."""

    of: WordSet
    score: ListScore
    unheard: list[int]
    missed: list[int]


def dictation_of(study: Study, chosen: WordSet) -> Dictation:
    """Words that are known by sight are dictated too."""
    query = books.words(study, chosen).where(Word.language == Language.EN, ~Word.suspended)
    rows = study.db.execute(query.with_only_columns(Word.id, Word.key))
    words = {key: word_id for word_id, key in rows if questions.can_be_heard(Entry(key), study.lexicon)}
    score = _scores(study).by_name.get(chosen.handle, ListScore())
    missed = score.missed
    return Dictation(
        chosen,
        score,
        [word_id for key, word_id in words.items() if key not in score.answers],
        [word_id for key, word_id in words.items() if key in missed],
    )


def next_round(study: Study, word_ids: list[int]) -> list[Question]:
    words = filter(None, (records.by_id(study, word_id) for word_id in word_ids[:ROUND_LENGTH]))
    return [
        questions.by_ear(word.entry, word.id if word.complete else None, study.lexicon, as_listed=True)
        for word in words
    ]


@contextmanager
def changing_score(study: Study, handle: str) -> Iterator[ListScore]:
    scores = _scores(study)
    yield scores.by_name.setdefault(handle, ListScore())
    study.learner.listening = adapter(ListScores).dump_json(scores, exclude_defaults=True).decode()


def _scores(study: Study) -> ListScores:
    scores: ListScores = adapter(ListScores).validate_json(study.learner.listening)
    return scores
