"""The learner's clock: which study day it is, and when the morning push falls."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

ROLLOVER = timedelta(hours=4)


def study_date(now: datetime, zone: ZoneInfo) -> date:
    """A study day starts at 04:00 on the learner's wall clock."""
    return (now.astimezone(zone) - ROLLOVER).date()


def moment_on(day: date, at: time, zone: ZoneInfo) -> datetime:
    """A repeated hour gives its first pass, and a skipped one the hour after."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def latest_date_past(at: time, now: datetime, zone: ZoneInfo) -> date:
    """The last local date on which the clock has reached `at`."""
    today = now.astimezone(zone).date()
    return today if moment_on(today, at, zone) <= now else today - timedelta(days=1)
