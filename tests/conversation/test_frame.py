import pytest

from vocab_owl.bot.conversation.commands import BUTTONS
from vocab_owl.bot.conversation.events import Press, Text
from vocab_owl.bot.dialogue import STALE_NOTICE
from vocab_owl.core.store.tables import Chore, Learner


def test_slow_work_does_not_change_what_a_message_means(owl, learner):
    learner.send("/capture")
    owl.wait(minutes=14, seconds=59)
    chat = owl.dialogue.converse(learner.id, Text("erode"), lambda _note: owl.wait(seconds=2))
    assert "读到 1 个词" in chat.replies[0].text


def test_a_replay_rolls_the_same_dice_and_gets_each_job_its_own_result(owl, learner, monkeypatch):
    rolls = []

    def flow(chat, _data):
        rolls.append(chat.study.rng.random())
        first = chat.slowly("a", lambda: "first") if len(rolls) == 1 else "skipped"
        chat.say(f"{first} {chat.slowly('b', lambda: 'second')}")

    monkeypatch.setitem(BUTTONS, "test", flow)
    assert learner.event(Press("test:")).text == "skipped second"
    assert (len(rolls), len(set(rolls))) == (3, 1)


@pytest.mark.parametrize("values", ["x", "-1", "9" * 30, "1:x", "x:nan"])
@pytest.mark.parametrize(
    "name", ["card", "edit", "move", "drop", "pick", "right", "clear", "keep", "band", "zz"]
)
def test_a_malformed_button_is_stale(learner, name, values):
    learner.send("/add erode")
    assert learner.event(Press(f"{name}:{values}")).notice == STALE_NOTICE


def test_a_chore_that_cannot_be_done_locks_nobody_out(learner):
    learner.send("/start")
    with learner.owl.app.database.transaction() as db:
        db.get(Learner, learner.id).chore = Chore("no such step", "")
    assert "Day 1" in learner.send("/today") and "只做了一部分" in learner.screen
    assert "只做了一部分" not in learner.send("/words")
