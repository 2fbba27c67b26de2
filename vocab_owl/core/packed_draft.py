"""A draft as it is stored: an outline, and compressed pieces that each hold whole pages.

A page unpacks one piece, and the whole goes to a worker and back as a few byte strings. So the bot's own
process never builds 50,000 objects while other learners wait. A new field needs a default.
"""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from pydantic import TypeAdapter

from vocab_owl.core.draft import Candidate, Choices, Draft, Failure, Table

PAGE = 15
FAILURES_PER_PAGE = 5
PAGES_PER_PIECE = 40
PIECE = PAGE * PAGES_PER_PIECE


@dataclass(frozen=True, slots=True)
class DraftSource:
    """One file or text that went into a draft, with what it takes to read it again."""

    serial: int = 0  # its candidates carry it; 0 for words of unknown origin
    digest: str = ""  # tells when the same one is sent again
    name: str = ""  # empty for a typed text
    label: str = ""  # its place in an album, which its failures name
    text: str = ""
    copy: str = ""  # the name of a file's copy in the learner's folder
    caption: str = ""
    is_photo: bool = False
    choices: Choices = field(default_factory=dict)
    tables: tuple[Table, ...] = ()
    notes: tuple[str, ...] = ()
    failures: int = 0  # a draft lists its failures source by source
    poor: bool = False  # the reading looks wrong as a whole
    title: str = ""  # what the list calls itself
    readings: int = 1  # of a photo or a PDF

    @property
    def decks(self) -> dict[str, list[Table]]:
        """Empty unless it is an Anki file with several."""
        decks: dict[str, list[Table]] = {}
        for table in self.tables:
            if table.deck:
                decks.setdefault(table.deck, []).append(table)
        return decks

    @property
    def has_alternatives(self) -> bool:
        """Whether there is another table or column to read."""
        return len(self.tables) > 1 or any(len(table.columns) > 1 for table in self.tables)


@dataclass(frozen=True, slots=True)
class Tally:
    """What saving the draft would do."""

    new: int = 0
    held: int = 0
    merged: int = 0
    incomplete: int = 0
    doubtful: int = 0
    unstudied: int = 0  # new, and with no progress from another program
    studied: int = 0  # with such progress
    suspended: int = 0  # new, and taken out of reviews there
    only_english: bool = True

    @property
    def entries(self) -> int:
        return self.new + self.held + self.merged + self.incomplete


@dataclass(frozen=True, slots=True)
class Outline:
    sources: tuple[DraftSource, ...] = ()
    entries: int = 0
    tally: Tally | None = None  # None until the draft is compared with the learner's words

    @property
    def failures(self) -> int:
        return sum(source.failures for source in self.sources)

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(note for source in self.sources for note in source.notes))

    @property
    def title(self) -> str:
        return next((source.title for source in self.sources if source.title), "")

    @property
    def poor(self) -> bool:
        return any(source.poor for source in self.sources)

    @property
    def pages(self) -> int:
        return max(1, -(-self.entries // PAGE), -(-self.failures // FAILURES_PER_PAGE))


@dataclass(frozen=True, slots=True)
class Piece:
    candidates: list[Candidate] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # the candidates' places in the draft, from 1

    def to_bytes(self) -> bytes:
        return zlib.compress(_pieces().dump_json(self, exclude_defaults=True), 1)

    @staticmethod
    def from_bytes(data: bytes) -> "Piece":
        return _pieces().validate_json(zlib.decompress(data))

    def page(self, page: int) -> "Piece":
        """`page` counts from the start of the draft."""
        return _part(self, page % PAGES_PER_PIECE, PAGE, FAILURES_PER_PAGE)


@dataclass(frozen=True, slots=True)
class Packed:
    outline: Outline = Outline()
    pieces: tuple[bytes, ...] = ()
    page: int = 0  # the one that shows its latest change

    @property
    def is_large(self) -> bool:
        return len(self.pieces) > 1 or self.outline.entries > PIECE

    @property
    def first_failures(self) -> list[Failure]:
        return Piece.from_bytes(self.pieces[0]).page(0).failures


def doubt_of(candidate: Candidate) -> str:
    """Why the learner should check an entry, if they should."""
    if candidate.suggestion:
        return f"可能是 {candidate.suggestion}"
    return candidate.doubt or ("" if candidate.entry.definitions else "缺释义")


def pack(draft: Draft, sources: Iterable[DraftSource], changed: int | None = None) -> Packed:
    """Doubtful entries go first, and keep the numbers that they have in the learner's list.

    `changed` is the index of the entry to show next.
    """
    candidates = draft.candidates
    order = sorted(range(len(candidates)), key=lambda place: not doubt_of(candidates[place]))
    whole = Piece([candidates[place] for place in order], draft.failures, [place + 1 for place in order])
    outline = Outline(tuple(sources), len(candidates))
    parts = (
        _part(whole, place, PIECE, FAILURES_PER_PAGE * PAGES_PER_PIECE)
        for place in range(-(-outline.pages // PAGES_PER_PIECE))
    )
    page = order.index(min(changed, len(order) - 1)) // PAGE if order and changed is not None else 0
    return Packed(outline, tuple(part.to_bytes() for part in parts), page)


def pack_reading(draft: Draft, source: DraftSource) -> Packed:
    """What one source gave."""
    source = replace(
        source,
        tables=tuple(draft.tables),
        notes=tuple(draft.notes),
        failures=len(draft.failures),
        title=draft.title,
        readings=draft.readings,
    )
    return pack(draft, [source])


def unpack(packed: Packed) -> Draft:
    numbered: list[tuple[int, Candidate]] = []
    failures: list[Failure] = []
    for piece in map(Piece.from_bytes, packed.pieces):
        # The first release stored one piece, in order and without numbers.
        numbered += zip(piece.numbers or range(len(piece.candidates)), piece.candidates, strict=True)
        failures += piece.failures
    numbered.sort(key=lambda pair: pair[0])
    candidates = [candidate for _, candidate in numbered]
    return Draft(candidates, failures, packed.outline.notes, title=packed.outline.title)


def _part(whole: Piece, place: int, entries: int, failures: int) -> Piece:
    own = slice(place * entries, (place + 1) * entries)
    own_failures = whole.failures[place * failures : (place + 1) * failures]
    return Piece(whole.candidates[own], own_failures, whole.numbers[own])


@cache
def _pieces() -> TypeAdapter[Piece]:
    return TypeAdapter(Piece)
