"""Simulated learners. None of them uses the product's code, and the product sees only their answers."""

from datetime import UTC, datetime, timedelta
from math import exp, log, log2
from random import Random

from fsrs import Card, Rating, Scheduler


class Learner:
    """Days are numbers. A second answer on one day changes nothing."""

    def __init__(self, seed):
        self.dice = Random(seed)
        self.traces, self.last_seen = {}, {}

    def see(self, word, day):
        if word not in self.traces:
            self.traces[word], self.last_seen[word] = self.first_trace(day), day

    def answer(self, word, day):
        if day == self.last_seen[word]:
            return True
        correct = self.dice.random() < self.recall(word, day)
        self.traces[word] = self.next_trace(self.traces[word], self.last_seen[word], day, correct)
        self.last_seen[word] = day
        return correct

    def recall(self, word, day):
        last = self.last_seen[word]
        return 1 if day == last else self.chance(self.traces[word], last, day)

    def words_recalled(self, day):
        return sum(self.recall(word, day) for word in self.traces)


class DefaultFsrs(Learner):
    """Forgets as FSRS-6's default weights say. A card that is shown is a Hard review."""

    MODEL = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)

    def first_trace(self, day):
        return self.MODEL.review_card(Card(card_id=0), Rating.Hard, self._moment(day))[0]

    def chance(self, card, _last, day):
        return self.MODEL.get_card_retrievability(card, self._moment(day))

    def next_trace(self, card, _last, day, correct):
        return self.MODEL.review_card(card, Rating.Good if correct else Rating.Again, self._moment(day))[0]

    @staticmethod
    def _moment(day):
        return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(day)


class MaiMemo(Learner):
    """The DHP model of Ye, Su and Cao (KDD 2022), with the constants that MaiMemo fitted on its learners."""

    def first_trace(self, _day):
        difficulty = self.dice.randint(1, 10)
        return -1 / log2(0.925 - 0.05 * difficulty), difficulty

    def chance(self, trace, last, day):
        return 2 ** ((last - day) / trace[0])

    def next_trace(self, trace, last, day, correct):
        (half_life, difficulty), faded = trace, 1 - self.chance(trace, last, day)
        if correct:
            growth = exp(3.81) * difficulty**-0.534 * half_life**-0.127 * faded**0.97
            return half_life * (1 + growth), difficulty
        return exp(-0.041) * difficulty**-0.041 * half_life**0.377 * faded**-0.227, min(difficulty + 2, 18)


class ActR(Learner):
    """In the style of ACT-R, with made-up constants. Nothing was tuned on it.

    Every meeting, right or wrong, leaves a trace that fades by a power law, and the faster the stronger
    the word was at the time.
    """

    MIN_DECAY, DECAY_PER_STRENGTH = 0.2, 0.2
    THRESHOLD, NOISE, SPREAD_OF_WORDS = -0.45, 0.35, 0.3

    def first_trace(self, day):
        return self.dice.gauss(0, self.SPREAD_OF_WORDS), ((day, self.MIN_DECAY),)

    def chance(self, trace, _last, day):
        ease, meetings = trace
        return 1 / (1 + exp((self.THRESHOLD - ease - log(self._strength(meetings, day))) / self.NOISE))

    def next_trace(self, trace, _last, day, _correct):
        ease, meetings = trace
        decay = self.MIN_DECAY + self.DECAY_PER_STRENGTH * self._strength(meetings, day)
        return ease, (*meetings, (day, decay))

    @staticmethod
    def _strength(meetings, day):
        return sum((day - met) ** -decay for met, decay in meetings)


LEARNERS = {"FSRS default": DefaultFsrs, "MaiMemo": MaiMemo, "ACT-R": ActR}
