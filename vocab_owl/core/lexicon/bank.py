"""The built-in course: model-written words and collocations, read from the files in data/."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Sense

DATA = Path(__file__).parent / "data"
GAP = "___"


class Track(StrEnum):
    AWL = "awl"
    LISTENING = "listening"
    PARAPHRASE = "paraphrase"


@dataclass(frozen=True, slots=True)
class BankWord:
    word: str
    track: Track
    topic: str
    level: int  # 1 (a band 5 candidate knows it) to 4 (for band 7.5 and up)
    ipa: str
    pos: str
    meaning: str
    other_meanings: tuple[str, ...]  # accepted, never shown
    example: str
    synonyms: tuple[str, ...]
    other_synonyms: tuple[str, ...]  # accepted, never shown
    translation: str = ""  # of the example
    family: tuple[str, ...] = ()
    confused_with: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    use: int | None = None  # 0 to 3: how often practice passages hold it, where that was counted

    @property
    def key(self) -> str:
        return self.word.lower()

    @property
    def entry(self) -> Entry:
        return Entry(self.word, (Sense(self.meaning, self.pos, (self.example,)),), self.ipa, self.pos)


@dataclass(frozen=True, slots=True)
class Collocation:
    word: str  # the bank word that it tests, if any
    topic: str
    prompt: str
    answer: str
    wrong: tuple[str, ...]
    meaning: str

    @property
    def phrase(self) -> str:
        return self.prompt.replace(GAP, self.answer)


class Bank:
    def __init__(self, words: list[BankWord], collocations: list[Collocation]) -> None:
        self.words = words
        self.collocations = collocations
        self._by_word = {word.key: word for word in words}

    def get(self, key: str) -> BankWord | None:
        return self._by_word.get(key)

    def mentions(self, key: str) -> bool:
        return key in self._by_word or key in self._by_relative

    def relative_of(self, word: str) -> BankWord | None:
        """The headword whose family lists `word`, in either national spelling."""
        key = fold(word)
        return next(filter(None, map(self._by_relative.get, (key, *other_spellings(key)))), None)

    def collocations_of(self, key: str) -> list[Collocation]:
        return self._collocations_by_word.get(key, [])

    def course(self, track: Track, level: int) -> list[BankWord]:
        """A track in teaching order: from `level` upwards, then the skipped levels, hardest first."""
        words = (word for word in self.words if word.track is track)
        return sorted(words, key=lambda word: (word.level < level, abs(word.level - level)))

    @cached_property
    def _by_relative(self) -> dict[str, BankWord]:
        # Of several headwords in one family, the shortest is the root, and comes last.
        longest_first = sorted(self.words, key=lambda word: -len(word.word))
        return {fold(relative): word for word in longest_first for relative in word.family}

    @cached_property
    def _collocations_by_word(self) -> dict[str, list[Collocation]]:
        grouped: dict[str, list[Collocation]] = {}
        for collocation in self.collocations:
            grouped.setdefault(collocation.word, []).append(collocation)
        return grouped


@cache
def load_bank() -> Bank:
    words = [
        BankWord(
            word=row["word"],
            track=track,
            topic=topic,
            level=int(row["level"]),
            ipa=row["ipa"],
            pos=row["pos"],
            meaning=row["meaning"],
            other_meanings=_items(row["other_meanings"], "；"),
            example=row["example"],
            synonyms=_items(row["synonyms"], ", "),
            other_synonyms=_items(row["other_synonyms"], ", "),
            translation=row["translation"],
            family=_items(row["family"], ", "),
            confused_with=_items(row["confused_with"], ", "),
            themes=_items(row["themes"], ", "),
            use=int(row["use"]) if row["use"] else None,
        )
        for track in Track
        for topic, row in _rows(track)
    ]
    collocations = [
        Collocation(
            row["word"], topic, row["prompt"], row["answer"], _items(row["wrong"], ", "), row["meaning"]
        )
        for topic, row in _rows("collocations")
    ]
    return Bank(words, collocations)


def _rows(folder: str) -> Iterator[tuple[str, dict[str, str]]]:
    for path in sorted((DATA / folder).glob("*.tsv")):
        topic = path.stem.partition("-")[2]
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
                yield topic, row


def _items(cell: str, separator: str) -> tuple[str, ...]:
    return tuple(cell.split(separator)) if cell else ()
