"""How many of the substitutes that reading questions use are credited as synonyms.

python -m benchmarks.paraphrases FILE... [--show]

A file is a .tsv with the columns word and substitute. Each substitute is given alone, as a first try.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.quiz.grading import Verdict, grade
from vocab_owl.core.quiz.questions import Kind, Question

CREDITED, WRONG, LEFT_OPEN, NEVER_ASKED = "credited", "marked wrong", "left to the learner", "never asked"


def outcome(word, substitute, lexicon):
    row = lexicon.bank.get(word)
    if row is None or not row.synonyms:
        return NEVER_ASKED
    marked = grade(Question(Kind.SYNONYMS, row.entry), substitute, lexicon, (), retried=False)
    if marked.synonyms.credited:
        return CREDITED
    return WRONG if marked.verdict is Verdict.WRONG else LEFT_OPEN


def report(path, lexicon, show):
    with path.open(encoding="utf-8", newline="") as file:
        pairs = [(row["word"], row["substitute"]) for row in csv.DictReader(file, delimiter="\t")]
    outcomes = {pair: outcome(*pair, lexicon) for pair in pairs}
    if show:
        for pair, got in outcomes.items():
            if got != CREDITED:
                print(got, *pair, sep="\t")
    counts = Counter(outcomes.values())
    asked = counts.total() - counts[NEVER_ASKED]
    shares = ", ".join(f"{counts[each] / asked:.1%} {each}" for each in (CREDITED, WRONG, LEFT_OPEN))
    print(f"{path.name}: the bank asks the synonyms of {asked} of {counts.total()} words; {shares}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each pair that is not credited")
    arguments = parser.parse_args()
    for path in arguments.files:
        report(path, shared_lexicon(), arguments.show)


if __name__ == "__main__":
    main()
