"""ZIP, XML and SQLite, opened within the limits."""

import io
import sqlite3
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from xml.parsers import expat

from vocab_owl.core.capture.sources.limits import (
    ENCRYPTED,
    MAX_DEPTH,
    MAX_TAGS,
    MAX_UNPACKED_BYTES,
    TOO_DEEP,
    past,
)
from vocab_owl.core.draft import UnreadableError

ZIP = b"PK\x03\x04"
SQLITE = b"SQLite format 3\0"
TOO_LARGE_UNPACKED = f"解压后超过了 {MAX_UNPACKED_BYTES // 2**20} MB "

_ENCRYPTED_FLAG = 1
_JOURNAL_MODE = slice(18, 20)  # in a database's header
_STEPS_A_CHECK, _MAX_CHECKS = 100_000, 1000  # several times what the largest deck needs
_MAX_VALUE_LENGTH = 20 * 2**20


def members(data: bytes) -> list[str]:
    """The names in a ZIP, and none for anything else."""
    if not data.startswith(ZIP):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.namelist()


class Package:
    """A ZIP. Only the members that are read count towards the limit, so pictures and sounds are free."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._unpacked = 0
        self.names = self._archive.namelist()

    def read(self, name: str) -> bytes:
        member = self._archive.getinfo(name)
        if member.flag_bits & _ENCRYPTED_FLAG:
            raise UnreadableError(ENCRYPTED)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("zipfile cannot unpack the other methods piece by piece")
        self._unpacked += member.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise past(TOO_LARGE_UNPACKED)
        with self._archive.open(member) as stream:
            return stream.read(member.file_size)  # the declared size may be false


def check_tags(tags: int) -> None:
    if tags > MAX_TAGS:
        raise past(f"文件里的 XML 标签超过了 {MAX_TAGS:,} 个")


def walk_xml(xml: bytes | str, closed: Callable[[str, dict[str, str], str, str], None]) -> None:
    """Calls `closed(tag, attributes, text, parent's tag)` as each element ends, and builds no tree.

    Tags come without their prefixes. The text is what follows the element's last child.
    """
    opened: list[tuple[str, dict[str, str]]] = [("", {})]
    text: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > MAX_DEPTH:
            raise UnreadableError(TOO_DEEP)
        opened.append((tag.rpartition(":")[2] if ":" in tag else tag, attributes))
        text.clear()

    def end(_tag: str) -> None:
        tag, attributes = opened.pop()
        closed(tag, attributes, "".join(text), opened[-1][0])
        text.clear()

    def refuse_entity(*_declaration: object) -> None:
        raise UnreadableError("读不了自定义了实体（ENTITY）的 XML。从原来的软件重新导出一份再发吧。")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = text.append, refuse_entity
    parser.Parse(xml, True)


@contextmanager
def database(data: bytes) -> Iterator[sqlite3.Connection]:
    """A copy in memory, whose queries are stopped when they run too long."""
    image = bytearray(data)
    image[_JOURNAL_MODE] = b"\1\1"  # memory cannot hold a database in WAL mode
    checks = count()
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(image)
        db.text_factory = lambda text: text.decode(errors="replace")
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_LENGTH)
        db.set_progress_handler(lambda: next(checks) > _MAX_CHECKS, _STEPS_A_CHECK)
        if db.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
            raise sqlite3.DatabaseError(
                "a view can compute without end, and neither Anki nor Kindle makes one"
            )
        yield db


def table_names(db: sqlite3.Connection) -> set[str]:
    return {name.lower() for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
