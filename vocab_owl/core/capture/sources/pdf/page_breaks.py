"""An entry whose word ends one page, and whose meaning opens the next."""

from collections.abc import Callable
from dataclasses import replace

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.draft import Draft

NEXT_LINE = 1.2  # line heights
OPENING = 4  # characters that tell a meaning


def join_broken_entries(
    pages: dict[int, tuple[list[Box], Draft]], read: Callable[[list[Box]], Draft]
) -> None:
    """Reads such a page again with the next one's opening lines, and changes only its last entry."""
    for number, (boxes, page) in pages.items():
        if number + 1 not in pages or not _ends_unfinished(page):
            continue
        rest = _carried_back(boxes, page, *pages[number + 1])
        whole = read(boxes + rest).candidates if rest else []
        if whole and whole[-1].entry.key == page.candidates[-1].entry.key and whole[-1].entry.definitions:
            page.candidates[-1] = whole[-1]
            # There the meaning was reported as one without a word.
            failures, start = pages[number + 1][1].failures, whole[-1].entry.definitions[0].text[:OPENING]
            if failures and start in failures[0].where:
                del failures[0]


def _ends_unfinished(page: Draft) -> bool:
    glossed = [bool(each.entry.definitions) for each in page.candidates]
    return sum(glossed) > len(glossed) / 2 and not glossed[-1]


def _carried_back(boxes: list[Box], page: Draft, next_boxes: list[Box], next_page: Draft) -> list[Box]:
    """What stands above the next page's first word, placed as if it followed this page's last."""
    word = _box_of(page.candidates[-1].entry.word, boxes[::-1])
    first = _box_of(next_page.candidates[0].entry.word, next_boxes) if next_page.candidates else None
    if not word or (next_page.candidates and not first):
        return []
    # A text layer is in reading order, which keeps the top of a second column out.
    opening = next_boxes[: next_boxes.index(first)] if first else next_boxes
    opening = [box for box in opening if not first or box.y < first.y - box.height / 2]
    if not opening:
        return []
    foot = max(box.y for box in boxes if box.right > word.left)
    down = foot + NEXT_LINE * word.height - min(box.y for box in opening)
    across = word.left - (first or opening[0]).left
    return [replace(box, left=box.left + across, right=box.right + across, y=box.y + down) for box in opening]


def _box_of(word: str, boxes: list[Box]) -> Box | None:
    """The first that opens with the word, after any number or bullet."""
    for box in boxes:
        before, found, _ = box.text.partition(word)
        if found and not any(map(str.isalpha, before)):
            return box
    return None
