"""The topics that the bank's words are grouped by, and the names that learners call them."""

import re
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.bank import BankWord, load_bank
from vocab_owl.core.lexicon.data_files import english_items, rows_of
from vocab_owl.core.text import fold, simplified

_TOKEN = re.compile(r"[a-z]+|\S")


@dataclass(frozen=True, slots=True)
class Topic:
    key: str  # as in a bank word's themes
    name: str
    other_names: tuple[str, ...]

    @property
    def words(self) -> list[BankWord]:
        return [word for word in load_bank().words if self.key in word.themes]


@cache
def load_topics() -> dict[str, Topic]:
    return {
        row["key"]: Topic(row["key"], row["name"], english_items(row["other_names"]))
        for row in rows_of("topics.tsv")
    }


def named_in(text: str) -> Topic | None:
    """The topic that a sentence names most, or of two named equally, first."""
    said = _spaced(simplified(fold(text)))
    mentions = {
        topic: [name for name in map(_spaced, (topic.name, *topic.other_names)) if name in said]
        for topic in load_topics().values()
    }
    return max(
        (topic for topic, names in mentions.items() if names),
        key=lambda topic: (len(mentions[topic]), -min(map(said.index, mentions[topic]))),
        default=None,
    )


def _spaced(text: str) -> str:
    """Spaces around each English word and each other character: task1 is task 1, and art is not in chart."""
    return f" {' '.join(_TOKEN.findall(text.lower()))} "
