"""Fitting the memory model to one learner's answers. It is slow: run it in a worker.

FSRS's own optimisers take every miss for forgetting, and so bury a careless learner in reviews. This one
finds the most probable weights of the extended model, by Fisher scoring on their logarithms.
"""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vocab_owl.core.scheduling import equations, fsrs
from vocab_owl.core.scheduling.equations import CARELESS_MISS, LUCKY_TAP
from vocab_owl.core.scheduling.fsrs import Answer, History, Weights

Array = NDArray[Any]

MAX_DAYS_OF_A_WORD = 32  # its first ones
MAX_STEPS = 8
# The weights that are fitted, and how far each one's logarithm is expected to lie from its prior.
_PRIOR_SPREADS = {
    **{0: 1, 1: 1, 2: 1},  # the first stability
    **{4: 0.2, 6: 0.5},  # difficulty
    **{8: 0.3, 9: 0.5, 10: 0.5},  # growth after a success
    **{11: 0.7, 13: 0.5, 14: 0.5},  # stability after a lapse
    15: 0.5,  # the cost of a hint
    20: 0.7,  # the shape of the forgetting curve
    CARELESS_MISS: 1,
    LUCKY_TAP: 1,
}
# A lucky tap is rarer than one in four, because some learners say 不会 instead of guessing.
_PRIOR_WEIGHTS = (*fsrs.DEFAULT_WEIGHTS[:CARELESS_MISS], 0.02, 0.12)
_MAX_EXPECTED_CARELESS = 0.15
_STEP_LENGTHS = np.array([1, 0.5, 0.25, 0.1, 0])
_NUDGE = 1e-4  # for slopes by finite differences
_MIN_VALUE = 0.001  # of a weight, and of an answer's chance
_MIN_GAIN = 0.1  # a gain in log-probability that is not worth another step


def fitted_weights(histories: Sequence[History], start: Weights, lesson_misses: float) -> Weights | None:
    """The weights that best explain these answers, searched for from `start`. None with no review.

    `lesson_misses`, the share of misses on words whose card was just shown, hints at the careless ones.
    """
    log = _Log(histories)
    if not log.reviews:
        return None
    prior, precision = _logarithms(_PRIOR_WEIGHTS), 1 / np.array(list(_PRIOR_SPREADS.values())) ** 2
    lowest, highest = _logarithms(fsrs.MIN_WEIGHTS), _logarithms(fsrs.MAX_WEIGHTS)
    prior[list(_PRIOR_SPREADS).index(CARELESS_MISS)] = np.log(
        np.clip(lesson_misses, _PRIOR_WEIGHTS[CARELESS_MISS], _MAX_EXPECTED_CARELESS)
    )
    point = prior if start == fsrs.DEFAULT_WEIGHTS else _logarithms(start)
    for _ in range(MAX_STEPS):
        chances = log.chances(np.vstack([point, point + _NUDGE * np.eye(len(point))]))
        here, slopes = chances[0], (chances[1:] - chances[0]) / _NUDGE
        gradient = slopes @ (1 / here) - precision * (point - prior)
        information = (slopes / (here * (1 - here))) @ slopes.T + np.diag(precision)
        # A weight that presses against its bound stays there, and the others move without it.
        free = np.where(gradient > 0, point < highest, point > lowest)
        step = np.zeros_like(point)
        step[free] = np.linalg.solve(information[np.ix_(free, free)], gradient[free])
        tries = np.clip(point + _STEP_LENGTHS[:, None] * step, lowest, highest)
        scores = np.log(log.chances(tries)).sum(axis=1) - (tries - prior) ** 2 @ precision / 2
        point = tries[scores.argmax()]
        if scores.max() - scores[-1] < _MIN_GAIN:
            break
    return tuple(round(float(weight), 4) for weight in _weights(point[None])[:, 0, 0])


class _Log:
    """Every word's answers side by side: all first reviews, then all second ones, and so on."""

    def __init__(self, histories: Sequence[History]) -> None:
        words = sorted(filter(None, map(_one_a_day, histories)), key=len, reverse=True)
        self.first_grades = np.array([fsrs.rating(answers[0]) for answers in words])
        rows = [
            [
                ((now.on - last.on).days, now.correct, now.hinted and now.correct, now.tapped)
                for last, now in pairwise(answers)
            ]
            for answers in words
        ]
        self.reviews = [np.array(list(filter(None, nth)), dtype=float).T for nth in zip_longest(*rows)]

    def chances(self, points: Array) -> Array:
        """For each point, the chance that its weights give to each answer."""
        weights, bounds = _weights(points), (np.minimum, np.maximum)
        w = list(weights)
        stability = weights[self.first_grades - 1, :, 0].T
        difficulty = equations.first_difficulty(self.first_grades, w, *bounds)
        chances = []
        for days, correct, hinted, tapped in self.reviews:
            # The longest histories come first, so the words that go on are always the first ones.
            stability, difficulty = stability[:, : len(days)], difficulty[:, : len(days)]
            recalled = equations.recall(stability, days, w)
            chance, known = equations.weigh_answer(recalled, correct, tapped, w)
            chances.append(chance)
            stability = equations.next_stability(stability, difficulty, recalled, known, hinted, w, *bounds)
            difficulty = equations.next_difficulty(difficulty, known, hinted, w, *bounds)
        return np.asarray(np.hstack(chances).clip(_MIN_VALUE, 1 - _MIN_VALUE))


def _one_a_day(history: History) -> list[Answer]:
    """Each day's first answer. The day of first sight is Hard, unless it held a miss."""
    first_seen, answers = history
    days = {}
    if first_seen:
        held = all(answer.correct for answer in answers if answer.on == first_seen)
        days[first_seen] = Answer(first_seen, held, hinted=True)
    for answer in answers:
        days.setdefault(answer.on, answer)
    return list(days.values())[:MAX_DAYS_OF_A_WORD]


def _logarithms(weights: Sequence[float]) -> Array:
    return np.log([max(weights[index], _MIN_VALUE) for index in _PRIOR_SPREADS])


def _weights(points: Array) -> Array:
    """Indexed by weight and point, with a last axis that broadcasts over words."""
    weights = np.repeat(np.array(_PRIOR_WEIGHTS)[:, None], len(points), axis=1)
    weights[list(_PRIOR_SPREADS)] = np.exp(points.T)
    return weights[:, :, None]
