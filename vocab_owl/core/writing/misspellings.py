"""Words that are wrong on their own: misspellings, and plurals or past forms that do not exist."""

import re
from collections import Counter
from functools import cache, lru_cache
from math import log

from rapidfuzz.distance import OSA

from vocab_owl.core.lexicon.frequency import near_spellings, ranks
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing.faults import Fault, FaultKind, in_case_of
from vocab_owl.core.writing.forms import Form, in_form
from vocab_owl.core.writing.tokens import FULL_STOP, Token, key_at
from vocab_owl.core.writing.word_pairs import is_common_pair
from vocab_owl.core.writing.word_sets import word_set

MIN_LETTERS, MAX_LETTERS = 3, 24
MAX_CANDIDATES = 150
COMMONEST_RANK, COMMON_RANK, RARE_RANK, VERY_RARE_RANK = 100, 6_000, 20_000, 25_000

# A candidate's cost is counted in slips of the pen.
SLIP_IN_SOUND = 0.7
OTHER_FIRST_LETTER = 0.6
NO_WRONG_LETTER = -0.6  # letters are left out or swapped more often than added or changed
REGULAR_ENDING = 0.1  # "teached" for "taught"
MISSING_SPACE = 1.0
RARITY = 0.3  # for each step in the logarithm of the rank
FITS_NEIGHBOUR = -0.4
USED_ELSEWHERE = -0.5
MAX_COST = 4.5  # beyond it the word is likelier to be pinyin or a term than a misspelling
CLOSE = 1.8  # the most for a word that may well be a name
MAX_COST_IF_COINED = 2.5
MIN_COMPOUND_LETTERS = 8
MIN_LONG_WORD = 6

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
_AFFIXED = re.compile(
    "(?:un|non|re|over|under|mis|anti|pro|pre|post|multi|inter|co|de|eco|cyber|micro|mega|hyper|super|semi|sub|"
    "out|up|bio|tele)(?P<prefixed>.{4,})|(?P<suffixed>.{4,})(?:ness|less|like|wide|goers?)"
)


def word_faults(tokens: list[Token], lexicon: Lexicon) -> dict[int, Fault]:
    """By the place of the token."""
    used = {token.key for token in tokens}
    faults = {}
    for place, token in enumerate(tokens):
        key, before, after = token.key, key_at(tokens, place - 1), key_at(tokens, place + 1)
        if key in always_wrong() and not token.text.isupper():
            kind, meant = always_wrong()[key]
        elif costs := _plausible_corrections(token, before, after, lexicon):
            meant = _likeliest(costs, before, after, used)
            is_plural = any(meant in inflections(each) for each in _singulars(key) if each in ranks())
            kind = FaultKind.PLURAL if is_plural else FaultKind.SPELLING
        else:
            continue
        faults[place] = Fault(token.text, kind, in_case_of(token.text, meant), token.start)
    return faults


@cache
def always_wrong() -> dict[str, tuple[FaultKind, str]]:
    """Spellings that no context excuses, each with its kind and the word that was meant."""
    wrong = {
        plural: (FaultKind.UNCOUNTABLE, noun)
        for noun in word_set("uncountable")
        for plural in (f"{noun}s", f"{noun}es" if noun.endswith(("s", "sh")) else re.sub("y$", "ies", noun))
        if plural != noun
    }
    for kind, name in ((FaultKind.SPELLING, "misspelt"), (FaultKind.PLURAL, "wrong_plural")):
        for written, _, meant in (member.partition(">") for member in word_set(name)):
            wrong[written] = kind, meant.replace("_", " ")
    return wrong


def _plausible_corrections(token: Token, before: str, after: str, lexicon: Lexicon) -> dict[str, float]:
    key = token.key
    is_plain_word = key.isascii() and key.isalpha() and token.text[1:].islower()  # not NASA or WeChat
    if not (is_plain_word and MIN_LETTERS <= len(key) <= MAX_LETTERS) or key in word_set("also_correct"):
        return {}
    if token.text[0].isupper():  # most unknown words with a capital are names
        if _is_correct(key, lexicon) or (before != FULL_STOP and len(key) < MIN_LONG_WORD):
            return {}
        return {
            word: cost for word, cost in _candidates(key).items() if cost <= CLOSE and _rank(word) < RARE_RANK
        }
    if not _is_correct(key, lexicon):
        return {word: cost for word, cost in _candidates(key).items() if cost <= MAX_COST}
    if (lexicon.rank(key) or 0) < VERY_RARE_RANK or lexicon.bank.mentions(lexicon.lemma(key)):
        return {}
    # "wold" is a word, but in "I wold like" it is a common word of the same sound that lost a letter.
    return {
        word: cost
        for word, cost in _candidates(key).items()
        if cost < 0.5
        and _rank(word) < COMMON_RANK
        and is_common_pair(before, word)
        and is_common_pair(word, after)
    }


def _likeliest(costs: dict[str, float], before: str, after: str, used: set[str]) -> str:
    def cost_in_context(word: str) -> float:
        neighbours = is_common_pair(before, word.split()[0]) + is_common_pair(word.split()[-1], after)
        context = FITS_NEIGHBOUR * neighbours + USED_ELSEWHERE * (word in used)
        return costs[word] + RARITY * log(max(_rank(word), COMMONEST_RANK)) + context

    return min(costs, key=cost_in_context)


def _is_correct(key: str, lexicon: Lexicon) -> bool:
    if lexicon.rank(key):
        return True
    # Were it right, the plural of so common a word would be listed too.
    if any(ranks().get(singular, RARE_RANK) < COMMON_RANK / 2 for singular in _singulars(key)):
        return False
    return lexicon.is_word(key) or _is_unlisted_form(key, lexicon.lemma(key)) or _is_coined(key)


def _is_unlisted_form(key: str, lemma: str) -> bool:
    """Such as "prized". "Occured" is not one, as the list holds "occurred"."""
    form = Form.ING if key.endswith("ing") else Form.PAST
    is_regular = key.endswith(("ed", "ing")) and key != lemma and key in inflections(lemma)
    return is_regular and lemma in ranks() and in_form(lemma, form) == lemma and lemma not in word_set("verb")


def _is_coined(key: str) -> bool:
    """Built of real words, as "overreliance" and "carmaker" are, and very like no listed word."""
    match = _AFFIXED.fullmatch(key)
    is_affixed = match and (match["prefixed"] or match["suffixed"]) in ranks()
    is_compound = any(
        all(
            ranks().get(part, RARE_RANK) < RARE_RANK and part not in word_set("function_word")
            for part in parts
        )
        for parts in _halves(key)
        if min(map(len, parts)) >= MIN_LETTERS and len(key) >= MIN_COMPOUND_LETTERS
    )
    return (
        bool(is_affixed or is_compound)
        and min(_candidates(key).values(), default=MAX_COST) > MAX_COST_IF_COINED
    )


def _halves(key: str) -> list[tuple[str, str]]:
    return [(key[:cut], key[cut:]) for cut in range(1, len(key) - 1)]


@lru_cache(maxsize=256)
def _candidates(key: str) -> dict[str, float]:
    """The words that may have been meant, each with its cost before its context is looked at."""
    listed = near_spellings(key)[:MAX_CANDIDATES]
    american = [other for spelling in listed[:10] for other in other_spellings(spelling)]
    costs = {word: _slips(key, word) for word in listed + american}
    for first, second in _halves(key):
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
        for base in _singulars(key)
        if ranks().get(base, RARE_RANK) < RARE_RANK and base not in word_set("function_word")
    ]
    for prefix in filter(key.startswith, _NEGATIVE_PREFIXES):
        stem = key.removeprefix(prefix)
        if len(stem) > MIN_LONG_WORD and stem in ranks():
            words += [other + stem for other in _NEGATIVE_PREFIXES if other + stem in ranks()]
    return words


def _singulars(key: str) -> list[str]:
    """What `key` would be the regular plural of."""
    if not key.endswith("s") or key.endswith("ss"):
        return []
    return [
        key[:-1],
        *([key[:-2]] * bool(re.search("[sxho]es$", key))),
        *([key[:-3] + "y"] * key.endswith("ies")),
    ]


def _rank(word: str) -> int:
    spellings = (word, *other_spellings(word))
    return min((ranks()[each] for each in spellings if each in ranks()), default=COMMON_RANK)
