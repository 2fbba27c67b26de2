"""Marking "what does this word mean?"."""

from collections.abc import Sequence
from dataclasses import replace

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.answer_key import AnswerKey, answer_key, without_loan_mark
from vocab_owl.core.quiz.marking.answer_padding import peelings
from vocab_owl.core.quiz.marking.wordings import NEGATIONS, are_opposites, readings, run_together, wordings
from vocab_owl.core.words import Entry, Language

LONGEST_ANSWER = 500
MOST_UNPROVEN = 4

_DENIALS = ("不是", "并不", "并非", "不太", "不很", "毫不", "毫无", "没有", "not", *NEGATIONS)


def mark_meaning(answer: str, entry: Entry, lexicon: Lexicon, accepted: Sequence[str] = ()) -> bool:
    """Right if the answer holds a right wording, denies none, and is not mostly guesses."""
    if len(answer) > LONGEST_ANSWER:
        return False
    key = answer_key(entry, lexicon)
    if accepted:
        key = replace(key, wordings=key.wordings.union(*map(readings, accepted)))
    if run_together(answer) in key.wordings:
        return True
    meant = wordings(answer, lambda piece: _meant(piece, entry, key, lexicon))
    given = [wording for wording in meant if wording != entry.key or wording in key.wordings]
    if entry.language is Language.CLASSICAL:
        given = [wording if wording in key.wordings else without_loan_mark(wording) for wording in given]
    unproven = [wording for wording in given if not key.accepts(wording)]
    right = [wording for wording in given if wording not in unproven]
    if not right or len(unproven) > max(min(2 * len(right), MOST_UNPROVEN), len(right) - 1):
        return False
    if any(_denies(wording, key) or _hedges(wording, right) for wording in unproven):
        return False
    return len(right) > sum(not key.is_related(wording) for wording in unproven)


def _meant(piece: str, entry: Entry, key: AnswerKey, lexicon: Lexicon) -> str:
    """The wording without the talk around it, and nothing if it is all talk."""
    layers = list(peelings(piece, entry.key))
    if len(layers) == 1:
        return layers[0]
    for layer in layers:
        # A word of its own is not peeled any further: 酒吧 is no hesitant 酒.
        if key.accepts(layer) or (all(layers) and lexicon.cedict.english_for(layer)):
            return layer
    return layers[-1]


def _denies(wording: str, key: AnswerKey) -> bool:
    return any(
        wording == denial or (wording.startswith(denial) and wording[len(denial) :].strip() in key.wordings)
        for denial in _DENIALS
    )


def _hedges(wording: str, right: list[str]) -> bool:
    return any(are_opposites(wording, other) for other in right)
