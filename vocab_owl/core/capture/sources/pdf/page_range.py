"""The pages that a file's caption asks for, and how pages are named in a reply."""

import re
from collections.abc import Iterable
from itertools import groupby

from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import chinese_number, fold

_NUMBER = r"(?:\d{1,6}(?!\d)|[一二两三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九])"
_SPAN = re.compile(rf"({_NUMBER})(?: ?页? ?(?:-+|~|到|至|to) ?(?:第|p\.?)? ?({_NUMBER}))?")
_SPANS = rf"{_SPAN.pattern}(?: ?页?[,、和 ] ?第?{_SPAN.pattern}){{0,20}}"
_REQUEST = re.compile(
    rf"""
      ^(?!\d{{4}}$) {_SPANS}$                           # 3-10 alone; 剑桥 4-18 and 2024 are titles
    | (?<![a-z])(?:pp?\.?|pages?|页码:?)[ ]?{_SPANS}  # p5, pages 3-10
    | (?<![共\d])(?:前[ ]?)?{_SPANS}[ ]?页   # 第3到10页, 前5页; but 共130页 only tells the length
    """.replace(_SPANS, f"(?-x:{_SPANS})"),
    re.VERBOSE,
)


def names_pages(caption: str) -> bool:
    return _REQUEST.search(fold(caption)) is not None


def asked_pages(caption: str, count: int) -> list[int]:
    """Their numbers from 1, in order. A caption that names none asks for all."""
    request = _REQUEST.search(fold(caption))
    if not request:
        return list(range(1, count + 1))
    pages: set[int] = set()
    for start, end in _SPAN.findall(request[0]):
        first, last = sorted((1 if request[0][0] == "前" else _number(start), _number(end or start)))
        pages.update(range(max(1, first), min(last, count) + 1))
    if not pages:
        raise UnreadableError(f"这份 PDF 只有 {count} 页，没有你说的那几页。")
    return sorted(pages)


def spans(pages: Iterable[int]) -> str:
    """As 1-3、7, which is also a caption that asks for them."""
    runs = ([page for _, page in run] for _, run in groupby(enumerate(pages), lambda at: at[1] - at[0]))
    return "、".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _number(text: str) -> int:
    return int(text) if text.isdigit() else chinese_number(text)
