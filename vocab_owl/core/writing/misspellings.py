"""Words that are wrong on their own: misspellings, and plurals or past forms that do not exist."""

import re
from functools import cache
from math import inf, log

from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing.candidates import RARE_RANK, candidates, halves, singulars
from vocab_owl.core.writing.faults import Fault, FaultKind, in_case_of
from vocab_owl.core.writing.forms import Form, in_form
from vocab_owl.core.writing.tokens import FULL_STOP, EssayToken, key_at
from vocab_owl.core.writing.word_pairs import is_common_pair
from vocab_owl.core.writing.word_sets import word_set

MIN_LETTERS, MAX_LETTERS = 3, 24
MAX_SHORT_WORD = 4
COMMONEST_RANK, COMMON_RANK, VERY_RARE_RANK = 100, 6_000, 25_000

# Costs are counted in slips of the pen.
RARITY = 0.3  # for each step in the logarithm of the rank
FITS_NEIGHBOUR = -0.4
USED_ELSEWHERE = -0.5
MAX_COST = 4.5  # beyond it the word is likelier to be pinyin or a term than a misspelling
CLOSE = 1.8  # the most for a word that may well be a name
MAX_COST_IF_COINED = 2.5
MIN_COMPOUND_LETTERS = 8
MIN_LONG_WORD = 6

_AFFIXED = re.compile(
    "(?:un|non|re|over|under|mis|anti|pro|pre|post|multi|inter|co|de|eco|cyber|micro|mega|hyper|super|semi|sub|"
    "out|up|bio|tele)(?P<prefixed>.{4,})|(?P<suffixed>.{4,})(?:ness|less|like|wide|goers?)"
)


def word_faults(tokens: list[EssayToken], lexicon: Lexicon) -> dict[int, Fault]:
    """By the place of the token."""
    used = {token.key for token in tokens}
    faults = {}
    for place, token in enumerate(tokens):
        key, before, after = token.key, key_at(tokens, place - 1), key_at(tokens, place + 1)
        if key in always_wrong() and not token.text.isupper():
            kind, meant = always_wrong()[key]
        elif costs := _plausible_corrections(token, before, after, lexicon):
            meant = _likeliest(costs, before, after, used)
            is_plural = any(meant in inflections(each) for each in singulars(key) if each in ranks())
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


def _plausible_corrections(token: EssayToken, before: str, after: str, lexicon: Lexicon) -> dict[str, float]:
    key = token.key
    is_plain_word = key.isascii() and key.isalpha() and token.text[1:].islower()  # not NASA or WeChat
    if not (is_plain_word and MIN_LETTERS <= len(key) <= MAX_LETTERS) or key in word_set("also_correct"):
        return {}
    if token.text[0].isupper():  # most unknown words with a capital are names
        if _is_correct(key, lexicon) or (before != FULL_STOP and len(key) < MIN_LONG_WORD):
            return {}
        return {
            word: cost for word, cost in candidates(key).items() if cost <= CLOSE and _rank(word) < RARE_RANK
        }
    if not _is_correct(key, lexicon):
        # Any few letters are a slip away from some rare word.
        max_rank = COMMON_RANK if len(key) <= MAX_SHORT_WORD else inf
        return {
            word: cost
            for word, cost in candidates(key).items()
            if cost <= MAX_COST and _rank(word) < max_rank
        }
    if (lexicon.rank(key) or 0) < VERY_RARE_RANK or lexicon.bank.mentions(lexicon.lemma(key)):
        return {}
    # "wold" is a word, but in "I wold like" it is a common word of the same sound that lost a letter.
    return {
        word: cost
        for word, cost in candidates(key).items()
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
    if any(ranks().get(singular, RARE_RANK) < COMMON_RANK / 2 for singular in singulars(key)):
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
        for parts in halves(key)
        if min(map(len, parts)) >= MIN_LETTERS and len(key) >= MIN_COMPOUND_LETTERS
    )
    return (
        bool(is_affixed or is_compound)
        and min(candidates(key).values(), default=MAX_COST) > MAX_COST_IF_COINED
    )


def _rank(word: str) -> int:
    spellings = (word, *other_spellings(word))
    return min((ranks()[each] for each in spellings if each in ranks()), default=COMMON_RANK)
