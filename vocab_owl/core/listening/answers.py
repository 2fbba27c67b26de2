"""The words that fill the listening paper's gaps, commonest first. The sentences are model-written."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Entry, Sense


@dataclass(frozen=True, slots=True)
class ListeningAnswer:
    word: str
    form: str  # as the sentence has it: the word, or its plural
    sentence: str
    note: str  # holds the gap
    meaning: str  # only where the lexicon has none, or leads with another sense

    @property
    def key(self) -> str:
        return self.word.lower()

    def entry(self, lexicon: Lexicon) -> Entry:
        if self.meaning:
            sense = Sense(self.meaning, examples=(self.sentence,))
            return Entry(self.word, (sense,), lexicon.phonetic(self.word, "", self.meaning))
        row = lexicon.own_senses(self.word)[0]
        return Entry(self.word, (Sense(row.meaning, row.pos, (self.sentence,)),), row.ipa, row.pos)


@cache
def load_answers() -> dict[str, ListeningAnswer]:
    """By key, in the order in which they are asked."""
    with Path(__file__).with_name("data").joinpath("answers.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        return {answer.key: answer for answer in (ListeningAnswer(**row) for row in rows)}
