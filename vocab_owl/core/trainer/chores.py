"""A change too long for one transaction, done in pieces so that other learners get their turns.

The decision commits first. Whoever next opens the learner finishes it, so a kill leaves all or nothing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sqlalchemy import delete

from vocab_owl.core.store.tables import Chore, ChorePiece
from vocab_owl.core.trainer.study import Study

PIECE = 250  # words; another learner's message waits for up to three pieces

# Given a subject and where the last piece ended, it gives where this one did, or None when all is done.
Step = Callable[[Study, str, int], int | None]
_STEPS: dict[str, Step] = {}


def step(name: str) -> Callable[[Step], Step]:
    """Names a step. The name is stored with an unfinished chore, so it never changes."""
    return lambda function: _STEPS.setdefault(name, function)


def for_each_piece(name: str) -> Callable[[Callable[[Study, str, bytes], None]], Step]:
    """Names a step that is given, one by one, the pieces that its chore began with."""

    def name_step(work: Callable[[Study, str, bytes], None]) -> Step:
        @step(name)
        def take_piece(study: Study, subject: str, number: int) -> int | None:
            if piece := study.db.get(ChorePiece, (study.learner.id, number)):
                study.db.delete(piece)
                work(study, subject, piece.data)
            return number + 1 if study.db.get(ChorePiece, (study.learner.id, number + 1)) else None

        return take_piece

    return name_step


def begin(study: Study, name: str, subject: str = "", pieces: Iterable[bytes] = ()) -> None:
    """Does the first piece at once, which for most learners is all of it."""
    while study.learner.chore:
        advance(study)
    study.db.add_all(
        ChorePiece(learner_id=study.learner.id, number=number, data=data)
        for number, data in enumerate(pieces)
    )
    study.db.flush()
    study.learner.chore = Chore(name, subject)
    advance(study)


def advance(study: Study) -> None:
    if chore := study.learner.chore:
        reached = _STEPS[chore.name](study, chore.subject, chore.reached)
        study.learner.chore = None if reached is None else replace(chore, reached=reached)


def abandon(study: Study) -> None:
    study.db.execute(delete(ChorePiece).where(ChorePiece.learner_id == study.learner.id))
    study.learner.chore = None
