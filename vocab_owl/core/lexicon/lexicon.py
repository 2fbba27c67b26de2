"""One door to the word bank and the dictionaries."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from pathlib import Path
from typing import Self

from vocab_owl.core.lexicon import frequency
from vocab_owl.core.lexicon.bank import Bank, load_bank
from vocab_owl.core.lexicon.cedict import Cedict
from vocab_owl.core.lexicon.ecdict import Ecdict, is_mere_inflection
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Sense

_RARE_RANK = 20_000


class Source(StrEnum):
    BANK = "bank"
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
        for spelling in spellings:
            # Cheque is check in America, but the bank's check is another word.
            if (bank_word := self.bank.get(spelling)) and spellings[0] in _spellings(spelling):
                return Found(bank_word.entry, Source.BANK)
        for spelling in spellings:
            if entry := self.ecdict.entry(spelling):
                as_typed = entry if spelling == spellings[0] else replace(entry, word=spellings[0])
                return Found(as_typed, Source.ECDICT)
        for spelling in spellings:
            if candidates := self.cedict.leading_for(spelling):
                return Found(Entry(spellings[0], (Sense("；".join(candidates)),)), Source.CEDICT)
        return None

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


def _spellings(word: str) -> tuple[str, ...]:
    key = fold(word)
    return key, *other_spellings(key)
