"""Each Anki note's due date and past answers."""

import json
import sqlite3
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from vocab_owl.core.capture.sources.containers import table_names
from vocab_owl.core.capture.sources.limits import past
from vocab_owl.core.draft import PastStudy

MAX_REVIEWS = 1_000_000

_DAY = 86_400
_EPOCH = date(1970, 1, 1)
_LAST_DAY = (date(2200, 1, 1) - _EPOCH).days
_BEIJING = -480  # minutes west of UTC, for a deck that names no zone
_ROLLOVER_HOUR = 4
_FIRST_TIMESTAMP = 1_000_000_000  # a card in learning is due at a time, and any other on a numbered day

# Type 0 is a new card, or one that was reset. A filtered deck keeps the true date in odue.
# A suspended card (queue -1) counts only where the note has no other.
_STUDIED_CARDS = """
    SELECT nid, queue = -1, CASE WHEN odid AND odue THEN odue ELSE due END FROM cards WHERE type > 0
"""
# Ease 1 is Again, and 0 a date set by hand. With min(), SQLite takes the ease from the day's first row.
_FIRST_ANSWERS = """
    SELECT nid, (revlog.id / 1000 + ?) / 86400 AS day, ease > 1, min(revlog.id)
    FROM revlog JOIN cards ON cards.id = revlog.cid
    WHERE ease > 0 GROUP BY nid, day ORDER BY nid, day
"""


@dataclass(frozen=True, slots=True)
class _Calendar:
    """Anki's days, counted from 1970."""

    first: int  # the day on which the collection was made, from which due dates count
    shift: int  # seconds to add to a time, so that the learner's day starts at a multiple of a day

    def due_day(self, due: int) -> int:
        return (due + self.shift) // _DAY if due > _FIRST_TIMESTAMP else self.first + due


def progress_by_note(db: sqlite3.Connection) -> dict[int, PastStudy]:
    """A note with several cards is due with the earliest, and has the answers of all."""
    if db.execute("SELECT count(*) FROM revlog").fetchone()[0] > MAX_REVIEWS:
        raise past(f"复习记录超过了 {MAX_REVIEWS:,} 条")
    calendar = _calendar(db)
    cards: defaultdict[int, list[tuple[bool, int]]] = defaultdict(list)
    for note_id, suspended, due in db.execute(_STUDIED_CARDS):
        if 0 < (day := calendar.due_day(due)) < _LAST_DAY:
            cards[note_id].append((suspended, day))
    answers: defaultdict[int, list[tuple[date, bool]]] = defaultdict(list)
    for note_id, day, right, _ in db.execute(_FIRST_ANSWERS, [calendar.shift]):
        if 0 < day < _LAST_DAY:
            answers[note_id].append((_date(day), bool(right)))
    return {note: PastStudy(_date(min(days)[1]), tuple(answers[note])) for note, days in cards.items()}


def _calendar(db: sqlite3.Connection) -> _Calendar:
    created, old_settings = db.execute("SELECT crt, conf FROM col").fetchone()
    settings: dict[str, Any] = json.loads(old_settings or "{}")
    if "config" in table_names(db):
        wanted = "SELECT key, val FROM config WHERE key IN ('creationOffset', 'localOffset', 'rollover')"
        settings |= {key: json.loads(value) for key, value in db.execute(wanted)}
    known = {key: value for key, value in settings.items() if isinstance(value, int)}
    west_then = known.get("creationOffset", _BEIJING)
    west_now = known.get("localOffset", west_then)
    shift = -west_now * 60 - known.get("rollover", _ROLLOVER_HOUR) * 3600
    return _Calendar((created - west_then * 60) // _DAY, shift)


def _date(day: int) -> date:
    return _EPOCH + timedelta(days=day)
