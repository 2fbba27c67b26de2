"""A headword should be a word that the lexicon knows. Others are doubted here, and never corrected."""

import re

from vocab_owl.core.capture.score import TELLING_CHARACTER
from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Entry, Language

UNKNOWN = "词典里没有这个词"

_MAX_CHECKED = 100  # a search of the dictionary takes milliseconds
_SAMPLE = 10
_CHECKED_WORD = re.compile(r"(?<![\w'’-])[A-Za-z][a-z]{3,}(?![\w'’-])")


def suggest_spellings(candidates: list[Candidate], lexicon: Lexicon) -> None:
    """Only so many unknown words are checked, those that lack a meaning first."""
    english = [each for each in candidates if each.entry.language is Language.EN and not each.filled]
    unknown = [each for each in english if not (each.suggestion or _is_common(each.entry))]
    if _is_mostly_unknown(unknown, len(candidates), lexicon):
        for candidate in unknown:
            candidate.doubt = candidate.doubt or UNKNOWN
        unknown = [each for each in unknown if not each.entry.definitions]
    for candidate in sorted(unknown, key=lambda each: bool(each.entry.definitions))[:_MAX_CHECKED]:
        entry = candidate.entry
        if entry.definitions:
            candidate.suggestion = _respelt(entry, lexicon)
        elif not lexicon.is_word(entry.word):
            candidate.suggestion = next(iter(lexicon.near(entry.word)), "")


def _is_common(entry: Entry) -> bool:
    return bool(entry.definitions) and all(
        word.lower() in ranks() for word in _CHECKED_WORD.findall(entry.word)
    )


def _is_mostly_unknown(unknown: list[Candidate], total: int, lexicon: Lexicon) -> bool:
    """As when the wrong column was taken, or the list is in another language."""
    if len(unknown) < max(_SAMPLE, total / 2):
        return False
    sample = unknown[:: len(unknown) // _SAMPLE]
    return sum(lexicon.is_word(each.entry.word) for each in sample) < len(sample) / 2


def _respelt(entry: Entry, lexicon: Lexicon) -> str:
    """A rare word is unknown too, so the near word has to fit the meaning that the learner gave."""
    given = set(TELLING_CHARACTER.findall(entry.meaning))

    def fits(word: str) -> bool:
        found = lexicon.lookup(word)
        return not given or (found is not None and not given.isdisjoint(found.entry.meaning))

    def likely(written: re.Match[str]) -> str:
        word = written[0]
        near = word if lexicon.is_word(word) else next(filter(fits, lexicon.near(word)), word)
        return near.capitalize() if word.istitle() else near

    respelt = _CHECKED_WORD.sub(likely, entry.word)
    return "" if respelt == entry.word else respelt
