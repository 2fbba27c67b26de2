"""What saving would do to each entry of a draft, given the words that the learner holds."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from sqlalchemy import URL, Connection, Text, select, type_coerce

from vocab_owl.core import classical
from vocab_owl.core.capture.merging import Merge, merge
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.packed_draft import Packed, Tally, doubt_of, unpack
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

T = TypeVar("T")
Name = tuple[str, str]  # a key and a language
Holdings = dict[Name, str]  # each entry as its stored JSON, parsed only if a draft meets it


class Fate(Enum):
    NEW = auto()
    HELD = auto()
    MERGE = auto()
    INCOMPLETE = auto()


@dataclass(frozen=True, slots=True)
class Line:
    candidate: Candidate
    fate: Fate
    problem: str = ""
    held: Word | None = None
    merge: Merge | None = None


def compare(study: Study, draft: Draft) -> list[Line]:
    """With the learner's records, for a page or a piece."""
    words = records.by_keys(study, {candidate.entry.key for candidate in draft.candidates})
    held = {(word.key, word.language): word for word in words}
    lines = []
    for candidate in draft.candidates:
        word = held[name] if (name := _held_as(candidate.entry, held)) else None
        lines.append(replace(_line(candidate, word.entry), held=word) if word else _line(candidate, None))
    return lines


def holdings(connection: Connection, learner_id: str, keys: Sequence[str] | None = None) -> Holdings:
    query = select(Word.key, Word.language, type_coerce(Word.entry, Text)).where(
        Word.learner_id == learner_id
    )
    rows = connection.execute(query if keys is None else query.where(Word.key.in_(keys)))
    return {(key, language): entry for key, language, entry in rows.all()}


def job(study: Study, work: Callable[[Packed, Holdings], T], packed: Packed) -> Callable[[], T]:
    """`work` on a draft and the words that it may meet, to be run later and in any process."""
    connection = study.db.connection()
    if packed.is_large:
        return partial(_from_snapshot, connection.engine.url, study.learner.id, partial(work, packed))
    keys = [candidate.entry.key for candidate in unpack(packed).candidates]
    return partial(work, packed, holdings(connection, study.learner.id, keys))


def _from_snapshot(url: URL, learner_id: str, work: Callable[[Holdings], T]) -> T:
    with closing(Database(url)) as database, database.snapshot() as connection:
        held = holdings(connection, learner_id)
    return work(held)


def compare_with(held: Holdings, draft: Draft) -> list[Line]:
    """The same comparison away from the database, for a whole draft."""
    names = (_held_as(candidate.entry, held) for candidate in draft.candidates)
    return [
        _line(candidate, adapter(Entry).validate_json(held[name]) if name else None)
        for candidate, name in zip(draft.candidates, names, strict=True)
    ]


def tally(lines: Sequence[Line]) -> Tally:
    fates = Counter(line.fate for line in lines)
    return Tally(
        new=fates[Fate.NEW],
        held=fates[Fate.HELD],
        merged=fates[Fate.MERGE],
        incomplete=fates[Fate.INCOMPLETE],
        doubtful=sum(bool(doubt_of(line.candidate)) for line in lines),
        unstudied=sum(line.fate is Fate.NEW and not line.candidate.progress for line in lines),
        studied=sum(line.candidate.progress is not None for line in lines),
        only_english=all(line.candidate.entry.language is Language.EN for line in lines),
    )


def tallied(packed: Packed, held: Holdings) -> Packed:
    return replace(packed, outline=replace(packed.outline, tally=tally(compare_with(held, unpack(packed)))))


def _held_as(entry: Entry, held: Collection[Name]) -> Name | None:
    """A Chinese word that is not said to be classical is still the classical one that the learner holds."""
    if not held:
        return None
    languages = (Language.ZH, Language.CLASSICAL) if entry.language is Language.ZH else (entry.language,)
    return next((name for language in languages if (name := (entry.key, language)) in held), None)


def _line(candidate: Candidate, held: Entry | None) -> Line:
    entry = candidate.entry
    if held and held.language is not entry.language:
        entry = classical.with_word_type(replace(entry, language=held.language))
        candidate = replace(candidate, entry=entry)
    if held and (candidate.filled or not entry.definitions):
        return Line(candidate, Fate.HELD)
    if problem := classical.problem(entry) if entry.definitions else "缺释义":
        return Line(candidate, Fate.INCOMPLETE, problem)
    if held is None:
        return Line(candidate, Fate.NEW)
    merged = merge(held, entry)
    return Line(candidate, Fate.MERGE if merged.added or merged.retyped else Fate.HELD, merge=merged)
