import csv
import io

import pytest
from openpyxl import load_workbook

from tests.support.history import add_awkward_words, live_a_little
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.records import NewWord
from vocab_owl.core.words import Entry

HEADER = (
    "word,phonetic,part_of_speech,definitions,examples,language,word_type,original_char,"
    "vocab_id,library,due,book,field"
)


def exported(learner, format):
    return learner.send(f"/export {format}").replies[0].attachment


def schedules(learner):
    return {name: (word.vocab_id, word.progress, word.due) for name, word in learner.words().items()}


def senses(learner):
    return {
        name: [(sense.text, sense.examples) for sense in word.entry.definitions]
        for name, word in learner.words().items()
        if word.complete
    }


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_sent_back_it_has_nothing_new_and_keeps_the_progress(learner, format):
    live_a_little(learner)
    with learner.study() as study:
        held = {word.key for word in study.db.scalars(records.own_words(study))}
        # The lexicon would give the first a meaning, had the learner asked for one.
        entries = [
            Entry("rivers"),
            *(word.entry for word in load_bank().words[::8] if word.entry.key not in held),
        ]
        records.create(study, [NewWord(entry, Progress(), None, "ielts") for entry in entries])
    before, file = (schedules(learner), senses(learner)), exported(learner, format)
    screen = learner.upload((file.name, file.data))
    assert f"新词 0 · 已收录 {len(before[0])} · 待合并 0 · 失败 0" in screen
    learner.press("确认")
    assert (schedules(learner), senses(learner)) == before


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_another_learner_gets_every_sense_as_it_was_written(owl, learner, format):
    add_awkward_words(learner)
    file, friend = exported(learner, format), owl.learner("1002")
    friend.upload((file.name, file.data))
    friend.press("确认")
    assert senses(friend) == senses(learner)


def test_the_workbook_has_a_row_for_each_sense_and_no_formula(learner):
    add_awkward_words(learner)
    sheet = load_workbook(io.BytesIO(exported(learner, "xlsx").data)).active
    header, *rows = sheet.values
    assert ",".join(header) == HEADER
    assert rows[0][:6] == ("true", None, "adj.", "真的", 'It is true.\nHe said, "true".', "en")
    assert rows[0][8:] == ("vocab_20270301_001", "new", "2027-03-02", "我的 词书", "=odd")
    assert [row[3] for row in rows if row[0] == "formula"] == ["=1+1", "+加号", "-减号", "@某人"]
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}


def test_the_csv_is_marked_as_utf8_and_no_cell_starts_a_formula(learner):
    add_awkward_words(learner)
    text = exported(learner, "csv").data.decode()
    assert text.startswith(f"\ufeff{HEADER}\r\n")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_synonyms_get_a_last_column_where_a_word_has_some(learner):
    with learner.study() as study:
        records.create(study, [NewWord(Entry("rise", synonyms=("go up", "climb")), Progress(), None)])
    header, row = csv.reader(io.StringIO(exported(learner, "csv").data.decode()))
    assert (header[-1], row[-1]) == ("synonyms", "go up, climb")
    assert [cell.value for cell in load_workbook(io.BytesIO(exported(learner, "xlsx").data)).active["N"]] == [
        header[-1],
        row[-1],
    ]
