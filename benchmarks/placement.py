"""How well the course's first 900 words suit simulated learners.

python -m benchmarks.placement COUNTS.tsv ECDICT.csv[.gz] [--learners N] [--seed N]

The course is ordered by set a of the counts (see count_usage.py) and measured on set b. A learner knows
a word with the chance 1 / (1 + (rank / size) ** 2.5), and the product sees only their taps. The first
table follows placement; the second shows how fast answers alone move a learner who skipped it.
"""

import argparse
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.count_usage import read_counts, read_ranks, usage_of_bank
from vocab_owl.bot.app import App
from vocab_owl.bot.settings import Settings
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.usage import load_usage
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.store.tables import Review
from vocab_owl.core.trainer.levels import estimate, placement
from vocab_owl.core.trainer.planning import course

SIZES = (3500, 5000, 7000)
WORDS = 900
COMMONEST = 1500  # these count as nobody's unknown words
UNRANKED = 5000  # for phrases, and the few words that no list ranks
START = datetime(2027, 3, 1, tzinfo=UTC)
PAPERS = ("passages", "transcripts", "essays")
RIGHT_AFTER_CARD, LUCK = 0.85, 0.25


def chance(rank, size):
    return 1 / (1 + (rank / size) ** 2.5)


def rank_of(key):
    return load_usage()[key].rank if key in load_usage() else UNRANKED


def known_words(size, rng):
    return {word.key for word in load_bank().words if rng.random() < chance(rank_of(word.key), size)}


def take_test(study, known, guesses, rng):
    answers = []
    for _ in range(placement.LENGTH):
        question = placement.next_question(study, answers)
        unsure = rng.choice(question.options) if guesses else ""
        answers.append((question, question.solution if question.entry.key in known else unsure))
    return placement.finish(study, answers)


def first_words(app, name, size, guesses):
    """The placement test's result, and the words that follow it."""
    rng = Random(name)
    app.clock = lambda: START
    with app.study(name) as study:
        result = take_test(study, known_words(size, rng), guesses, rng)
    given = []
    for day in range(WORDS // 15):
        app.clock = lambda day=day: START + timedelta(days=day)
        with app.study(name) as study:
            given += [load_bank().for_entry(word.entry) for word in course.give_words(study).words]
    return result, given


def measure(given, size, unseen):
    """A second sense counts as its word, so nearly always as known. A phrase counts as never met."""
    lemmas = [next(filter(unseen.get, (word.key, *other_spellings(word.key))), None) for word in given]

    def unknown_texts(names, paper):
        beyond = (unseen[name] for name in names if name and unseen[name].rank > COMMONEST)
        return sum((1 - chance(usage.rank, size)) * getattr(usage.texts, paper) for usage in beyond)

    return (
        mean(chance(rank_of(word.key), size) for word in given),
        mean(
            not (lemma and any(getattr(unseen[lemma].texts, paper) for paper in PAPERS)) for lemma in lemmas
        ),
        *(unknown_texts(set(lemmas), paper) / unknown_texts(unseen, paper) for paper in PAPERS),
        mean(chance(rank_of(word.key), size) for word in given if not word.is_second_sense),
    )


def sizes_without_placement(app, name, size, days):
    """The estimate after each day of a band 6.5 learner who only answers."""
    rng = Random(name)
    known, sizes = known_words(size, rng), []
    for day in range(days):
        app.clock = lambda day=day: START + timedelta(days=day)
        with app.study(name) as study:
            waiting = course.give_words(study).words
            while waiting:
                word = waiting.pop()
                has_no_card = bool(course.to_confirm(study, [word]))
                right = word.key in known or rng.random() < (LUCK if has_no_card else RIGHT_AFTER_CARD)
                study.db.add(logged_tap(study, word, "confirm" if has_no_card else "learn", right))
                if right and has_no_card:
                    waiting += course.mark_known(study, [word])
            sizes.append(estimate.current(study).size)
    return sizes


def logged_tap(study, word, mode, right):
    return Review(
        learner_id=study.learner.id,
        word_id=word.id,
        word=word.key,
        item="",
        mode=mode,
        kind="pick_meaning",
        answer="",
        correct=right,
        at=study.now,
        on=study.today,
        day=1,
    )


def report_placed(app, unseen, learners):
    print("size  known  never met  passages  transcripts  essays  known, senses apart  size in range")
    for size in SIZES:
        runs = [first_words(app, f"placed-{size}-{n}", size, guesses=n % 2) for n in range(learners)]
        figures = [*map(mean, zip(*(measure(given, size, unseen) for _, given in runs), strict=True))]
        figures.append(mean(least <= size <= most for least, most in (run[0].likely_range for run in runs)))
        widths = (6, 10, 9, 12, 7, 20, 14)
        print(size, *(f"{each:{width}.1%}" for each, width in zip(figures, widths, strict=True)), flush=True)


def report_unplaced(app, learners):
    print("size  median estimate after day 1, 2, 3, 4, 5")
    for size in (2500, *SIZES):
        runs = [sizes_without_placement(app, f"unplaced-{size}-{n}", size, 5) for n in range(learners)]
        print(size, *(f"{median(day):6.0f}" for day in zip(*runs, strict=True)), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path)
    parser.add_argument("ecdict", type=Path)
    parser.add_argument("--learners", type=int, default=20, help="of each size; half of them always guess")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    # The shipped counts hold both sets, so they are swapped for set a before anything is ordered.
    load_usage().update(usage_of_bank(read_counts(arguments.counts, "aa"), read_ranks(arguments.ecdict)))
    with TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, owl_data_dir=Path(folder), owl_database_url=None)
        app = App(settings, lambda: START, Random(arguments.seed))
        report_placed(app, read_counts(arguments.counts, "b"), arguments.learners)
        report_unplaced(app, arguments.learners)
        app.database.close()


if __name__ == "__main__":
    main()
