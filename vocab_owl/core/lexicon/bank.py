"""The built-in course: model-written words and collocations, read from the files in data/."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from vocab_owl.core.lexicon.data_files import chinese_items, english_items, rows_of
from vocab_owl.core.lexicon.usage import ByPaper, Usage, judged_use, judgement, load_usage
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Language, Sense

GAP = "___"
RANK_BY_LEVEL = {1: 1150, 2: 2850, 3: 3950, 4: 6200}
# Phrases and second senses were not counted, and turn up less often than single words of their level.
_UNCOUNTED_RARITY = 1.3
_MIN_TEXTS_FOR_REASON = 3
_MAX_RANK_IN_ACTIVE_USE = 5000


class Track(StrEnum):
    AWL = "awl"
    LISTENING = "listening"
    PARAPHRASE = "paraphrase"


_WRITTEN, _HEARD, _READ = "写作常用", "听力常考", "阅读常考"
_REASON_BY_TRACK = {Track.AWL: _WRITTEN, Track.LISTENING: _HEARD, Track.PARAPHRASE: _READ}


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
    second_example: str = ""  # for questions, so that they never use the sentence on the card
    second_translation: str = ""
    rewording: str = ""  # the second example as a question would put it, with the [substitute] in brackets
    parts: str = ""  # con- + stitute
    is_second_sense: bool = False  # the sense that the exam tests, of a word that is known for another
    base: str = ""  # the word that it plainly comes from, as closeness does from close
    cues: tuple[str, ...] = ()  # the words that signal a second sense

    @property
    def key(self) -> str:
        return self.word.lower()

    @property
    def entry(self) -> Entry:
        return Entry(self.word, (Sense(self.meaning, self.pos, (self.example,)),), self.ipa, self.pos)

    @property
    def kin(self) -> set[str]:
        """Two words are of one family if these overlap."""
        return {self.key, *self.family, self.base or self.key}

    @property
    def usage(self) -> Usage:
        counted = None if self.is_second_sense else load_usage().get(self.key)
        return counted or Usage(round(RANK_BY_LEVEL[self.level] * _UNCOUNTED_RARITY), ByPaper())

    @property
    def use(self) -> float:
        """How much the exam uses it: near 0.1 at rank 1,500, and 0.02 at rank 5,000."""
        shares = self.usage.shares
        use = shares.passages + 0.5 * shares.transcripts + 2 * shares.essays
        return use if self.is_second_sense else judged_use(self.key, use)

    @property
    def reason(self) -> str:
        """Why it is worth learning, where counts or judgement show it: the paper that uses it."""
        seen, usual = self.usage.texts, self.usage.expected
        papers = (
            (_WRITTEN, seen.essays, usual.essays),
            (_HEARD, seen.transcripts + 2 * seen.answers, usual.transcripts + 2 * usual.answers),
            (_READ, seen.passages, usual.passages),
        )
        favour = {
            name: texts / (expected + 1) for name, texts, expected in papers if texts >= _MIN_TEXTS_FOR_REASON
        }
        own = _REASON_BY_TRACK[self.track]
        if favour.get(own, 0) >= 1:
            return own
        if judgement(self.key) == "core":
            favour[own] = 1  # as much as an ordinary word, however thin its counts
        return max(favour, key=favour.__getitem__, default="")

    @property
    def is_only_read(self) -> bool:
        """Nobody needs to spell it: it is uncommon, and neither essays nor listening answers use it."""
        seen = self.usage.texts
        is_written = seen.essays > 1 or seen.answers > 0 or not {"section1", "charts"}.isdisjoint(self.themes)
        return self.is_second_sense or not (
            is_written or self.level <= 2 or self.usage.rank <= _MAX_RANK_IN_ACTIVE_USE
        )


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
    def __init__(
        self, words: list[BankWord], second_senses: list[BankWord], collocations: list[Collocation]
    ) -> None:
        self.words = words
        self.second_senses = second_senses
        self.collocations = collocations
        self._by_word = {word.key: word for word in words}
        self._second_senses = {word.key: word for word in second_senses}

    def get(self, key: str) -> BankWord | None:
        return self._by_word.get(key)

    def second_sense(self, key: str) -> BankWord | None:
        return self._second_senses.get(key)

    def for_entry(self, entry: Entry) -> BankWord | None:
        """The row for the sense that the entry leads with: a second sense, or else the word's own row."""
        if entry.language is not Language.EN:
            return None
        second = self.second_sense(entry.key)
        if second and entry.definitions and entry.definitions[0].text == second.meaning:
            return second
        return self.get(entry.key)

    def mentions(self, key: str) -> bool:
        return key in self._by_word or key in self._by_relative

    def relative_of(self, word: str) -> BankWord | None:
        """The headword whose family lists `word`, in either national spelling."""
        key = fold(word)
        return next(filter(None, map(self._by_relative.get, (key, *other_spellings(key)))), None)

    def collocations_of(self, key: str) -> list[Collocation]:
        return self._collocations_by_word.get(key, [])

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
    sentences = {row["word"]: row for row in rows_of("sentences/*.tsv")}
    bases = {row["word"]: row["base"] for row in rows_of("transparent.tsv")}
    words = [
        _track_word(row, track, sentences.get(row["word"], {}), bases.get(row["word"], ""))
        for track in Track
        for row in rows_of(f"{track}/*.tsv")
    ]
    collocations = [
        Collocation(
            row["word"],
            row["topic"],
            row["prompt"],
            row["answer"],
            english_items(row["wrong"]),
            row["meaning"],
        )
        for row in rows_of("collocations/*.tsv")
    ]
    return Bank(words, list(map(_second_sense, rows_of("senses/*.tsv"))), collocations)


def _track_word(row: dict[str, str], track: Track, second: dict[str, str], base: str) -> BankWord:
    return BankWord(
        **_card(row),
        track=track,
        other_synonyms=english_items(row["other_synonyms"]),
        family=english_items(row["family"]),
        confused_with=english_items(row["confused_with"]),
        themes=english_items(row["themes"]),
        second_example=second.get("sentence", ""),
        second_translation=second.get("translation", ""),
        rewording=second.get("rewording", ""),
        parts=second.get("parts", ""),
        base=base,
        is_second_sense=judgement(row["word"]) == "second_sense",
    )


def _second_sense(row: dict[str, str]) -> BankWord:
    track = Track.PARAPHRASE if row["synonyms"] else Track.AWL
    return BankWord(
        **_card(row), track=track, other_synonyms=(), is_second_sense=True, cues=english_items(row["cues"])
    )


def _card(row: dict[str, str]) -> dict[str, Any]:
    """The columns that tracks and second senses share."""
    return {
        **{name: row[name] for name in ("word", "topic", "ipa", "pos", "meaning", "example", "translation")},
        "level": int(row["level"]),
        "other_meanings": chinese_items(row["other_meanings"]),
        "synonyms": english_items(row["synonyms"]),
    }
