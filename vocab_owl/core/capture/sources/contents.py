"""What a source finds in a file, before layout makes records of it."""

from dataclasses import dataclass, field

from vocab_owl.core.capture.rows import Row
from vocab_owl.core.draft import PastStudy
from vocab_owl.core.words import Entry

BODY_TEXT = "正文"  # the name of a document's text, beside its tables


@dataclass(frozen=True, slots=True)
class Sheet:
    """A worksheet, a document's table or text, or the notes of one Anki deck and note type."""

    name: str
    rows: list[Row]
    hidden: bool = False
    title: str | None = None  # what its words are called together, where its name does not say: a deck
    deck: str = ""  # where the file has several
    header: list[str] = field(default_factory=list)  # where the source names its columns in no row
    word_column: int | None = None  # where the source itself can tell
    notes: list[str] = field(default_factory=list)
    passage: str = ""  # running English, which is in no row
    progress: dict[int, PastStudy] = field(default_factory=dict)  # by row number
    entries: dict[int, Entry] = field(default_factory=dict)  # by row number, if the source knows them all
    units: dict[int, str] = field(default_factory=dict)  # by row number
    examples: dict[int, tuple[str, ...]] = field(default_factory=dict)  # by row number
