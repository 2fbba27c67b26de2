"""Planning towards an exam: the pace of new words, and the reviews that do most for that day.

The constants were fitted in benchmarks/exam_day.py's setting. Run it after changing one.
"""

from datetime import date
from math import ceil, sqrt

CLOSING_DAYS = 6  # the course ends this long before the exam, so that its last words get reviewed

# A word that will be recalled this well on the day needs no review. The bar
# drops in the last days, whose few places go to the weakest words.
HOLDS = 0.91
CLOSING_DISCOUNT = 0.2

# A word's last review leaves about this share of its remaining days to run.
LAST_STRETCH = 0.32
# Past this load the last weeks cannot hold every last review, so they start earlier.
EASY_LOAD = 0.15
STRETCH_PER_LOAD = 1.3
LONGEST_STRETCH = 0.55
# One review cannot carry a word further than REACH * sqrt(stability) days.
REACH = 15.5
# Until then it is built up, in steps of so many times its stability and at most this share of the days left.
STEP = 1.75
STEP_SHARE = 0.21


def words_a_day(remaining: int, today: date, exam: date) -> int:
    """The pace, today included, that finishes `remaining` words and leaves time to review the last."""
    days_left = (exam - today).days
    if remaining <= 0 or days_left <= 0:
        return 0
    closing = min(CLOSING_DAYS, ceil(days_left / 3))
    return ceil(remaining / (days_left - closing + 1))


def will_hold(recall_on_the_day: float, days_left: int) -> bool:
    return recall_on_the_day >= HOLDS - CLOSING_DISCOUNT / days_left


def interval(stability: float, days_left: int, load: float, fuzz: float) -> int:
    """Days to the next review of a word that will not hold. It falls before the exam if a day is free."""
    if days_left > REACH * sqrt(stability):
        return max(1, round(min(STEP * stability, STEP_SHARE * days_left) * fuzz))
    stretch = min(LAST_STRETCH + STRETCH_PER_LOAD * max(0, load - EASY_LOAD), LONGEST_STRETCH)
    return max(1, days_left - max(1, round(stretch * days_left * fuzz)))
