"""Describes a page's words to the filter of outliers, with what their type and place show."""

from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.layout.outliers import Oddity, Record
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, aligned, text_of
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.lexicon.lexicon import Lexicon

SMALL_TYPE, LARGE_TYPE = 0.85, 1.15  # of the usual word's
MIN_IN_LINE = 0.1  # the share of the page's words that one has to line up with
MAX_GAP = 1.8  # times the usual distance between two words
MAX_INDENT = 3  # line heights

_STOPS = tuple("。？！?!")


def records_of(items: list[Item], lexicon: Lexicon) -> list[Record]:
    meanings = [text_of(item.meaning) if item.has_meaning else "" for item in items]
    fits = [
        agrees(item.word.text, meaning, lexicon) if meaning else None
        for item, meaning in zip(items, meanings, strict=True)
    ]
    typical = [item for item, fit in zip(items, fits, strict=True) if fit] or items
    size = median(item.word.size for item in typical)
    gaps = [abs(below.word.y - above.word.y) for above, below in pairwise(items)]
    pitch = median(gaps or [0])
    marked_words = {item.word.text for item in items if item.is_marked}
    records = []
    for at, (item, meaning, fit) in enumerate(zip(items, meanings, fits, strict=True)):
        word = item.word
        shown = {
            Oddity.OTHER_MEANING: fit is False,
            Oddity.UNKNOWN_WORD: meaning and fit is None and " " not in word.text,
            Oddity.TALK: meaning.rstrip(")）").endswith(_STOPS) and word.text[-1].isalpha(),
            Oddity.REPEATED: not item.is_marked and word.text in marked_words,
            Oddity.SMALL_TYPE: word.size < SMALL_TYPE * size,
            Oddity.LARGE_TYPE: word.size > LARGE_TYPE * size or _hangs_out(word, items[at + 1 : at + 2]),
            Oddity.OUT_OF_LINE: not _lines_up(word, items),
            Oddity.DETACHED: min(gaps[max(0, at - 1) : at + 1], default=0) > MAX_GAP * pitch,
        }
        seen = frozenset(oddity for oddity, is_shown in shown.items() if is_shown)
        records.append(Record(word.text, meaning, item.is_marked, borne_out=bool(fit), seen=seen))
    return records


def _lines_up(word: PagePiece, items: list[Item]) -> bool:
    return sum(aligned(word, other.word) for other in items) > max(1, MIN_IN_LINE * len(items))


def _hangs_out(word: PagePiece, below: list[Item]) -> bool:
    """To the left of the next word, as a heading does over bullets or numbers."""
    return any(word.height / 2 < each.word.left - word.left < MAX_INDENT * word.height for each in below)
