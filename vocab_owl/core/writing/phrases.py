"""Chinese phrases to put into English: model-written, in data/phrases, one file to a topic.

An answer is written as `ease/relieve (traffic) congestion; cut_down jams`. A slash parts the choices for one
place, brackets make it optional, an underscore is a space, and a semicolon starts another wording. The
model answer takes every first choice.
"""

import csv
from dataclasses import dataclass
from functools import cache
from itertools import product

from vocab_owl.core.writing.word_sets import DATA


@dataclass(frozen=True, slots=True)
class Phrase:
    word: str  # the word that it practises
    topic: str
    chinese: str
    answers: str
    wrong: str  # the usual wrong answers

    @property
    def model(self) -> str:
        return wordings(self.answers)[0]


def wordings(notation: str) -> list[str]:
    return [
        " ".join(filter(None, words)).replace("_", " ")
        for wording in notation.split("; ")
        for words in product(*map(_choices, wording.split()))
    ]


@cache
def by_chinese() -> dict[str, Phrase]:
    phrases = {}
    for path in sorted((DATA / "phrases").glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                phrases[row["chinese"]] = Phrase(topic=path.stem, **row)
    return phrases


@cache
def by_word() -> dict[str, list[Phrase]]:
    grouped: dict[str, list[Phrase]] = {}
    for phrase in by_chinese().values():
        grouped.setdefault(phrase.word, []).append(phrase)
    return grouped


def _choices(place: str) -> list[str]:
    choices = place.strip("()").split("/")
    return [*choices, ""] if place.startswith("(") else choices
