"""The memory model, in study dates: how well a word is remembered, and what an answer does to that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple
from zlib import crc32

from fsrs import Rating
from fsrs.scheduler import DEFAULT_PARAMETERS, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from vocab_owl.core.scheduling import equations

Weights = tuple[float, ...]  # FSRS-6's 21, then the chances of a careless miss and of a lucky tap
DEFAULT_WEIGHTS: Weights = (*DEFAULT_PARAMETERS, 0.0, 0.25)
MIN_WEIGHTS: Weights = (*LOWER_BOUNDS_PARAMETERS, 0.0, 0.02)
MAX_WEIGHTS: Weights = (*UPPER_BOUNDS_PARAMETERS, 0.2, 0.4)
FUZZ = 0.25
MIN_FUZZED_DAYS = 2.5
MAX_INTERVAL_DAYS = 3650
_SAME_DAY_RECALL = 0.9  # the curve says 100%, but a word can be lost within the day


@dataclass(frozen=True, slots=True)
class Memory:
    stability: float  # the days that recall takes to fall to 90%
    difficulty: float  # 1 to 10
    last_review: date


class Answer(NamedTuple):
    on: date
    correct: bool
    hinted: bool = False  # right, but only with help or effort
    tapped: bool = False  # chosen among options, so it may be a guess


class History(NamedTuple):
    first_seen: date | None
    answers: list[Answer]


def with_habits(weights: Weights) -> Weights:
    """Release 0.1 stored FSRS's weights alone."""
    return weights + DEFAULT_WEIGHTS[len(weights) :]


def checked_weights(weights: Weights) -> Weights:
    """Raises ValueError unless each is within its bounds."""
    bounded = zip(MIN_WEIGHTS, with_habits(weights), MAX_WEIGHTS, strict=True)
    if len(weights) < len(DEFAULT_PARAMETERS) or not all(low <= each <= high for low, each, high in bounded):
        raise ValueError("these are not FSRS-6's weights")
    return weights


def rating(answer: Answer) -> Rating:
    return (Rating.Hard if answer.hinted else Rating.Good) if answer.correct else Rating.Again


def first_sight(on: date, weights: Weights) -> Memory:
    """A card that was shown, and not yet asked, counts as a Hard first review."""
    return _first_memory(Rating.Hard, on, weights)


def review(memory: Memory | None, answer: Answer, weights: Weights) -> Memory:
    """The memory after an answer. A word is reviewed at most once a day, so cramming gains nothing."""
    if memory is None:
        return _first_memory(rating(answer), answer.on, weights)
    if answer.on > memory.last_review:
        return _next_memory(memory, answer, weights)
    if answer.correct:
        return memory
    # Forgotten within the day, unless it was carelessness: as weak as a word missed at first sight.
    _, known = equations.weigh_answer(_SAME_DAY_RECALL, False, answer.tapped, weights)
    forgotten = min(memory.stability, weights[0])
    return replace(memory, stability=memory.stability**known * forgotten ** (1 - known))


def replay(first_seen: date | None, answers: Iterable[Answer], weights: Weights) -> Memory | None:
    """The memory that a word's log leads to."""
    first_seen, log = in_order(first_seen, answers)
    memory = first_sight(first_seen, weights) if first_seen else None
    for answer in log:
        memory = review(memory, answer, weights)
    return memory


def in_order(first_seen: date | None, answers: Iterable[Answer]) -> History:
    """By date, and within a day as given. A card that was shown after an answer was no first sight."""
    log = sorted(answers, key=lambda answer: answer.on)
    return History(None if first_seen and log and log[0].on < first_seen else first_seen, log)


def recall(memory: Memory, on: date, weights: Weights) -> float:
    return float(equations.recall(memory.stability, max(0, (on - memory.last_review).days), weights))


def fades_on(memory: Memory, seed: int) -> date:
    """About when recall falls to 90%. Fuzz parts the words that were learnt together."""
    days = memory.stability
    if days >= MIN_FUZZED_DAYS:
        draw = crc32(f"{seed} {memory.last_review}".encode()) / 2**32  # so that a replay agrees
        days *= 1 + FUZZ * (2 * draw - 1)
    return memory.last_review + timedelta(min(max(1, round(days)), MAX_INTERVAL_DAYS))


def _first_memory(grade: Rating, on: date, weights: Weights) -> Memory:
    return Memory(weights[grade - 1], equations.first_difficulty(grade, weights, min, max), on)


def _next_memory(memory: Memory, answer: Answer, weights: Weights) -> Memory:
    recalled, hinted = recall(memory, answer.on, weights), answer.hinted and answer.correct
    _, known = equations.weigh_answer(recalled, answer.correct, answer.tapped, weights)
    return Memory(
        equations.next_stability(
            memory.stability, memory.difficulty, recalled, known, hinted, weights, min, max
        ),
        equations.next_difficulty(memory.difficulty, known, hinted, weights, min, max),
        answer.on,
    )
