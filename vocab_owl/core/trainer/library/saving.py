"""Comparing a draft with what the learner holds, and saving it."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from vocab_owl.core import classical
from vocab_owl.core.capture.merging import Merge, merge
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.records import DEFAULT_BOOK, NewWord
from vocab_owl.core.trainer.study import Study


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


@dataclass(frozen=True, slots=True)
class Saved:
    counts: Counter[Fate]
    vocab_ids: list[str]
    left: list[Candidate]  # incomplete, and not saved


def compare(study: Study, draft: Draft) -> list[Line]:
    words = records.by_keys(study, {candidate.entry.key for candidate in draft.candidates})
    held = {(word.key, word.language): word for word in words}
    return [_line(each, held.get((each.entry.key, each.entry.language))) for each in draft.candidates]


def save(study: Study, draft: Draft, book: str | None = None) -> Saved:
    """New words start SM-2 or, given a `book`, wait in it to become the day's words."""
    lines = compare(study, draft)
    progress, started = (Progress(), None) if book else (Progress(sm2=sm2.start(study.today)), study.today)
    new = [
        NewWord(
            line.candidate.entry, progress, started, book or DEFAULT_BOOK, unchecked=line.candidate.guessed
        )
        for line in lines
        if line.fate is Fate.NEW
    ]
    for line in lines:
        if line.held and line.merge and line.merge.entry != line.held.entry:
            line.held.unchecked = line.candidate.guessed if not line.held.complete else line.held.unchecked
            records.set_entry(study, line.held, line.merge.entry)
    if book and new:
        study.learner.book = book
    left = [line.candidate for line in lines if line.fate is Fate.INCOMPLETE]
    return Saved(Counter(line.fate for line in lines), records.create(study, new), left)


def _line(candidate: Candidate, held: Word | None) -> Line:
    entry = candidate.entry
    if held and (candidate.filled or not entry.definitions):
        return Line(candidate, Fate.HELD, held=held)
    if problem := classical.problem(entry) if entry.definitions else "缺释义":
        return Line(candidate, Fate.INCOMPLETE, problem)
    if held is None:
        return Line(candidate, Fate.NEW)
    merged = merge(held.entry, entry)
    return Line(
        candidate, Fate.MERGE if merged.added or merged.retyped else Fate.HELD, held=held, merge=merged
    )
