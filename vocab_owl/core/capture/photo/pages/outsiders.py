"""English beside Chinese that is no entry of the list around it: names and talk, headings, exercises."""

from collections.abc import Callable
from statistics import median

from vocab_owl.core.capture.photo.geometry.fragments import text_of
from vocab_owl.core.capture.photo.geometry.page_words import MIN_LIST, lines_up
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.lexicon.lexicon import Lexicon

BORNE_OUT = 0.4  # the share of a list that the lexicon must bear out, to show what an entry looks like
HABIT = 0.7  # the share of those entries that makes a trait the list's own
SMALL_TYPE, LARGE_TYPE = 0.85, 1.15  # of theirs

# What a difference from them counts. No single one is enough: a lost word is worse than a stray one.
SLIGHT, CLEAR = 0.5, 1
OUTSIDER, CERTAIN = 2, 3

_STOPS = tuple("。？！?!")


def outsiders(items: list[Item], lexicon: Lexicon) -> dict[Item, bool]:
    """Each with whether it is certainly one."""
    if all(item.announced for item in items):
        return {}
    fits = {item: item.glossed and agrees(item.word.text, text_of(item.meaning), lexicon) for item in items}
    sure = [item for item in items if fits[item]]
    if len(sure) < max(MIN_LIST, BORNE_OUT * len(items)):
        return {}
    size = median(item.word.size for item in sure)
    explained = {item.word.text for item in items if item.announced}
    traits: list[tuple[float, Callable[[Item], bool]]] = [
        (CLEAR, lambda item: item.word.text[0].islower() or item.word.text.isupper()),
        (CLEAR, lambda item: item.word.size > SMALL_TYPE * size),
        (CLEAR, lambda item: lines_up(item, items)),
        (CLEAR, lambda item: not _is_speech(item)),
        (CLEAR, lambda item: fits[item] is not False),
        (CLEAR, lambda item: item.announced or item.word.text not in explained),  # a note names it again
        (SLIGHT, lambda item: fits[item] is not None or " " in item.word.text),
        (SLIGHT, lambda item: item.announced or " " in item.word.text),
        (SLIGHT, lambda item: item.word.size < LARGE_TYPE * size and not _hangs_out(item, items)),
    ]
    habits = [(weight, has) for weight, has in traits if sum(map(has, sure)) > HABIT * len(sure)]
    odd = {
        item: sum(weight for weight, has in habits if not has(item)) for item in items if not item.announced
    }
    return {item: count >= CERTAIN or not item.glossed for item, count in odd.items() if count >= OUTSIDER}


def _is_speech(item: Item) -> bool:
    """A sentence in Chinese, beside English that is none."""
    closed = item.glossed and item.meaning[-1].text.rstrip(")）").endswith(_STOPS)
    return closed and item.word.text[-1].isalpha()


def _hangs_out(item: Item, items: list[Item]) -> bool:
    """To the left of the next word, as a heading does over bullets or numbers."""
    at, word = items.index(item), item.word
    return any(
        word.height / 2 < below.word.left - word.left < 3 * word.height for below in items[at + 1 : at + 2]
    )
