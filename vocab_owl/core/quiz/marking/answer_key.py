"""What a word may be said to mean, gathered from its entry, the bank and the dictionaries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from vocab_owl.core.lexicon.bank import Bank, BankWord
from vocab_owl.core.lexicon.inflection import derivations, inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.quiz.marking import colloquial
from vocab_owl.core.quiz.marking.paraphrase import core
from vocab_owl.core.quiz.marking.wordings import (
    NEGATIONS,
    are_opposites,
    is_negative,
    readings,
    stem,
    wordings,
)
from vocab_owl.core.quiz.relatives import looks_like
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language

MIN_SHARED_GLOSSES = 0.25
LONE_SYNONYM_WEIGHT = 0.7
MAX_CHAIN_LENGTH = 20

_LOAN = re.compile("^[同通](?=.$)")
_PERSON = re.compile("(?<![迷惊动感吓诱宜烦恼骇])人$|[者员师]$|学家$")
_MAYBE_PERSON = re.compile("[人者员师家生手工民商官士徒客主长众]$")
_NEGATION = re.compile(f"没有|[{''.join(sorted(NEGATIONS))}]")
_GRAMMAR = frozenset("的地得使不无非有可性化者人物子于为")


@dataclass(frozen=True, slots=True)
class AnswerKey:
    wordings: frozenset[str]
    family: frozenset[str] = frozenset()  # the word, in all its spellings and parts of speech
    synonyms: frozenset[str] = frozenset()
    lexicon: Lexicon | None = None  # only English words have dictionaries

    def accepts(self, wording: str) -> bool:
        return self._translates(wording) or self._is_unlisted_but_right(wording)

    def _translates(self, wording: str) -> bool:
        if wording in self.wordings:
            return True
        if not has_chinese(wording):
            return any(_same_words(wording, known) for known in self.wordings)
        neighbours = [known for known in self.neighbours(wording) if _agree(known, wording)]
        if not neighbours:
            return self._is_glossed_by_synonyms(wording)
        # A shared character alone would take 心理 for 物理, and a shared gloss alone 银行 for 河岸.
        return self._rephrases(wording, neighbours) or (
            self._shared_glosses(wording, neighbours) >= MIN_SHARED_GLOSSES
            and not self._is_taught_for_another(wording)
            and not self._translates_a_look_alike(wording)
            and not self._mistakes_for_a_person(wording)
        )

    def _is_unlisted_but_right(self, wording: str) -> bool:
        if self.lexicon is None or not has_chinese(wording) or len(wording) > colloquial.MAX_LENGTH:
            return False
        cedict, bank = self.lexicon.cedict, self.lexicon.bank
        if len(wording) == 1:
            return self._is_telling(wording, frozenset())
        # A word in its own right means what it means: 权力 is no slip for 权利, nor 大学生 any 学生.
        if cedict.english_for(wording) or wording in bank_owners(bank, shown=True):
            return False
        if _NEGATION.sub("", wording, count=1) in self.wordings:
            return False
        agreeing = [known for known in self.wordings if _agree(known, wording)]

        def is_right(part: str) -> bool:
            fits = self._translates(part) or (len(part) == 1 and self._is_telling(part, self.synonyms))
            return fits and _agree(part, wording)

        is_homophone = not cedict.word_class(wording) and any(
            colloquial.sounds_like(wording, known, cedict) for known in agreeing
        )
        return is_homophone or colloquial.says_no_more(wording, is_right, agreeing, cedict)

    def _is_telling(self, character: str, synonyms: frozenset[str]) -> bool:
        """It is in a right wording and has the meaning by itself: 塌 for 倒塌, but not 重 for 重要."""
        glosses = self.lexicon.cedict.english_for(character) if self.lexicon else []
        has_meaning = not self.family.isdisjoint(glosses) or not synonyms.isdisjoint(glosses[:2])
        return has_meaning and bool(self.neighbours(character))

    def _is_glossed_by_synonyms(self, wording: str) -> bool:
        """With no character in common, most of what the dictionary says of it must be the word's synonyms."""
        glosses = (
            set(self.lexicon.cedict.english_for(wording)) if self.lexicon and len(wording) > 1 else set()
        )
        shared = len(glosses & self.synonyms)
        return shared >= 2 and 2 * shared >= len(glosses)

    def is_related(self, wording: str) -> bool:
        """Some evidence, though too little to accept it on its own."""
        return bool(self.neighbours(wording)) or self._shared_glosses(wording, self.wordings) > 0

    def neighbours(self, wording: str) -> list[str]:
        """Right wordings that have a meaningful character in common with this one."""
        characters = {character for character in wording if not character.isascii()} - _GRAMMAR
        return [known for known in self.wordings if not characters.isdisjoint(known)]

    def _rephrases(self, wording: str, neighbours: list[str]) -> bool:
        """非常重要 or 重要性 for 重要, 涉及的范围 for 范围, and two wordings with nothing between them."""
        head = wording.rpartition("的")[2]
        described = (
            len(head) > 1 and head in self.wordings and NEGATIONS.isdisjoint(wording.removesuffix(head))
        )
        return described or core(wording) in map(core, neighbours) or self._is_chain(wording)

    def _is_chain(self, text: str) -> bool:
        return 2 <= len(text) <= MAX_CHAIN_LENGTH and (
            text in self.wordings
            or any(
                text[:cut] in self.wordings and self._is_chain(text[cut:].lstrip("的地和与"))
                for cut in range(2, len(text) - 1)
            )
        )

    def _shared_glosses(self, wording: str, others: Iterable[str]) -> float:
        """The part of the wording's English glosses that also translate the word or one of `others`."""
        if self.lexicon is None or len(wording) < 2:
            return 0
        english_for = self.lexicon.cedict.english_for
        if not (glosses := set(english_for(wording))):
            return 0
        ours = self.family.union(*(english_for(other) for other in others if len(other) > 1))
        shared = glosses & (ours | self.synonyms)
        # A synonym has other senses: 论点 translates thesis, but not dissertation.
        lone_synonym = len(shared) == 1 and shared <= self.synonyms
        return (LONE_SYNONYM_WEIGHT if lone_synonym else len(shared)) / len(glosses)

    def _is_taught_for_another(self, wording: str) -> bool:
        """保护 for insurance is a mix-up with protect, however close the dictionary puts them."""
        owners = bank_owners(self.lexicon.bank, shown=True).get(wording) if self.lexicon else None
        return owners is not None and (self.family | self.synonyms).isdisjoint(map(str.lower, owners))

    def _translates_a_look_alike(self, wording: str) -> bool:
        """回复 for repay is a mix-up with reply, though both can be "return"."""
        if self.lexicon is None:
            return False
        word = min(sorted(filter(self.lexicon.is_word, self.family)), key=len, default="")
        leading = set(self.lexicon.cedict.english_for(wording)[:1]) - self.family - self.synonyms
        return any(looks_like(gloss, word, self.lexicon.bank) for gloss in leading)

    def _mistakes_for_a_person(self, wording: str) -> bool:
        """证人 for evidence: English has one word, witness, for the person and the thing."""
        return bool(_PERSON.search(wording)) and not any(map(_MAYBE_PERSON.search, self.wordings))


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
    family, synonyms = forms.union(*map(derivations, forms)), set[str]()
    for form in forms:
        own = lexicon.own_senses(form)
        for row in own:
            known |= readings(row.meaning) | set(map(stem, row.other_meanings))
            synonyms.update(row.synonyms if isinstance(row, BankWord) else ())
        if has_ecdict:
            known.update(filter(has_chinese, wordings(";".join(lexicon.ecdict.meanings(form)))))
        known.update(stem(candidate) for candidate in lexicon.cedict.chinese_for(form) if len(candidate) > 1)
        # A lone character has so many glosses that it counts only if it leads and our own files are silent.
        if not own:
            known.update(lexicon.cedict.leading_for(form))
    return AnswerKey(frozenset(known - forms), frozenset(family), frozenset(synonyms), lexicon)


@cache
def bank_owners(bank: Bank, *, shown: bool) -> dict[str, list[str]]:
    """The bank words that each wording is a shown meaning of, or else an unshown one."""
    owners: dict[str, list[str]] = {}
    for word in bank.words:
        for wording in wordings(word.meaning) if shown else map(stem, word.other_meanings):
            owners.setdefault(wording, []).append(word.word)
    return owners


def _agree(one: str, other: str) -> bool:
    """Neither denies or reverses the other."""
    return is_negative(one) == is_negative(other) and not are_opposites(one, other)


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
