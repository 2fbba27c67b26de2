"""Pictures that have lost something: the strokes of small text, or the ends of their lines."""

from dataclasses import replace

import pytest

from tests.capture.test_photo_layout import WORDS, pairs, table
from tests.support.lexicon import shared_lexicon
from tests.support.pages import box
from vocab_owl.core.capture.photo import engine, reader
from vocab_owl.core.capture.photo.damage import COMPLETED, CUT_OFF
from vocab_owl.core.draft import UnreadableError


@pytest.fixture
def read(monkeypatch):
    def read_boxes(boxes):
        monkeypatch.setattr(reader, "open_image", lambda _data: None)
        monkeypatch.setattr(engine, "find_boxes", lambda _image: boxes)
        return reader.read_photo(b"", shared_lexicon())

    return read_boxes


def set_in(size):
    return [box(" ".join(pair), 10, 2 * size * row, size) for row, pair in enumerate(WORDS, 1)]


def test_text_too_small_to_read_is_asked_for_as_a_file(read):
    with pytest.raises(UnreadableError, match="「文件」"):
        read(set_in(6))


def test_small_text_is_read_with_the_same_advice(read):
    assert ["「文件」" in note for note in read(set_in(10)).notes] == [True]
    assert read(set_in(16)).notes == []


@pytest.mark.parametrize(
    ("line", "meaning", "doubt"),
    [
        ("library 图书", "图书馆", COMPLETED),
        ("volunteer 志愿", "志愿者", COMPLETED),
        ("mirror 镜子", "镜子", ""),
        ("mirror 梳妆", "梳妆", CUT_OFF),
    ],
)
def test_a_meaning_at_the_pictures_edge_is_doubted_unless_it_is_whole(read, line, meaning, doubt):
    *_, last = read([*set_in(20), replace(box(line, 10, 40 * (len(WORDS) + 1)), is_at_edge=True)]).candidates
    assert (last.entry.meaning, last.doubt) == (meaning, doubt)


def test_a_note_in_the_margin_is_an_entry_and_no_part_of_the_meaning_beside_it():
    printed = table(WORDS)
    beside = printed[3]
    note = [box("cushion", beside.right + 30, beside.y - 26), box("垫子", beside.right + 34, beside.y)]
    assert pairs(printed + note) == [*WORDS, ("cushion", "垫子")]
