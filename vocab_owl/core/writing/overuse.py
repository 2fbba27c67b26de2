"""Plain words that a piece of writing leans on, and what could take their place."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.writing.tokens import EssayToken, key_at
from vocab_owl.core.writing.word_sets import DATA, data_lines

MAX_WORDS = 3
MAX_ALTERNATIVES = 4
USUAL_LENGTH = 400  # words; a longer piece may repeat itself more


@dataclass(frozen=True, slots=True)
class Overused:
    word: str
    count: int
    alternatives: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Substitutes:
    words: tuple[str, ...]
    only_before: frozenset[str]  # if it is empty, they fit anywhere


@dataclass(frozen=True, slots=True)
class PlainWord:
    word: str
    forms: frozenset[str]
    too_often: int
    substitutes: list[Substitutes]


def overused(tokens: list[EssayToken], studied: Collection[str]) -> list[Overused]:
    found = []
    allowance = max(1, len(tokens) / USUAL_LENGTH)
    for plain in plain_words():
        following = [
            key_at(tokens, place + 1) for place, token in enumerate(tokens) if token.key in plain.forms
        ]
        if len(following) < plain.too_often * allowance:
            continue
        fitting = [
            each for each in plain.substitutes if not each.only_before or each.only_before & {*following}
        ]
        words = dict.fromkeys(word for each in fitting for word in each.words)
        if best := sorted(words, key=lambda word: word not in studied)[:MAX_ALTERNATIVES]:
            excess = len(following) / plain.too_often
            found.append((excess, Overused(plain.word, len(following), tuple(best))))
    return [each for _, each in sorted(found, key=lambda pair: -pair[0])[:MAX_WORDS]]


@cache
def plain_words() -> list[PlainWord]:
    words = []
    for line in data_lines(DATA / "plain-words.txt"):
        head, *groups = line.split(" | ")
        notation, too_often = head.split()
        word = notation.removesuffix("*")
        forms = inflections(word) if notation.endswith("*") else {word}
        words.append(
            PlainWord(word.replace("_", " "), frozenset(forms), int(too_often), list(map(_group, groups)))
        )
    return words


def _group(text: str) -> Substitutes:
    following, _, words = text.rpartition(": ")
    forms = frozenset(form for word in following.split() for form in inflections(word))
    return Substitutes(tuple(words.split(", ")), forms)
