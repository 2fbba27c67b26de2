"""Error patterns made from the wrong options of the bank's collocations."""

from collections.abc import Iterator

from vocab_owl.core.lexicon.bank import GAP, Collocation
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.writing.faults import FaultKind
from vocab_owl.core.writing.patterns import Pattern, parse
from vocab_owl.core.writing.word_pairs import is_common_pair
from vocab_owl.core.writing.word_sets import word_set


def patterns_of(collocation: Collocation) -> Iterator[Pattern]:
    """An option is wrong only in its own phrase, so a pattern keeps the words on both sides of the gap."""
    before, _, after = (part.split() for part in collocation.prompt.lower().rstrip(".?").partition(GAP))
    answer = collocation.answer
    if not "".join([*before, answer, *after]).isalpha():
        return
    left, right = _up_to_content_word(before[::-1])[::-1], _up_to_content_word(after)
    for wrong in filter(str.isalpha, collocation.wrong):
        if answer in word_set("preposition") and left and right:
            if not is_common_pair(left[-1], wrong):
                yield parse(" ".join([*left, f"{wrong}>{answer}", *right]), FaultKind.PREPOSITION)
        elif (
            not before and right and answer not in inflections(wrong) and not is_common_pair(wrong, right[-1])
        ):
            yield parse(" ".join([f"{wrong}*>{answer}*", *right, "$"]), FaultKind.COLLOCATION)


def _up_to_content_word(words: list[str]) -> list[str]:
    """Nothing, if they are all function words."""
    length = next((count for count, word in enumerate(words, 1) if word not in word_set("function_word")), 0)
    return words[:length]
