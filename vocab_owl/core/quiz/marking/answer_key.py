"""What a word may be said to mean, gathered from its entry, the bank and the dictionaries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.quiz.marking.wordings import is_negative, readings, stem, wordings
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language

# A lone character has so many glosses that only those near the top of CC-CEDICT's candidates count.
LEADING_CANDIDATES = 3

# Words that change the grammar or the strength of a wording, not its meaning.
_PADDING = re.compile(
    "^(?:非常|十分|极其|特别|比较|相当|进行|加以|予以|给予|作出|做出|感到|变得|具有|富有|一种|一个|很|极|有)(?=..)"
    "|(?<=..)(?:作用|行为|状态|过程|现象|程度|起来|出来|方面|性|化|上|于|到|出|着|感|度)$"
)
_LOAN = re.compile("^[同通](?=.$)")
_GRAMMAR = frozenset("的地得使不无非有可性化者人物子于为")


@dataclass(frozen=True, slots=True)
class AnswerKey:
    wordings: frozenset[str]
    english: frozenset[str] = frozenset()  # the word and its synonyms
    lexicon: Lexicon | None = None  # only English words have dictionaries

    def accepts(self, wording: str) -> bool:
        if wording in self.wordings:
            return True
        if not has_chinese(wording):
            return any(_same_words(wording, known) for known in self.wordings)
        neighbours = [
            known for known in self.neighbours(wording) if is_negative(known) == is_negative(wording)
        ]
        return bool(neighbours) and (
            self._rephrases(wording, neighbours) or self._is_synonym(wording, neighbours)
        )

    def neighbours(self, wording: str) -> list[str]:
        """Right wordings that have a meaningful character in common with this one."""
        characters = {character for character in wording if not character.isascii()} - _GRAMMAR
        return [known for known in self.wordings if not characters.isdisjoint(known)]

    def _rephrases(self, wording: str, neighbours: list[str]) -> bool:
        """非常重要 or 重要性 for 重要, and two wordings with nothing between them."""
        core = _PADDING.sub("", wording)
        return any(core == _PADDING.sub("", known) for known in neighbours) or self._is_chain(wording)

    def _is_chain(self, text: str) -> bool:
        return len(text) >= 2 and (
            text in self.wordings
            or any(
                text[:cut] in self.wordings and self._is_chain(text[cut:].lstrip("的地和与"))
                for cut in range(2, len(text) - 1)
            )
        )

    def _is_synonym(self, wording: str, neighbours: list[str]) -> bool:
        """A shared character alone would take 出口 for 进口, and a shared gloss alone 银行 for 河岸."""
        if self.lexicon is None or len(wording) < 2:
            return False
        english_for = self.lexicon.cedict.english_for
        glosses = set(english_for(wording))
        return bool(glosses) and (
            not glosses.isdisjoint(self.english)
            or any(not glosses.isdisjoint(english_for(known)) for known in neighbours if len(known) > 1)
        )


def answer_key(entry: Entry, lexicon: Lexicon) -> AnswerKey:
    return _answer_key(entry, lexicon, lexicon.has_ecdict)


def without_loan_mark(wording: str) -> str:
    """同悦 and 通悦 both name the character 悦."""
    return _LOAN.sub("", wording)


@lru_cache(maxsize=512)
def _answer_key(entry: Entry, lexicon: Lexicon, has_ecdict: bool) -> AnswerKey:
    known = _readings(sense.text for sense in entry.definitions) | readings(entry.meaning)
    if entry.language is Language.CLASSICAL:
        return AnswerKey(frozenset(known | set(map(without_loan_mark, known))))
    if entry.language is not Language.EN:
        return AnswerKey(frozenset(known))
    forms = {entry.key, *other_spellings(entry.key)}
    if not any(map(lexicon.bank.get, forms)):
        forms.add(lexicon.lemma(entry.key))
    english = set(forms)
    for form in forms:
        if word := lexicon.bank.get(form):
            known |= readings(word.meaning) | set(map(stem, word.other_meanings))
            english.update(word.synonyms)
        if has_ecdict:
            known.update(filter(has_chinese, wordings(";".join(lexicon.ecdict.meanings(form)))))
        for place, candidate in enumerate(lexicon.cedict.chinese_for(form)):
            if len(candidate) > 1 or place < LEADING_CANDIDATES:
                known.add(stem(candidate))
    return AnswerKey(frozenset(known - forms), frozenset(english), lexicon)


def _readings(texts: Iterable[str]) -> set[str]:
    return {reading for text in texts for reading in readings(text)}


def _same_words(typed: str, known: str) -> bool:
    if has_chinese(known):
        return False
    typed_words, known_words = typed.split(), known.split()
    return len(typed_words) == len(known_words) and all(
        one in inflections(other) or other in inflections(one) or one in other_spellings(other)
        for one, other in zip(typed_words, known_words, strict=True)
    )
