"""Whose morning push is due. A push is keyed by learner and local date, so none is sent twice."""

from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from vocab_owl.core.scheduling.study_day import latest_date_past, moment_on
from vocab_owl.core.store.tables import Learner

LATEST_PUSH = timedelta(hours=12)
FURTHEST_PUSH = timedelta(days=2)  # no change of zone or of summer time plans one later
MORNINGS_BEFORE_REST = 14


class Push(Enum):
    MORNING = auto()
    FAREWELL = auto()


def next_due(db: Session, now: datetime) -> Learner | None:
    """A push that is planned further ahead than any can be was planned by a wrong clock, and is due too."""

    def first(condition: ColumnElement[bool]) -> Learner | None:
        query = select(Learner).where(condition).order_by(Learner.next_push_at)
        return db.scalar(query.limit(1).with_for_update())

    return first(Learner.next_push_at <= now) or first(Learner.next_push_at > now + FURTHEST_PUSH)


def claim(learner: Learner, now: datetime) -> Push | None:
    """Takes a due learner's push and plans the next. None if this morning's is too late or already sent."""
    push = None
    if learner.push_time is not None:
        morning = latest_date_past(learner.push_time, now, learner.zone)
        on_time = now - moment_on(morning, learner.push_time, learner.zone) <= LATEST_PUSH
        last = learner.last_push_date
        if on_time and (last is None or not morning <= last <= morning + FURTHEST_PUSH):
            push = Push.FAREWELL if learner.unanswered_pushes >= MORNINGS_BEFORE_REST else Push.MORNING
            learner.last_push_date = morning
            learner.unanswered_pushes += 1
    if push is Push.FAREWELL:
        rest(learner)
    else:
        plan_push(learner, now)
    return push


def plan_push(learner: Learner, now: datetime) -> None:
    if learner.push_time is None or learner.paused:
        learner.next_push_at = None
        return
    morning = latest_date_past(learner.push_time, now, learner.zone) + timedelta(days=1)
    learner.next_push_at = moment_on(morning, learner.push_time, learner.zone)


def rest(learner: Learner) -> None:
    """No pushes until the learner writes again."""
    learner.next_push_at = None


def heard_from(learner: Learner, now: datetime) -> None:
    learner.unanswered_pushes = 0
    if learner.next_push_at is None:
        plan_push(learner, now)
