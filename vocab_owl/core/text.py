"""Text normalisation, so that what people type compares as they mean it."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = "\u3400-\u9fff\U00020000-\U0002ffff"

_HAN = re.compile(f"[{HAN}]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_LOOKALIKES = str.maketrans("‘’ʼ`“”‐‑–—", "''''\"\"----", "\u200b\u200c\u200d\u2060\ufeff\u00ad")


def fold(text: str) -> str:
    """The form in which words are compared: case, width, spacing and curly quotes do not count."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return " ".join(text.lower().split())


def bare(text: str) -> str:
    """Only the letters, digits and simplified characters of `text`."""
    return _NOT_LETTERS.sub("", simplified(fold(text)))


def storable(text: str) -> str:
    """`text` without the control characters that a database or a spreadsheet refuses."""
    return _UNSTORABLE.sub("", text)


def has_chinese(text: str) -> bool:
    return _HAN.search(text) is not None


def simplified(text: str) -> str:
    return str(_to_simplified().convert(text)) if has_chinese(text) else text


def chinese_number(numerals: str) -> int:
    """一 to 九十九."""
    tens, ten, ones = numerals.replace("两", "二").rpartition("十")
    digit = "一二三四五六七八九".find
    return (10 * (digit(tens) + 1) if ten else 0) + (digit(ones) + 1 if ones else 0)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


@cache
def _to_simplified() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
