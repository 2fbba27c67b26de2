"""The lists of tests/capture/corpus, each in every form that a learner may send it in.

A list opens with `=== its kind`, and ends with `--> word=meaning | word=meaning`. After a meaning may come
`~ synonym, synonym` and `! misspelling`. An empty meaning says that the list gives none.
"""

import io
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, zip_longest
from pathlib import Path

from openpyxl import Workbook

from tests.support.pages import box, width_of
from tests.support.pdfs import pdf_of
from vocab_owl.core.capture import reading
from vocab_owl.core.capture.photo.pages.choosing import read_page
from vocab_owl.core.draft import Draft, UnreadableError
from vocab_owl.core.text import bare, fold

CORPUS = Path(__file__).parent.parent / "capture" / "corpus"
TYPE_SIZE, LINE_PITCH, MARGIN, GUTTER = 16, 26, 50, 36


@dataclass(frozen=True)
class Expected:
    meaning: str
    synonyms: tuple = ()
    misspelling: str = ""


@dataclass(frozen=True)
class WordList:
    kind: str
    text: str
    entries: dict

    @property
    def rows(self):
        return [line.split("\t") for line in self.text.split("\n")]

    @property
    def marks(self):
        """As printed: tabs become columns, and a line without one runs across them."""
        columns = zip_longest(*(cells for cells in self.rows if len(cells) > 1), fillvalue="")
        widths = (max(width_of(cell, TYPE_SIZE) for cell in column) + GUTTER for column in columns)
        lefts = list(accumulate(widths, initial=MARGIN))
        return [
            (cell.strip(), left + TYPE_SIZE / 2 * (len(cell) - len(cell.lstrip())), y, TYPE_SIZE)
            for number, cells in enumerate(self.rows)
            for cell, left in zip(cells, lefts, strict=False)
            if cell.strip() and (y := 2 * MARGIN + LINE_PITCH * number)
        ]

    def read(self, form, lexicon):
        try:
            return FORMS[form](self, lexicon)
        except UnreadableError:
            return Draft()

    def faults(self, draft):
        """What was read, for each word that is missing, spurious or not exactly right."""
        found = {
            each.entry.key: Expected(
                "" if each.filled else bare(each.entry.meaning), each.entry.synonyms, each.entry.misspelling
            )
            for each in draft.candidates
        }
        words = self.entries | found
        return {word: found.get(word) for word in words if found.get(word) != self.entries.get(word)}


def _as_sheet(word_list, lexicon):
    book, output = Workbook(), io.BytesIO()
    for cells in word_list.rows:
        book.active.append(cells)
    book.save(output)
    return reading.from_file(output.getvalue(), "list.xlsx", lexicon)


def _as_pdf(word_list, lexicon):
    # The test font has no outlines, so pdfium would drop a lone character as having no width.
    marks = [(text.ljust(2), *place) for text, *place in word_list.marks]
    return reading.from_file(pdf_of(marks), "list.pdf", lexicon)


FORMS = {
    "text": lambda word_list, lexicon: reading.from_text(word_list.text, lexicon),
    "sheet": _as_sheet,
    "pdf": _as_pdf,
    "boxes": lambda word_list, lexicon: read_page([box(*mark) for mark in word_list.marks], lexicon),
}


@cache
def word_lists(name):
    lists = []
    for each in (CORPUS / name).read_text(encoding="utf-8").split("\n=== ")[1:]:
        kind, _, rest = each.partition("\n")
        text, _, entries = rest.rpartition("\n--> ")
        lists.append(WordList(kind, text, dict(map(_expected, entries.split("|")))))
    return lists


def _expected(text):
    word, _, rest = text.partition("=")
    rest, _, misspelling = rest.partition(" ! ")
    meaning, _, synonyms = rest.partition(" ~ ")
    listed = tuple(filter(None, map(str.strip, synonyms.split(","))))
    return fold(word), Expected(bare(meaning), listed, misspelling.strip())
