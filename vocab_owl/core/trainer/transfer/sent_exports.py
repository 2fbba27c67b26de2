"""A JSON export that a learner sends in chat. It is read in a worker, and refused in Chinese."""

import json
from dataclasses import dataclass

from vocab_owl.core.decoding import decode
from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import archive


@dataclass(frozen=True, slots=True)
class Contents:
    words: int
    days: int
    answers: int


def read(data: bytes, name: str) -> archive.Archive:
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


def contents(data: bytes, name: str) -> Contents:
    found = read(data, name)
    return Contents(len(found.words), len(found.days), len(found.log))
