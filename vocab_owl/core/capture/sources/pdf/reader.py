"""Reads each page of a PDF from its text layer or, where that fails, by OCR, and makes one draft."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from vocab_owl.core.capture.layout.headings import Heading, name_units
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.headings import title_on, unit_headings
from vocab_owl.core.capture.photo.images import PAGE_SIDE
from vocab_owl.core.capture.photo.reader import checked
from vocab_owl.core.capture.sources.pdf.page_range import asked_pages, spans
from vocab_owl.core.capture.sources.pdf.running_heads import without_running_heads
from vocab_owl.core.draft import Draft, Failure, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon

MAX_PAGES = 500
MAX_CHARACTERS = 1_000_000
MAX_ON_A_PAGE = 20_000
MAX_OCR_PAGES = 30
OCR_PAGES_AT_ONCE = 3
MIN_TEXT = 100  # characters; with fewer, a page that is mostly picture is a scan with a stamp on it

_RANGE_HINT = "发文件时在说明里写上页码，比如「{}」。"


@dataclass(slots=True)
class PdfProgress:
    """A PDF that is partly read. Pages are numbered from 1."""

    pages: dict[int, list[Box]] = field(default_factory=dict)
    scanned: list[int] = field(default_factory=list)  # those that are for OCR
    left_over: list[int] = field(default_factory=list)  # and those past its limit
    notes: list[str] = field(default_factory=list)

    @property
    def waiting(self) -> list[int]:
        return [number for number in self.scanned if number not in self.pages]

    @property
    def note(self) -> str:
        total = len(self.scanned)
        done = total - len(self.waiting)
        return f"已识别 {done}/{total} 页…" if done else f"有 {total} 页得看图识别，一页几秒，等我一下…"


def read_some(
    data: bytes, lexicon: Lexicon, caption: str = "", so_far: PdfProgress | None = None, runner_up: int = 0
) -> Draft | PdfProgress:
    """The draft, or the progress to show and to pass back in."""
    with _opened(data) as document:
        if so_far is None:
            progress = _read_text_layer(document, asked_pages(caption, len(document)), lexicon)
        else:
            read = {number: _scan(document[number - 1]) for number in so_far.waiting[:OCR_PAGES_AT_ONCE]}
            progress = replace(so_far, pages=so_far.pages | read)
    return progress if progress.waiting else _draft(progress, lexicon, runner_up)


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise UnreadableError("这份 PDF 加密了，我打不开。去掉密码再发，或者截图给我。") from error
        raise UnreadableError("这份 PDF 打不开，可能损坏了。重新导出一份，或者截图给我。") from error


def _read_text_layer(document: Any, numbers: list[int], lexicon: Lexicon) -> PdfProgress:
    from vocab_owl.core.capture.sources.pdf.faults import is_garbled, mend_glyphs
    from vocab_owl.core.capture.sources.pdf.text_layer import boxes_of, glyphs_of

    if len(numbers) > MAX_PAGES:
        raise UnreadableError(f"PDF 一次最多读 {MAX_PAGES} 页。" + _RANGE_HINT.format("1-100"))
    glyphs, sides, faulty, characters = {}, {}, [], 0
    for number in numbers:
        page = document[number - 1]
        layer = page.get_textpage()
        characters += (count := layer.count_chars())
        if count > MAX_ON_A_PAGE:
            raise UnreadableError(f"第 {number} 页超过 {MAX_ON_A_PAGE // 10_000} 万字，我读不了这么密的。")
        if characters > MAX_CHARACTERS:
            hint = _RANGE_HINT.format(f"{numbers[0]}-{number - 1}")
            raise UnreadableError(f"PDF 一次最多读 {MAX_CHARACTERS // 10_000} 万字。{hint}")
        if _is_picture(page, count):
            faulty.append(number)
        else:
            glyphs[number], sides[number] = glyphs_of(page, layer), max(page.get_size())
        page.close()
    progress = PdfProgress(
        notes=["PDF 里的中文有乱码，已照着页面重新认过"] if mend_glyphs(document, glyphs) else []
    )
    for number, side in sides.items():
        if is_garbled(boxes := boxes_of(glyphs.pop(number), side), lexicon):
            faulty.append(number)
        else:
            progress.pages[number] = boxes
    faulty.sort()
    return replace(progress, scanned=faulty[:MAX_OCR_PAGES], left_over=faulty[MAX_OCR_PAGES:])


def _is_picture(page: Any, characters: int) -> bool:
    """Whether what the page shows is a scan, or letters turned into outlines."""
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH

    if characters >= MIN_TEXT:
        return False
    if not characters:
        return any(page.get_objects([FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH]))
    width, height = page.get_size()
    frames = (picture.get_bounds() for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    return bool(sum((right - left) * (top - low) for left, low, right, top in frames) > width * height / 4)


def _scan(page: Any) -> list[Box]:
    from vocab_owl.core.capture.photo.engine import find_boxes

    return find_boxes(page.render(scale=PAGE_SIDE / max(page.get_size())).to_pil().convert("RGB"))


def _draft(progress: PdfProgress, lexicon: Lexicon, runner_up: int) -> Draft:
    from vocab_owl.core.capture.photo.pages.choosing import read_page
    from vocab_owl.core.capture.photo.pages.readings import fitting_readings
    from vocab_owl.core.capture.sources.pdf.page_breaks import join_broken_entries

    pages = without_running_heads(dict(sorted(progress.pages.items())))
    typeset = {number: boxes for number, boxes in pages.items() if number not in progress.scanned}
    read_scan = partial(read_page, lexicon=lexicon, runner_up=runner_up)
    read_typeset = partial(
        read_scan, typeset=True, readings=fitting_readings(list(typeset.values()), lexicon)
    )
    read = {
        number: (read_typeset if number in typeset else read_scan)(boxes) for number, boxes in pages.items()
    }
    join_broken_entries({n: (boxes, read[n]) for n, boxes in typeset.items()}, read_typeset)
    draft = Draft(
        notes=list(progress.notes), readings=max((page.readings for page in read.values()), default=1)
    )
    if progress.scanned:
        draft.notes.append(f"第 {spans(progress.scanned)} 页没有可用的文字，是看图识别的")
    if progress.left_over:
        hint = _RANGE_HINT.format(spans(progress.left_over[:MAX_OCR_PAGES]))
        reason = f"还没读：看图识别一次最多 {MAX_OCR_PAGES} 页。再{hint}"
        draft.failures.append(Failure(f"第 {spans(progress.left_over)} 页", reason))
    lists, passages = _list_pages(read), [page.passage for page in read.values() if page.passage]
    if len(passages) > len(lists):
        return replace(draft, passage="\n\n".join(passages))
    if not lists:
        advice = _RANGE_HINT.format("3-10") if progress.left_over else ""
        raise UnreadableError(f"这份 PDF 里没找到单词。{advice}")
    if skipped := [number for number in read if pages[number] and number not in lists]:
        draft.notes.append(f"第 {spans(skipped)} 页不像词表，已跳过")
    _gather({number: read[number] for number in lists}, progress, draft)
    return checked(draft, lexicon)


def _gather(lists: dict[int, Draft], progress: PdfProgress, draft: Draft) -> None:
    """A unit may run over many pages, and be named at the top of each."""
    headings: list[Heading] = []
    for number, page in lists.items():
        for heading in (
            () if number in progress.scanned else unit_headings(progress.pages[number], page.candidates)
        ):
            if not headings or headings[-1].text != heading.text:
                headings.append(Heading(heading.text, len(draft.candidates) + heading.words_above))
        draft.candidates += [replace(each, where=f"第 {number} 页") for each in page.candidates]
        draft.failures += [replace(each, where=f"第 {number} 页{each.where}") for each in page.failures]
    number, first = next(iter(lists.items()))
    title = first.title or title_on(progress.pages[number], first.candidates)
    titled = [Heading(title, 0)] if title not in (each.text for each in headings[:1]) else []
    draft.title = name_units(titled + headings, draft.candidates)


def _list_pages(read: dict[int, Draft]) -> list[int]:
    """In a book that gives meanings, a page of bare words is its cover, contents or index."""
    glossed = {n: sum(bool(each.entry.definitions) for each in page.candidates) for n, page in read.items()}
    listing = [number for number, page in read.items() if page.candidates]
    explained = [number for number in listing if glossed[number]]
    return explained if len(explained) > len(listing) / 2 else listing
