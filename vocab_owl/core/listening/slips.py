"""Names what went wrong in an answer that was taken down by ear."""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path

from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.listening.numerals import MONTHS, cardinal, ordinal
from vocab_owl.core.text import bare, fold

MIN_SIMILARITY = 0.6  # of a misspelling to its word; anything less was not heard


class Slip(StrEnum):
    """The values are stored in the review log."""

    MISSING_S = "missing_s"
    EXTRA_S = "extra_s"
    WRONG_FORM = "wrong_form"
    DOUBLED_LETTER = "doubled_letter"
    SPACING = "spacing"
    HOMOPHONE = "homophone"
    SWAPPED_LETTERS = "swapped_letters"
    VOWEL = "vowel"
    SPELLING = "spelling"
    MISHEARD = "misheard"
    TEEN_OR_TY = "teen_or_ty"
    BEFORE_CORRECTION = "before_correction"


def slip_in_word(answer: str, solution: str, lexicon: Lexicon) -> Slip:
    from rapidfuzz.distance import OSA

    typed = fold(answer).strip(".,!?。")
    spellings = (fold(solution), *other_spellings(fold(solution)))
    wanted = max(spellings, key=lambda spelling: OSA.normalized_similarity(typed, spelling))
    if are_homophones(typed, wanted):
        return Slip.HOMOPHONE
    if bare(typed) == bare(wanted):
        return Slip.SPACING
    is_word = lexicon.is_word(typed)
    if is_word and wanted in inflections(typed):
        return Slip.MISSING_S if wanted.endswith("s") else Slip.WRONG_FORM
    if typed in inflections(wanted) and (is_word or typed == f"{wanted}s"):
        return Slip.EXTRA_S if typed.endswith("s") else Slip.WRONG_FORM
    if _undoubled(typed) == _undoubled(wanted):
        return Slip.DOUBLED_LETTER
    if sorted(typed) == sorted(wanted):
        return Slip.SWAPPED_LETTERS
    if is_word or OSA.normalized_similarity(typed, wanted) < MIN_SIMILARITY:
        return Slip.MISHEARD
    return Slip.VOWEL if _consonants(typed) == _consonants(wanted) else Slip.SPELLING


def slip_in_number(answer: str, solution: str, sentence: str) -> Slip:
    typed, wanted = ({int(run) for run in re.findall(r"\d{1,6}", fold(text))} for text in (answer, solution))
    strays = typed - wanted
    first_said, _, correction = sentence.partition(". ")
    if correction and any(_is_said(number, first_said) for number in strays):
        return Slip.BEFORE_CORRECTION
    pairs = ((10 + digit, 10 * digit) for digit in range(3, 10))
    if any(strays & {*pair} and (wanted - typed) & {*pair} for pair in pairs):
        return Slip.TEEN_OR_TY
    if _undoubled(fold(answer)) == _undoubled(fold(solution)):
        return Slip.DOUBLED_LETTER
    month = solution.rpartition(" ")[2]
    is_misspelt_month = month in MONTHS and typed == wanted and month[:3].lower() in fold(answer)
    return Slip.SPELLING if is_misspelt_month else Slip.MISHEARD


def are_homophones(one: str, other: str) -> bool:
    """For folded words, and for their plurals."""
    pairs = {(one, other), (one.removesuffix("s"), other.removesuffix("s"))}
    return any(first != second and second in _homophones().get(first, ()) for first, second in pairs)


def _is_said(number: int, sentence: str) -> bool:
    names = (cardinal(number), ordinal(number)) if number <= 31 else (cardinal(number),)
    return any(re.search(rf" {name}[ .]", f"{sentence} ") for name in names)


def _undoubled(text: str) -> str:
    return re.sub(r"(.)\1+", r"\1", text.replace(" ", ""))


def _consonants(word: str) -> str:
    return re.sub("[aeiouy]", "", word)


@cache
def _homophones() -> dict[str, list[str]]:
    groups = Path(__file__).with_name("data").joinpath("homophones.txt").read_text("utf-8").splitlines()
    return {word: group for group in map(str.split, groups) for word in group}
