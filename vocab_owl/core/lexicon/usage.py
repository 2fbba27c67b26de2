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
# A word's rank is worth this many sightings, so two passages about wallabies do not make it common.
_TRUST_IN_RANK = 1.5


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
        """The share of unseen texts that should hold it: the counts, drawn towards what its rank says."""
        return ByPaper(
            *(
                expected / total * (seen + _TRUST_IN_RANK) / (expected + _TRUST_IN_RANK)
                for seen, expected, total in zip(self.texts, self.expected, TEXTS_COUNTED, strict=True)
            )
        )


@cache
def load_usage() -> dict[str, Usage]:
    return {
        row["word"]: Usage(int(row["rank"]), ByPaper(*(int(row[name] or 0) for name in ByPaper._fields)))
        for row in rows_of("usage.tsv")
    }
