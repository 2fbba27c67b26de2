"""How many words a learner knows: a first estimate, and what their days have shown since."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from math import exp, log, sqrt

from sqlalchemy import func, select

from vocab_owl.core.lexicon.difficulty import chance_known, rank
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import profile
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Language

DEFAULT_BAND = 6.5
SLIP = 0.03  # the chance of missing a word that one knows
_FIRST_LEVEL_BY_BAND = ((7.5, 4), (7.0, 3), (6.0, 2), (0.0, 1))
_SIZE_BY_LEVEL = {1: 2200, 2: 3500, 3: 5200, 4: 7500}
_BAND_SPREAD = 0.25
_SIZES = [500 * 1.1**step for step in range(40)]  # up to 20,000
_WORDS_WEIGHED = 150
# Learners differ in how readily they tick a word that they know, and in how well a new card sticks.
# Each pair is tried, so that a habit is not taken for a vocabulary.
_HABITS = [(ticks, recalls) for ticks in (0.05, 0.7) for recalls in (0.55, 0.8)]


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
    RIGHT = auto()  # at the first answer
    WRONG = auto()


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
    first_level = next(level for least, level in _FIRST_LEVEL_BY_BAND if band >= least)
    return Estimate(_SIZE_BY_LEVEL[first_level], _BAND_SPREAD)


def current(study: Study) -> Estimate:
    """Worked out afresh from the latest words, so an answer that is taken back leaves no trace."""
    signs = _signs(study)
    if not signs:
        return first(study)
    return first(study).given(lambda size: _likelihood(signs, size))


def _likelihood(signs: Sequence[tuple[float, _Sign]], size: float) -> float:
    chances = [(chance_known(word_rank, size), sign) for word_rank, sign in signs]
    total = 0.0
    for ticks, recalls in _HABITS:
        if_known_or_not = {
            _Sign.TICKED: (ticks, 0.0),
            _Sign.RIGHT: ((1 - ticks) * (1 - SLIP), recalls),
            _Sign.WRONG: ((1 - ticks) * SLIP, 1 - recalls),
        }
        likelihood = 1.0
        for known, sign in chances:
            if_known, if_not = if_known_or_not[sign]
            likelihood *= known * if_known + (1 - known) * if_not
        total += likelihood
    # The root halves the weight of this evidence, which is much less tidy than a test's.
    return sqrt(total)


def _signs(study: Study) -> list[tuple[float, _Sign]]:
    """The rank of each bank word lately answered or marked known, and what the learner made of it."""
    query = select(Word.key, Word.progress).where(
        Word.learner_id == study.learner.id,
        Word.language == Language.EN,
        (Word.started_on.is_not(None) & ~Word.captured) | (Word.library == Library.KNOWN),
    )
    if study.learner.placed_on:
        query = query.where(func.coalesce(Word.started_on, Word.moved_on) >= study.learner.placed_on)
    latest = dict(study.db.execute(query.order_by(Word.id.desc()).limit(_WORDS_WEIGHED)).all())
    answers = _first_answers(study, list(latest))
    signs = []
    for key, progress in latest.items():
        sign = answers.get(key)
        if progress.mastery and progress.mastery.declared and sign is not _Sign.WRONG:
            sign = _Sign.TICKED
        if sign and (listed := study.lexicon.bank.get(key)):
            signs.append((rank(listed), sign))
    return signs


def _first_answers(study: Study, keys: Sequence[str]) -> dict[str, _Sign]:
    log_rows = select(Review.id, Review.word, Review.correct, Review.reverses).where(
        Review.learner_id == study.learner.id,
        Review.word.in_(keys),
        Review.word_id.is_not(None),
        ~Review.hinted,
    )
    rows = study.db.execute(log_rows.order_by(Review.id.desc())).all()
    reversed_ids = {row.reverses for row in rows}
    return {
        row.word: _Sign.RIGHT if row.correct else _Sign.WRONG for row in rows if row.id not in reversed_ids
    }
