"""Ranks what a message may be asking for, having learnt from the examples in wordings.txt."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

from vocab_owl.core.text import HAN, fold, has_chinese, simplified

DATA = Path(__file__).parent
ENGLISH_WORD, CHINESE_WORD, _NUMBER = "W", "X", "#"
_TOKEN = re.compile(rf"[0-9]+|[a-z]+(?:['-][a-z]+)*|[WX{HAN}]")
_NUMERALS = re.compile("[一二两三四五六七八九十百千半几]{1,4}(?=个?(?:月|周|星期)|[天号日年])")
_PASSES, _STEP = 8, 0.12
_GROUP_WEIGHT = 2.0  # a word of a group says more than a character does
_NEGLIGIBLE_ERROR = 0.04

Features = dict[str, float]


@dataclass(frozen=True, slots=True)
class Intent:
    label: str
    command: str  # empty for what is not about vocabulary
    argument: str
    wordings: tuple[str, ...]

    @property
    def english_words(self) -> int:
        """How many the message has to name."""
        return min(wording.count(ENGLISH_WORD) for wording in self.wordings)


class Matcher:
    """Logistic regression on characters, English words, groups of alike words, and pairs of each."""

    def __init__(self, intents: Iterable[Intent], alike: Iterable[list[str]]) -> None:
        self.intents = list(intents)
        self._groups = {f"<{group[0]}>": [_spaced(word) for word in group] for group in alike}
        wordings = [(place, each) for place, intent in enumerate(self.intents) for each in intent.wordings]
        # In Chinese, nearly any English word is what the request is about; in English, far fewer are.
        self._wording_words: dict[bool, set[str]] = defaultdict(set)
        self._wording_words[False].update(word.strip() for group in self._groups.values() for word in group)
        for _, wording in wordings:
            self._wording_words[_is_chinese(wording)].update(_TOKEN.findall(wording))
        self._weights: dict[str, dict[int, float]] = {}
        examples = [(place, self._features(self._tokens(wording))) for place, wording in wordings]
        order = Random(0)
        for _ in range(_PASSES):
            for place, features in order.sample(examples, len(examples)):
                self._learn(place, features)

    def guesses(self, text: str) -> list[tuple[Intent, float]]:
        """Each with its chance, likeliest first."""
        tokens = self._tokens(simplified(fold(text)))
        chances = zip(self.intents, self._chances(self._features(tokens)), strict=True)
        named = len(self.english_words(text))
        able = [(intent, chance) for intent, chance in chances if named >= intent.english_words]
        return sorted(able, key=lambda guess: -guess[1])

    def english_words(self, text: str) -> list[str]:
        """The words that a message is about, apart from those that word the request."""
        words = (token for token in _TOKEN.findall(fold(text)) if "a" <= token[0] <= "z")
        return [word for word in words if has_chinese(text) or word not in self._wording_words[False]]

    def familiar_share(self, text: str, intent: Intent) -> float:
        """How much of a message is worded as `intent` is. The regression ignores what it has never seen."""
        known = {token for wording in intent.wordings for token in self._tokens(wording)}
        if not has_chinese(text) and not intent.english_words:
            known = self._wording_words[False] - {ENGLISH_WORD}
        tokens = self._tokens(simplified(fold(text)))
        if intent.english_words and has_chinese(text):
            tokens = [token for token in tokens if token != ENGLISH_WORD]
        named = min(tokens.count(ENGLISH_WORD), intent.english_words)
        return (named + sum(token in known - {ENGLISH_WORD} for token in tokens)) / max(1, len(tokens))

    def _tokens(self, text: str) -> list[str]:
        kept = self._wording_words[_is_chinese(text)]
        return [
            _NUMBER if token.isdigit() else token if token in kept or has_chinese(token) else ENGLISH_WORD
            for token in _TOKEN.findall(_NUMERALS.sub("0", text))
        ]

    def _features(self, tokens: list[str]) -> Features:
        line = f" {' '.join(tokens)} "
        groups = [name for name, words in self._groups.items() if any(word in line for word in words)]
        groups += [token for token in (ENGLISH_WORD, _NUMBER) if token in tokens]
        plain = (*tokens, *map(" ".join, pairwise(tokens)))
        return (
            {feature: 1.0 for feature in plain if CHINESE_WORD not in feature}
            | dict.fromkeys(groups, _GROUP_WEIGHT)
            | dict.fromkeys(map("".join, combinations(groups, 2)), 1.0)
            | {"": 1.0}
        )

    def _chances(self, features: Features) -> list[float]:
        scores = [0.0] * len(self.intents)
        for feature, value in features.items():
            for place, weight in self._weights.get(feature, {}).items():
                scores[place] += weight * value
        odds = [math.exp(score) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]

    def _learn(self, right: int, features: Features) -> None:
        for place, chance in enumerate(self._chances(features)):
            if abs(error := (place == right) - chance) > _NEGLIGIBLE_ERROR:
                for feature, value in features.items():
                    weights = self._weights.setdefault(feature, {})
                    weights[place] = weights.get(place, 0) + _STEP * error * value


@cache
def matcher() -> Matcher:
    wordings, alike = ((DATA / name).read_text(encoding="utf-8") for name in ("wordings.txt", "alike.txt"))
    sections = re.findall(r"^\[(.+)\] ?(\S*) ?(.*)\n((?:.+\n)+)", wordings, re.MULTILINE)
    return Matcher(
        (
            Intent(label, name, argument, tuple(re.split(r" \| |\n", lines.strip())))
            for label, name, argument, lines in sections
        ),
        (line.split() for line in alike.splitlines() if not line.startswith("#")),
    )


def _is_chinese(text: str) -> bool:
    return has_chinese(text) or CHINESE_WORD in text


def _spaced(word: str) -> str:
    return f" {' '.join(_TOKEN.findall(word))} "
