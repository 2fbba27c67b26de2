"""Recall on exam day, and the reviews that it cost, for learners who forget in different ways.

python -m benchmarks.exam_day [--course NAME] [--seed N]
"""

import argparse
from itertools import pairwise
from statistics import mean

from benchmarks.exam_day.courses import COURSES, play
from benchmarks.exam_day.learners import LEARNERS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", choices=COURSES, action="append")
    parser.add_argument("--seed", type=int, default=100, help="the plan was tuned on seeds below 10")
    options = parser.parse_args()
    print("| Course | Recalled | Reviews a day | Largest rise | Overdue | Unplaced | Worst estimate |")
    print("|---|---|---|---|---|---|---|")
    for name in options.course or COURSES:
        course = COURSES[name]
        run = play(course, LEARNERS[course.learner](options.seed), options.seed)
        rise = max(after - before for before, after in pairwise(run.reviews))
        print(
            f"| {name} | {run.recalled:.1%} | {mean(run.reviews):.1f} | {rise} | {max(run.overdue)}"
            f" | {max(run.unplaced)} | {100 * max(run.estimate_errors, key=abs):+.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
