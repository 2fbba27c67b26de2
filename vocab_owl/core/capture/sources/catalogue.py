"""The table of sources: how each kind of file is known by its content, and what reads it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from vocab_owl.core.capture import photo
from vocab_owl.core.capture.sources import pdf
from vocab_owl.core.capture.sources.apps import anki, kindle, youdao
from vocab_owl.core.capture.sources.containers import SQLITE, ZIP, members
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.documents import markdown, word
from vocab_owl.core.capture.sources.json_lists import read_json
from vocab_owl.core.capture.sources.limits import ENCRYPTED, MAX_BYTES, UNSUPPORTED, past
from vocab_owl.core.capture.sources.workbooks import read_xls, read_xlsx
from vocab_owl.core.draft import Draft, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.text import shorten

_OLE = b"\xd0\xcf\x11\xe0"  # the container of old Office files, and of new ones that have a password
_OPENING = 1024
_JSON_OPENING = rb'(?:(?:```|//)[^\n]*+\s++)*+(?:(?:\[\s*)*+\{\s*"|\[\s*\[\s*"|\[\s+")'
_UNPACK_FIRST = "读不了压缩包。解压后把里面的文件发给我。"
_SAVE_AS_DOCX = "读不了旧版 Word 文档（.doc）。另存为 .docx 再发吧。"

Recogniser = Callable[[bytes], object]


@dataclass(frozen=True, slots=True)
class PagedFile:
    """A file of pages, and what reading them may need."""

    data: bytes
    lexicon: Lexicon
    vision: LanguageModel | None
    caption: str
    so_far: pdf.PdfProgress | None
    runner_up: int


@dataclass(frozen=True, slots=True)
class FileKind:
    """A kind of file. One with no reader is known only so that its refusal can name it."""

    kind: str  # as it stands in a Chinese sentence
    recognises: Recogniser
    sheets: Callable[[bytes], list[Sheet]] | None = None
    pages: Callable[[PagedFile], Draft | pdf.PdfProgress] | None = None
    refusal: str = ""

    def refused(self) -> UnreadableError:
        return UnreadableError(self.refusal or UNSUPPORTED.format(self.kind))


def _zip_with(*names: str) -> Recogniser:
    return lambda data: not set(names).isdisjoint(members(data))


def _ole_with(stream: str) -> Recogniser:
    return lambda data: data.startswith(_OLE) and stream.encode("utf-16-le") in data


def _opens_with(*signatures: bytes) -> Recogniser:
    return lambda data: data.startswith(signatures)


def _text_opens_with(pattern: bytes) -> Recogniser:
    """Whatever the encoding: a byte order mark and the zero bytes of UTF-16 do not count."""
    opening = re.compile(rb"[\s\xef\xbb\xbf\xfe\xff]*+(?:%b)" % pattern, re.IGNORECASE)
    return lambda data: opening.match(data[:_OPENING].replace(b"\0", b""))


def _from_text(read: Callable[[str], list[Sheet]]) -> Callable[[bytes], list[Sheet]]:
    def read_bytes(data: bytes) -> list[Sheet]:
        from vocab_owl.core.decoding import decode

        text = decode(data)
        if text is None or "\0" in text:
            raise UnicodeError
        return read(text)

    return read_bytes


def _read_photo(file: PagedFile) -> Draft:
    return photo.read_photo(file.data, file.lexicon, file.vision, file.runner_up)


def _read_pdf(file: PagedFile) -> Draft | pdf.PdfProgress:
    return pdf.read_some(file.data, file.lexicon, file.caption, file.so_far, file.runner_up)


# The first that recognises a file has it.
FILE_KINDS = (
    FileKind("图片", photo.image_suffix, pages=_read_photo),
    FileKind(" Excel 表格", _zip_with("xl/workbook.xml"), read_xlsx),
    FileKind(" Word 文档", _zip_with(word.BODY), word.read_docx),
    FileKind(" Anki 牌组", _zip_with(*anki.COLLECTIONS), anki.read_deck),
    FileKind(" PowerPoint 幻灯片", _zip_with("ppt/presentation.xml")),
    FileKind(" OpenDocument 文件", _zip_with("content.xml")),
    FileKind(" Numbers 或 Pages 文件", _zip_with("Index/Document.iwa")),
    FileKind("压缩包", _opens_with(ZIP, b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"), refusal=_UNPACK_FIRST),
    FileKind("加密文件", _ole_with("EncryptedPackage"), refusal=ENCRYPTED),
    FileKind("旧版 Word 文档", _ole_with("WordDocument"), refusal=_SAVE_AS_DOCX),
    FileKind("旧版 Excel 表格", _opens_with(_OLE), read_xls),
    FileKind(" Kindle 生词本", _opens_with(SQLITE), kindle.read_vocabulary),
    FileKind(" PDF", lambda data: b"%PDF-" in data[:_OPENING], pages=_read_pdf),
    FileKind(
        "有道单词本", _text_opens_with(rb"(?:<[?!][^<>]*>\s*)*<wordbook"), _from_text(youdao.read_wordbook)
    ),
    FileKind(" RTF 文档", _text_opens_with(rb"\{\\rtf")),
    FileKind("网页", _text_opens_with(rb"<(?:!doctype|html|table)")),
    FileKind("这种 XML 文件", _text_opens_with(rb"<\?xml")),
    FileKind(" JSON 文件", _text_opens_with(_JSON_OPENING), _from_text(read_json)),
    FileKind("文本", lambda _: True, _from_text(markdown.read_text)),
)


def identify(data: bytes, name: str) -> FileKind:
    if len(data) > MAX_BYTES:
        raise past(f"「{shorten(name, 40)}」超过了 {MAX_BYTES // 2**20} MB ")
    with naming_damage(name):
        return next(source for source in FILE_KINDS if source.recognises(data))


@contextmanager
def naming_damage(name: str, kind: str = "文件") -> Iterator[None]:
    """On a broken file the parsers raise nearly anything."""
    try:
        yield
    except (UnreadableError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in a Rust library is no Exception
        cause = (
            "文件已损坏，或不是 UTF-8、GBK 文本" if type(error) is UnicodeError else f"这个{kind}可能已经损坏"
        )
        raise UnreadableError(
            f"「{shorten(name, 40)}」打不开：{cause}。另存一份再发，或者直接把单词打给我。"
        ) from error
