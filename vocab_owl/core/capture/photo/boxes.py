"""A line of text as the engine found it, and where it lies."""

from dataclasses import dataclass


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
