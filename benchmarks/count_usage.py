"""Writes the bank's usage.tsv: each course word's rank, and how many exam texts hold it.

python -m benchmarks.count_usage COUNTS.tsv ECDICT.csv[.gz]

The counts have the columns word, rank, and passages, transcripts, essays and answers for two sets of
texts (passages_a, passages_b). ECDICT gives the BNC or COCA rank of a word that no text holds.
"""

import argparse
import csv
import gzip
from pathlib import Path

from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.data_files import DATA
from vocab_owl.core.lexicon.usage import ByPaper, Usage
from vocab_owl.core.lexicon.variants import other_spellings


def read_counts(path, sets):
    """Each lemma's usage in two sets of texts: "ab", or "aa" to let one set stand for both."""
    with path.open(encoding="utf-8", newline="") as file:
        return {
            row["word"]: Usage(
                int(row["rank"]),
                ByPaper(*(sum(int(row[f"{paper}_{name}"]) for name in sets) for paper in ByPaper._fields)),
            )
            for row in csv.DictReader(file, delimiter="\t")
        }


def read_ranks(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        rows = [
            (row["word"], [int(row[name] or 0) for name in ("bnc", "frq")]) for row in csv.DictReader(file)
        ]
    return {word.lower(): min(filter(None, ranks)) for word, ranks in rows if any(ranks)}


def usage_of_bank(counts, ranks):
    usage = {}
    bank = load_bank()
    for key in {key for word in (*bank.words, *bank.second_senses) for key in (word.key, word.base)} - {""}:
        spellings = (key, *other_spellings(key))
        if counted := [counts[name] for name in spellings if name in counts]:
            usage[key] = min(counted, key=lambda each: each.rank)
        elif ranked := [ranks[name] for name in spellings if name in ranks]:
            usage[key] = Usage(min(ranked), ByPaper())
    return usage


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path)
    parser.add_argument("ecdict", type=Path)
    arguments = parser.parse_args()
    usage = usage_of_bank(read_counts(arguments.counts, "ab"), read_ranks(arguments.ecdict))
    rows = [("word", "rank", *ByPaper._fields)]
    rows += [(word, each.rank, *each.texts) for word, each in sorted(usage.items())]
    (DATA / "usage.tsv").write_text(
        "".join("\t".join(map(str, row)) + "\n" for row in rows), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
