"""Whose push or reminder is due. A morning push is keyed by learner and local date, so none is sent twice."""

from datetime import datetime, time, timedelta
from enum import Enum, auto

from sqlalchemy import select
from sqlalchemy.orm import Session

from vocab_owl.core.scheduling.study_day import latest_date_past, moment_on
from vocab_owl.core.store.tables import Learner

MAX_PUSH_DELAY = timedelta(hours=12)
MAX_REMINDER_DELAY = timedelta(hours=2)
MAX_PLANNED_AHEAD = timedelta(days=2)  # no change of zone or of summer time plans one later
MORNINGS_BEFORE_REST = 14


class Push(Enum):
    MORNING = auto()
    FAREWELL = auto()
    REMINDER = auto()  # one that the learner asked for


def next_due(db: Session, now: datetime) -> Learner | None:
    """A push that is planned further ahead than any can be was planned by a wrong clock, and is due too."""
    for planned in (Learner.next_push_at, Learner.remind_at, Learner.next_evening_at):
        for is_due in (planned <= now, planned > now + MAX_PLANNED_AHEAD):
            if learner := db.scalar(
                select(Learner).where(is_due).order_by(planned).limit(1).with_for_update()
            ):
                return learner
    return None


def claim(learner: Learner, now: datetime) -> Push | None:
    """Takes all that is due for a learner, and plans the next. None if it is too late or already sent."""
    reminders = filter(None, (learner.remind_at, learner.next_evening_at))
    push = Push.REMINDER if any(at <= now <= at + MAX_REMINDER_DELAY for at in reminders) else None
    if _is_due(learner.remind_at, now):
        learner.remind_at = None
    if _is_due(learner.next_push_at, now):
        push = _claim_morning(learner, now) or push
    if push is Push.FAREWELL:
        rest(learner)
    else:
        plan_push(learner, now)
    return push


def plan_push(learner: Learner, now: datetime) -> None:
    learner.next_push_at = _next_time(learner, learner.push_time, now)
    learner.next_evening_at = _next_time(learner, learner.evening_time, now)


def rest(learner: Learner) -> None:
    """No pushes until the learner writes again."""
    learner.next_push_at = learner.next_evening_at = learner.remind_at = None


def heard_from(learner: Learner, now: datetime) -> None:
    learner.unanswered_pushes = 0
    if learner.next_push_at is None:
        plan_push(learner, now)


def _is_due(planned: datetime | None, now: datetime) -> bool:
    return planned is not None and not now < planned <= now + MAX_PLANNED_AHEAD


def _claim_morning(learner: Learner, now: datetime) -> Push | None:
    if learner.push_time is None:
        return None
    morning, last = latest_date_past(learner.push_time, now, learner.zone), learner.last_push_date
    too_late = now - moment_on(morning, learner.push_time, learner.zone) > MAX_PUSH_DELAY
    if too_late or (last and morning <= last <= morning + MAX_PLANNED_AHEAD):
        return None
    learner.last_push_date = morning
    learner.unanswered_pushes += 1
    return Push.FAREWELL if learner.unanswered_pushes > MORNINGS_BEFORE_REST else Push.MORNING


def _next_time(learner: Learner, at: time | None, now: datetime) -> datetime | None:
    if at is None or learner.paused:
        return None
    return moment_on(latest_date_past(at, now, learner.zone) + timedelta(days=1), at, learner.zone)
