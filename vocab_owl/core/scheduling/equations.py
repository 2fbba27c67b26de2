"""FSRS-6's equations, extended for answers that mislead: a careless miss and a lucky tap.

They are written out because the `fsrs` package knows neither, and a test holds the two equal where both
apply. Every function takes numbers or, with NumPy's `minimum` and `maximum`, arrays of them.
"""

from collections.abc import Callable, Sequence
from math import e
from typing import Any

from fsrs import Rating
from fsrs.scheduler import STABILITY_MIN

Floats = Any  # a float, or an array of floats
MinOrMax = Callable[[Floats, Floats], Floats]  # Python's own, or NumPy's

# After FSRS's own weights come two habits of the learner's.
CARELESS_MISS = 21  # the chance of missing a word that is known
LUCKY_TAP = 22  # the chance of tapping the right option for a word that is not
_AGAIN, _GOOD, _EASY = int(Rating.Again), int(Rating.Good), int(Rating.Easy)


def recall(stability: Floats, days: Floats, w: Sequence[Floats]) -> Floats:
    decay = -w[20]
    return (1 + (0.9 ** (1 / decay) - 1) * days / stability) ** decay


def weigh_answer(
    recalled: Floats, correct: Floats, tapped: Floats, w: Sequence[Floats]
) -> tuple[Floats, Floats]:
    """The chance of this answer, and the chance that the word was known, given the answer."""
    lucky, careless = tapped * w[LUCKY_TAP], w[CARELESS_MISS]
    known = recalled * (correct * (1 - careless) + (1 - correct) * careless)
    unknown = (1 - recalled) * (correct * lucky + (1 - correct) * (1 - lucky))
    return known + unknown, known / (known + unknown)


def first_difficulty(grade: Floats, w: Sequence[Floats], minimum: MinOrMax, maximum: MinOrMax) -> Floats:
    return minimum(maximum(_unbounded_first_difficulty(grade, w), 1.0), 10.0)


def next_stability(
    stability: Floats,
    difficulty: Floats,
    recalled: Floats,
    known: Floats,
    hinted: Floats,
    w: Sequence[Floats],
    minimum: MinOrMax,
    maximum: MinOrMax,
) -> Floats:
    """Between FSRS's stability after a lapse and after a success, by the chance that the word was known."""
    success = stability_after_success(stability, difficulty, recalled, hinted, w)
    lapse = stability_after_lapse(stability, difficulty, recalled, w, minimum)
    return maximum(success**known * lapse ** (1 - known), STABILITY_MIN)


def stability_after_success(
    stability: Floats, difficulty: Floats, recalled: Floats, hinted: Floats, w: Sequence[Floats]
) -> Floats:
    growth = e ** w[8] * (11 - difficulty) * stability ** -w[9] * (e ** ((1 - recalled) * w[10]) - 1)
    return stability * (1 + growth * (hinted * w[15] + (1 - hinted)))


def stability_after_lapse(
    stability: Floats, difficulty: Floats, recalled: Floats, w: Sequence[Floats], minimum: MinOrMax
) -> Floats:
    relearnt = w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * e ** ((1 - recalled) * w[14])
    return minimum(relearnt, stability / e ** (w[17] * w[18]))


def next_difficulty(
    difficulty: Floats,
    known: Floats,
    hinted: Floats,
    w: Sequence[Floats],
    minimum: MinOrMax,
    maximum: MinOrMax,
) -> Floats:
    grade = known * (_GOOD - hinted) + (1 - known) * _AGAIN
    moved = difficulty + (10 - difficulty) * -(w[6] * (grade - _GOOD)) / 9
    return minimum(maximum(w[7] * _unbounded_first_difficulty(_EASY, w) + (1 - w[7]) * moved, 1.0), 10.0)


def _unbounded_first_difficulty(grade: Floats, w: Sequence[Floats]) -> Floats:
    return w[4] - e ** (w[5] * (grade - 1)) + 1
