"""Finding the lexicon's phrases in a sentence: "bore little fruit", "flies in the face of"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.common_words import load_common_words
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon, OwnSense
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.passive.word_class import ARTICLES, UNSURE, VERB, likely_parts, tokens_of

_POSSESSIVES = frozenset({"my", "your", "his", "her", "its", "our", "their", "one's"})
# One of these may interrupt a verb's phrase without changing its sense.
_INTERRUPTIONS = re.compile(
    "little|no|much|any|some|more|new|real|great|heavy|strong|close|significant|considerable|it|them|.{3,}ly"
)


@dataclass(frozen=True, slots=True)
class PhraseUse:
    row: OwnSense
    words: tuple[str, ...]  # as the sentence has them


def phrases_in(sentence: str, lexicon: Lexicon) -> Iterator[PhraseUse]:
    """Left to right. Of those that begin at one word, the longest wins."""
    tokens, start = tokens_of(sentence), 0
    while start < len(tokens):
        end = start + 1
        for row, places in _by_first_word().get(tokens[start], ()):
            is_verb = row.pos == "v."
            if is_verb and start and tokens[start - 1] in ARTICLES | _POSSESSIVES - {"her"}:
                continue  # "a step in the right direction" holds no verb
            reached = _end_of(places[1:], tokens, start + 1, may_be_interrupted=is_verb)
            if reached and is_verb and len(places) == 2:
                parts = likely_parts(tokens[start], row.word.split()[0], sentence, lexicon)
                if parts not in (VERB, UNSURE):
                    continue  # "a critical factor in"
            if reached:
                end = reached
                yield PhraseUse(row, tuple(tokens[start:end]))
                break
        start = end


def _end_of(
    places: Sequence[frozenset[str]], tokens: Sequence[str], at: int, *, may_be_interrupted: bool
) -> int | None:
    for choices in places:
        if may_be_interrupted and at < len(tokens) and tokens[at] not in choices:
            at += bool(_INTERRUPTIONS.fullmatch(tokens[at]))
        if at >= len(tokens) or tokens[at] not in choices:
            return None
        at += 1
    return at


@cache
def _by_first_word() -> dict[str, list[tuple[OwnSense, list[frozenset[str]]]]]:
    """Each phrase with the forms that may stand in each of its places."""
    rows: list[OwnSense] = [*load_bank().words, *(rows[0] for rows in load_common_words().values())]
    index: dict[str, list[tuple[OwnSense, list[frozenset[str]]]]] = {}
    for row in sorted((row for row in rows if " " in row.word), key=lambda row: -len(row.word)):
        words = tokens_of(row.word)
        inflected = {"v.": 0, "n.": len(words) - 1}.get(row.pos)
        places = [_forms(word, inflects=place == inflected) for place, word in enumerate(words)]
        for form in places[0]:
            index.setdefault(form, []).append((row, places))
    return index


def _forms(word: str, *, inflects: bool) -> frozenset[str]:
    if word in _POSSESSIVES:
        return _POSSESSIVES
    spellings = (word, *other_spellings(word))
    forms = (form for each in spellings for form in inflections(each) if not form.endswith(("er", "est")))
    return frozenset((*spellings, *(forms if inflects else ())))
