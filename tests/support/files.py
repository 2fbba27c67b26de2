"""Files as the programs that learners use write them."""

import io
import sqlite3
import zipfile
from contextlib import closing, contextmanager

from vocab_owl.core.capture.sources.sheets import read_sheet

_SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def meanings(data, name="file", choices=None):
    draft = read_sheet(data.encode() if isinstance(data, str) else data, name, choices)
    return {candidate.entry.word: candidate.entry.meaning for candidate in draft.candidates}


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def raw_workbook(rows, after="", strings=""):
    """An .xlsx of one sheet, from the XML of its rows, of what follows them, and of its shared strings."""
    return zipped(
        {
            "_rels/.rels": "<Relationships>"
            f'<Relationship Id="rId1" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
            "</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns="{_SPREADSHEET}" xmlns:r="{_RELATIONS}">'
            '<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": "<Relationships>"
            f'<Relationship Id="rId1" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/>'
            "</Relationships>",
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
            "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
        }
    )


def raw_row(number, **cells):
    xml = (f'<c r="{at}{number}" t="inlineStr"><is><t>{text}</t></is></c>' for at, text in cells.items())
    return f'<row r="{number}">{"".join(xml)}</row>'


def made_up_word(number):
    return "zq" + "".join(chr(ord("a") + int(digit)) for digit in f"{number:05}")


def saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def kindle_vocabulary(*lookups):
    """Each lookup is (the form in the book, its stem, its language, its sentence)."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "CREATE TABLE WORDS (id TEXT PRIMARY KEY, word, stem, lang, category, timestamp, profileid);"
            "CREATE TABLE LOOKUPS (id TEXT PRIMARY KEY, word_key, book_key, dict_key, pos, usage, timestamp);"
        )
        for at, (form, stem, language, usage) in enumerate(lookups):
            key = f"{language}:{form}"
            db.execute("INSERT OR IGNORE INTO WORDS VALUES (?,?,?,?,0,?,'')", [key, form, stem, language, at])
            db.execute("INSERT INTO LOOKUPS VALUES (?,?,'book','','',?,?)", [at, key, usage, at])
        db.commit()
        return db.serialize()


class AnkiCollection:
    """A collection in Anki's own library, which also does the exporting."""

    FORMATS = ("apkg", "old apkg", "colpkg", "old colpkg")

    def __init__(self, folder):
        from anki.collection import Collection

        self.folder, self.anki = folder, Collection(str(folder / "collection.anki2"))

    def note_type(self, name, *fields):
        models = self.anki.models
        model, template = models.new(name), models.new_template("Card")
        for field in fields:
            models.add_field(model, models.new_field(field))
        template["qfmt"] = template["afmt"] = "{{" + fields[0] + "}}"
        models.add_template(model, template)
        models.add(model)

    def add(self, *fields, note_type="Basic", deck="Default"):
        note = self.anki.new_note(self.anki.models.by_name(note_type))
        note.fields = list(fields)
        self.anki.add_note(note, self.anki.decks.id(deck))
        return note.cards()

    def answer(self, card, ease, days_ago=0):
        card.load()
        card.start_timer()
        self.anki.sched.answerCard(card, ease)
        if days_ago:  # an id is a time in milliseconds, which two quick answers can share
            shift = days_ago * 86_400_000 - self.anki.db.scalar("SELECT count(*) FROM revlog")
            self.anki.db.execute(
                "UPDATE revlog SET id = id - ? WHERE id = (SELECT max(id) FROM revlog)", shift
            )

    def export(self, kind="apkg", *, with_scheduling=True):
        from anki.collection import ExportAnkiPackageOptions

        path, legacy = self.folder / "exported", kind.startswith("old")
        if kind.endswith("colpkg"):
            self.anki.export_collection_package(str(path), include_media=False, legacy=legacy)
        else:
            options = ExportAnkiPackageOptions(with_scheduling=with_scheduling, legacy=legacy)
            self.anki.export_anki_package(out_path=str(path), options=options, limit=None)
        return path.read_bytes()


@contextmanager
def anki_collection(folder):
    collection = AnkiCollection(folder)
    try:
        yield collection
    finally:
        collection.anki.close()
