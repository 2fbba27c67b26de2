"""How rare a bank word is, and how likely a learner is to know it."""

from math import sqrt

from vocab_owl.core.lexicon.bank import RANK_BY_LEVEL, BankWord
from vocab_owl.core.lexicon.usage import judgement, load_usage

_STEEPNESS = 2.5
# Schools teach keyboard and Wednesday early, however seldom books print them.
_MAX_RANK_AT_LEVEL_1 = 1800
# A second sense is learnt this much later than a word of its level, since the first sense hides it.
_SECOND_SENSE_DELAY = 1.8


def rank(word: BankWord) -> float:
    """About how many words a learner knows by the time that they learn this one."""
    if word.is_second_sense:
        return RANK_BY_LEVEL[word.level] * _SECOND_SENSE_DELAY
    by_use = word.usage.rank
    if word.level == 1:
        return min(by_use, _MAX_RANK_AT_LEVEL_1)
    return sqrt(by_use * _MAX_RANK_AT_LEVEL_1) if judgement(word.key) == "school" else by_use


def chance_known(word_rank: float, size: float) -> float:
    """A learner's `size` is the rank at which they know every other word."""
    return float(1 / (1 + (word_rank / size) ** _STEEPNESS))


def rank_with_base(word: BankWord) -> float:
    """Whoever knows close can read closeness, so it is no rarer than its base."""
    base = load_usage().get(word.base)
    return min(rank(word), base.rank) if base else rank(word)
