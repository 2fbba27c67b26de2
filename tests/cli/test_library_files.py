import json
import shutil
from pathlib import Path

import pytest

from tests.support.cli import vocab_owl

NEW, KNOWN = Path("new_words.json"), Path("known_words.json")


def export():
    return vocab_owl("export", "--format", "libraries")


def names(path):
    return [word["name"] for word in json.loads(path.read_text())]


def test_export_refuses_to_lose_words_until_they_are_imported():
    KNOWN.write_text('[{"name": "Apple"}]')
    refusal = export()
    assert refusal.code == 1 and refusal.err.count("\n") == 1 and "vocab-owl import ." in refusal.err
    assert names(KNOWN) == ["Apple"] and not NEW.exists()
    vocab_owl("import", ".")
    vocab_owl("exchange", "apple")
    assert export().code == 0 and (names(NEW), names(KNOWN)) == (["Apple"], [])


@pytest.mark.parametrize("text", ['[{"name": "apple"},', '{"words": ["apple"]}'])
def test_export_leaves_a_file_that_it_cannot_read(text):
    NEW.write_text(text)
    assert "--output" in export().err and NEW.read_text() == text


def test_our_own_export_is_replaced_after_a_deletion_unless_it_was_edited():
    vocab_owl("add", "apple")
    export()
    vocab_owl("delete", "apple")
    ours = NEW.read_bytes()
    NEW.write_bytes(ours.replace(b"apple", b"pear"))
    assert export().code == 1
    NEW.write_bytes(ours)
    assert export().code == 0 and names(NEW) == []


def test_a_new_database_does_not_overwrite_the_export_of_a_lost_one(monkeypatch):
    vocab_owl("add", "apple")
    export()
    shutil.copytree("data/learners", "fresh/learners")
    monkeypatch.setenv("OWL_DATA_DIR", "fresh")
    assert export().code == 1 and names(NEW) == ["apple"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2026/05/13", "2026-05-13 00:00:00"),
        ("2026/5/13 9:05", "2026-05-13 09:05:00"),
        ("2026-05-13T01:00:00Z", "2026-05-13 09:00:00"),
    ],
)
def test_added_time_is_read_as_people_write_it(written, read):
    NEW.write_text(json.dumps([{"name": "apple", "added_time": written}]))
    vocab_owl("import", NEW)
    export()
    assert json.loads(NEW.read_text())[0]["added_time"] == read


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ({"name": " "}, "name is missing or empty"),
        ({"name": ["a"]}, "name must be text of at most 200 characters"),
        ({"name": "a", "added_time": "May"}, "added_time is not a time such as 2026-05-13 19:00:00"),
        ("apple", 'write it as {"name": "apple"}'),
    ],
)
def test_a_bad_row_is_named_in_plain_words(row, fault):
    NEW.write_text(json.dumps([{"name": "ok"}, row]))
    assert f"new_words.json, word 2: {fault}." in vocab_owl("import", NEW).err
