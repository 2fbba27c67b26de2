"""A JSON export, cut into the pieces that a chore restores. This is slow, and needs no database."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from pydantic import with_config

from vocab_owl.core.formats.archive import Archive, ArchivedAnswer, ArchivedDay, ArchivedWord
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.trainer import chores

ANSWERS_PER_PIECE = 2000

T = TypeVar("T")
KeyAndLanguage = tuple[str, str]  # a word's key and language


@dataclass(slots=True)
class RestorePiece:
    """It is stored with an unfinished chore, so a new field needs a default."""

    days: Sequence[ArchivedDay] = ()
    to_add: Sequence[ArchivedWord] = ()
    log: Sequence[ArchivedAnswer] = ()
    names: dict[str, KeyAndLanguage] = field(default_factory=dict)  # of the words in `log`, by vocab id
    to_merge: Sequence[ArchivedWord] = ()
    is_last: bool = False

    def to_bytes(self) -> bytes:
        return zlib.compress(adapter(RestorePiece).dump_json(self, exclude_defaults=True), 1)

    @staticmethod
    def from_bytes(data: bytes) -> "RestorePiece":
        piece: RestorePiece = adapter(RestorePiece).validate_json(zlib.decompress(data))
        return piece


@dataclass(frozen=True, slots=True)
class Totals:
    words: int
    days: int
    answers: int


@with_config(ser_json_bytes="base64", val_json_bytes="base64")
@dataclass(frozen=True, slots=True)
class RestorePlan:
    totals: Totals
    profile: Archive  # without its words, days and log
    day_dates: dict[int, date]
    additions: tuple[bytes, ...]
    merges: tuple[bytes, ...]  # they follow the additions, unless the learner had nothing


def plan(archive: Archive) -> RestorePlan:
    names = {word.vocab_id: word.name for word in archive.words}
    additions = (
        *(RestorePiece(days=days) for days in _slices(archive.days)),
        *(RestorePiece(to_add=words) for words in _slices(archive.words)),
        *(
            RestorePiece(log=log, names={key: names[key] for each in log if (key := each["vocab_id"])})
            for log in _log_slices(archive.log)
        ),
    )
    merges = (*(RestorePiece(to_merge=words) for words in _slices(archive.words)), RestorePiece(is_last=True))
    return RestorePlan(
        Totals(len(archive.words), len(archive.days), len(archive.log)),
        archive.model_copy(update={"words": (), "days": (), "log": ()}),
        {day.day: day.date for day in archive.days},
        tuple(piece.to_bytes() for piece in additions),
        tuple(piece.to_bytes() for piece in merges),
    )


def _slices(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + chores.PIECE] for start in range(0, len(items), chores.PIECE))


def _log_slices(log: Sequence[ArchivedAnswer]) -> Iterator[Sequence[ArchivedAnswer]]:
    """A miss stays with its reversal, and so do answers of one moment, which may look the same."""
    reversed_at = {answer["reverses"]: place for place, answer in enumerate(log) if answer["reverses"]}
    start = last_reversal = 0
    for place, answer in enumerate(log):
        is_full = place - start >= ANSWERS_PER_PIECE
        if is_full and place > last_reversal and answer["at"] != log[place - 1]["at"]:
            yield log[start:place]
            start = place
        last_reversal = max(last_reversal, reversed_at.get(answer["number"], 0))
    if log:
        yield log[start:]
