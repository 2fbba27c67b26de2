"""Whether the Chinese that was read beside a word is something that the word can mean."""

import re
from functools import lru_cache

from vocab_owl.core.capture.photo.geometry.fragments import Piece
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN

_TELLING = re.compile(f"(?![的地得使者人物性不一])[{HAN}]")


def agrees(word: str, meaning: list[Piece], lexicon: Lexicon) -> bool | None:
    """By sharing a character with some translation of it. None if the lexicon has no translation."""
    known = _characters(word.lower(), lexicon)
    return any(not known.isdisjoint(piece.text) for piece in meaning) if known else None


@lru_cache(maxsize=256)
def _characters(word: str, lexicon: Lexicon) -> frozenset[str]:
    found, banked = lexicon.lookup(word), lexicon.bank.get(word)
    translations = [*lexicon.cedict.chinese_for(word), *(banked.other_meanings if banked else ())]
    return frozenset(_TELLING.findall("".join(translations) + (found.entry.meaning if found else "")))
