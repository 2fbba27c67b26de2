"""How many of the listening paper's one-word answers does /study ask by ear in 70 days?

python -m benchmarks.listening COUNTS.tsv

The counts are those of count_usage.py. The list of answers was written with both sets in view, so its
plain coverage of them flatters it. The estimate for unseen tests takes one set as unseen: a word is
credited with its own answers there only if the other set has it too, and otherwise with the mean of
the words like it, by rank and by being a noun.
"""

import argparse
import csv
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.lexicon import shared_lexicon
from tests.support.owl import Owl
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.listening.questions import HEARD_KINDS

DAYS = 70
RIGHT_SHARE = 0.8
RANKS_ALIKE = 1000
MAX_RANK = 5000  # rarer words are in the counts only if some text holds them, so they get no credit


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


def unseen_share(rows: list[dict[str, str]], heard: set[str], seen: str, unseen: str) -> float:
    credit, alike = 0.0, defaultdict(list)
    for row in rows:
        if int(row[seen]):
            credit += int(row[unseen]) if row["word"] in heard else 0
        elif int(row["rank"]) < MAX_RANK:
            is_noun = [sense.pos for sense in shared_lexicon().own_senses(row["word"])[:1]] == ["n."]
            alike[int(row["rank"]) // RANKS_ALIKE, is_noun].append(row)
    for group in alike.values():
        credit += mean(int(row[unseen]) for row in group) * sum(row["word"] in heard for row in group)
    return credit / sum(int(row[unseen]) for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path)
    with parser.parse_args().counts.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with TemporaryDirectory() as folder:
        owl = Owl(Path(folder), voice=True)
        heard, lengths = play(owl)
        owl.close()
    for seen, unseen in (("answers_a", "answers_b"), ("answers_b", "answers_a")):
        total = sum(int(row[unseen]) for row in rows)
        plain = sum(int(row[unseen]) for row in rows if row["word"] in heard) / total
        estimate = unseen_share(rows, heard, seen, unseen)
        print(f"{unseen}: {plain:.0%} of {total} were asked by ear; as if unseen, {estimate:.0%}")
    print(f"Questions a day: {sum(lengths) / DAYS:.0f} on average, {max(lengths)} at most")


if __name__ == "__main__":
    main()
