"""Which deck each Anki note is in, as a list's name, a deck to choose, and a unit."""

import json
import sqlite3
from dataclasses import dataclass
from itertools import takewhile

from vocab_owl.core.capture.sources.containers import table_names
from vocab_owl.core.draft import MAX_TITLE
from vocab_owl.core.text import shorten

_DEFAULT_NAMES = ("Default", "默认", "系统默认", "預設")
# A filtered deck keeps the true deck in odid. With min(), SQLite takes the deck from a note's first card.
_DECK_OF_NOTE = "SELECT nid, CASE WHEN odid THEN odid ELSE did END, min(ord) FROM cards GROUP BY nid"


@dataclass(frozen=True, slots=True)
class Deck:
    title: str = ""  # the parent that all the file's decks share, or else `name`
    name: str = ""  # the level at which the decks first differ; empty if the file has only one
    unit: str = ""  # all the levels below the shared parent


def deck_by_note(db: sqlite3.Connection) -> dict[int, Deck]:
    paths = _paths(db)
    deck_ids = {note_id: deck_id for note_id, deck_id, _ in db.execute(_DECK_OF_NOTE) if deck_id in paths}
    used = {deck_id: paths[deck_id] for deck_id in deck_ids.values()}
    levels = zip(*used.values(), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    decks = {deck_id: _deck(path, shared, is_alone=len(used) == 1) for deck_id, path in used.items()}
    return {note_id: decks[deck_id] for note_id, deck_id in deck_ids.items()}


def _deck(path: list[str], shared: list[str], *, is_alone: bool) -> Deck:
    below = path[len(shared) :]
    title = " ".join(level for level in shared or below[:1] if level not in _DEFAULT_NAMES)
    name = "" if is_alone else (below or path[-1:])[0]
    return Deck(title, shorten(name, MAX_TITLE), shorten(" ".join(below), MAX_TITLE))


def _paths(db: sqlite3.Connection) -> dict[int, list[str]]:
    """Each deck's name, after those of its parents."""
    if "decks" in table_names(db):
        return {key: name.split("\x1f") for key, name in db.execute("SELECT id, name FROM decks")}
    decks = json.loads(db.execute("SELECT decks FROM col").fetchone()[0])
    return {int(key): deck["name"].split("::") for key, deck in decks.items()}
