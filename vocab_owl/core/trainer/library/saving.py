"""Saving a draft: planned away from the database, then written in pieces as a chore."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import update

from vocab_owl.core.capture.merging import merge, without_meanings
from vocab_owl.core.draft import Candidate, Draft, PastStudy
from vocab_owl.core.packed_draft import Outline, Packed, Piece, pack, unpack
from vocab_owl.core.scheduling import sm2
from vocab_owl.core.scheduling.fsrs import Answer
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import chores, records
from vocab_owl.core.trainer.library import books, libraries
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.library.comparing import (
    Comparison,
    Fate,
    Holdings,
    compare,
    compare_with,
    tallied,
)
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.records import DEFAULT_BOOK, NewWord
from vocab_owl.core.trainer.study import Study

_CHORE = "save list"
# A word weighs 1, and so does each of its senses and past answers: some 500 plain words to a piece.
_PIECE_WEIGHT = 1000


@dataclass(frozen=True, slots=True)
class Saved:
    counts: Counter[Fate]
    studied: int  # the new words that bring their progress
    held_studied: int  # and the held ones
    suspended: int  # the new words that stay out of reviews

    @property
    def unstudied(self) -> int:
        return self.counts[Fate.NEW] - self.studied - self.suspended

    @property
    def changes_words(self) -> bool:
        return bool(self.counts[Fate.NEW] or self.counts[Fate.MERGE])


@dataclass(frozen=True, slots=True)
class Plan:
    outcome: Saved
    pieces: tuple[bytes, ...]
    keys: dict[int, list[str]]  # the words that each source adds or adds to
    left: Packed  # the incomplete entries, which are not saved


@dataclass(frozen=True, slots=True)
class _Destination:
    book: str
    waits: bool  # new words wait to become the day's words, and do not start SM-2
    at: datetime
    takes_up_held: bool = False  # held words that wait in another book begin their reviews


def plan(packed: Packed, held: Holdings) -> Plan:
    lines = compare_with(held, _with_units(unpack(packed).candidates, packed.outline))
    keys = defaultdict(list)
    for line in lines:
        if line.fate in (Fate.NEW, Fate.MERGE):
            for serial in line.candidate.sources:
                keys[serial].append((line.merge or line.candidate).entry.key)
    pieces = _cut([_to_write(line) for line in lines if line.fate is not Fate.INCOMPLETE])
    incomplete = Draft([line.candidate for line in lines if line.fate is Fate.INCOMPLETE])
    sources = (replace(source, failures=0, notes=()) for source in packed.outline.sources)
    left = tallied(pack(incomplete, sources), held)
    return Plan(_outcome(lines), tuple(piece.to_bytes() for piece in pieces), dict(keys), left)


def carry_out(study: Study, planned: Plan, book: str, *, waits: bool) -> WordSet:
    """Gives the words that this adds to `book`. Once it commits, even a kill cannot lose them."""
    # More than a day's reviews is a whole book or an export, which must not start all that waits.
    fits_a_day = planned.outcome.counts.total() <= study.learner.review_cap
    destination = _Destination(book, waits, books.moment_to_add(study), fits_a_day and not waits)
    if planned.pieces:
        chores.begin(study, _CHORE, adapter(_Destination).dump_json(destination).decode(), planned.pieces)
    return WordSet(book, added_at=destination.at)


@chores.for_each_piece(_CHORE)
def _save_piece(study: Study, destination: str, piece: bytes) -> None:
    _save(study, Piece.from_bytes(piece).candidates, adapter(_Destination).validate_json(destination))


@chores.for_each_piece("save draft")
def _save_piece_from_before_names(study: Study, book: str, piece: bytes) -> None:
    """A saving that 0.1 left unfinished."""
    _save(
        study, Piece.from_bytes(piece).candidates, _Destination(book or DEFAULT_BOOK, bool(book), study.now)
    )


def _save(study: Study, candidates: Sequence[Candidate], to: _Destination) -> None:
    lines = [
        each for each in compare(study, candidates, by_meaning=False) if each.fate is not Fate.INCOMPLETE
    ]
    start = Progress() if to.waits else Progress(sm2=sm2.start(study.today))
    started_on, new = None if to.waits else study.today, []
    for line in lines:
        candidate = line.candidate
        word = NewWord(
            candidate.entry, start, started_on, to.book, unchecked=candidate.guessed, added_at=to.at
        )
        if candidate.progress:
            word = _with_past(study, word, candidate.progress)
        if line.held is None:
            new.append(word)
            continue
        _add_to(study, line.held, line)
        if line.is_studied:
            records.take_history(study, line.held, word)
        if to.takes_up_held:
            books.start_if_waiting(study, line.held)
    if any(word.started_on is None for word in new):
        course.choose_book(study, to.book)
    vocab_ids = records.create(study, new)  # which puts them at the end of the book, in no unit
    if any(line.held or line.candidate.unit or line.is_suspended for line in lines):
        _place(study, lines, iter(_ids_of(study, vocab_ids)), to)


def _place(study: Study, lines: Sequence[Comparison], new_ids: Iterator[int], to: _Destination) -> None:
    places = [(line.held.id if line.held else next(new_ids), line.candidate.unit) for line in lines]
    books.append(study, to.book, places, to.at)
    if suspended := [word_id for (word_id, _), line in zip(places, lines, strict=True) if line.is_suspended]:
        study.db.execute(update(Word).where(Word.id.in_(suspended)).values(suspended=True))


def _ids_of(study: Study, vocab_ids: list[str]) -> list[int]:
    query = (
        records.own_words(study).with_only_columns(Word.vocab_id, Word.id).where(Word.vocab_id.in_(vocab_ids))
    )
    ids = dict(study.db.connection().execute(query).all())
    return [ids[each] for each in vocab_ids]


def _with_units(candidates: list[Candidate], outline: Outline) -> list[Candidate]:
    """Several lists that are saved as one keep their headings as units. A unit does not repeat the title."""
    titles = {source.serial: source.title for source in outline.sources}
    if len(set(titles.values()) - {""}) > 1:
        for candidate in candidates:
            if candidate.sources and not candidate.unit:
                candidate.unit = titles.get(candidate.sources[0], "")
    elif outline.title:
        for candidate in candidates:
            candidate.unit = f"{candidate.unit} ".removeprefix(f"{outline.title} ").strip()
    return candidates


def _to_write(line: Comparison) -> Candidate:
    """A held word that gains nothing still takes its place in the book, for which its name is enough."""
    if line.merge and not line.merge.changed:
        return replace(line.candidate, entry=without_meanings(line.candidate.entry))
    return line.candidate


def _add_to(study: Study, word: Word, line: Comparison) -> None:
    if line.merge and line.merge.changed:
        word.unchecked = word.unchecked if word.complete else line.candidate.guessed
        # Merged anew, since an earlier line may have reached the same record.
        records.set_entry(study, word, merge(word.entry, line.candidate.entry).entry)
        if line.merge.misspelling and word.library == Library.KNOWN:
            libraries.move(study, word, Library.NEW)


def _with_past(study: Study, word: NewWord, past: PastStudy) -> NewWord:
    """SM-2 is replayed for its ease and its run of right answers. The date stays the other program's."""
    if past.due is None:
        return replace(word, progress=Progress(sm2=sm2.start(study.today)), started_on=study.today)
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


def _outcome(lines: Sequence[Comparison]) -> Saved:
    studied = Counter(line.fate for line in lines if line.is_studied)
    fates, suspended = Counter(line.fate for line in lines), sum(line.is_suspended for line in lines)
    return Saved(fates, studied[Fate.NEW], studied[Fate.HELD] + studied[Fate.MERGE], suspended)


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
