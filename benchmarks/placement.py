"""How well the course's first 900 words suit simulated learners, with and without the placement test.

python benchmarks/placement.py ECDICT.csv[.gz] PASSAGE_COUNTS.tsv [--learners N] [--seed N]

The counts have the columns word, passages and rank. The product sees neither file: only taps.
"""

import argparse
import csv
import gzip
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from vocab_owl.bot.app import App
from vocab_owl.bot.settings import Settings
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.trainer.levels import placement
from vocab_owl.core.trainer.planning import course

SIZES = (3500, 5000, 7000)
BAND = 7.0
WORDS = 900
HARDER = 3000  # the rank from which a passage's word counts
RAREST = 30_000
# Of the harder words in other passages, the share that the counts' first 1,500 words hold, and the
# share that the bank held before they were added. Both were measured when the counts were made.
FIRST_1500_SHARE, EARLIER_BANK_SHARE = 0.315, 0.225
TRUST_IN_COUNTS = 0.35  # an assumption: most counts are 1 or 2, and so largely chance
UNRANKED = 5000  # for phrases, and the few words that the dictionary lacks


def read_ranks(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        rows = [
            (row["word"], [int(row[name] or 0) for name in ("bnc", "frq")]) for row in csv.DictReader(file)
        ]
    listed = {word.lower(): min(filter(None, ranks)) for word, ranks in rows if any(ranks)}
    return {
        word.key: min((listed[name] for name in spellings(word.key) if name in listed), default=None)
        for word in load_bank().words
    }


def spellings(word):
    return word, *other_spellings(word)


def read_counts(path, ranks):
    """Each word's rank and weight, as counted and as modelled. An unlisted bank word gets its rank's mean."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    counts, by_thousand = {}, Counter()
    for row in rows:
        rank, passages = int(row["rank"] or RAREST), int(row["passages"] or 0)
        counts[next(filter(ranks.__contains__, spellings(row["word"])), row["word"])] = rank, passages
        by_thousand[rank // 1000] += passages
    print(
        f"The bank holds {sum(passages for word, (_, passages) in counts.items() if word in ranks)} "
        f"of the file's {by_thousand.total()} passage counts."
    )
    unlisted = {word: rank for word, rank in ranks.items() if (rank or 0) >= HARDER and word not in counts}
    means = {word: (rank, by_thousand[rank // 1000] / 1000) for word, rank in unlisted.items()}
    return counts | means, unseen_passages(counts, unlisted)


def unseen_passages(counts, unlisted):
    """The counts favour the bank, which was chosen from them. This draws them towards Zipf's law."""
    drawn = {
        word: (rank, TRUST_IN_COUNTS * passages + (1 - TRUST_IN_COUNTS) * HARDER / rank)
        for word, (rank, passages) in counts.items()
        if rank >= HARDER
    }
    scale = FIRST_1500_SHARE / sum(drawn[word][1] for word in list(counts)[:1500] if word in drawn)
    shares = {word: (rank, weight * scale) for word, (rank, weight) in drawn.items()}
    shares |= by_zipf(unlisted, EARLIER_BANK_SHARE)
    rest = 1 - sum(share for _, share in shares.values())
    return shares | by_zipf({rank: rank for rank in range(5000, RAREST, 50)}, rest)


def by_zipf(ranks, share):
    total = sum(1 / rank for rank in ranks.values())
    return {word: (rank, share / total / rank) for word, rank in ranks.items()}


def chance(rank, size):
    return 1 / (1 + ((rank or UNRANKED) / size) ** 2.5)


def take_test(study, known, guesses, rng):
    answers = []
    for _ in range(placement.LENGTH):
        question = placement.next_question(study, answers)
        unsure = rng.choice(question.options) if guesses else ""
        answers.append((question, question.solution if question.entry.key in known else unsure))
    return placement.finish(study, answers)


def play(app, name, size, ranks, *, placed, guesses):
    """The estimate, the first words, and the seconds that each day's choice took."""
    rng = Random(name)
    known = {word for word, rank in ranks.items() if rng.random() < chance(rank, size)}
    with app.study(name) as study:
        study.learner.band = BAND
        estimate = take_test(study, known, guesses, rng) if placed else None
    given, seconds = [], []
    start = app.clock()
    while len(given) < WORDS:
        app.clock = lambda: start + timedelta(days=len(seconds))
        with app.study(name) as study:
            before = time.process_time()
            given += [word.key for word in course.give_words(study).words]
            seconds.append(time.process_time() - before)
    return estimate, given, seconds


def taught(given, size, weights):
    lacking = {word: (1 - chance(rank, size)) * weight for word, (rank, weight) in weights.items()}
    return sum(lacking.get(word, 0) for word in given) / sum(lacking.values())


def measure(given, size, ranks, counts):
    return mean(chance(ranks[word], size) for word in given), *(taught(given, size, each) for each in counts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ecdict", type=Path)
    parser.add_argument("counts", type=Path)
    parser.add_argument("--learners", type=int, default=20, help="of each size; half of them always guess")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    ranks = read_ranks(arguments.ecdict)
    counts = read_counts(arguments.counts, ranks)
    print("size  placed  known  taught by counts   unseen  worst known  size in range  median size  ms a day")
    with TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, owl_data_dir=Path(folder), owl_database_url=None)
        app = App(settings, lambda: datetime(2027, 3, 1, tzinfo=UTC), Random(arguments.seed))
        for size in SIZES:
            for placed in (False, True):
                runs = [
                    play(
                        app,
                        f"{arguments.seed}-{size}-{placed}-{n}",
                        size,
                        ranks,
                        placed=placed,
                        guesses=n % 2,
                    )
                    for n in range(arguments.learners if placed else 1)
                ]
                known, counted, unseen = zip(
                    *(measure(run[1], size, ranks, counts) for run in runs), strict=True
                )
                line = f"{size}  {placed!s:6} {mean(known):6.1%} {mean(counted):17.1%} {mean(unseen):8.1%}"
                if placed:
                    ranges = [run[0].likely_range for run in runs]
                    line += (
                        f" {max(known):12.1%} {mean(least <= size <= most for least, most in ranges):14.0%}"
                        f" {median(run[0].size for run in runs):12.0f}"
                        f" {1000 * median(each for run in runs for each in run[2]):9.1f}"
                    )
                print(line, flush=True)
        app.database.close()


if __name__ == "__main__":
    main()
