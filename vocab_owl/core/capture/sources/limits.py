"""The limits and refusals that all sources share."""

from collections.abc import Iterable

from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.draft import UnreadableError

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_CHARACTERS = 10_000_000
MAX_CELL_LENGTH = 5000
MAX_TAGS = 5_000_000
MAX_DEPTH = 40

ENCRYPTED = "这个文件加了密码，去掉密码再发，或者直接把单词打给我。"
UNSUPPORTED = "读不了{}。请发 Excel、Word、PDF、文本、Anki 牌组或照片，也可以直接把单词打给我。"
TOO_MUCH_TEXT = f"展开后的文字超过了 {MAX_CHARACTERS:,} 字"
TOO_DEEP = f"内容的嵌套超过了 {MAX_DEPTH} 层的上限。把单词复制到新文件里再发吧。"


def past(limit: str) -> UnreadableError:
    return UnreadableError(f"{limit}的上限，拆成几份再发吧。")


class Allowance:
    """Counts one file's rows and text as they are made, so that a small file cannot grow without end."""

    def __init__(self) -> None:
        self._rows = self._characters = 0

    def take(self, rows: Iterable[Row]) -> list[Row]:
        """The rows that hold something. An empty cell counts as one character."""
        filled = []
        for number, cells in rows:
            self._characters += len(cells) + sum(map(len, cells))
            if self._characters > MAX_CHARACTERS:
                raise past(TOO_MUCH_TEXT)
            if any(cells):
                filled.append((number, cells))
                self._rows += 1
                if self._rows > MAX_ROWS + 1:  # one may be a header
                    raise UnreadableError(TOO_MANY_ROWS)
        return filled
