"""A line of text as the engine found it, and where it lies."""

from dataclasses import dataclass, replace
from functools import cache
from math import sqrt
from typing import Self

LINE_HEIGHT = 1.3  # a box's height, in units of its type's size
_WIDTHS = dict.fromkeys(" ijlftrI.,;:'()[]/-", 0.32) | dict.fromkeys("mwMW", 0.85)  # likewise


@cache
def _width_of(character: str) -> float:
    return _WIDTHS.get(character, 1 if character >= "\u2460" else 0.68 if character.isupper() else 0.57)


@dataclass(frozen=True, slots=True)
class Box:
    text: str
    left: float
    right: float
    y: float  # of its middle
    height: float
    places: tuple[float, ...]  # each character's middle, from 0 (left) to 1 (right)
    scores: tuple[float, ...]  # the engine's confidence in each character
    slope: float = 0.0
    is_at_edge: bool = False  # it ends where the picture does, so it may be cut off

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    def type_size(self, start: int, end: int) -> float:
        """Of a stretch of the text, by both the box's height and the room that it takes: each is rough."""
        widths = list(map(_width_of, self.text[start:end]))
        between = sum(widths) - (widths[0] + widths[-1]) / 2
        by_height = self.height / LINE_HEIGHT
        by_width = (self.places[end - 1] - self.places[start]) * self.width / between if between > 1 else 0
        return sqrt(by_width * by_height) or by_height

    def rewritten(self, end: int, text: str) -> Self:
        """With `text` in place of its first `end` characters, spread over the room that they took."""
        first, last = self.places[0], self.places[max(0, end - 1)]
        places = (first + (last - first) * at / max(1, len(text) - 1) for at in range(len(text)))
        scores = [min(self.scores[: min(end, len(text))], default=1.0)] * len(text)
        return replace(
            self,
            text=text + self.text[end:],
            places=(*places, *self.places[end:]),
            scores=(*scores, *self.scores[end:]),
        )
