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

BAND_BY_SIZE = {3500: 6.5, 5000: 7.0, 7000: 7.5}
WORDS = 900
HARDER = range(3000, 20_000)  # the ranks of a passage's harder words
UNRANKED = 5000  # for phrases, and the few words that the dictionary lacks


def read_ranks(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        rows = [(row["word"], [int(row[name] or 0) for name in ("bnc", "frq")]) for row in csv.DictReader(file)]
    listed = {word.lower(): min(filter(None, ranks)) for word, ranks in rows if any(ranks)}
    return {
        word.key: min((listed[name] for name in spellings(word.key) if name in listed), default=None)
        for word in load_bank().words
    }


def spellings(word):
    return word, *other_spellings(word)


def read_counts(path, ranks):
    """Each harder word's rank and passages. A bank word that the file lacks gets the mean for its rank."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    counts, by_thousand = {}, Counter()
    for row in rows:
        rank, passages = int(row["rank"] or HARDER.stop), int(row["passages"] or 0)
        counts[next(filter(ranks.__contains__, spellings(row["word"])), row["word"])] = rank, passages
        by_thousand[rank // 1000] += passages
    print(
        f"The bank holds {sum(passages for word, (_, passages) in counts.items() if word in ranks)} "
        f"of the file's {by_thousand.total()} passage counts."
    )
    harder = {word: rank for word, rank in ranks.items() if rank and rank in HARDER}
    return {word: (rank, by_thousand[rank // 1000] / 1000) for word, rank in harder.items()} | counts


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
        study.learner.band = BAND_BY_SIZE[size]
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


def measure(given, size, ranks, counts):
    lacking = {word: (1 - chance(rank, size)) * passages for word, (rank, passages) in counts.items()}
    # Zipf's law in place of the counts, which favour the bank: its words were chosen from them.
    by_rank = {rank: (1 - chance(rank, size)) / rank for rank in HARDER}
    return (
        mean(chance(ranks[word], size) for word in given),
        sum(lacking.get(word, 0) for word in given) / sum(lacking.values()),
        sum(by_rank.get(ranks[word], 0) for word in given) / sum(by_rank.values()),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ecdict", type=Path)
    parser.add_argument("counts", type=Path)
    parser.add_argument("--learners", type=int, default=20, help="of each size; half of them always guess")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    ranks = read_ranks(arguments.ecdict)
    counts = read_counts(arguments.counts, ranks)
    print("size  placed  known  taught by counts  by rank  worst known  size in range  median size  ms a day")
    with TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, owl_data_dir=Path(folder), owl_database_url=None)
        app = App(settings, lambda: datetime(2027, 3, 1, tzinfo=UTC), Random(arguments.seed))
        for size in BAND_BY_SIZE:
            for placed in (False, True):
                runs = [
                    play(app, f"{arguments.seed}-{size}-{placed}-{n}", size, ranks, placed=placed, guesses=n % 2)
                    for n in range(arguments.learners if placed else 1)
                ]
                known, counted, ranked = zip(*(measure(run[1], size, ranks, counts) for run in runs), strict=True)
                line = f"{size}  {placed!s:6} {mean(known):6.1%} {mean(counted):17.1%} {mean(ranked):8.1%}"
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
