"""What goes with a word, gathered from the collocations, the writing phrases and the error patterns."""

from dataclasses import dataclass
from itertools import pairwise

from vocab_owl.core.lexicon.bank import Bank
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing import phrases
from vocab_owl.core.writing.faults import FaultKind
from vocab_owl.core.writing.patterns import written_patterns
from vocab_owl.core.writing.word_sets import word_set


@dataclass(frozen=True, slots=True)
class Partnership:
    english: str
    chinese: str


def partnerships(key: str, bank: Bank) -> list[Partnership]:
    """The phrases that hold the word, with those that were written to teach it first."""
    forms = _forms(key)
    listed = [
        *((each.word, each.phrase, each.meaning) for each in bank.collocations),
        *((each.word, each.model, each.chinese) for each in phrases.by_chinese().values()),
        *((each.key, each.word, each.meaning) for each in bank.words if " " in each.word and each.key != key),
    ]
    found: dict[str, Partnership] = {}
    for _, english, chinese in sorted(listed, key=lambda row: row[0] != key):
        if any(f" {form} " in f" {english.lower()} " for form in forms):
            found.setdefault(english.lower(), Partnership(english, chinese))
    return list(found.values())


def with_a_preposition(key: str, bank: Bank) -> list[Partnership]:
    forms, prepositions = _forms(key), word_set("preposition")
    return [
        each
        for each in partnerships(key, bank)
        if any(word in forms and after in prepositions for word, after in pairwise(each.english.split()))
    ]


def corrected_prepositions(key: str) -> list[str]:
    """What the checker puts after the word in place of a learner's choice; "" where it puts nothing."""
    right: list[str] = []
    for pattern in written_patterns():
        slots = [slot for slot in pattern.body if not slot.optional]
        for word, after in pairwise(slots) if pattern.kind is FaultKind.PREPOSITION else ():
            if key in word.choices and word.choices[key].replacement is None:
                replacements = (choice.replacement for choice in after.choices.values())
                right += (
                    [after.inserted]
                    if after.inserted
                    else [each for each in replacements if each is not None]
                )
    return [each for each in dict.fromkeys(right) if not each or each in word_set("preposition")]


def _forms(key: str) -> set[str]:
    """Without the comparatives, which would make worker a form of work."""
    forms = {form for spelling in (key, *other_spellings(key)) for form in inflections(spelling)}
    return {key, *(form for form in forms if not form.endswith(("er", "est")))}
