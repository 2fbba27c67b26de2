"""The words that a misspelling may stand for, and how far it is from each."""

import re
from collections import Counter
from functools import lru_cache

from rapidfuzz.distance import OSA

from vocab_owl.core.lexicon.frequency import near_spellings, ranks
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing.forms import Form, in_form
from vocab_owl.core.writing.word_pairs import is_common_pair
from vocab_owl.core.writing.word_sets import word_set

MAX_CANDIDATES = 60
MIN_STEM_AFTER_PREFIX = 7
RARE_RANK = 20_000

# A candidate's cost is counted in slips of the pen.
SLIP_IN_SOUND = 0.7
OTHER_FIRST_LETTER = 0.6
NO_WRONG_LETTER = -0.6  # letters are left out or swapped more often than added or changed
REGULAR_ENDING = 0.1  # "teached" for "taught"
MISSING_SPACE = 1.0

_SOUNDS = (
    ("ph", "f"),
    ("(?<=.)gh", ""),
    ("^[kw](?=[nr])|(?<=w)h", ""),
    ("(?<=.)(?:[tc]|s+)i(?=[aou])", "sh"),
    ("c(?=[eiy])|z", "s"),
    ("c(?!h)|q", "k"),
    ("x", "ks"),
    ("(?<=...)e$", ""),
    ("[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
)
_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "il", "dis")


def halves(key: str) -> list[tuple[str, str]]:
    return [(key[:cut], key[cut:]) for cut in range(1, len(key) - 1)]


@lru_cache(maxsize=256)
def candidates(key: str) -> dict[str, float]:
    """The words that may have been meant, each with its cost before its context is looked at."""
    listed = near_spellings(key)[:MAX_CANDIDATES]
    respelt = [other for spelling in listed[:10] for other in other_spellings(spelling)]
    costs = {word: _slips(key, word) for word in listed + respelt}
    for first, second in halves(key):
        is_pair = is_common_pair(first, second) or f"{first} {second}" in ("a bit", "a few")
        if is_pair and not word_set("function_word").isdisjoint((first, second)):
            costs[f"{first} {second}"] = MISSING_SPACE
    for word in _regularised(key):
        costs[word] = REGULAR_ENDING
    return costs


def _slips(key: str, word: str) -> float:
    return (
        OSA.distance(key, word)
        + SLIP_IN_SOUND * OSA.distance(_sound(key), _sound(word))
        + OTHER_FIRST_LETTER * (key[0] != word[0])
        + NO_WRONG_LETTER * (not Counter(key) - Counter(word))
    )


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word


def _regularised(key: str) -> list[str]:
    """The real forms of a word that was given a regular ending, or the wrong negative prefix."""
    pasts = [key.removesuffix(ending) for ending in ("d", "ed") if key.endswith("ed")]
    words = [in_form(base, Form.PAST) for base in pasts if base in word_set("verb")]
    words += [
        in_form(base, Form.S)
        for base in singulars(key)
        if ranks().get(base, RARE_RANK) < RARE_RANK and base not in word_set("function_word")
    ]
    for prefix in filter(key.startswith, _NEGATIVE_PREFIXES):
        stem = key.removeprefix(prefix)
        if len(stem) >= MIN_STEM_AFTER_PREFIX and stem in ranks():
            words += [other + stem for other in _NEGATIVE_PREFIXES if other + stem in ranks()]
    return words


def singulars(key: str) -> list[str]:
    """What `key` would be the regular plural of."""
    if not key.endswith("s") or key.endswith("ss"):
        return []
    if key.endswith("ies"):
        return [key[:-1], key[:-3] + "y"]
    return [key[:-1], key[:-2]] if re.search("[sxho]es$", key) else [key[:-1]]
