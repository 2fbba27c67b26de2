"""Marking "what does this word mean?"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.answer_key import AnswerKey, answer_key, without_loan_mark
from vocab_owl.core.quiz.marking.answer_padding import peelings
from vocab_owl.core.quiz.marking.wordings import NEGATIONS, are_opposites, readings, run_together, wordings
from vocab_owl.core.words import Entry, Language

MAX_ANSWER_LENGTH = 500
MAX_UNPROVEN = 4

_DENIAL = re.compile(
    f"(?:一点[都也]|完全|根本|[并毫绝从很太])?(?:不是很?|不太|不很|不怎么|没有|not|[{''.join(sorted(NEGATIONS))}])"
)


def mark_meaning(answer: str, entry: Entry, lexicon: Lexicon, accepted: Sequence[str] = ()) -> bool:
    """Right if the answer holds a right wording, denies none, and is not mostly guesses."""
    if len(answer) > MAX_ANSWER_LENGTH:
        return False
    key = answer_key(entry, lexicon)
    if accepted:
        key = replace(key, wordings=key.wordings.union(*map(readings, accepted)))
    whole = run_together(answer)
    if whole in key.wordings or whole.removesuffix("的") in key.wordings:
        return True
    given = given_wordings(answer, entry, key, lexicon)
    unproven = [wording for wording in given if not key.accepts(wording)]
    right = [wording for wording in given if wording not in unproven]
    if not right or len(unproven) > max(min(2 * len(right), MAX_UNPROVEN), len(right) - 1):
        return False
    if any(denies(wording, key) or _hedges(wording, right) for wording in unproven):
        return False
    return len(right) > sum(not key.is_related(wording) for wording in unproven)


def given_wordings(answer: str, entry: Entry, key: AnswerKey, lexicon: Lexicon) -> list[str]:
    """The meanings that an answer offers, without the talk around them and without the word itself."""
    meant = wordings(answer[:MAX_ANSWER_LENGTH], lambda piece: _meant(piece, entry, key, lexicon))
    given = [wording for wording in meant if wording != entry.key or wording in key.wordings]
    if entry.language is Language.CLASSICAL:
        return [wording if wording in key.wordings else without_loan_mark(wording) for wording in given]
    return given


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


def denies(wording: str, key: AnswerKey) -> bool:
    """不重要 or 一点都不重要 for 重要, and a 不 that stands by itself."""
    denial = _DENIAL.match(wording)
    rest = wording[denial.end() :].strip() if denial else None
    return rest is not None and (not rest or rest in key.wordings) and wording not in key.wordings


def _hedges(wording: str, right: list[str]) -> bool:
    return any(are_opposites(wording, other) for other in right)
