"""From Chinese to English."""

import re
from collections import defaultdict
from functools import cache

from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.common_words import load_common_words
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import simplified

_TRIMMINGS = re.compile("^使(?=..)|（.*|(?<=..)[的地]$")


def english_for(chinese: str, lexicon: Lexicon) -> list[str]:
    """Our own words that show this meaning, then those that accept it, then CC-CEDICT's."""
    listed = (word for _, word in sorted(_bank_by_wording().get(_plain(chinese), ())))
    return list(dict.fromkeys((*listed, *lexicon.cedict.english_for(simplified(chinese)))))


@cache
def _bank_by_wording() -> dict[str, list[tuple[tuple[int, int], str]]]:
    index = defaultdict(list)
    bank = load_bank()
    for word in (*bank.words, *bank.second_senses):
        for place, wording in enumerate((*word.meaning.split("；"), *word.other_meanings)):
            index[_TRIMMINGS.sub("", wording)].append(((place, word.level), word.word))
    for rows in load_common_words().values():
        for row in rows:
            for place, wording in enumerate((*row.meaning.split("；"), *row.other_meanings)):
                index[_TRIMMINGS.sub("", wording)].append(((place, 0), row.word))
    return index


def _plain(wording: str) -> str:
    return _TRIMMINGS.sub("", simplified(wording))
