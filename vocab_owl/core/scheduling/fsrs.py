"""FSRS-6 in study dates: how well a word is remembered, and when to ask it again.

The equations are written out because the `fsrs` package takes ten times as long over a review, and a
log is replayed whole. A test holds the two equal.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import e
from random import Random
from typing import NamedTuple

from fsrs import Rating, Scheduler
from fsrs.scheduler import DEFAULT_PARAMETERS, STABILITY_MIN

from vocab_owl.core.scheduling import exam as planning

Weights = tuple[float, ...]
DEFAULT_WEIGHTS: Weights = DEFAULT_PARAMETERS
FUZZ = 0.25
SHORTEST_FUZZED = 2.5
LONGEST_INTERVAL = 3650
GAIN_HORIZON = timedelta(days=21)


@dataclass(frozen=True, slots=True)
class Memory:
    stability: float  # the days that recall takes to fall to 90%
    difficulty: float  # 1 to 10
    last_review: date


class Answer(NamedTuple):
    on: date
    correct: bool
    hinted: bool = False  # right, but only with help or effort


class History(NamedTuple):
    first_seen: date | None
    answers: list[Answer]


def checked_weights(weights: Weights) -> Weights:
    """Raises ValueError unless they are 21 weights within FSRS-6's bounds."""
    return Scheduler(weights).parameters


def rating(correct: bool, hinted: bool = False) -> Rating:
    return (Rating.Hard if hinted else Rating.Good) if correct else Rating.Again


def first_sight(on: date, weights: Weights = DEFAULT_WEIGHTS) -> Memory:
    """A card that was shown, and not yet asked, counts as a Hard first review."""
    return _first_memory(Rating.Hard, on, weights)


def review(
    memory: Memory | None, correct: bool, on: date, hinted: bool = False, weights: Weights = DEFAULT_WEIGHTS
) -> Memory:
    """The memory after an answer. A word is reviewed at most once a day, so cramming gains nothing."""
    if memory is None:
        return _first_memory(rating(correct, hinted), on, weights)
    if on > memory.last_review:
        return _next_memory(memory, rating(correct, hinted), on, weights)
    if correct:
        return memory
    # Forgotten within the day: as weak as a word missed at first sight, however often it is missed.
    return replace(memory, stability=min(memory.stability, weights[0]))


def replay(
    first_seen: date | None,
    answers: Iterable[Answer | tuple[date, bool]],
    weights: Weights = DEFAULT_WEIGHTS,
) -> Memory | None:
    """The memory that a word's log leads to."""
    first_seen, log = in_order(first_seen, [Answer(*answer) for answer in answers])
    memory = first_sight(first_seen, weights) if first_seen else None
    for on, correct, hinted in log:
        memory = review(memory, correct, on, hinted, weights)
    return memory


def in_order(first_seen: date | None, answers: Iterable[Answer]) -> History:
    """By date, and within a day as given. A card that was shown after an answer was no first sight."""
    log = sorted(answers, key=lambda answer: answer.on)
    return History(None if first_seen and log and log[0].on < first_seen else first_seen, log)


def recall(memory: Memory, on: date, weights: Weights = DEFAULT_WEIGHTS) -> float:
    days, decay = max(0, (on - memory.last_review).days), -weights[20]
    return float((1 + (0.9 ** (1 / decay) - 1) * days / memory.stability) ** decay)


def gain(memory: Memory, on: date, exam: date | None, weights: Weights = DEFAULT_WEIGHTS) -> float:
    """What a review `on` that day adds to the chance of recall three weeks later, or at an earlier exam."""
    then = min(on + GAIN_HORIZON, exam) if exam and exam > on else on + GAIN_HORIZON
    right, wrong = (
        recall(review(memory, each, on, weights=weights), then, weights) for each in (True, False)
    )
    chance = recall(memory, on, weights)
    return chance * right + (1 - chance) * wrong - recall(memory, then, weights)


def next_due(
    memory: Memory, *, exam: date | None, seed: int, load: float = 0, weights: Weights = DEFAULT_WEIGHTS
) -> date:
    """When the word is about to fade or, before an exam, when a review does most for that day.

    `load` is the learner's new words a day over their daily cap of reviews.
    """
    # Fuzz parts the words that were learnt together, and so spreads the load.
    fuzz = Random(f"{seed} {memory.last_review}").uniform(1 - FUZZ, 1 + FUZZ)
    days = memory.stability * fuzz if memory.stability >= SHORTEST_FUZZED else memory.stability
    fades = memory.last_review + timedelta(min(max(1, round(days)), LONGEST_INTERVAL))
    if exam is None or exam <= memory.last_review:
        return fades
    days_left = (exam - memory.last_review).days
    # Fitted weights have seen few long gaps, so the plan does not bet on what they say of one.
    cautious = weights != DEFAULT_WEIGHTS
    if planning.will_hold(recall(memory, exam, weights) - cautious * planning.DOUBT, days_left):
        return max(fades, exam + timedelta(1))
    if cautious:
        return min(fades, memory.last_review + timedelta(planning.to_last_review(days_left, load, fuzz)))
    return memory.last_review + timedelta(planning.interval(memory.stability, days_left, load, fuzz))


def _first_memory(grade: Rating, on: date, w: Weights) -> Memory:
    return Memory(w[grade - 1], min(max(_first_difficulty(grade, w), 1.0), 10.0), on)


def _first_difficulty(grade: Rating, w: Weights) -> float:
    return float(w[4] - e ** (w[5] * (grade - 1)) + 1)


def _next_memory(memory: Memory, grade: Rating, on: date, w: Weights) -> Memory:
    s, d, faded = memory.stability, memory.difficulty, 1 - recall(memory, on, w)
    if grade is Rating.Again:
        stability = min(
            w[11] * d ** -w[12] * ((s + 1) ** w[13] - 1) * e ** (faded * w[14]), s / e ** (w[17] * w[18])
        )
    else:
        growth = e ** w[8] * (11 - d) * s ** -w[9] * (e ** (faded * w[10]) - 1)
        stability = s * (1 + growth * (w[15] if grade is Rating.Hard else 1))
    moved = d + (10 - d) * -(w[6] * (grade - 3)) / 9
    difficulty = w[7] * _first_difficulty(Rating.Easy, w) + (1 - w[7]) * moved
    return Memory(max(stability, STABILITY_MIN), min(max(difficulty, 1.0), 10.0), on)
