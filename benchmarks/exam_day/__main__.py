"""Recall on exam day, and the reviews that it cost, for learners who forget in different ways.

python -m benchmarks.exam_day [--learner NAME] [--course NAME] [--seeds 3] [--conversation]
"""

import argparse
from statistics import mean

from benchmarks.exam_day.courses import COURSES, by_conversation, by_use_cases, play
from benchmarks.exam_day.learners import LEARNERS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learner", choices=LEARNERS, action="append")
    parser.add_argument("--course", choices=COURSES, action="append")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--conversation", action="store_true", help="send every message; much slower")
    options = parser.parse_args()
    study_a_day = by_conversation if options.conversation else by_use_cases
    print("| Course | Learner | Of those offered | Of those taught | Reviews a day | Estimate | At worst |")
    print("|---|---|---|---|---|---|---|")
    for course in options.course or COURSES:
        for name in options.learner or LEARNERS:
            runs = [
                play(COURSES[course], LEARNERS[name](seed), study_a_day, seed)
                for seed in range(options.seeds)
            ]
            worst = max((error for run in runs for error in run.estimate_errors), key=abs)
            print(
                f"| {course} | {name} | {mean(run.recalled / run.offered for run in runs):.1%}"
                f" | {mean(run.recalled / run.taught for run in runs):.1%}"
                f" | {mean(run.reviews_a_day for run in runs):.1f}"
                f" | {100 * mean(run.estimate_errors[-1] for run in runs):+.1f} | {100 * worst:+.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
