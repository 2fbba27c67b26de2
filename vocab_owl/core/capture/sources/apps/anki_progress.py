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

_NEW, _SUSPENDED = 0, -1  # a card's type, which a reset restores, and its queue
_LEARNING, _FILTERED, _MANUAL = 0, 3, 4  # the kinds of entry in the log
_AGAIN = 1  # the button for a wrong answer; 0 marks an entry that is no answer

# A filtered deck keeps the true date in odue.
_CARDS = "SELECT nid, type, queue, CASE WHEN odid AND odue THEN odue ELSE due END FROM cards"
_LOG = f"""
    SELECT nid, cid, revlog.id, revlog.type, ease, revlog.factor
    FROM revlog JOIN cards ON cards.id = revlog.cid WHERE cards.type != {_NEW} ORDER BY revlog.id
"""

_Answer = tuple[int, bool]  # its time in milliseconds, and whether it was right


@dataclass(frozen=True, slots=True)
class _Calendar:
    """Anki's days, counted from 1970."""

    first: int  # the day on which the collection was made, from which due dates count
    shift: int  # seconds to add to a time, so that the learner's day starts at a multiple of a day

    def due_day(self, due: int) -> int:
        return (due + self.shift) // _DAY if due > _FIRST_TIMESTAMP else self.first + due


def progress_by_note(db: sqlite3.Connection) -> dict[int, PastStudy]:
    """A note is due with its earliest active card, has the answers of all, and is suspended if all are."""
    if db.execute("SELECT count(*) FROM revlog").fetchone()[0] > MAX_REVIEWS:
        raise past(f"复习记录超过了 {MAX_REVIEWS:,} 条")
    calendar = _calendar(db)
    studied: defaultdict[int, list[tuple[bool, int]]] = defaultdict(list)
    suspended: dict[int, bool] = {}
    for note_id, card_type, queue, due in db.execute(_CARDS):
        suspended[note_id] = suspended.get(note_id, True) and queue == _SUSPENDED
        if card_type != _NEW and 0 < (day := calendar.due_day(due)) < _LAST_DAY:
            studied[note_id].append((queue == _SUSPENDED, day))
    answers = _answers_by_note(db)
    return {note: PastStudy(None, suspended=True) for note in suspended if suspended[note]} | {
        note: PastStudy(_date(min(cards)[1]), _first_of_each_day(answers[note], calendar), suspended[note])
        for note, cards in studied.items()
    }


def _answers_by_note(db: sqlite3.Connection) -> defaultdict[int, list[_Answer]]:
    """Those that Anki's own FSRS counts: no cramming, and nothing from before a card started again."""
    by_card: defaultdict[tuple[int, int], list[_Answer]] = defaultdict(list)
    last_kind: dict[int, int] = {}
    for note_id, card_id, moment, kind, button, ease_factor in db.execute(_LOG):
        if kind == _FILTERED and not ease_factor:  # a cram, which moved no date
            continue
        is_reset = kind == _MANUAL and not ease_factor
        # Old versions logged no reset. It shows when a card is learned a second time.
        if is_reset or (kind == _LEARNING and last_kind.get(card_id) != _LEARNING):
            by_card[note_id, card_id] = []
        if button:
            by_card[note_id, card_id].append((moment, button > _AGAIN))
            last_kind[card_id] = kind
    by_note: defaultdict[int, list[_Answer]] = defaultdict(list)
    for (note_id, _), answers in by_card.items():
        by_note[note_id] += answers
    return by_note


def _first_of_each_day(answers: list[_Answer], calendar: _Calendar) -> tuple[tuple[date, bool], ...]:
    by_day: dict[int, bool] = {}
    for moment, is_right in sorted(answers):
        by_day.setdefault((moment // 1000 + calendar.shift) // _DAY, is_right)
    return tuple((_date(day), is_right) for day, is_right in by_day.items() if 0 < day < _LAST_DAY)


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
