"""How rare a bank word is, and how likely a learner is to know it."""

from functools import cache
from math import sqrt

from vocab_owl.core.lexicon import frequency
from vocab_owl.core.lexicon.bank import RANK_BY_LEVEL, BankWord
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.variants import other_spellings

# Knowledge falls off with true rank by a power of about 2.5. Our ranks are estimates, which flattens it.
_STEEPNESS = 2


def rank(word: BankWord) -> float:
    """Its place among English words, commonest first: midway between what its forms and its level say."""
    by_level = RANK_BY_LEVEL[word.level]
    return sqrt(by_level * (_rank_of_forms(word.key) or by_level))


def chance_known(word_rank: float, size: float) -> float:
    """A learner's `size` is the rank at which they know every other word."""
    return 1 / (1 + (word_rank / size) ** _STEEPNESS)


@cache
def _rank_of_forms(key: str) -> float | None:
    """A form's frequency is about 1 / its rank, so the forms add up that way. None for a phrase."""
    ranks = frequency.ranks()
    forms = {form for spelling in (key, *other_spellings(key)) for form in inflections(spelling)}
    share = sum(1 / ranks[form] for form in sorted(forms) if form in ranks)
    return 1 / share if share else None
