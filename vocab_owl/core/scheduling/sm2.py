"""SM-2 for captured words. A right answer is grade 4 and a miss is grade 2."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

FIRST_INTERVALS = (1, 6)
START_EASE = 2.5
MIN_EASE = 1.3
EASE_LOST_ON_MISS = 0.32


@dataclass(frozen=True, slots=True)
class Sm2:
    repetitions: int
    ease: float
    interval: int
    due: date


def start(on: date) -> Sm2:
    return Sm2(repetitions=0, ease=START_EASE, interval=0, due=on + timedelta(1))


def succeed(card: Sm2, on: date) -> Sm2:
    if on < card.due:
        return card
    if card.repetitions < len(FIRST_INTERVALS):
        interval = FIRST_INTERVALS[card.repetitions]
    else:
        interval = round(card.interval * card.ease)
    return replace(card, repetitions=card.repetitions + 1, interval=interval, due=on + timedelta(interval))


def lapse(card: Sm2, on: date) -> Sm2:
    lapsed = Sm2(repetitions=0, ease=card.ease, interval=1, due=on + timedelta(1))
    if card == lapsed:  # a second miss on one day costs no more ease
        return card
    return replace(lapsed, ease=max(MIN_EASE, round(card.ease - EASE_LOST_ON_MISS, 2)))
