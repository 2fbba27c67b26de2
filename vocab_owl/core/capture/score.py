"""How well the dictionary bears a reading out. Rival readings of any source are compared by this alone."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from vocab_owl.core.capture.notation.entry_line import is_explained
from vocab_owl.core.capture.notation.side_notes import without_brackets
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese, simplified
from vocab_owl.core.words import Entry, Language

# What an entry is worth. A word with a meaning that it can have is the unit.
_BY_AGREEMENT = {True: 1, None: 0.2, False: -0.3}
_BARE_WORD = 0.3  # and as much less in a list that explains the others
_FITTING_CHARACTER, _OTHER_CHARACTER = 0.05, -0.04  # so the rest of a meaning gains, and a footer loses
_SYNONYM = 0.35  # a little more than if it had been taken for a word of its own
_MAX_BARE_WORDS = 3
_MIN_EXPLAINED_SHARE = 0.2  # of the entries, for a list to be one that gives meanings
_FLAW = 0.6
_FAILURE = 0.2

_WORDING = re.compile(f"[{HAN}…]+")
TELLING_CHARACTER = re.compile(f"(?![的地得使者人物性不一])[{HAN}]")
_FOREIGN_TO_MEANING = re.compile(rf"[a-z]{{4}}|\d\d|[:：<>|]|[{HAN}]{{13}}")
_FOREIGN_TO_WORD = re.compile(
    r"""[,\d"] | [ ]' | -- | ^\W               # marks that no word has
      | ^\w{1,3}\.[ ] | ^\w+\.$ | ^(?i:vs)\b  # a part of speech, the end of a sentence, a second pair
      | ^[a-z]\S*+ (?:[ ]\S++){7}             # a definition""",
    re.VERBOSE,
)


def score(draft: Draft, lexicon: Lexicon) -> float:
    """Known headwords, agreement and regularity, summed, so that a reading gains by covering more."""
    entries = [candidate.entry for candidate in draft.candidates]
    has_meanings = sum(map(is_explained, entries)) > len(entries) * _MIN_EXPLAINED_SHARE
    worth = fsum(_worth(entry, lexicon, has_meanings=has_meanings) for entry in entries)
    return worth - _FAILURE * len(draft.failures)


def agrees(word: str, meaning: str, lexicon: Lexicon) -> bool | None:
    """Whether it shares a character with some translation of the word. None if the lexicon has none.

    That holds for nine true pairs in ten, and for one in seven that are shifted by a row.
    """
    known = _telling_characters(word.lower(), lexicon)
    if not known:
        return None
    return not (known.isdisjoint(meaning) and known.isdisjoint(simplified(meaning)))


def are_related(word: str, other: str, lexicon: Lexicon) -> bool | None:
    """Whether their translations share a character, as those of synonyms do. None if either has none."""
    ours, theirs = (_telling_characters(each.lower(), lexicon) for each in (word, other))
    return not ours.isdisjoint(theirs) if ours and theirs else None


def verdicts(candidates: Sequence[Candidate], lexicon: Lexicon) -> list[bool | None]:
    """None too for an entry that is not an English word with a Chinese meaning from its source."""
    return [
        agrees(entry.word, entry.meaning, lexicon)
        if (entry := each.entry).language is Language.EN and not each.filled and has_chinese(entry.meaning)
        else None
        for each in candidates
    ]


def translations(word: str, lexicon: Lexicon) -> list[str]:
    """Every Chinese wording that the lexicon has for a word, the usual ones first."""
    found = lexicon.lookup(word)
    own = (text for row in lexicon.own_senses(word) for text in (row.meaning, *row.other_meanings))
    return _WORDING.findall(
        " ".join([found.entry.meaning if found else "", *own, *lexicon.cedict.chinese_for(word)])
    )


@lru_cache(maxsize=1024)
def _telling_characters(word: str, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(TELLING_CHARACTER.findall("".join(translations(word, lexicon))))


def _worth(entry: Entry, lexicon: Lexicon, *, has_meanings: bool) -> float:
    meaning = without_brackets(entry.meaning)
    is_known = all(part in ranks() for part in re.findall("[a-z]{3,}", entry.key))
    flaws = _FLAW * bool(_FOREIGN_TO_WORD.search(entry.word))
    if not has_chinese(meaning):
        is_regular = is_explained(entry) or (not has_meanings and entry.word.count(" ") < _MAX_BARE_WORDS)
        return (
            (_BARE_WORD if is_known and is_regular else -_BARE_WORD) + _SYNONYM * len(entry.synonyms) - flaws
        )
    flaws += _FLAW * bool(_FOREIGN_TO_MEANING.search(meaning))
    agreement = agrees(entry.word, meaning, lexicon)
    if not agreement:
        return (_BY_AGREEMENT[agreement] if is_known else -_BY_AGREEMENT[None]) - flaws
    fitting = _telling_characters(entry.key, lexicon)
    characters = set(TELLING_CHARACTER.findall(simplified(entry.meaning)))
    closeness = _FITTING_CHARACTER * len(characters & fitting) + _OTHER_CHARACTER * len(characters - fitting)
    return _BY_AGREEMENT[True] + closeness - flaws
