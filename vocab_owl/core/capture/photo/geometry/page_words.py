"""From the engine's boxes to the page's words, leaving out titles, menus and badges."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.notation.headers import Role, hint, is_label
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.photo.geometry.furniture import is_app_label
from vocab_owl.core.capture.photo.geometry.page_columns import SMALL_PRINT, find_lists
from vocab_owl.core.capture.photo.geometry.pairing import Item, pair
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, PieceRow, aligned, level

# Shares of a list's items.
MIN_LOWER_CASE_SHARE = 0.6  # from which a capital stands out
MIN_MARKED_SHARE = 0.8  # from which one without a phonetic or a part of speech does

MIN_LIST = 3  # items, for there to be a usual one
WRAP_LINES, WRAP_PITCH = 1.3, 0.8  # two lines of a cell are closer than this many lines, and rows
MAX_BADGE_LENGTH = 5  # characters

_EXAM_NAME = re.compile(r"\b(?:IELTS|TOEFL|CET|GRE)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Page:
    items: list[Item]  # in reading order
    unclaimed: list[PieceRow]  # meanings whose word was not read


def lay_out(pieces: list[PagePiece]) -> Page:
    lists = [pair(page_list) for page_list in find_lists(pieces)]
    for (items, _), (following, unclaimed) in pairwise(lists):
        _carry_over(items, following, unclaimed)
    for items, _ in lists:
        _drop_badges(items)
    main = max((items for items, _ in lists), key=_weight, default=[])
    page = Page([], [])
    for found, unclaimed in lists:
        if found is not main and _is_no_list(found, main):
            continue
        if items := [item for item in _join_wrapped_words(found) if len(found) == 1 or not _is_title(item)]:
            page.items.extend(items)
            page.unclaimed.extend(row for row in unclaimed if is_lost_entry(row, items))
    return page


def _carry_over(items: list[Item], following: list[Item], unclaimed: list[PieceRow]) -> None:
    """A word at the foot of one column has its meaning, or further senses, at the head of the next."""
    if items and following:
        for row in [row for row in unclaimed if row[0].opens_sense and level(row) < following[0].word.y]:
            items[-1].meaning += [piece for piece in row if piece.kind is TokenKind.MEANING]
            unclaimed.remove(row)


def _weight(items: list[Item]) -> int:
    return sum(
        item.has_meaning + bool(item.phonetic) + item.has_part + item.word.text.islower() for item in items
    )


def _is_no_list(items: list[Item], main: list[Item]) -> bool:
    """Whether what stands beside the page's main list is synonyms, definitions or a menu."""
    if any(item.is_marked for item in items) or len(main) < MIN_LIST:
        return False
    if not any(item.has_meaning for item in items) and _mostly_explained(main):
        return True
    if any(item.word.text[0].islower() for item in items) or not _mostly_lower_case(main):
        return False
    return len(items) < MIN_LIST or _size(items) < SMALL_PRINT * _size(main)


def _drop_badges(items: list[Item]) -> None:
    """熟悉 may be a meaning. It is a badge if most meanings are labels, or if it precedes `v. 侵蚀`."""
    glossed = sum(item.has_meaning for item in items)
    labelled = sum(any(map(is_app_label, item.meaning)) for item in items) > max(1, glossed / 2)
    with_parts = sum(item.has_part for item in items) > MIN_MARKED_SHARE * len(items)
    for item in items:
        if labelled:
            item.meaning = [piece for piece in item.meaning if not is_app_label(piece)]
        if with_parts and len(item.meaning) > 1 and _is_badge(*item.meaning[:2]):
            del item.meaning[0]


def _is_badge(first: PagePiece, second: PagePiece) -> bool:
    short = first.is_chinese and first.text.isalnum() and len(first.text) <= MAX_BADGE_LENGTH
    return short and opens_with_part(second.text) and second.is_chinese and second.y != first.y


def _join_wrapped_words(items: list[Item]) -> list[Item]:
    """A phrase that wraps in its cell is two close lines, with one meaning between them or a wrapped one."""
    if len(items) <= MIN_LIST or not _mostly_explained(items):
        return items
    pitch = median(below.word.y - above.word.y for above, below in pairwise(items))
    edges = max(item.word.right for item in items), max(p.right for item in items for p in item.meaning)
    joined = items[:1]
    for item in items[1:]:
        last = joined[-1]
        close = 0 < item.word.y - last.word.y < min(WRAP_LINES * item.word.height, WRAP_PITCH * pitch)
        continues = item.word.text.islower() or " " in last.word.text
        one_meaning = last.has_meaning != item.has_meaning or _both_wrap(last, item, *edges)
        if close and one_meaning and continues and _in_cell(last, item):
            last.word.text += ("" if last.word.text.endswith("-") else " ") + item.word.text
            last.meaning += item.meaning
        else:
            joined.append(item)
    return joined


def _both_wrap(above: Item, below: Item, edge: float, meaning_edge: float) -> bool:
    """Neither the phrase nor its meaning left room in its column for what stands below it."""
    if not (above.has_meaning and below.has_meaning) or below.is_marked or " " not in above.word.text:
        return False
    word = below.word
    room = (word.right - word.left) * (len(word.text.split()[0]) + 1) / len(word.text)
    start, rest = above.meaning[0], below.meaning[0]
    both_full = above.word.right + room > edge and above.meaning[-1].right + rest.height > meaning_edge
    return both_full and rest.left > edge and aligned(start, rest)


def _in_cell(above: Item, below: Item) -> bool:
    # What follows a word's phonetic or part of speech is not the rest of the word.
    return aligned(above.word, below.word) and not (
        above.phonetic or (above.meaning and not above.has_meaning)
    )


def _is_title(item: Item) -> bool:
    word = item.word.text
    if item.is_marked or word.islower():
        return False
    if item.has_meaning and all(map(_is_heading, item.meaning)):
        return True
    return (
        is_label(word) or bool(_EXAM_NAME.search(word)) or (hint(word) is not None and not item.has_meaning)
    )


def _is_heading(piece: PagePiece) -> bool:
    named = hint(piece.text) in (Role.MEANING, Role.PART, Role.PHONETIC)
    return not piece.opens_sense and (named or is_label(piece.text))


def _size(items: list[Item]) -> float:
    return median(item.word.size for item in items)


def _mostly_explained(items: list[Item]) -> bool:
    return sum(item.has_meaning for item in items) > len(items) / 2


def _mostly_lower_case(items: list[Item]) -> bool:
    return sum(item.word.text[0].islower() for item in items) > MIN_LOWER_CASE_SHARE * len(items)


def is_lost_entry(row: PieceRow, items: list[Item]) -> bool:
    inside = min(item.word.y for item in items) < level(row) < max(item.word.y for item in items)
    meant = any(piece.is_chinese and not (_is_heading(piece) or is_app_label(piece)) for piece in row)
    return meant and (inside or any(piece.opens_sense for piece in row))
