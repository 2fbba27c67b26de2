"""A change too long for one transaction, done in pieces so that other learners get their turns.

The decision commits first. Whoever next opens the learner finishes it, so a kill leaves all or nothing.
A chore that fails is set aside with its remaining pieces, until the learner asks to try again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import func, select

from vocab_owl.core.errors import OwlError
from vocab_owl.core.store.tables import Chore, ChorePiece
from vocab_owl.core.trainer.study import Study

PIECE = 250  # words; another learner's message waits for up to three pieces

# Given a subject and where the last piece ended, it gives where this one did, or None when all is done.
Step = Callable[[Study, str, int], int | None]
_STEPS: dict[str, Step] = {}
_WITH_PIECES: set[str] = set()


class ChoreFailedError(OwlError):
    """The decision is committed, and only part of the work is done."""


def step(name: str) -> Callable[[Step], Step]:
    """Names a step. The name is stored with an unfinished chore, so it never changes."""
    return lambda function: _STEPS.setdefault(name, function)


def for_each_piece(name: str) -> Callable[[Callable[[Study, str, bytes], None]], Step]:
    """Names a step that is given, one by one, the pieces that its chore began with."""

    def name_step(work: Callable[[Study, str, bytes], None]) -> Step:
        _WITH_PIECES.add(name)

        @step(name)
        def take_piece(study: Study, subject: str, number: int) -> int | None:
            if piece := study.db.get(ChorePiece, (study.learner.id, number)):
                study.db.delete(piece)
                work(study, subject, piece.data)
            return number + 1 if piece and _has_piece(study, number + 1) else None

        return take_piece

    return name_step


def begin(study: Study, name: str, subject: str = "", pieces: Sequence[bytes] = ()) -> None:
    """Does the first piece at once, which for most learners is all of it."""
    while study.learner.chore:
        advance(study)
    first = 0
    if pieces:
        # After a gap, so that a failed chore's pieces stay its own.
        last = select(func.max(ChorePiece.number)).where(ChorePiece.learner_id == study.learner.id)
        first = (study.db.scalar(last) or 0) + 2
        study.db.add_all(
            ChorePiece(learner_id=study.learner.id, number=number, data=data)
            for number, data in enumerate(pieces, first)
        )
    study.learner.chore = Chore(name, subject, first)
    advance(study)


def advance(study: Study) -> None:
    """Does one piece. A chore's last piece may begin another chore."""
    if chore := study.learner.chore:
        study.learner.chore = None
        reached = _STEPS[chore.name](study, chore.subject, chore.reached)
        if reached is not None:
            study.learner.chore = replace(chore, reached=reached)


def set_aside(study: Study) -> None:
    if chore := study.learner.chore:
        study.learner.chore, study.learner.failed_chores = None, (*study.learner.failed_chores, chore)


def take_unreported(study: Study) -> bool:
    """Whether a chore has failed since this was last asked.

    One with pieces only adds, and is kept. Any other may delete, so it must be asked for anew.
    """
    failed = study.learner.failed_chores
    if all(chore.reported for chore in failed):
        return False
    kept = (chore for chore in failed if chore.name in _WITH_PIECES)
    study.learner.failed_chores = tuple(replace(chore, reported=True) for chore in kept)
    return True


def retry(study: Study) -> None:
    """Goes on with the oldest failed chore."""
    chore, *others = study.learner.failed_chores
    study.learner.chore, study.learner.failed_chores = replace(chore, reported=False), tuple(others)
    advance(study)


def _has_piece(study: Study, number: int) -> bool:
    piece = select(ChorePiece.number).filter_by(learner_id=study.learner.id, number=number)
    return study.db.scalar(piece) is not None
