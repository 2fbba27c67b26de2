"""Passive mode's use cases: what to weave, what was understood, and what to ask."""

from collections.abc import Collection, Sequence

from sqlalchemy import Select, select

from vocab_owl.core.passive import computing
from vocab_owl.core.passive.daily_life import daily_word_for
from vocab_owl.core.passive.dice import ExamType, Level
from vocab_owl.core.passive.weaving import Swap, Taste
from vocab_owl.core.quiz.questions import Kind, Question, can_ask
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import FamiliarWord, Word
from vocab_owl.core.text import fold, simplified
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.practice.examiner import Examiner
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

OWN_WORDS_OFFERED = 300
_QUIZ_DRAWS = 20


def configure(study: Study, on: bool, level: Level | None = None, exam_type: ExamType | None = None) -> None:
    learner = study.learner
    learner.passive = on
    learner.passive_level = level or learner.passive_level
    learner.passive_type = exam_type or learner.passive_type


def taste(study: Study) -> Taste:
    urgent = (
        _learning(study)
        .order_by(Word.backlog, Word.due.nulls_last(), Word.id.desc())
        .limit(OWN_WORDS_OFFERED)
    )
    familiar = select(FamiliarWord.key, FamiliarWord.times).where(FamiliarWord.learner_id == study.learner.id)
    return Taste(
        own=list(study.db.scalars(urgent.with_only_columns(Word.entry))),
        known=held_keys(study, Library.KNOWN),
        familiar=dict(study.db.execute(familiar).all()),
        level=estimate.level(study),
        density=Level(study.learner.passive_level),
    )


def held_keys(study: Study, *wanted: Library) -> set[str]:
    query = select(Word.key).where(Word.learner_id == study.learner.id, Word.library.in_(wanted))
    return set(study.db.scalars(query))


def is_welcome(study: Study, word: str) -> bool:
    """Whether the owl may slip `word` into a reply: a known word would teach nothing."""
    held = records.by_name(study, word)
    return held is None or held.library != Library.KNOWN


def not_understood(study: Study, swaps: Sequence[Swap]) -> list[tuple[Word, bool]]:
    """Writes the words to the new library. Gives each record, and whether it is new."""
    for swap in swaps:
        if familiar := study.db.get(FamiliarWord, (study.learner.id, fold(swap.word))):
            study.db.delete(familiar)
    return [_add(study, swap) for swap in swaps]


def _add(study: Study, swap: Swap) -> tuple[Word, bool]:
    """A word keeps the sense that it was met in: "thread" is 线程, not 线, and "underground" is 地铁."""
    chinese = simplified(swap.chinese)
    term = computing.term_for(swap.word, chinese)
    met = term or daily_word_for(swap.word, chinese)
    if met is None:
        return libraries.add(study, Entry(swap.word))
    listed = study.lexicon.bank.get(met.word)
    entry = listed.entry if listed and chinese in listed.meaning else met.entry
    return libraries.add(study, entry, field=computing.FIELD if term else records.DEFAULT_FIELD)


def take_back(study: Study, word_ids: Sequence[int]) -> list[Word]:
    words = [word for word_id in word_ids if (word := records.by_id(study, word_id))]
    libraries.delete(study, words)
    return words


def understood(study: Study, swaps: Sequence[Swap]) -> None:
    for key in {fold(swap.word) for swap in swaps}:
        familiar = study.db.get(FamiliarWord, (study.learner.id, key))
        if familiar:
            familiar.times += 1
        else:
            study.db.add(FamiliarWord(learner_id=study.learner.id, key=key, times=1))


def spelling_question(study: Study, on_screen: Collection[str], asked: Sequence[str]) -> Question | None:
    """About a random word of the new library, but none `on_screen`. One lately `asked` waits its turn."""
    # A word that still waits in a book has not been shown yet.
    started = _learning(study).where(Word.due.is_not(None), Word.key.not_in(on_screen))
    ids = study.db.scalars(started.with_only_columns(Word.id).order_by(Word.id)).all()
    drawn = (study.db.get_one(Word, each) for each in study.rng.sample(ids, min(len(ids), _QUIZ_DRAWS)))
    able = [word for word in drawn if can_ask(Kind.SPELLING, word.entry, study.lexicon)]
    turns = {key: turn for turn, key in enumerate(asked, 1)}
    word = min(able, key=lambda word: turns.get(word.key, 0), default=None)
    return Examiner(study).question(word, Kind.SPELLING) if word else None


def _learning(study: Study) -> Select[Word]:
    return records.own_words(study).where(
        Word.library == Library.NEW, Word.complete, Word.language == Language.EN
    )
