"""Reading what a learner sent, file by file, and keeping a copy of it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from vocab_owl.core.capture import reading
from vocab_owl.core.capture.photo import image_suffix
from vocab_owl.core.capture.quality import looks_poor
from vocab_owl.core.capture.sources.pdf import PdfProgress
from vocab_owl.core.draft import Draft, Failure, UnreadableError
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.packed_draft import DraftSource, Packed, pack_reading
from vocab_owl.core.text import shorten, storable

MAX_FILE_BYTES = 20 * 2**20
QUOTA_BYTES = 200 * 2**20
OVER_QUOTA = "留存的照片或文件满 200 MB 了，这次的原件不留，单词照常保存。"
_DOCUMENT = ".upload"  # the suffix of a copy that is no photo

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SentFile:
    name: str
    size: int
    data: bytes | None  # None if it is too large to fetch, or could not be
    caption: str = ""

    @property
    def image_suffix(self) -> str | None:
        return image_suffix(self.data) if self.data else None


@dataclass(frozen=True, slots=True)
class Reading:
    """What one source gave, in the form that a worker sends back cheaply."""

    packed: Packed
    passage: str = ""

    @property
    def source(self) -> DraftSource:
        return self.packed.outline.sources[0]


def display_name(file: SentFile) -> str:
    return shorten(storable(file.name), 60)


def digest(data: bytes, caption: str = "") -> str:
    return sha256(data + storable(caption).encode()).hexdigest()[:12]


def read_one(file: SentFile, reader: Callable[[bytes, str], T]) -> T:
    """Whatever goes wrong with a file is that file's refusal, so the rest of its album is still read."""
    name = display_name(file)
    if file.size > MAX_FILE_BYTES:
        is_deck = name.lower().endswith((".apkg", ".colpkg"))
        advice = "导出时不勾选「包含媒体文件」就小多了。" if is_deck else "拆小再发，或者直接把单词打给我。"
        raise UnreadableError(f"「{name}」超过 20 MB 的上限。{advice}")
    if file.data is None:
        raise UnreadableError(f"「{name}」没下载下来。再发一次，或者直接把单词打给我。")
    try:
        return reader(file.data, name)
    except OwlError:
        raise
    except Exception as error:
        log.exception("A reader failed")
        raise UnreadableError(f"「{name}」我读不了。换个格式再发，或者直接把单词打给我。") from error


def read_file(
    data: bytes,
    source: DraftSource,
    lexicon: Lexicon,
    vision: LanguageModel | None,
    so_far: PdfProgress | None,
) -> Reading | PdfProgress:
    choices = source.choices or None
    draft = reading.some_of_file(data, source.name, lexicon, vision, source.caption, choices, so_far)
    if isinstance(draft, PdfProgress):
        return draft
    suffix = image_suffix(data)
    worth_a_copy = draft.candidates if suffix else (draft.tables or draft.readings > 1)
    copy = f"{source.serial}-{source.digest}{suffix or _DOCUMENT}" if worth_a_copy else ""
    return _reading(draft, replace(source, copy=copy, is_photo=bool(suffix)), lexicon)


def load_photo_reader(lexicon: Lexicon) -> None:
    """Loads all that the first photo would otherwise wait for."""
    from vocab_owl.core.capture.photo import engine
    from vocab_owl.core.capture.photo.pages.choosing import read_page

    engine.load()
    read_page([], lexicon)
    lexicon.rank("owl")


def read_text(source: DraftSource, lexicon: Lexicon) -> Reading:
    return _reading(
        reading.from_text(source.text, lexicon, source.choices or None, source.caption), source, lexicon
    )


def refused(label: str, reason: str) -> Reading:
    return Reading(pack_reading(Draft(failures=[Failure(label, reason)]), DraftSource()))


def keep_copy(path: Path, data: bytes) -> bool:
    """False if the learner's folder is full. Photos have one quota, and a draft's other files another."""
    is_document = path.suffix == _DOCUMENT
    alike = (each for each in path.parent.glob("*") if (each.suffix == _DOCUMENT) == is_document)
    if sum(each.stat().st_size for each in alike if each != path) + len(data) > QUOTA_BYTES:
        return False
    write_atomically(path, data)
    return True


def _reading(draft: Draft, source: DraftSource, lexicon: Lexicon) -> Reading:
    for candidate in draft.candidates:
        candidate.sources = (source.serial,)
    source = replace(source, poor=looks_poor(draft, lexicon))
    return Reading(pack_reading(_labelled(draft, source.label), source), draft.passage)


def _labelled(draft: Draft, label: str) -> Draft:
    draft.failures = [replace(each, where=f"{label} {each.where}".strip()) for each in draft.failures]
    return draft
