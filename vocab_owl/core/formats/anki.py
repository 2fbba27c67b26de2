"""Words as an Anki deck, with their due dates."""

import io
import re
import sqlite3
import zipfile
from collections.abc import Sequence
from contextlib import closing
from datetime import date, datetime
from itertools import count

from vocab_owl.core import anki_note
from vocab_owl.core.formats.archive import ArchivedWord
from vocab_owl.core.scheduling.sm2 import START_EASE
from vocab_owl.core.text import fold

DECK_NAME = "Vocab Owl"

_DECK_ID = 1_607_392_811  # Anki knows the deck again by this, so it may not change
_FRONT = '<div class="word">{{Word}}</div><div class="phonetic">{{Phonetic}}</div>'
_BACK = '{{FrontSide}}<hr id="answer">{{Meaning}}'
_STYLE = """\
.card { font: 20px/1.5 system-ui, sans-serif; max-width: 32em; margin: 1.5em auto; padding: 0 1em; }
.word { font-size: 1.9em; font-weight: 600; text-align: center; }
.phonetic { text-align: center; opacity: .65; }
.sense { margin-top: .8em; }
.part { font-style: italic; opacity: .65; }
.synonyms { font-size: .85em; margin-top: .8em; }
.example { font-size: .85em; margin-top: .3em; padding-left: .7em; border-left: 3px solid #35a38b; }
"""
_REVIEW, _SUSPENDED = 2, -1  # Anki's card types and queues


def render(words: Sequence[ArchivedWord], now: datetime, today: date) -> bytes:
    import genanki

    note_type = genanki.Model(
        anki_note.NOTE_TYPE_ID,
        DECK_NAME,
        fields=[{"name": name} for name in anki_note.FIELDS],
        templates=[{"name": "Meaning", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    deck = genanki.Deck(_DECK_ID, DECK_NAME)
    for position, word in enumerate(words):
        guid = genanki.guid_for(DECK_NAME, word.language.value, fold(word.word))
        deck.add_note(
            genanki.Note(
                note_type, anki_note.fields_of(word.entry), tags=_tags(word), guid=guid, due=position
            )
        )
    # genanki's own writer can only make new cards, and leaves its database in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as db:
        genanki.Package(deck).write_to_db(db.cursor(), now.timestamp(), count(int(now.timestamp() * 1000)))
        db.execute("UPDATE col SET crt = ?", [int(now.timestamp())])  # due dates count days from this
        for (card_id,), word in zip(
            db.execute("SELECT id FROM cards ORDER BY id").fetchall(), words, strict=True
        ):
            _schedule(db, card_id, word, today)
        db.commit()
        collection = db.serialize()
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("collection.anki2", collection)
        package.writestr("media", "{}")
    return output.getvalue()


def _schedule(db: sqlite3.Connection, card_id: int, word: ArchivedWord, today: date) -> None:
    """A word that was never asked stays a new card, and one that the owl would not ask is suspended."""
    if word.suspended or not word.definitions or (word.mastery and not word.due):
        db.execute("UPDATE cards SET queue = ? WHERE id = ?", [_SUSPENDED, card_id])
    elif word.due and (word.moved_on or word.reviews):
        last_seen = word.moved_on or word.started_on or today
        interval = word.sm2.interval if word.sm2 and word.due == word.sm2.due else (word.due - last_seen).days
        ease = word.sm2.ease if word.sm2 else START_EASE
        db.execute(
            "UPDATE cards SET type = ?, queue = ?, due = ?, ivl = ?, factor = ?, reps = ? WHERE id = ?",
            [
                _REVIEW,
                _REVIEW,
                (word.due - today).days,
                max(1, interval),
                round(ease * 1000),
                word.reviews,
                card_id,
            ],
        )


def _tags(word: ArchivedWord) -> list[str]:
    tags = [word.library.value, f"book::{word.book}", f"field::{word.field}"]
    tags += ["difficult"] if word.pool else []
    tags += [] if word.definitions else ["incomplete"]
    return [anki_note.language_tag(word.entry), *("owl::" + re.sub(r"\s+", "_", tag) for tag in tags)]
