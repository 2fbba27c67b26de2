"""Saving a draft: planned away from the database, then written in pieces as a chore."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from vocab_owl.core.capture.merging import merge
from vocab_owl.core.draft import Candidate, Draft, PastStudy
from vocab_owl.core.packed_draft import Packed, Piece, pack, unpack
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.fsrs import Answer
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import chores, records
from vocab_owl.core.trainer.library.comparing import Fate, Holdings, Line, compare, compare_with, tallied
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.records import DEFAULT_BOOK, NewWord
from vocab_owl.core.trainer.study import Study

_CHORE = "save draft"
# A word weighs 1, and so does each of its senses and past answers: some 500 plain words to a piece.
_PIECE_WEIGHT = 1000


@dataclass(frozen=True, slots=True)
class Saved:
    counts: Counter[Fate]
    vocab_ids: list[str]
    left: list[Candidate]  # incomplete, and not saved
    studied: int = 0  # the new words that bring their progress
    held_studied: int = 0  # and the held ones

    @property
    def unstudied(self) -> int:
        return self.counts[Fate.NEW] - self.studied

    @property
    def changes_words(self) -> bool:
        return bool(self.counts[Fate.NEW] or self.counts[Fate.MERGE])


@dataclass(frozen=True, slots=True)
class Plan:
    outcome: Saved  # as it will be, but for the ids
    pieces: tuple[bytes, ...]
    keys: dict[int, list[str]]  # the words that each source adds or adds to


def plan(draft: Draft, held: Holdings) -> Plan:
    lines = compare_with(held, draft)
    keys = defaultdict(list)
    for line in lines:
        if line.fate in (Fate.NEW, Fate.MERGE):
            for serial in line.candidate.sources:
                keys[serial].append(line.candidate.entry.key)
    to_write = [line.candidate for line in lines if _writes(line)]
    return Plan(_outcome(lines, []), tuple(piece.to_bytes() for piece in _cut(to_write)), dict(keys))


def plan_packed(packed: Packed, held: Holdings) -> tuple[Plan, Packed]:
    """The plan, and the draft that the incomplete entries make. Only that lists them."""
    whole = plan(unpack(packed), held)
    sources = (replace(source, failures=0, notes=()) for source in packed.outline.sources)
    left = tallied(pack(Draft(whole.outcome.left), sources), held)
    return replace(whole, outcome=replace(whole.outcome, left=[])), left


def carry_out(study: Study, planned: Plan, book: str | None = None) -> None:
    """Once this commits, every word gets saved, even if the process is killed."""
    chores.begin(study, _CHORE, book or "", planned.pieces)


@chores.for_each_piece(_CHORE)
def _save_piece(study: Study, book: str, piece: bytes) -> None:
    save(study, Draft(Piece.from_bytes(piece).candidates), book or None)


def save(study: Study, draft: Draft, book: str | None = None) -> Saved:
    """All at once. New words start SM-2 or, given a `book`, wait in it to become the day's words."""
    lines = compare(study, draft)
    start = Progress() if book else Progress(sm2=sm2.start(study.today))
    started_on = None if book else study.today
    new = []
    for line in lines:
        candidate = line.candidate
        word = NewWord(candidate.entry, start, started_on, book or DEFAULT_BOOK, unchecked=candidate.guessed)
        if candidate.progress:
            word = _with_past(study, word, candidate.progress)
        if line.fate is Fate.NEW:
            new.append(word)
        elif line.held and line.fate is not Fate.INCOMPLETE:
            _add_to(study, line.held, line)
            if candidate.progress:
                records.take_history(study, line.held, word)
    if any(word.started_on is None for word in new):
        course.choose_book(study, book)
    return _outcome(lines, records.create(study, new))


def _writes(line: Line) -> bool:
    """A held word may still gain an example, a phonetic or its progress."""
    if line.fate is Fate.HELD:
        return bool(line.candidate.progress or (line.merge and line.merge.changed))
    return line.fate is not Fate.INCOMPLETE


def _add_to(study: Study, word: Word, line: Line) -> None:
    if line.merge and line.merge.changed:
        word.unchecked = word.unchecked if word.complete else line.candidate.guessed
        # Merged anew, since an earlier line may have reached the same record.
        records.set_entry(study, word, merge(word.entry, line.candidate.entry).entry)


def _with_past(study: Study, word: NewWord, past: PastStudy) -> NewWord:
    """SM-2 is replayed for its ease and its run of right answers. The date stays the other program's."""
    history = [Answer(on, correct) for on, correct in past.history if on <= study.today]
    first, last = (history[0].on, history[-1].on) if history else (study.today, study.today)
    card = sm2.start(first)
    for answer in history:
        card = (
            replace(card, repetitions=card.repetitions + 1) if answer.correct else sm2.lapse(card, answer.on)
        )
    interval = max(1, (past.due - last).days)
    # A card that already waits longer must not fall back to SM-2's first, fixed intervals.
    steps_passed = sum(interval >= step for step in sm2.FIRST_INTERVALS)
    card = replace(card, repetitions=max(card.repetitions, steps_passed), interval=interval, due=past.due)
    return replace(
        word,
        progress=Progress(sm2=card),
        started_on=first,
        reviews=max(1, len(history)),
        earlier_answers=tuple(history),
    )


def _outcome(lines: Sequence[Line], vocab_ids: list[str]) -> Saved:
    left = [line.candidate for line in lines if line.fate is Fate.INCOMPLETE]
    studied = Counter(line.fate for line in lines if line.candidate.progress)
    fates = Counter(line.fate for line in lines)
    return Saved(fates, vocab_ids, left, studied[Fate.NEW], studied[Fate.HELD] + studied[Fate.MERGE])


def _cut(candidates: Sequence[Candidate]) -> Iterator[Piece]:
    piece, weight = Piece(), 0
    for each in candidates:
        piece.candidates.append(each)
        weight += 1 + len(each.entry.definitions) + (len(each.progress.history) if each.progress else 0)
        if weight >= _PIECE_WEIGHT:
            yield piece
            piece, weight = Piece(), 0
    if piece.candidates:
        yield piece
