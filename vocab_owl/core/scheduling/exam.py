"""The exam plan: a word is asked once its recall falls to a bar that rises towards the exam.

The constants were chosen in the setting of benchmarks/exam_day. Run it after changing one.
"""

from bisect import bisect_left
from datetime import date, timedelta
from math import ceil

from vocab_owl.core.scheduling import equations, fsrs
from vocab_owl.core.scheduling.fsrs import Memory, Weights

CLOSING_DAYS = 6  # the last ones, exam day included, bring no new words
REVIEWS_PER_WORD = 6  # what a new word a day comes to in reviews a day, for a learner who forgets quickly

USUAL_BAR, EXAM_BAR = 0.9, 0.94
LAST_STRETCH_DAYS = 28  # over which the bar rises
STABILITY_BONUS = 0.08  # a review of a stable word lasts longer; much more starves the new words


def teaching_days(today: date, exam: date) -> int:
    """The days, today included, that still bring new words."""
    return max(0, (exam - today).days - CLOSING_DAYS + 1)


def words_a_day(remaining: int, today: date, exam: date) -> int:
    """The pace, today included, that finishes `remaining` words and leaves time to review the last."""
    return ceil(remaining / max(1, teaching_days(today, exam))) if remaining > 0 and exam > today else 0


def pace_carried(review_cap: int) -> int:
    """The most new words a day whose reviews fit under the cap."""
    return max(1, review_cap // REVIEWS_PER_WORD)


def next_due(memory: Memory, exam: date | None, seed: int, weights: Weights) -> date:
    """With no exam ahead, or if the word will hold until the exam, it is due when it fades."""
    if exam is None or exam <= memory.last_review:
        return fsrs.fades_on(memory, seed)
    days_left = (exam - memory.last_review).days

    def is_below_bar(days: int) -> bool:
        distance = min(1, (days_left - days) / LAST_STRETCH_DAYS)
        bar = EXAM_BAR - (EXAM_BAR - USUAL_BAR) * distance
        return bool(equations.recall(memory.stability, days, weights) <= bar)

    days = 1 + bisect_left(range(1, days_left), True, key=is_below_bar)
    if days == days_left:
        return max(fsrs.fades_on(memory, seed), exam + timedelta(1))
    return memory.last_review + timedelta(days)


def urgency(memory: Memory, today: date, exam: date | None, weights: Weights) -> float:
    """How far the word has faded or, in the closing days, what a review today adds on exam day."""
    stability, difficulty, now = memory.stability, memory.difficulty, fsrs.recall(memory, today, weights)
    if exam is None or exam <= today or teaching_days(today, exam):
        return float((1 - now) * stability**STABILITY_BONUS)
    ahead = (exam - today).days
    success = equations.stability_after_success(stability, difficulty, now, False, weights)
    lapse = equations.stability_after_lapse(stability, difficulty, now, weights, min)
    reviewed = now * equations.recall(success, ahead, weights)
    reviewed += (1 - now) * equations.recall(lapse, ahead, weights)
    return float(reviewed - fsrs.recall(memory, exam, weights))
