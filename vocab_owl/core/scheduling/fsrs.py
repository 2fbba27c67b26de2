"""FSRS-6 in study dates: how well a word is remembered, and when to ask it again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from vocab_owl.core.scheduling import exam as planning

FUZZ = 0.25
SHORTEST_FUZZED = 2.5
LONGEST_INTERVAL = 3650

# The package's own fuzz draws on global randomness, and its steps count minutes.
_MODEL = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Memory:
    stability: float  # the days that recall takes to fall to 90%
    difficulty: float  # 1 to 10
    last_review: date


class Answer(NamedTuple):
    on: date
    correct: bool
    hinted: bool = False  # right, but only with help or effort


def checked_weights(weights: tuple[float, ...]) -> tuple[float, ...]:
    """Raises ValueError unless they are 21 weights within FSRS-6's bounds."""
    return Scheduler(weights).parameters


def first_sight(on: date) -> Memory:
    """A card that was shown, and not yet asked, counts as a Hard first review."""
    return _rate(None, Rating.Hard, on)


def review(memory: Memory | None, correct: bool, on: date, *, hinted: bool = False) -> Memory:
    """The memory after an answer. A word is reviewed at most once a day, so cramming gains nothing."""
    if memory is None or on > memory.last_review:
        return _rate(memory, (Rating.Hard if hinted else Rating.Good) if correct else Rating.Again, on)
    if correct:
        return memory
    # Forgotten within the day: as weak as a word missed at first sight, however often it is missed.
    return replace(memory, stability=min(memory.stability, _rate(None, Rating.Again, on).stability))


def replay(first_seen: date | None, answers: Iterable[tuple[date, bool]]) -> Memory | None:
    """The memory that a word's log leads to. One day's answers count in the order given."""
    log = sorted(answers, key=lambda answer: answer[0])
    memory = first_sight(first_seen) if first_seen and all(first_seen <= on for on, _ in log) else None
    for on, correct in log:
        memory = review(memory, correct, on)
    return memory


def recall(memory: Memory, on: date) -> float:
    return float(_MODEL.get_card_retrievability(_card(memory, on), _midnight(on)))


def next_due(memory: Memory, *, exam: date | None, seed: int, load: float = 0) -> date:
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
    if planning.will_hold(recall(memory, exam), days_left):
        return max(fades, exam + timedelta(1))
    return memory.last_review + timedelta(planning.interval(memory.stability, days_left, load, fuzz))


def _rate(memory: Memory | None, rating: Rating, on: date) -> Memory:
    card, _ = _MODEL.review_card(_card(memory, on), rating, _midnight(on))
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, on)


def _card(memory: Memory | None, on: date) -> Card:
    # Without an id and a due time, Card reads the wall clock and sleeps.
    if memory is None:
        return Card(card_id=0, due=_midnight(on))
    return Card(
        card_id=0,
        state=State.Review,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_midnight(on),
        last_review=_midnight(memory.last_review),
    )


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
