"""Suggests the likely word for one that seems misspelt. Nothing is corrected here."""

import re

from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN
from vocab_owl.core.words import Entry, Language

_MOST_CHECKED = 100  # a longer list is seldom typed, and a search of the dictionary takes milliseconds
_CHECKED_WORD = re.compile(r"(?<![\w'’-])[A-Za-z][a-z]{3,}(?![\w'’-])")
_TELLING_CHARACTER = re.compile(f"(?![的地得使者人物性])[{HAN}]")


def suggest_spellings(candidates: list[Candidate], lexicon: Lexicon) -> None:
    """In a long list, only words that lack a meaning are checked."""
    short = len(candidates) <= _MOST_CHECKED
    unchecked = [
        each
        for each in candidates
        if (not each.entry.definitions or (short and not each.filled))
        and each.entry.language is Language.EN
        and not each.suggestion
    ]
    for candidate in unchecked[:_MOST_CHECKED]:
        entry = candidate.entry
        if entry.definitions:
            candidate.suggestion = _respelt(entry, lexicon)
        elif not lexicon.is_word(entry.word):
            candidate.suggestion = next(iter(lexicon.near(entry.word)), "")


def _respelt(entry: Entry, lexicon: Lexicon) -> str:
    """A rare word is unknown too, so the near word has to fit the meaning that the learner gave."""
    given = set(_TELLING_CHARACTER.findall(entry.meaning))

    def fits(word: str) -> bool:
        found = lexicon.lookup(word)
        return not given or (found is not None and not given.isdisjoint(found.entry.meaning))

    def likely(written: re.Match[str]) -> str:
        word = written[0]
        near = word if lexicon.is_word(word) else next(filter(fits, lexicon.near(word)), word)
        return near.capitalize() if word.istitle() else near

    respelt = _CHECKED_WORD.sub(likely, entry.word)
    return "" if respelt == entry.word else respelt
