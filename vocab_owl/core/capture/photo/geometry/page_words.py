"""From the engine's boxes to the page's words, leaving out titles, headers and menus."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.fragments import Piece, Row, cut, level, line_height
from vocab_owl.core.capture.photo.geometry.page_columns import find_lists
from vocab_owl.core.capture.photo.geometry.pairing import Item, pair

_HEADER = re.compile(
    r"(?i:(?:\S+ ){0,3}(?:words|vocab\w*|phrases|word ?list)|word|phrase|english|terms?|no\.?|sheet ?\d"
    r"|.*\b(?:ielts|toefl|cet|gre)\b.*|words (?:and|&) expressions.*)"
)
_CHINESE_HEADER = re.compile(
    r"(?:中文|汉语)?(?:释义|词义|意思|含义|翻译|解释)|中文|汉语|词性|音标|序号|第.{1,3}(?:单元|[课章天])"
)


@dataclass(frozen=True, slots=True)
class Page:
    items: list[Item]  # in reading order
    strays: list[Row]  # meanings whose word was not read


def lay_out(boxes: list[Box]) -> Page:
    lists = [pair(word_list) for word_list in find_lists(_without_buttons(cut(boxes)))]
    glossed = any(_mostly_glossed(items) and len(items) > 2 for items, _ in lists)
    page = Page([], [])
    for found, strays in lists:
        # Beside a list with meanings, bare English is synonyms, definitions or a menu.
        if glossed and not any(item.glossed or item.marked for item in found):
            continue
        if items := _list_members(_join_wrapped_words(found)):
            page.items.extend(items)
            page.strays.extend(row for row in strays if _is_lost_entry(row, items))
    return page


def _without_buttons(pieces: list[Piece]) -> list[Piece]:
    """An app repeats a label such as 已掌握 beside every word."""
    counts = Counter(piece.text for piece in pieces if piece.is_chinese)
    # A few synonyms may share a meaning too, so on a page with little else it takes more repeats.
    buttons = {
        text
        for text, count in counts.items()
        if count > max(3, counts.total() / 8) and (count > 6 or count < counts.total() / 2)
    }
    return [piece for piece in pieces if piece.text not in buttons or piece.opens_sense]


def _join_wrapped_words(items: list[Item]) -> list[Item]:
    """A phrase that wraps in its cell is two close lines with one meaning between them."""
    if len(items) < 4 or not _mostly_glossed(items):
        return items
    pitch = median(below.word.y - above.word.y for above, below in pairwise(items))
    joined = items[:1]
    for item in items[1:]:
        last = joined[-1]
        close = 0 < item.word.y - last.word.y < min(1.3 * item.word.height, 0.8 * pitch)
        if close and last.glossed != item.glossed and item.word.text.islower() and _in_cell(last, item):
            last.word.text += ("" if last.word.text.endswith("-") else " ") + item.word.text
            last.meaning += item.meaning
        else:
            joined.append(item)
    return joined


def _in_cell(above: Item, below: Item) -> bool:
    alike = abs(above.word.left - below.word.left) < above.word.height or _centred(above.word, below.word)
    # What follows a word's phonetic or part of speech is not the rest of the word.
    return alike and not (above.marked or (above.meaning and not above.glossed))


def _list_members(items: list[Item]) -> list[Item]:
    if len(items) < 3:
        return [item for item in items if not _is_header(item) or len(items) == 1]
    height = line_height(item.word for item in items)
    pitch = max(height, median(below.word.y - above.word.y for above, below in pairwise(items)))
    glossed = _mostly_glossed(items)
    lower_case = sum(item.word.text[0].islower() for item in items) > 0.6 * len(items)
    marked = sum(item.marked or any(piece.opens_sense for piece in item.meaning) for item in items)
    in_line = {item for item in items if _lines_up(item, items)}
    tidy = len(in_line) > 0.7 * len(items)

    def oddities(item: Item, neighbour: Item) -> float:
        """Counts the ways in which an item at the top or bottom differs from the list."""
        if _is_header(item):
            return 2
        if item.glossed and (item.marked or item.meaning[0].opens_sense):
            return 0
        return (
            (item.word.text[0].isupper() and (lower_case or " " in item.word.text))
            + (not 0.7 < item.word.height / height < 1.35)
            + (abs(item.word.y - neighbour.word.y) > 1.8 * pitch)
            + (tidy and item not in in_line)
            + (glossed and not item.glossed and not item.marked)
            + (glossed and item.glossed and marked > 0.8 * len(items))
            - item.glossed / 2
        )

    items = list(items)
    for end, inner in ((0, 1), (-1, -2)):
        while len(items) > 2:
            # A status bar and a title stand together, so look past the first of them.
            beyond = oddities(items[inner], items[2 * inner - end]) >= 2
            if oddities(items[end], items[inner]) + (beyond and not items[end].glossed) < 1.5:
                break
            items.pop(end)
    return [item for item in items if item.glossed or item.marked or not glossed or item in in_line]


def _is_header(item: Item) -> bool:
    if item.marked or any(piece.opens_sense for piece in item.meaning) or item.word.text.islower():
        return False
    meaning = "".join(piece.text for piece in item.meaning)
    return bool(_HEADER.fullmatch(item.word.text) or (meaning and not _CHINESE_HEADER.sub("", meaning)))


def _lines_up(item: Item, items: list[Item]) -> bool:
    word = item.word
    alike = sum(
        abs(word.left - other.word.left) < word.height or _centred(word, other.word) for other in items
    )
    return alike > max(1, len(items) / 5)


def _centred(one: Piece, other: Piece) -> bool:
    return abs(one.x - other.x) < one.height / 3


def _mostly_glossed(items: list[Item]) -> bool:
    return sum(item.glossed for item in items) > len(items) / 2


def _is_lost_entry(row: Row, items: list[Item]) -> bool:
    inside = items[0].word.y < level(row) < items[-1].word.y
    chinese = "".join(piece.text for piece in row if piece.is_chinese)
    return bool(_CHINESE_HEADER.sub("", chinese)) and (inside or any(piece.opens_sense for piece in row))
