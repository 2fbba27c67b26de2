"""How many words a learner knows: a first estimate, and what their days have shown since."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from math import exp, log, sqrt

from sqlalchemy import func, select

from vocab_owl.core.lexicon.difficulty import chance_known, rank_with_base
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import profile
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Language

DEFAULT_BAND = 6.5
SLIP = 0.03  # the chance of missing a word that one knows
_LUCK = 0.2  # the chance of tapping the right meaning of a word that one does not know
_SIZE_BY_BAND = ((7.5, 7000), (7.0, 5200), (6.5, 4300), (6.0, 3500), (0.0, 2500))
_SIZE_BY_LEVEL = {1: 2200, 2: 3700, 3: 5200, 4: 7500}
_BAND_SPREAD = 0.35  # a target says little, so the first answers soon outweigh it
_SIZES = [500 * 1.1**step for step in range(40)]  # up to 20,000
_MAX_WORDS_WEIGHED = 150
# Learners differ in how readily they tick a word that they know, and in how well a new card sticks.
# Each pair is tried, by how common it is, so that a habit is not taken for a vocabulary.
_HABITS = [
    (ticks, recalls, weight)
    for ticks in (0.05, 0.7)
    for recalls, weight in ((0.3, 0.5), (0.55, 1), (0.75, 1), (0.9, 2))
]


@dataclass(frozen=True, slots=True)
class Estimate:
    size: float
    spread: float  # the standard deviation of the size's logarithm

    @property
    def likely_range(self) -> tuple[int, int]:
        """Holds the true size about nine times in ten."""
        margin = exp(1.645 * self.spread)
        return int(round(self.size / margin, -2)), int(round(self.size * margin, -2))

    @property
    def level(self) -> int:
        return min(_SIZE_BY_LEVEL, key=lambda level: abs(log(_SIZE_BY_LEVEL[level] / self.size)))

    def given(self, likelihood: Callable[[float], float]) -> "Estimate":
        """Bayes' rule, for evidence that has this likelihood at each size."""
        weights = {
            log(size): exp(-0.5 * (log(size / self.size) / self.spread) ** 2) * likelihood(size)
            for size in _SIZES
        }
        total = sum(weights.values())
        if not total:  # a restored estimate may lie far from every size
            return self
        mean = sum(value * weight for value, weight in weights.items()) / total
        variance = sum((value - mean) ** 2 * weight for value, weight in weights.items()) / total
        return Estimate(exp(mean), sqrt(variance))


class _Sign(IntEnum):
    TICKED = auto()
    RIGHT = auto()  # at the first answer after its card
    WRONG = auto()
    RIGHT_UNSEEN = auto()  # asked before any card
    WRONG_UNSEEN = auto()


def target_band(study: Study) -> float:
    return study.learner.band or profile.read(study.folder).goal_band or DEFAULT_BAND


def is_placed(study: Study) -> bool:
    return study.learner.placed_on is not None


def level(study: Study) -> int:
    return first(study).level


def first(study: Study) -> Estimate:
    """The placement test's result, or else what the target band suggests."""
    if study.learner.vocab_size and study.learner.vocab_spread:
        return Estimate(study.learner.vocab_size, study.learner.vocab_spread)
    band = target_band(study)
    return Estimate(next(size for least, size in _SIZE_BY_BAND if band >= least), _BAND_SPREAD)


def current(study: Study) -> Estimate:
    """Worked out afresh from the latest words, so an answer that is taken back leaves no trace."""
    return _updated(first(study), tuple(_signs(study)))


@lru_cache(maxsize=64)
def _updated(estimate: Estimate, signs: tuple[tuple[float, _Sign], ...]) -> Estimate:
    return estimate.given(lambda size: _likelihood(signs, size)) if signs else estimate


def _likelihood(signs: Sequence[tuple[float, _Sign]], size: float) -> float:
    chances = [(chance_known(word_rank, size), sign) for word_rank, sign in signs]
    total = 0.0
    for ticks, recalls, weight in _HABITS:
        if_known_or_not = {
            _Sign.TICKED: (ticks, 0.0),
            _Sign.RIGHT: ((1 - ticks) * (1 - SLIP), recalls),
            _Sign.WRONG: ((1 - ticks) * SLIP, 1 - recalls),
            _Sign.RIGHT_UNSEEN: (1 - SLIP, _LUCK),
            _Sign.WRONG_UNSEEN: (SLIP, 1 - _LUCK),
        }
        likelihood = weight
        for known, sign in chances:
            if_known, if_not = if_known_or_not[sign]
            likelihood *= known * if_known + (1 - known) * if_not
        total += likelihood
    return total


def _signs(study: Study) -> list[tuple[float, _Sign]]:
    """The rank of each bank word lately answered or marked known, and what the learner made of it."""
    query = select(Word.key, Word.progress).where(
        Word.learner_id == study.learner.id,
        Word.language == Language.EN,
        (Word.started_on.is_not(None) & ~Word.captured) | (Word.library == Library.KNOWN),
    )
    if study.learner.placed_on:
        query = query.where(func.coalesce(Word.started_on, Word.moved_on) >= study.learner.placed_on)
    latest = study.db.execute(query.order_by(Word.id.desc()).limit(_MAX_WORDS_WEIGHED)).all()
    answers, bank = _first_answers(study, [row.key for row in latest]), study.lexicon.bank
    signs = []
    for row in latest:
        sign = answers.get(row.key)
        if row.progress.mastery and row.progress.mastery.declared and sign in (None, _Sign.RIGHT):
            sign = _Sign.TICKED
        # A word with a second sense says little: the answer may be about either sense.
        if sign and (listed := bank.get(row.key)) and not bank.second_sense(row.key):
            signs.append((rank_with_base(listed), sign))
    return signs


def _first_answers(study: Study, keys: Sequence[str]) -> dict[str, _Sign]:
    log_rows = select(Review.id, Review.word, Review.correct, Review.mode, Review.reverses).where(
        Review.learner_id == study.learner.id,
        Review.word.in_(keys),
        Review.word_id.is_not(None),
        ~Review.hinted,
    )
    rows = study.db.execute(log_rows.order_by(Review.id.desc())).all()
    reversed_ids = {row.reverses for row in rows}
    return {row.word: _sign_of(row.mode, row.correct) for row in rows if row.id not in reversed_ids}


def _sign_of(mode: str, correct: bool) -> _Sign:
    if mode == Mode.CONFIRM:
        return _Sign.RIGHT_UNSEEN if correct else _Sign.WRONG_UNSEEN
    return _Sign.RIGHT if correct else _Sign.WRONG
