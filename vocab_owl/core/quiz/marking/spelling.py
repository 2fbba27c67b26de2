"""Marking "spell the word for this meaning"."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, product

from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.quiz.marking.answer_key import answer_key
from vocab_owl.core.quiz.marking.answer_padding import spelling_within
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.text import fold, has_chinese, simplified
from vocab_owl.core.words import Entry, Language

MIN_SIMILARITY = 0.5  # below this, showing the differences would not help
MAX_OPTIONAL = 5  # each optional part doubles the forms

_PUNCTUATION = re.compile(r"[.,!?;:。、\"「」『』]|^'|'$")
_OPTIONAL = re.compile(r"(\([^()]*\)|(?<= )do(?:ing)? sth\b|\b(?:sb|sth)\b(?: ?'s)?|^(?:to|be|der|die|das) )")
_ARTICLE = re.compile("^(?:der|die|das) ")
_LONG_PLACEHOLDER = re.compile(r"\bsome(?:body|one|(thing))\b")
_POSSESSIVE = re.compile(r"\b(?:my|your|his|her|its|our|their|sb's)(?= )")
_REFLEXIVE = re.compile(r"(?<= )(?:my|your|him|her|it|our|them)sel(?:f|ves)\b")
_GERMAN_KEYBOARD = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Outcome(StrEnum):
    RIGHT = "right"
    VARIANT = "variant"  # right, but not as the entry has it: the other national spelling, or no hyphen
    OTHER_WORD = "other_word"  # another word that fits the meaning: it earns a hint and another try
    OTHER_FORM = "other_form"  # the word, but not as the gap's sentence needs it: it earns another try
    WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Spelling:
    outcome: Outcome
    differences: tuple[tuple[str, bool], ...] = ()  # the word in runs; True where the learner went wrong


def mark_spelling(
    answer: str, entry: Entry, lexicon: Lexicon, accepted: Sequence[str] = (), *, allow_retry: bool = True
) -> Spelling:
    typed, word = _bare(answer), _bare(entry.word)
    right, variants = {word, *map(_bare, accepted)} - {""}, _variants(word, entry.language) - {""}
    if typed not in right | variants and not has_chinese(word):
        typed = spelling_within(typed)
    if typed in right:
        return Spelling(Outcome.RIGHT)
    with_article = entry.language is Language.DE and without_article(typed) == word
    if typed in variants or not variants.isdisjoint(_with_placeholders(typed)) or with_article:
        return Spelling(Outcome.VARIANT)
    if allow_retry and entry.language is Language.EN and _fits_meaning(typed, entry, lexicon):
        return Spelling(Outcome.OTHER_WORD)
    return Spelling(Outcome.WRONG, _differences(typed, entry.word))


def without_article(word: str) -> str:
    return _ARTICLE.sub("", word)


def _bare(text: str) -> str:
    return " ".join(_PUNCTUATION.sub(" ", fold(simplified(text))).split())


def _abbreviated(phrase: str) -> str:
    """In a phrase, someone is sb and something is sth. Alone, they are words to spell."""
    if " " not in phrase:
        return phrase
    return _LONG_PLACEHOLDER.sub(lambda match: "sth" if match[1] else "sb", phrase)


def _with_placeholders(typed: str) -> tuple[str, ...]:
    """What a dictionary might print for it: lose your temper is lose one's temper."""
    phrase = _abbreviated(typed)
    general = _REFLEXIVE.sub("oneself", _POSSESSIVE.sub("one's", phrase))
    return phrase, general, general.replace("one's", "sb's")


def _shortenings(word: str) -> set[str]:
    """Each optional part is kept or left out by itself: be keen on, keen on sth, keen on."""
    parts = _OPTIONAL.split(_abbreviated(word), MAX_OPTIONAL)
    choices = [_shorter(part) if place % 2 else {part} for place, part in enumerate(parts)]
    return {_bare("".join(chosen)) for chosen in product(*choices)}


def _shorter(optional: str) -> set[str]:
    """The part, or nothing. "doing sth" may also lose just one of its words."""
    return {optional, "", *(optional.split() if optional.endswith(" sth") else ())}


def _variants(word: str, language: Language) -> set[str]:
    forms = {word} | _shortenings(word) | _shortenings(re.sub("[()]", "", word))
    if " " not in word.replace(" / ", "/"):
        forms.update(map(str.strip, word.split("/")))
    if language is Language.DE:
        return forms | {form.translate(_GERMAN_KEYBOARD) for form in forms}
    forms |= {other for form in forms for other in other_spellings(form)}
    forms |= {form.replace(old, new) for form in forms for old, new in (("-", " "), ("-", ""), (" ", "-"))}
    return forms | {re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", form)) for form in forms}


def _fits_meaning(typed: str, entry: Entry, lexicon: Lexicon) -> bool:
    from rapidfuzz.distance import OSA

    typed = typed.removeprefix("to ")
    spellings = {typed, *other_spellings(typed)}
    word = lexicon.bank.for_entry(entry)
    if word and not spellings.isdisjoint(word.synonyms + word.other_synonyms):
        return True
    # One slip away, affect for effect is a misspelling even though it is a word.
    if typed in inflections(entry.key) or OSA.distance(typed, entry.key) <= 1 or not lexicon.is_word(typed):
        return False
    return not answer_key(Entry(typed), lexicon).wordings.isdisjoint(wordings(entry.meaning))


def _differences(typed: str, word: str) -> tuple[tuple[str, bool], ...]:
    from rapidfuzz.distance import OSA, Levenshtein

    letters = [character.lower()[0] for character in word]
    if OSA.normalized_similarity(list(typed), letters) < MIN_SIMILARITY:
        return ()
    # An extra letter has no place in the word, so the letter before it carries the mark.
    wrong = {
        max(edit.dest_pos - 1, 0) if edit.tag == "delete" else edit.dest_pos
        for edit in Levenshtein.editops(list(typed), letters)
    }
    return tuple(
        ("".join(word[place] for place in run), is_wrong)
        for is_wrong, run in groupby(range(len(word)), key=wrong.__contains__)
    )
