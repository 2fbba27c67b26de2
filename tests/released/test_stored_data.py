"""What release 0.1.0 wrote opens whole. Never write the files in 0.1.0/ again with later code.

Learner 1001 has FSRS on and is at question 6 of a quiz, just after a miss. Learner 1002 holds a classical,
a German and an English word, and has a draft open.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.cli import vocab_owl
from tests.support.owl import Owl, shanghai
from vocab_owl.bot.conversation.events import Press

RELEASED = Path(__file__).parent / "0.1.0"
BUTTONS = json.loads((RELEASED / "buttons.json").read_text(encoding="utf-8"))
LEARNERS = ("1001", "1002")


@pytest.fixture(params=["data folder", "backup"])
def upgraded(request, tmp_path):
    if request.param == "backup":
        url = request.getfixturevalue("database_url")
        assert vocab_owl("restore", "--yes", RELEASED / "backup.zip").code == 0
    else:
        url = None
        shutil.copytree(RELEASED / "data", tmp_path / "data")
    owl = Owl(tmp_path / "data", owl_database_url=url)
    owl.now = shanghai("2027-03-02 09:05")
    yield owl
    owl.close()


def holds(new, old):
    """Whether `new` says all that `old` does. A later release may add fields."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def assert_nothing_is_lost(learner_id):
    old = json.loads((RELEASED / f"export-{learner_id}.json").read_text(encoding="utf-8"))
    new = json.loads(vocab_owl("export", "--format", "json", "--learner", learner_id).out)
    assert [part for part in old if not holds(new[part], old[part])] == []


def press(owl, learner_id, screen, label):
    return owl.learner(learner_id).event(Press(BUTTONS[screen][label]))


@pytest.mark.parametrize("learner_id", LEARNERS)
def test_every_record_is_there(upgraded, learner_id):
    assert_nothing_is_lost(learner_id)


@pytest.mark.parametrize("learner_id", LEARNERS)
def test_an_export_is_imported_whole(database_url, learner_id):
    assert vocab_owl("import", RELEASED / f"export-{learner_id}.json", "--learner", learner_id).code == 0
    assert_nothing_is_lost(learner_id)


def test_the_quiz_goes_on_from_its_old_buttons(upgraded):
    assert press(upgraded, "1001", "quiz", "我答对了").text.startswith("✓")
    learner = upgraded.learner("1001")
    assert learner.event(Press(BUTTONS["quiz"]["不会"])).place == "7/10"
    assert len(learner.finish()) == 4
    assert learner.day_file(2)["test"]["wrong"] == ["revive"]


def test_the_draft_is_saved_from_its_old_button(upgraded):
    assert "存好了 2 个" in press(upgraded, "1002", "preview", "✓ 确认保存")
    assert set(upgraded.learner("1002").words()) == {"陈", "Straße", "erode", "foster", "quaint"}


def test_the_old_buttons_of_a_list_and_a_card_reach_their_words(upgraded):
    assert "本字 阵" in press(upgraded, "1002", "list", "陈")
    assert "街道" in press(upgraded, "1002", "list", "Straße")
    press(upgraded, "1002", "card", "移到熟词库")
    assert upgraded.learner("1002").words()["erode"].library == "known"
    press(upgraded, "1002", "card", "删除")
    assert set(upgraded.learner("1002").words()) == {"陈", "Straße"}
