"""Anki's .apkg and .colpkg: a sheet for each deck and note type, with a column for each field."""

import html
import json
import re
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from vocab_owl.core import anki_note
from vocab_owl.core.capture.notation.entry_line import MAX_WORD_LENGTH, parse_line
from vocab_owl.core.capture.notation.examples import is_sentence
from vocab_owl.core.capture.notation.headers import Role, hint, is_header
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.capture.sources.apps.anki_decks import Deck, deck_by_note
from vocab_owl.core.capture.sources.apps.anki_progress import progress_by_note
from vocab_owl.core.capture.sources.containers import TOO_LARGE_UNPACKED, Package, database, table_names
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import MAX_UNPACKED_BYTES, Allowance, past
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import HAN, has_chinese, shorten
from vocab_owl.core.words import LANGUAGE_NAMES, Entry

# Newest first. Beside a newer one, collection.anki2 holds only a note that says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_SAMPLED_NOTES = 200
# These say which side of the card a field is on, and either side may hold the word.
_SIDE = re.compile(r"front|back|question|answer|text|extra|field|正面|背面|问题|答案|文字", re.IGNORECASE)
_UNSEEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"</?(?:br|hr|div|p|li|tr|h\d|dt|dd)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_GAP = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_DEFINED_AS = re.compile(r"(?: ?[:：=—] ?| (?:--?|–) )(?![^{}]*+\}\})")  # outside any gap
_TRANSLATION = re.compile(f"[{HAN}]{{7}}|[。！？]")  # of a whole sentence
_CHINESE_OR_BREAK = re.compile(f"[{HAN}\n]")


@dataclass(frozen=True, slots=True)
class _NoteType:
    name: str
    fields: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Note:
    id: int
    cells: list[str]
    deck: Deck
    entry: Entry | None  # where it is as we exported it


def read_deck(data: bytes) -> list[Sheet]:
    with database(_collection(Package(data))) as db:
        if db.execute("SELECT count(*) FROM notes").fetchone()[0] > MAX_ROWS:
            raise UnreadableError(TOO_MANY_ROWS)
        # Anki's names are declared with a collation of its own, without which SQLite will not read them.
        db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        groups, progress = _groups(db), progress_by_note(db)
    sheets: dict[str, Sheet] = {}
    note_types_in = Counter(deck for deck, _ in groups)
    for (deck, note_type), notes in sorted(groups.items(), key=lambda group: group[0][0]):
        name = deck if deck and note_types_in[deck] == 1 else " · ".join(filter(None, (deck, note_type.name)))
        name += f" {len(sheets) + 1}" if name in sheets else ""
        numbered = dict(enumerate(notes, 1))
        sheets[name] = replace(
            _sheet(name, note_type.fields, numbered),
            deck=deck,
            title=notes[0].deck.title,
            progress={number: progress[note.id] for number, note in numbered.items() if note.id in progress},
            units={number: note.deck.unit for number, note in numbered.items() if note.deck.unit},
        )
    return list(sheets.values())


def _groups(db: sqlite3.Connection) -> dict[tuple[str, _NoteType], list[_Note]]:
    """The notes of each deck and note type."""
    types, decks, allowance = _note_types(db), deck_by_note(db), Allowance()
    groups = defaultdict(list)
    for note_id, type_id, joined_fields, tags in db.execute(
        "SELECT id, mid, flds, tags FROM notes ORDER BY id"
    ):
        fields, note_type = joined_fields.split("\x1f"), types.get(type_id, _NoteType("笔记", ()))
        entry = anki_note.entry_of(fields, tags)
        if not entry and (language := anki_note.language_in(tags)):
            # One of ours that was edited in Anki. The layout takes its language from the sheet's name.
            note_type = replace(note_type, name=f"改过的{LANGUAGE_NAMES[language]}词")
        for _, cells in allowance.take([(note_id, list(map(_text, fields)))]):
            note = _Note(note_id, cells, decks.get(note_id, Deck()), entry)
            groups[note.deck.name, note_type].append(note)
    return groups


def _collection(package: Package) -> bytes:
    import zstandard

    name = next(name for name in COLLECTIONS if name in package.names)
    data = package.read(name)
    if name == COLLECTIONS[0]:
        data = zstandard.ZstdDecompressor().stream_reader(data).read(MAX_UNPACKED_BYTES + 1)
        if len(data) > MAX_UNPACKED_BYTES:
            raise past(TOO_LARGE_UNPACKED)
    return data


def _note_types(db: sqlite3.Connection) -> dict[int, _NoteType]:
    if "notetypes" not in table_names(db):
        models = json.loads(db.execute("SELECT models FROM col").fetchone()[0])
        return {
            int(key): _NoteType(shorten(model["name"], 30), tuple(field["name"] for field in model["flds"]))
            for key, model in models.items()
        }
    fields = defaultdict(list)
    for key, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields[key].append(name)
    names = db.execute("SELECT id, name FROM notetypes")
    return {key: _NoteType(shorten(name, 30), tuple(fields[key])) for key, name in names}


def _text(field: str) -> str:
    """A field as its card shows it, but for its gaps. Spans that have a class are styled apart."""
    if "<" in field or "[" in field:
        field = _MARKUP.sub(
            "", _BREAK.sub("\n", _UNSEEN.sub("", field)).replace("</span><span class", " <span class")
        )
    return "\n".join(filter(None, (" ".join(line.split()) for line in html.unescape(field).splitlines())))


def _sheet(name: str, fields: tuple[str, ...], notes: dict[int, _Note]) -> Sheet:
    rows = [(number, _with_definition_apart(note.cells)) for number, note in notes.items()]
    entries = {number: note.entry for number, note in notes.items() if note.entry}
    if len(entries) == len(notes):
        return Sheet(name, rows, word_column=0, entries=entries)
    header = ["" if _SIDE.match(field) else field for field in fields]
    glossed = {number: pair for number, cells in rows if (pair := _glossed_gap(cells))}
    for _, cells in rows:
        cells[:] = map(_without_gaps, cells)
    column = _word_field(header, rows)
    sheet = Sheet(name, [], header=header if is_header(header, on_top=True) else [], word_column=column)
    for number, cells in rows:
        if column == 0 and number in glossed and _is_sentence(cells[0]):
            sheet.examples[number], cells[:] = (cells[0],), glossed[number]
        _add_row(sheet, number, cells)
    if sentences := len(rows) - len(sheet.rows):
        sheet.notes.append(f"{sentences} 条笔记是句子，不是单词，没有收录")
    return sheet


def _add_row(sheet: Sheet, number: int, cells: list[str]) -> None:
    """Unless a sentence stands where its word should."""
    column = sheet.word_column
    if column in (0, 1) and _is_reversed(_cell(cells, column), _cell(cells, 1 - column)):
        cells[:2] = cells[1], cells[0]
    if column is not None and (word := _cell(cells, column)):
        if _is_sentence(word):
            return
        if "\n" in word:  # a front often shows an example under its word
            lines = word.split("\n")
            sheet.examples[number] = tuple(filter(_is_sentence, lines))
            cells[column] = "\n".join(line for line in lines if not _is_sentence(line))
    sheet.rows.append((number, cells))


def _without_gaps(cell: str) -> str:
    return _GAP.sub(lambda gap: gap[1].partition("::")[0], cell)


def _with_definition_apart(cells: list[str]) -> list[str]:
    """A cloze note such as `{{c1::brisk}}: {{c2::quick}}` is a word and a definition, and no sentence."""
    halves = _DEFINED_AS.split(cells[0], 1)
    if len(halves) == 2 and any(_GAP.fullmatch(half.rstrip(".")) for half in halves):
        word, definition = map(_without_gaps, halves)
        if _is_headword(word):
            return [word, next(filter(_is_gloss, cells[1:]), definition)]
    return cells


def _glossed_gap(cells: list[str]) -> list[str]:
    """The word and meaning of a cloze note whose one gap is explained, in its hint or on the back."""
    if len(gaps := _GAP.findall(cells[0])) != 1:
        return []
    word, _, clue = gaps[0].partition("::")
    gloss = next(filter(_is_gloss, (clue, *cells[1:])), "")
    return [word, gloss] if gloss and _is_headword(word) else []


def _is_gloss(cell: str) -> bool:
    return has_chinese(cell) and not _TRANSLATION.search(cell)


def _is_reversed(word: str, other: str) -> bool:
    """Whether a note was typed the other way round from the rest."""
    return has_chinese(word) and not _is_headword(word) and _is_headword(other) and not has_chinese(other)


def _word_field(header: list[str], rows: list[Row]) -> int | None:
    """The field in which most notes have a word of their own or, failing that, a word or a sentence.

    Where no field has either, the words may be Chinese, and the layout finds them.
    """
    sample = [cells for _, cells in rows[:: len(rows) // _SAMPLED_NOTES + 1]]
    width = max(map(len, sample), default=0)
    columns = [{_cell(cells, index) for cells in sample} for index in range(width)]
    named = {index for index, name in enumerate(header) if name and hint(name) is Role.WORD}
    for fits in (_is_headword, lambda cell: _is_headword(cell) or _is_sentence(cell)):
        fitting = [index for index, cells in enumerate(columns) if sum(map(fits, cells)) >= len(sample) / 2]
        if fitting:
            return min(named.intersection(fitting) or fitting)
    return None


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _opening(cell: str) -> str:
    """The English with which a field begins."""
    return _CHINESE_OR_BREAK.split(cell[: MAX_WORD_LENGTH * 2], 1)[0].strip()


def _is_headword(cell: str) -> bool:
    opening = _opening(cell)
    if opens_with_part(opening) or is_part_of_speech(opening) or _is_sentence(cell):
        return False
    entry = parse_line(opening)
    return entry is not None and not has_chinese(entry.word) and not re.search(r"[\d_]", entry.word)


def _is_sentence(cell: str) -> bool:
    """`erode /ɪˈrəʊd/ v. to wear away.` is long and has a full stop, but is an entry."""
    opening = _opening(cell)
    if not is_sentence(opening):
        return False
    entry = parse_line(opening)
    defined = entry and entry.word.islower() and opening.startswith(f"{entry.word}:")
    return not (entry and (entry.phonetic or entry.part_of_speech or defined))
