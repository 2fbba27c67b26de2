"""A JSON export that a learner sends in chat: read in a worker, refused in Chinese, restored as a chore."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from vocab_owl.core.decoding import decode
from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import archive
from vocab_owl.core.formats.archive import Archive, ArchivedAnswer, ArchivedWord
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.planning import memory
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import restoring

_CHORE = "restore export"


@dataclass(frozen=True, slots=True)
class Contents:
    words: int
    days: int
    answers: int


@dataclass(frozen=True, slots=True)
class Plan:
    contents: Contents
    frame: Archive  # without its words and log
    pieces: tuple[bytes, ...]


@dataclass(slots=True)
class _Piece:
    to_add: list[ArchivedWord] = field(default_factory=list)
    to_merge: list[ArchivedWord] = field(default_factory=list)
    log: list[ArchivedAnswer] = field(default_factory=list)
    names: dict[str, restoring.Name] = field(default_factory=dict)

    @property
    def is_full(self) -> bool:
        return len(self.to_add) + len(self.to_merge) + len(self.log) >= chores.PIECE


def contents(data: bytes, name: str) -> Contents:
    return _contents(_read(data, name))


def plan(data: bytes) -> Plan:
    found = _read(data, "备份")
    pieces = tuple(zlib.compress(adapter(_Piece).dump_json(piece)) for piece in _cut(found))
    return Plan(_contents(found), found.model_copy(update={"words": (), "log": ()}), pieces)


def carry_out(study: Study, planned: Plan) -> bool:
    """Once this commits, all gets restored, even if the process is killed. Whether the settings were too."""
    begun = restoring.begin(study, planned.frame)
    chores.begin(study, _CHORE, adapter(restoring.Beginning).dump_json(begun).decode(), planned.pieces)
    return begun.fresh


@chores.for_each_piece(_CHORE)
def _restore_piece(study: Study, subject: str, data: bytes) -> None:
    begun = adapter(restoring.Beginning).validate_json(subject)
    piece = adapter(_Piece).validate_json(zlib.decompress(data))
    moved = []
    if piece.to_add:
        restoring.add_words(study, piece.to_add, renumbering=False)
    if piece.to_merge:
        restoring.add_words(study, piece.to_merge)  # a new id can no longer be that of a later word
        moved = restoring.merge_words(study, piece.to_merge, begun.last_own_id)
    added = restoring.add_answers(study, piece.log, piece.names)
    if not begun.fresh:
        memory.replay_words(study, {*(word.id for word in moved), *(answer.word_id for answer in added)})


def _cut(found: Archive) -> list[_Piece]:
    pieces, names = [_Piece()], restoring.names_by_id(found)

    def with_room() -> _Piece:
        if pieces[-1].is_full:
            pieces.append(_Piece())
        return pieces[-1]

    for word in found.words:
        with_room().to_add.append(word)
    for word in found.words:
        with_room().to_merge.append(word)
    for run in _inseparable(found.log):
        piece = with_room()
        piece.log += run
        piece.names |= {each.vocab_id: names[each.vocab_id] for each in run if each.vocab_id}
    return pieces


def _inseparable(log: tuple[ArchivedAnswer, ...]) -> Iterator[tuple[ArchivedAnswer, ...]]:
    """A miss stays with its reversal, and so do answers of one moment, which may look the same."""
    reversed_at = {answer.reverses: place for place, answer in enumerate(log)}
    start = reach = 0
    for place, answer in enumerate(log):
        if place > reach and answer.at != log[place - 1].at:
            yield log[start:place]
            start = place
        reach = max(reach, reversed_at.get(answer.number, 0))
    yield log[start:]


def _contents(found: Archive) -> Contents:
    return Contents(len(found.words), len(found.days), len(found.log))


def _read(data: bytes, name: str) -> Archive:
    try:
        document = json.loads(decode(data) or "")
    except (ValueError, RecursionError):
        raise OwlError(f"「{name}」损坏了，不是完整的 JSON。用 /export 再导出一份。") from None
    if not isinstance(document, dict) or "version" not in document:
        raise OwlError(f"「{name}」不是我导出的备份。JSON 我只认 /export 给的那种，词表请发 Excel 或 TXT。")
    try:
        return archive.parse(document, name)
    except OwlError as error:
        raise OwlError(f"这份备份损坏了，或者出自更新的版本，什么都没恢复。\n{error}") from None
