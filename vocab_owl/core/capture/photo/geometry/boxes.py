"""A line of text as the engine found it, and where it lies."""

from dataclasses import dataclass, replace
from typing import Self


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

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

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
