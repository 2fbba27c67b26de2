"""Seeded nonsense for every parser: each gives a result or a plain refusal, and none raises or hangs."""

from io import BytesIO
from random import Random
from zipfile import ZipFile

import docx
import pytest
from openpyxl import Workbook

from tests.support.garble import SITUATIONS, damaged, soup
from tests.support.lexicon import shared_lexicon
from vocab_owl.core.capture import reading
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.inflection import find_word, own_spans

TEXTS, FILES = 12, 30
ROWS = [("单词", "释义", "例句"), ("erode", "v. 侵蚀", "Waves erode it."), ("foster", "培养", "")]


@pytest.mark.parametrize("situation", SITUATIONS)
def test_any_text_gets_a_reply(learner, situation):
    rng, (opening, start) = Random(situation), SITUATIONS[situation]
    learner.send("/today")
    for _ in range(TEXTS):
        for text in opening:
            learner.send(text)
        assert learner.send(start + soup(rng)).text


def test_a_found_phrase_lies_within_its_sentence():
    rng = Random(1)
    for _ in range(200):
        phrase = soup(rng)[:200]
        sentence = f"{soup(rng)} {phrase.replace('sb ', 'the cat ')} {soup(rng)}"
        if match := find_word(phrase, sentence):
            assert all(match.start() <= start < end <= match.end() for start, end in own_spans(match))


def workbook():
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def document():
    paper = docx.Document()
    paper.add_paragraph("mitigate 减轻")
    table = paper.add_table(0, 3)
    for row in ROWS:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    paper.save(file := BytesIO())
    return file.getvalue()


def damaged_inside(data, rng):
    """A zip's checksums would stop any damage before it reached our parsers."""
    with ZipFile(BytesIO(data)) as whole, ZipFile(file := BytesIO(), "w") as copy:
        for name in whole.namelist():
            holds_words = b"erode" in (part := whole.read(name))
            copy.writestr(name, damaged(part, rng) if holds_words else part)
    return file.getvalue()


SAMPLES = {
    "a.csv": lambda: "\n".join(map(",".join, ROWS)).encode(),
    "a.md": lambda: "|单词|释义|\n|-|-|\n|erode|侵蚀|\n\n## foster\n**v.** 培养\n".encode(),
    "a.xml": lambda: "<wordbook><item><word>erode</word><trans>侵蚀</trans></item></wordbook>".encode(),
    "a.xlsx": workbook,
    "a.docx": document,
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_or_refused_in_one_line(name):
    rng, whole = Random(name), SAMPLES[name]()
    assert reading.from_file(whole, name, shared_lexicon(), None).candidates
    for _ in range(FILES):
        data = (damaged_inside if whole.startswith(b"PK") else damaged)(whole, rng)
        try:
            draft = reading.from_file(data, name, shared_lexicon(), None)
        except OwlError as error:
            assert "\n" not in str(error)
        else:
            assert all(each.entry.word.strip() for each in draft.candidates)
