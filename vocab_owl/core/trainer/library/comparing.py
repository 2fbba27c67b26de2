"""What saving would do to each entry of a draft, given the words that the learner holds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from sqlalchemy import URL, Connection, Text, select, type_coerce

from vocab_owl.core import classical
from vocab_owl.core.capture.merging import Merge, Name, merge, other_noun_keys, parts_agree, without_meanings
from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.packed_draft import Packed, Tally, doubt_of, unpack
from vocab_owl.core.quiz.marking.answer_key import AnswerKey
from vocab_owl.core.quiz.marking.wordings import readings, wordings
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.database import Database
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language, Sense

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Holdings:
    """A learner's words, away from the database."""

    entries: dict[Name, str]  # as stored JSON, parsed only if a draft meets it
    lexicon: Lexicon

    def entry(self, name: Name) -> Entry | None:
        return adapter(Entry).validate_json(self.entries[name]) if name in self.entries else None


class Fate(Enum):
    NEW = auto()
    HELD = auto()
    MERGE = auto()
    INCOMPLETE = auto()


@dataclass(frozen=True, slots=True)
class Comparison:
    candidate: Candidate
    fate: Fate
    problem: str = ""
    held: Word | None = None
    merge: Merge | None = None

    @property
    def is_studied(self) -> bool:
        """It goes on from its progress in another program."""
        return self.candidate.progress is not None and not self.candidate.progress.suspended

    @property
    def is_suspended(self) -> bool:
        """It was suspended there, and stays so. A word that the learner studies here does not stop."""
        return self.fate is Fate.NEW and self.candidate.progress is not None and not self.is_studied


def compare(study: Study, candidates: Sequence[Candidate], *, by_meaning: bool) -> list[Comparison]:
    """With the learner's records, for a page or a piece. A planned piece was compared by meaning already."""
    held: dict[Name, Word] = {
        (word.key, word.language): word for word in records.by_keys(study, _keys_to_meet(candidates))
    }
    entries, lines = {name: word.entry for name, word in held.items()}, []
    for candidate in candidates:
        if entry := _held_entry(candidate.entry, entries.get, study.lexicon):
            line = _line_for_held(candidate, entry, study.lexicon if by_meaning else None)
            lines.append(replace(line, held=held[entry.key, entry.language]))
        else:
            lines.append(_line_for_new(candidate))
    return lines


def compare_with(held: Holdings, candidates: Iterable[Candidate]) -> list[Comparison]:
    """The same comparison away from the database, for a whole draft."""
    return [
        _line_for_held(candidate, entry, held.lexicon)
        if (entry := _held_entry(candidate.entry, held.entry, held.lexicon))
        else _line_for_new(candidate)
        for candidate in candidates
    ]


def job(study: Study, work: Callable[[Packed, Holdings], T], packed: Packed) -> Callable[[], T]:
    """`work` on a draft and the words that it may meet, to be run later and in any process."""
    connection, learner_id = study.db.connection(), study.learner.id
    if packed.is_large:
        return partial(
            _from_snapshot, connection.engine.url, learner_id, study.lexicon, partial(work, packed)
        )
    entries = _stored_entries(connection, learner_id, _keys_to_meet(unpack(packed).candidates))
    return partial(work, packed, Holdings(entries, study.lexicon))


def tally(lines: Sequence[Comparison]) -> Tally:
    fates = Counter(line.fate for line in lines)
    return Tally(
        new=fates[Fate.NEW],
        held=fates[Fate.HELD],
        merged=fates[Fate.MERGE],
        incomplete=fates[Fate.INCOMPLETE],
        doubtful=sum(bool(doubt_of(line.candidate)) for line in lines),
        unstudied=sum(line.fate is Fate.NEW and not line.candidate.progress for line in lines),
        studied=sum(line.is_studied for line in lines),
        suspended=sum(line.is_suspended for line in lines),
        only_english=all(line.candidate.entry.language is Language.EN for line in lines),
    )


def tallied(packed: Packed, held: Holdings) -> Packed:
    return replace(
        packed, outline=replace(packed.outline, tally=tally(compare_with(held, unpack(packed).candidates)))
    )


def _from_snapshot(url: URL, learner_id: str, lexicon: Lexicon, work: Callable[[Holdings], T]) -> T:
    with closing(Database(url)) as database, database.snapshot() as connection:
        entries = _stored_entries(connection, learner_id, None)
    return work(Holdings(entries, lexicon))


def _stored_entries(connection: Connection, learner_id: str, keys: Collection[str] | None) -> dict[Name, str]:
    query = select(Word.key, Word.language, type_coerce(Word.entry, Text)).where(
        Word.learner_id == learner_id
    )
    rows = connection.execute(query if keys is None else query.where(Word.key.in_(keys)))
    return {(key, language): entry for key, language, entry in rows.all()}


def _keys_to_meet(candidates: Iterable[Candidate]) -> set[str]:
    return {key for each in candidates for key in (each.entry.key, *other_noun_keys(each.entry))}


def _held_entry(entry: Entry, find: Callable[[Name], Entry | None], lexicon: Lexicon) -> Entry | None:
    """The record that the entry belongs to, under its own name or another."""
    if held := find((entry.key, entry.language)):
        return held
    if entry.language is Language.ZH:  # not said to be classical, but the learner may hold it as that
        return find((entry.key, Language.CLASSICAL))
    for key in other_noun_keys(entry):
        for held in filter(None, (find((key, Language.DE)), find((key, Language.EN)))):
            # A lone Schloss is taken for English, which has no such word. It does have Gift.
            are_german = (
                each.language is Language.DE or not lexicon.is_word(each.word) for each in (held, entry)
            )
            if entry.key in other_noun_keys(held) and all(are_german):
                return held
    return None


def _line_for_new(candidate: Candidate) -> Comparison:
    problem = classical.problem(candidate.entry) if candidate.entry.definitions else "缺释义"
    return Comparison(candidate, Fate.INCOMPLETE, problem) if problem else Comparison(candidate, Fate.NEW)


def _line_for_held(candidate: Candidate, held: Entry, lexicon: Lexicon | None) -> Comparison:
    """Its candidate is put in the record's terms. Without a lexicon, only equal wordings are the same."""
    entry = candidate.entry
    if entry.language not in (held.language, Language.DE):
        entry = classical.with_word_type(replace(entry, language=held.language))
    if candidate.filled:
        entry = without_meanings(entry)
    if lexicon and held.language in (Language.EN, Language.DE):
        senses = (_in_held_wording(sense, held, lexicon) for sense in entry.definitions)
        entry = replace(entry, definitions=tuple(senses))
    candidate = replace(candidate, entry=entry)
    if problem := entry.definitions and classical.problem(entry):
        return Comparison(candidate, Fate.INCOMPLETE, problem)
    merged = merge(held, entry)
    return Comparison(candidate, Fate.MERGE if merged.needs_confirming else Fate.HELD, merge=merged)


def _in_held_wording(sense: Sense, held: Entry, lexicon: Lexicon) -> Sense:
    """快速的 becomes the held 迅速的, since the marker would take the one for the other.

    Its key is made from one held sense alone. The whole word's would take 河岸 for a bank that is 银行.
    """
    if any(sense.text == each.text for each in held.definitions):
        return sense
    offered = wordings(sense.text)
    for each in held.definitions:
        key = AnswerKey(readings(each.text), frozenset({held.key}), lexicon=lexicon)
        if offered and parts_agree(each, sense) and all(map(key.accepts, offered)):
            return replace(sense, text=each.text)
    return sense
