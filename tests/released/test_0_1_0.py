"""What release 0.1.0 wrote opens whole. Never write the files in 0.1.0/ again with later code.

Learner 1001 has FSRS on and is at question 6 of a quiz, just after a miss. Learner 1002 holds a classical,
a German and an English word, and has a draft open.
"""

from pathlib import Path

import pytest

from tests.support.cli import vocab_owl

RELEASED = Path(__file__).parent / "0.1.0"
NOW = "2027-03-02 09:05"
LEARNERS = ("1001", "1002")


def test_every_record_is_there(upgraded, parts_lost):
    assert not any(map(parts_lost, LEARNERS))


@pytest.mark.parametrize("learner_id", LEARNERS)
def test_an_export_is_imported_whole(database_url, parts_lost, learner_id):
    assert vocab_owl("import", RELEASED / f"export-{learner_id}.json", "--learner", learner_id).code == 0
    assert not parts_lost(learner_id)


def test_the_quiz_goes_on_from_its_old_buttons(upgraded, press_old):
    learner = upgraded.learner("1001")
    assert press_old(learner, "quiz", "我答对了").text.startswith("✓")
    assert press_old(learner, "quiz", "不会").place == "7/10"
    assert len(learner.finish()) == 4
    assert learner.day_file(2)["test"]["wrong"] == ["revive"]


def test_the_draft_is_saved_from_its_old_button(upgraded, press_old):
    learner = upgraded.learner("1002")
    assert "存好了 2 个" in press_old(learner, "preview", "✓ 确认保存")
    assert set(learner.words()) == {"陈", "Straße", "erode", "foster", "quaint"}


def test_the_old_buttons_of_a_list_and_a_card_reach_their_words(upgraded, press_old):
    learner = upgraded.learner("1002")
    assert "本字 阵" in press_old(learner, "list", "陈")
    assert "街道" in press_old(learner, "list", "Straße")
    press_old(learner, "card", "移到熟词库")
    assert learner.words()["erode"].library == "known"
    press_old(learner, "card", "删除")
    assert set(learner.words()) == {"陈", "Straße"}
