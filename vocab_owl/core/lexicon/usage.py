"""How much each paper of the exam uses a word. benchmarks/count_usage.py writes the counts."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from vocab_owl.core.lexicon.data_files import rows_of


class ByPaper(NamedTuple):
    passages: float = 0
    transcripts: float = 0
    essays: float = 0
    answers: float = 0  # the gaps of listening tests


TEXTS_COUNTED = ByPaper(102, 19, 284, 40)
# By Zipf's law, this divided by a word's rank is the share of texts that hold it. Rare words fall short.
_ZIPF_SCALE = ByPaper(68, 150, 25, 6)
_FALLS_SHORT_FROM_RANK = 6000
# Counts are thin, so they are weighed against this many sightings' worth of what was expected.
_TRUST_IN_RANK = 1.5  # two passages about wallabies do not make the word common
_TRUST_IN_OTHER_PAPERS = 4  # a word that passages favour is likely in lectures too
_MIN_CORE_USE = 0.045  # that of an ordinary word near rank 2,800
_NARROW_DISCOUNT = 0.2


@dataclass(frozen=True, slots=True)
class Usage:
    rank: int  # among English lemmas, commonest first
    texts: ByPaper  # how many hold the word

    @property
    def expected(self) -> ByPaper:
        """How many of the counted texts would hold an ordinary word of this rank."""
        rarity = self.rank * (1 + (self.rank / _FALLS_SHORT_FROM_RANK) ** 1.6)
        pairs = zip(_ZIPF_SCALE, TEXTS_COUNTED, strict=True)
        return ByPaper(*(total * scale / (scale + rarity) for scale, total in pairs))

    @property
    def shares(self) -> ByPaper:
        """The share of unseen texts that should hold it."""
        expected = self.expected
        favour = (sum(self.texts) + _TRUST_IN_RANK) / (sum(expected) + _TRUST_IN_RANK)
        trust = _TRUST_IN_OTHER_PAPERS
        return ByPaper(
            *(
                favour * usual / total * (seen + trust) / (favour * usual + trust)
                for seen, usual, total in zip(self.texts, expected, TEXTS_COUNTED, strict=True)
            )
        )


def judged_use(key: str, use: float) -> float:
    """The use, corrected by a model's judgement where thin counts mislead: refund is core, wallaby narrow."""
    match judgement(key):
        case "core":
            return max(use, _MIN_CORE_USE)
        case "narrow":
            return use * _NARROW_DISCOUNT
    return use


def is_often_tested(key: str) -> bool:
    """Whether the word's second sense is one of those that the exam keeps coming back to."""
    return judgement(key) in ("second_sense", "tested_sense")


def judgement(key: str) -> str:
    """One of the labels in judgement.tsv, which docs/word-bank.md explains, or ""."""
    return _judgements().get(key, "")


@cache
def _judgements() -> dict[str, str]:
    return {row["word"]: row["judged"] for row in rows_of("judgement.tsv")}


@cache
def load_usage() -> dict[str, Usage]:
    return {
        row["word"]: Usage(int(row["rank"]), ByPaper(*(int(row[name] or 0) for name in ByPaper._fields)))
        for row in rows_of("usage.tsv")
    }
