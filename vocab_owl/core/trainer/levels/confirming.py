"""What one right tap on a probably known word is worth. It may have been luck."""

from datetime import timedelta

from sqlalchemy import select

from vocab_owl.core.lexicon.difficulty import chance_known, rank_with_base
from vocab_owl.core.scheduling import ladder
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

_SURELY_KNOWN = 0.85  # above this chance, even a guesser's right tap is luck only 1 time in 25
_MISSES_WEIGHED = 3


def pass_over(study: Study, word: Word) -> None:
    """Gives the word's place in the day to another. It is known, unless the tap may have been a guess.

    Then only the ladder's last review is left: by that time a lucky tap is forgotten.
    """
    may_be_luck = _has_been_guessing(study) and not _is_surely_known(study, word)
    course.mark_known(study, [word])
    if may_be_luck:
        due = study.today + timedelta(ladder.GAPS[-1])
        last_rung = ladder.Ladder(days.latest_number(study), len(ladder.GAPS) - 1, due)
        records.set_progress(study, word, Progress(ladder=last_rung))


def _has_been_guessing(study: Study) -> bool:
    """One who does not guess misses by saying 不会, and not by tapping a wrong option."""
    misses = select(Review.tapped).where(
        Review.learner_id == study.learner.id, Review.mode == Mode.CONFIRM, ~Review.correct
    )
    return any(study.db.scalars(misses.order_by(Review.id.desc()).limit(_MISSES_WEIGHED)))


def _is_surely_known(study: Study, word: Word) -> bool:
    listed = study.lexicon.bank.for_entry(word.entry)
    size = estimate.current(study).size
    return listed is not None and chance_known(rank_with_base(listed), size) >= _SURELY_KNOWN
