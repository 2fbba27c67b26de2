"""A change too long for one transaction, done in pieces so that other learners get their turns.

The decision commits first. Whoever next opens the learner finishes it, so a kill leaves all or nothing.
"""

from collections.abc import Callable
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


def begin(study: Study, name: str, subject: str = "") -> None:
    """Does the first piece at once, which for most learners is all of it."""
    while study.learner.chore:
        advance(study)
    study.learner.chore = Chore(name, subject)
    advance(study)


def advance(study: Study) -> None:
    if chore := study.learner.chore:
        reached = _STEPS[chore.name](study, chore.subject, chore.reached)
        study.learner.chore = None if reached is None else replace(chore, reached=reached)


def abandon(study: Study) -> None:
    study.db.execute(delete(ChorePiece).where(ChorePiece.learner_id == study.learner.id))
    study.learner.chore = None
