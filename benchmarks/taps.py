"""Can a tap be got right without knowing the word?

python -m benchmarks.taps [--days N]

Two learners of 4,500 words go through /study: one says 不会 to a new word that they do not know, and one
always guesses. Both get four in five of the other questions right.
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.owl import Owl
from vocab_owl.core.lexicon.difficulty import chance_known, rank_with_base
from vocab_owl.core.quiz.questions import Kind, brief_option
from vocab_owl.core.trainer.practice.modes import Mode

SIZE = 4500
RIGHT_SHARE = 0.8
DAYS_TO_SETTLE = 8  # for the last lucky taps to be checked


def is_only_one_taught(question, words):
    taught = {brief_option(question.kind, word.entry) for word in words if word.key != question.entry.key}
    return taught.isdisjoint(question.options)


def play(owl, guesses, days):
    learner, rng, bank = owl.learner("1"), Random(1), owl.app.lexicon.bank
    known = {word.key for word in bank.words if rng.random() < chance_known(rank_with_base(word), SIZE)}
    counts, confirmed, missed, asked = Counter(), set(), set(), Counter()
    for day in range(days + DAYS_TO_SETTLE):
        learner.send("/study")
        words = list(learner.words().values())
        while question := learner.question:
            key, mode = question.entry.key, learner.state.round.mode
            if mode is Mode.REVIEW and question.kind in (Kind.PICK_MEANING, Kind.PICK_WORD):
                counts.update(taps=1, given_away=is_only_one_taught(question, words))
            if mode is Mode.CONFIRM and day < days:
                confirmed.add(key)
            is_untaught = mode is Mode.CONFIRM or (key in confirmed and key not in missed)
            if not is_untaught or mode is Mode.LISTENING:
                learner.answer(rng.random() < RIGHT_SHARE)
                continue
            asked[key] += 1
            if key in known or (
                guesses and question.options and rng.choice(question.options) == question.solution
            ):
                learner.answer()
            else:
                missed.add(key)
                learner.answer(right=False) if guesses else learner.press("不会")
        owl.wait(days=1)
    unknown, already_known = confirmed - known, confirmed & known
    print(
        f"{'Guesses' if guesses else 'Says 不会'}:",
        f"only the right option was taught in {counts['given_away']} of {counts['taps']} tap reviews;",
        f"{len(unknown - missed)} of {len(unknown)} unknown words were passed over by luck;",
        f"{len(already_known)} known words cost {sum(map(asked.get, already_known))} questions",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20)
    days = parser.parse_args().days
    for guesses in (False, True):
        with TemporaryDirectory() as folder, closing(Owl(Path(folder), voice=True)) as owl:
            play(owl, guesses, days)


if __name__ == "__main__":
    main()
