"""How many of the listening paper's one-word answers does /study ask by ear in 70 days?

python benchmarks/listening.py COUNTS.tsv COLUMN

COUNTS.tsv has a `word` column, and in COLUMN how often each word was an answer in some tests.
"""

import argparse
import csv
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.owl import Owl
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.listening.questions import HEARD_KINDS

DAYS = 70
RIGHT_SHARE = 0.8


def play(owl: Owl) -> tuple[set[str], list[int]]:
    """The words that were asked by ear, and each day's number of questions."""
    learner, rng = owl.learner("1"), Random(1)
    heard: set[str] = set()
    lengths = []
    for _day in range(DAYS):
        learner.send("/study")
        lengths.append(0)
        while question := learner.question:
            if question.kind in HEARD_KINDS:
                heard |= {question.entry.key, *other_spellings(question.entry.key)}
            learner.answer(rng.random() < RIGHT_SHARE)
            lengths[-1] += 1
        owl.wait(days=1)
    return heard, lengths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path)
    parser.add_argument("column")
    options = parser.parse_args()
    with options.counts.open(encoding="utf-8") as file:
        counts = {row["word"]: int(row[options.column]) for row in csv.DictReader(file, delimiter="\t")}
    with TemporaryDirectory() as folder:
        owl = Owl(Path(folder), voice=True)
        heard, lengths = play(owl)
        owl.close()
    share = sum(counts.get(word, 0) for word in heard) / sum(counts.values())
    print(f"{share:.0%} of {sum(counts.values())} answers were asked by ear")
    print(f"Questions a day: {sum(lengths) / DAYS:.0f} on average, {max(lengths)} at most")


if __name__ == "__main__":
    main()
