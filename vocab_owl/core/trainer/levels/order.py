"""The order in which a learner is given the bank's words."""

from dataclasses import dataclass
from functools import lru_cache

from vocab_owl.core.lexicon.bank import Bank, BankWord, Track
from vocab_owl.core.lexicon.difficulty import chance_known, rank
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.study import Study

_PROBABLY_KNOWN = 0.6
# Above 1, a word that the learner surely lacks beats a commoner one that they may know.
_NEED_WEIGHT = 2.5


@dataclass(frozen=True, slots=True)
class Order:
    at_level: tuple[BankWord, ...]
    easier: tuple[BankWord, ...]  # passed over until the rest have been given

    def without(self, keys: set[str]) -> list[BankWord]:
        return [word for word in (*self.at_level, *self.easier) if word.key not in keys]


def for_learner(study: Study) -> Order:
    """A target band is too rough a guide to rank single words by, so until placement they go by level."""
    if estimate.is_placed(study):
        return by_worth(study)
    return _by_level(study.lexicon.bank, estimate.current(study).level)


def by_worth(study: Study) -> Order:
    """First what the learner probably lacks and will most often meet."""
    return _by_worth(study.lexicon.bank, max(100, round(estimate.current(study).size, -2)))


@lru_cache(maxsize=4)
def _by_level(bank: Bank, level: int) -> Order:
    words = [word for track in Track for word in bank.course(track, level)]
    words.sort(key=lambda word: abs(word.level - level))
    return Order(
        tuple(word for word in words if word.level >= level),
        tuple(word for word in words if word.level < level),
    )


@lru_cache(maxsize=64)
def _by_worth(bank: Bank, size: float) -> Order:
    known = {word.key: chance_known(rank(word), size) for word in bank.words}
    words = sorted(bank.words, key=lambda word: -((1 - known[word.key]) ** _NEED_WEIGHT) * word.use)
    return Order(
        tuple(word for word in words if known[word.key] < _PROBABLY_KNOWN),
        tuple(word for word in words if known[word.key] >= _PROBABLY_KNOWN),
    )
