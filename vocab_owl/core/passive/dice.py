"""Whether an exam fires, and in which order its layers run."""

from enum import StrEnum
from random import Random


class Level(StrEnum):
    RARE = "rare"
    MEDIUM = "medium"
    DENSE = "dense"

    @property
    def rate(self) -> float:
        """The share of rolls on which an exam fires."""
        return {Level.RARE: 0.3, Level.MEDIUM: 0.5, Level.DENSE: 0.8}[self]


class ExamType(StrEnum):
    PURE_L1 = "pure_l1"
    PURE_L2 = "pure_l2"
    HYBRID = "hybrid"


class Layer(StrEnum):
    DETECTION = "detection"
    QUIZ = "quiz"


def roll(level: Level, exam_type: ExamType, rng: Random) -> tuple[Layer, ...]:
    """The layers to run, one after the other; empty when no exam fires."""
    if rng.random() >= level.rate:
        return ()
    if exam_type == ExamType.PURE_L1:
        return (Layer.DETECTION,)
    if exam_type == ExamType.PURE_L2:
        return (Layer.QUIZ,)
    layers = list(Layer)
    rng.shuffle(layers)
    return tuple(layers)
