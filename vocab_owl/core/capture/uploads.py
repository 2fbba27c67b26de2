"""Several sent files into one draft, with the photos among them kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from hashlib import sha256
from pathlib import Path

from vocab_owl.core.capture import reading
from vocab_owl.core.capture.photo import image_suffix
from vocab_owl.core.draft import Draft, Failure, UnreadableError
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.text import shorten, storable

MAX_FILE_BYTES = 20 * 2**20

Reader = Callable[[bytes, str], Draft]


@dataclass(frozen=True, slots=True)
class SentFile:
    name: str
    size: int
    data: bytes | None  # None if it is too large to fetch, or could not be
    caption: str = ""

    @property
    def image_suffix(self) -> str | None:
        return image_suffix(self.data) if self.data else None


@dataclass(slots=True)
class Haul:
    draft: Draft = field(default_factory=Draft)
    images: list[Path] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)  # why a whole file was not read


def read_one(file: SentFile, reader: Reader) -> Draft:
    name = shorten(storable(file.name), 60)
    if file.size > MAX_FILE_BYTES:
        raise UnreadableError(f"「{name}」超过 20 MB 的上限。拆小再发，或者直接把单词打给我。")
    if file.data is None:
        raise UnreadableError(f"「{name}」没下载下来。再发一次，或者直接把单词打给我。")
    return reader(file.data, name)


def read_all(files: Sequence[SentFile], reader: Reader, image_prefix: Path) -> Haul:
    haul, drafts = Haul(), []
    for place, file in enumerate(files, 1):
        label = f"第 {place} 个文件"
        try:
            draft = read_one(file, reader)
        except OwlError as error:
            haul.refusals.append(str(error))
            drafts.append(Draft(failures=[Failure(label, str(error))]))
            continue
        if len(files) > 1:
            draft.failures = [replace(each, where=f"{label} {each.where}") for each in draft.failures]
        drafts.append(draft)
        if file.data and file.image_suffix and draft.candidates:
            name = f"{image_prefix.name}-{sha256(file.data).hexdigest()[:12]}{file.image_suffix}"
            write_atomically(image_prefix.with_name(name), file.data)
            haul.images.append(image_prefix.with_name(name))
    haul.draft = reduce(reading.combined, drafts)
    return haul
