"""Planning towards an exam: the pace of new words, and the reviews that do most for that day.

The constants were fitted in the setting of benchmarks/exam_day. Run it after changing one.
"""

from datetime import date
from math import ceil, sqrt

CLOSING_DAYS = 6  # the last ones, exam day included, bring no new words
REVIEWS_PER_WORD = 6  # what a new word a day comes to in reviews a day, for a learner who forgets quickly

# A word that will be recalled this well on the day needs no review. The bar
# drops in the last days, whose few places go to the weakest words.
HOLDS = 0.91
CLOSING_DISCOUNT = 0.2
DOUBT = 0.02  # taken off the recall that fitted weights promise

# A word's last review leaves about this share of its remaining days to run.
LAST_STRETCH = 0.28
# Past this load the last weeks cannot hold every last review, so they start earlier.
EASY_LOAD = 0.15
STRETCH_PER_LOAD = 1.3
LONGEST_STRETCH = 0.55
# One review cannot carry a word further than REACH * sqrt(stability) days.
REACH = 16.5
# Until then it is built up, in steps of so many times its stability and at most this share of the days left.
STEP = 3
STEP_SHARE = 0.135


def teaching_days(today: date, exam: date) -> int:
    """The days, today included, that still bring new words."""
    return max(0, (exam - today).days - CLOSING_DAYS + 1)


def words_a_day(remaining: int, today: date, exam: date) -> int:
    """The pace, today included, that finishes `remaining` words and leaves time to review the last."""
    return ceil(remaining / max(1, teaching_days(today, exam))) if remaining > 0 and exam > today else 0


def pace_carried(review_cap: int) -> int:
    """The most new words a day whose reviews fit under the cap."""
    return max(1, review_cap // REVIEWS_PER_WORD)


def will_hold(recall_on_the_day: float, days_left: int) -> bool:
    return recall_on_the_day >= HOLDS - CLOSING_DISCOUNT / days_left


def interval(stability: float, days_left: int, load: float, fuzz: float) -> int:
    """Days to the next review of a word that will not hold. It falls before the exam if a day is free."""
    if days_left > REACH * sqrt(stability):
        return max(1, round(min(STEP * stability, STEP_SHARE * days_left)))
    return to_last_review(days_left, load, fuzz)


def to_last_review(days_left: int, load: float, fuzz: float) -> int:
    stretch = min(LAST_STRETCH + STRETCH_PER_LOAD * max(0, load - EASY_LOAD), LONGEST_STRETCH)
    return max(1, days_left - max(1, round(stretch * days_left * sqrt(fuzz))))  # half as fuzzed
