"""Sends everyday messages, one a line, to a new learner in passive mode, and prints the swaps for reading.

python -m benchmarks.everyday_talk benchmarks/data/everyday-blind.txt --band 7.5
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.owl import Owl


def swaps_in(learner, message, band):
    learner.send(f"/settings 目标 {band}")
    learner.send("/passive on")
    screen = learner.send(message)
    swaps = learner.state.bilingual.swaps if learner.state.bilingual else []
    print(message, "->", [(swap.chinese, swap.shown) for swap in swaps] or screen.text[:20])
    return swaps


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("messages", type=Path)
    parser.add_argument("--band", default="6.5")
    options = parser.parse_args()
    messages = options.messages.read_text(encoding="utf-8").splitlines()
    with TemporaryDirectory() as folder:
        owl = Owl(Path(folder))
        results = [swaps_in(owl.learner(str(at)), each, options.band) for at, each in enumerate(messages)]
    swaps = [swap for result in results for swap in result]
    print(f"{sum(map(bool, results))} of {len(messages)} messages have a swap")
    print(f"{len(swaps)} swaps, of which {sum(swap.is_easy for swap in swaps)} are too easy to ask about")


if __name__ == "__main__":
    main()
