"""One door to the word bank and the dictionaries."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from pathlib import Path
from typing import Self

from vocab_owl.core.lexicon import frequency, heteronyms
from vocab_owl.core.lexicon.bank import Bank, BankWord, load_bank
from vocab_owl.core.lexicon.cedict import Cedict
from vocab_owl.core.lexicon.common_words import CommonWord, load_common_words
from vocab_owl.core.lexicon.ecdict import Ecdict, first_part_of_speech, is_mere_inflection
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Language, Sense

_RARE_RANK = 20_000

OwnSense = BankWord | CommonWord


class Source(StrEnum):
    BANK = "bank"  # the course, or our own meanings of common words
    ECDICT = "ecdict"
    CEDICT = "cedict"  # a suggestion for the learner to check


@dataclass(frozen=True, slots=True)
class Found:
    entry: Entry
    source: Source


class Lexicon:
    """Opens nothing until it is asked, and may be shared between threads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ecdict = Ecdict(folder)
        self.cedict = Cedict(folder)

    def __reduce__(self) -> tuple[type[Self], tuple[Path]]:
        return type(self), (self.folder,)

    @property
    def bank(self) -> Bank:
        return load_bank()

    @property
    def has_ecdict(self) -> bool:
        return self.ecdict.is_installed

    def prepare(self) -> None:
        """Builds the CC-CEDICT index now, so that no learner has to wait for it."""
        self.cedict.prepare()

    def lookup(self, word: str) -> Found | None:
        """The word as written, then its lemma."""
        found = self.exact(word)
        # CC-CEDICT's glosses hold "derived" and "derives" in passing; "building" is a word of its own.
        in_passing = found and found.source is Source.CEDICT and fold(word).endswith(("ed", "s"))
        if found and not in_passing and not is_mere_inflection(found.entry):
            return found
        return self.exact(self.lemma(word)) or found

    def exact(self, word: str) -> Found | None:
        """The word in either national spelling, from the best source. Only the bank respells it."""
        spellings = _spellings(word)
        own = self.own_senses(word)
        if own and self.bank.get(own[0].word.lower()):
            return Found(_entry(own[0].word, own), Source.BANK)
        for spelling in spellings:
            if entry := self.ecdict.entry(spelling):
                name = entry.word if spelling == spellings[0] else spellings[0]
                phonetic = self.phonetic(word, entry.part_of_speech, entry.definitions[0].text)
                return Found(replace(entry, word=name, phonetic=phonetic), Source.ECDICT)
        if own:
            name = own[0].word if own[0].word.lower() == spellings[0] else spellings[0]
            return Found(_entry(name, own), Source.BANK)
        for spelling in spellings:
            if candidates := self.cedict.leading_for(spelling):
                return Found(Entry(spellings[0], (Sense("；".join(candidates)),)), Source.CEDICT)
        return None

    def own_senses(self, word: str) -> list[OwnSense]:
        """What our own files say of a word: its course row, its everyday senses, then its second sense."""
        key = fold(word)
        # Cheque is check in America, but our check is another word.
        spellings = [spelling for spelling in _spellings(key) if key in _spellings(spelling)]
        return [
            *filter(None, map(self.bank.get, spellings)),
            *(row for spelling in spellings for row in load_common_words().get(spelling, ())),
            *filter(None, map(self.bank.second_sense, spellings)),
        ]

    def other_senses(self, entry: Entry) -> list[Sense]:
        """What else the word means: 港口 beside harbour's second sense, and the reverse."""
        rows = self.own_senses(entry.word)
        held = {row for sense in entry.definitions for row in _rows_meant(sense, rows)}
        return [Sense(row.meaning, row.pos) for row in rows if row not in held]

    def holds_sense(self, entry: Entry, listed: BankWord) -> bool:
        """False where each of the entry's senses is plainly another: the noun record, beside our verb."""
        rows = self.own_senses(listed.word)
        meant = [_rows_meant(sense, rows) for sense in entry.definitions]
        return not meant or any(listed in each or not each for each in meant)

    def phonetic(self, word: str, part_of_speech: str, meaning: str = "") -> str:
        """The sound of the word in this use, or "" where we cannot be sure of it."""
        key, wanted = fold(word), first_part_of_speech(part_of_speech)
        own = self.own_senses(key)
        fitting = [row for row in own if row.pos == wanted or not wanted]
        if heteronyms.varies_by_meaning(key) or len({row.ipa for row in fitting}) > 1:
            return next((row.ipa for row in _worded_like(meaning, fitting)), "")
        if fitting:
            return fitting[0].ipa
        may_vary = heteronyms.may_vary(key)
        if len({row.ipa for row in own}) == 1 and not may_vary:
            return own[0].ipa
        # ECDICT has one phonetic for all of a word's parts of speech, and does not say whose it is.
        published = next(filter(None, map(self.ecdict.entry, _spellings(key))), None)
        is_clear = published and (
            not may_vary or not wanted or (not own and "/" not in published.part_of_speech)
        )
        return published.phonetic if published and is_clear else ""

    def phonetic_of(self, entry: Entry) -> str:
        """The entry's own phonetic, or else the one for the sense that it leads with."""
        if entry.phonetic or entry.language is not Language.EN:
            return entry.phonetic
        first = entry.definitions[0] if entry.definitions else Sense("")
        return self.phonetic(
            entry.word, first.part_of_speech or entry.part_of_speech or first.text, first.text
        )

    def is_word(self, word: str) -> bool:
        """Whether it is a correctly spelt English word or inflection, with or without a meaning at hand."""
        key = fold(word)
        if any(map(self._is_listed, _spellings(key))) or self._is_rare_word(key):
            return True
        parts = key.removesuffix("'s").replace("-", " ").split()
        return parts != [key] and bool(parts) and all(map(self.is_word, parts))

    def near(self, word: str, limit: int = 3) -> list[str]:
        """Words that `word` may be a misspelling of, likeliest first. A real word has none."""
        return [] if self.is_word(word) else frequency.near_spellings(fold(word))[:limit]

    def lemma(self, word: str) -> str:
        return " ".join(map(self._base_form, fold(word).split()))

    def rank(self, word: str) -> int | None:
        """The place of this form among some 80,000 by frequency; 1 is the commonest."""
        return min(filter(None, map(frequency.ranks().get, _spellings(word))), default=None)

    def _base_form(self, form: str) -> str:
        """simplemma's lemma. If that is far rarer than the form (develope, singe), a commoner base."""
        from simplemma import lemmatize

        lemma, ranks = lemmatize(form, lang="en", low_memory=True).lower(), frequency.ranks()
        if lemma == form or ranks.get(lemma, inf) < max(_RARE_RANK, 3 * ranks.get(form, _RARE_RANK)):
            return lemma
        stems = (form[:-cut] + ending for cut in range(1, 5) for ending in ("", "e", "y"))
        bases = [lemma, *(stem for stem in stems if stem != form and form in inflections(stem))]
        return min(filter(ranks.__contains__, bases), key=ranks.__getitem__, default=lemma)

    def _is_listed(self, key: str) -> bool:
        return key in frequency.ranks() or self.bank.mentions(key) or self.ecdict.is_attested(key)

    def _is_rare_word(self, key: str) -> bool:
        """simplemma also knows common misspellings, so a second source has to agree."""
        from simplemma import is_known

        singular = key.removesuffix("s")
        return (
            bool(key)
            and (self._is_listed(singular) or any(map(self.cedict.chinese_for, (key, singular))))
            and is_known(key, lang="en", low_memory=True)
        )


def _entry(name: str, rows: list[OwnSense]) -> Entry:
    senses = tuple(
        Sense(row.meaning, row.pos, (row.example,) if isinstance(row, BankWord) else ()) for row in rows
    )
    return Entry(name, senses, rows[0].ipa, "/".join(dict.fromkeys(row.pos for row in rows)))


def _rows_meant(sense: Sense, rows: list[OwnSense]) -> list[OwnSense]:
    """The rows that the sense points to, by its part of speech and its wording. None if it is unclear."""
    stated = {first_part_of_speech(label) for label in sense.part_of_speech.split("/")}
    of_its_class = [row for row in rows if row.pos in stated]
    return _worded_like(sense.text, of_its_class or rows) or of_its_class


def _worded_like(meaning: str, rows: list[OwnSense]) -> list[OwnSense]:
    """A row's shown wordings count first, since those that it only accepts may be of other senses."""

    def holds_any(wordings: Iterable[str]) -> bool:
        return any(wording.rstrip("的") in meaning for wording in wordings)

    shown = [row for row in rows if holds_any(row.meaning.split("；"))]
    return shown or [row for row in rows if holds_any(row.other_meanings)]


def _spellings(word: str) -> tuple[str, ...]:
    key = fold(word)
    return key, *other_spellings(key)
