from datetime import date

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from vocab_owl.core.formats import ielts
from vocab_owl.core.trainer import profile

MARCH_1 = date(2027, 3, 1)


def day(**fields):
    lines = "".join(f"{key}: {value}\n" for key, value in {"date": MARCH_1, **fields}.items())
    return ielts.parse_day(f"---\n{lines}---\n", 8).model_dump()


@pytest.mark.parametrize(
    ("field", "written", "read"),
    [
        ("date", "2027-3-1", MARCH_1),
        ("date", "2027/3/1", MARCH_1),
        ("date", "2027年3月1日", MARCH_1),
        ("date", "2027-03-01T09:30:00", MARCH_1),
        ("duration_min", "12.5", 13),
        ("duration_min", "25分钟", 25),
        ("test", "{total: 4, correct: 3, wrong: erode}", {"total": 4, "correct": 3, "wrong": ("erode",)}),
        ("test", "{total: 4, wrong: [erode]}", {"total": 4, "correct": 3, "wrong": ("erode",)}),
        ("test", "{}", None),
        ("review_due", "[day07]", ({"from_day": 7, "count": 0},)),
        ("words_pushed", "\n- erode\n-\n- ...\n- null", ("erode", "null")),
        ("words_pushed", "erode, lead to", ("erode", "lead to")),
        ("words_pushed", "[important = significant / crucial, lead to→cause]", ("important", "lead to")),
        ("difficult_added", "[well-known -> famous, E=mc2]", ("well-known", "E=mc2")),
    ],
)
def test_handwritten_values_are_read(field, written, read):
    assert day(**{field: written})[field] == read


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"date": ""}, "date 没写"),
        ({"date": "3/1/2027"}, "date 写得不对"),
        ({"date": "2027/2/30"}, "date 写得不对"),
        ({"test": "{total: many}"}, "test total 写得不对"),
        ({"words_pushed": "[erode, [a]]"}, "words_pushed 第 2 项 写得不对"),
        ({"mood": "a: b"}, "第 3 行附近格式不对"),
    ],
)
def test_the_cause_names_the_field_or_line(fields, cause):
    with pytest.raises(ielts.MalformedError, match=f"^{cause}$"):
        day(**fields)


def test_the_cause_names_the_row():
    with pytest.raises(ielts.MalformedError, match=r"^第 3 条 added_day 写得不对$"):
        ielts.parse_rows("- erode\n-\n- {word: assess, added_day: soon}", ielts.DifficultRow)


@pytest.mark.parametrize(
    ("band", "exam", "read"),
    [("7.5", "待定", (7.5, None)), ("7.5分", "2027-06", (7.5, None)), ("高", "2027/3/1", (None, MARCH_1))],
)
def test_one_bad_value_of_the_profile_keeps_the_other(tmp_path, band, exam, read):
    (tmp_path / "profile.md").write_text(f"---\nexam_date: {exam}\ngoal_band: {band}\n---\n")
    goals = profile.read(tmp_path)
    assert (goals.goal_band, goals.exam_date) == read


def test_a_band_that_cannot_be_read_is_named():
    with pytest.raises(ielts.MalformedError, match="goal_band"):
        ielts.check_goal_band("---\ngoal_band: 高\n---\n")


def test_one_bad_coach_note_keeps_the_others():
    notes = "- text\n- {skill: vocab, action: [a]}\n-\n- {skill: vocab, action: 造句}"
    assert ielts.parse_vocab_reminders(f"---\nnotes:\n{notes}\n---\n") == ["造句"]


@given(st.text(min_size=1, max_size=30).map(lambda text: f"a{text}z") | st.sampled_from(["No", "1e3", "y"]))
@example("null")
@example("it's: {a}, #b")
def test_any_word_in_a_written_row_is_read_back_by_a_standard_reader(word):
    text = ielts.render_rows([ielts.DifficultRow(word=word, added_day=8, last_review=MARCH_1)])
    assert yaml.safe_load(text) == [
        {"word": word, "added_day": 8, "review_count": 1, "last_correct": False, "last_review": "2027-03-01"}
    ]
