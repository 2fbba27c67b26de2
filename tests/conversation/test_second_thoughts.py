"""Confirmations, 撤销, and long changes that fail half way: nothing is deleted or lost unasked."""

import pytest

from tests.support.cli import vocab_owl
from tests.support.history import exported
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.library import saving

LIST = "list.csv", "".join(f"word{a}{b},含义{a}{b}\n" for a in "abc" for b in "abcdefghij").encode()


def ask_to_delete(learner, what):
    if what == "forget":
        return learner.send("/forget")
    learner.send("/words")
    return learner.press("清空")


@pytest.mark.parametrize("what", ["clear", "forget"])
@pytest.mark.parametrize("meanwhile", ["time passes", "the chat adds a word", "a command adds a word"])
def test_a_yes_holds_for_minutes_and_only_for_what_was_described(owl, learner, what, meanwhile):
    learner.send("/add erode")
    question = ask_to_delete(learner, what)
    if meanwhile == "time passes":
        owl.wait(minutes=11)
    elif meanwhile == "the chat adds a word":
        learner.send("/add foster")
    else:
        vocab_owl("add", "foster", "--learner", learner.id)
    held = set(learner.words())
    again = learner.press("是，", question)
    assert "再问一遍" in again and set(learner.words()) == held
    assert learner.press("是，", question).notice
    owl.wait(minutes=9)
    learner.press("是，", again)
    assert not learner.words()


@pytest.mark.parametrize(
    "since",
    [
        lambda learner: (learner.press("编辑"), learner.send("腐蚀")),
        lambda learner: (learner.upload(LIST), learner.press("确认")),
        lambda learner: learner.press("移到熟词库"),
        lambda learner: learner.send("/settings 每天 20"),
        lambda learner: learner.owl.wait(hours=2),
    ],
)
def test_undo_reaches_nothing_older_than_the_last_change(learner, since):
    learner.send("/add erode 侵蚀")
    since(learner)
    assert "没有能撤销的" in learner.send("撤销") and "erode" in learner.words()


def test_undo_reaches_past_what_changed_nothing(learner):
    learner.send("/add erode 侵蚀")
    learner.send("/words")
    learner.send("撤销")
    assert not learner.words()
    learner.send("撤销")
    assert "erode" in learner.words()


def test_undoing_a_days_only_answer_leaves_no_day(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    learner.answer()
    learner.send("/stop")
    owl.wait(days=1)
    learner.send("/review")
    learner.answer()
    learner.send("撤销")
    assert [day["day"] for day in exported(learner)["days"]] == [1, 2]
    assert not (learner.folder / "vocab/days/day03.md").exists()


def failing_after(monkeypatch, name, pieces):
    step, calls = chores._STEPS[name], []

    def fail_later(*arguments):
        calls.append(None)
        if len(calls) > pieces:
            raise RuntimeError("broken")
        return step(*arguments)

    monkeypatch.setitem(chores._STEPS, name, fail_later)


def test_a_save_that_fails_half_way_says_so_keeps_the_rest_and_can_be_tried_again(owl, learner, monkeypatch):
    monkeypatch.setattr(saving, "_PIECE_WEIGHT", 10)
    learner.upload(LIST)
    with monkeypatch.context() as broken:
        failing_after(broken, "save list", 2)
        report = learner.press("确认")
    assert (
        "存好了" not in report and f"有 {len(learner.words())} 个词" in report and len(learner.words()) < 30
    )
    learner.send("erode 侵蚀\nfoster 培养")
    assert "⚠" not in learner.press("确认")
    owl.restart()
    assert "存好了" in learner.press("再试一次", report) and len(learner.words()) == 32
    assert learner.press("再试一次", report).notice


def test_a_clearing_that_fails_half_way_is_never_taken_up_again_unasked(learner, monkeypatch):
    monkeypatch.setattr(chores, "PIECE", 4)
    learner.upload(LIST)
    learner.press("确认")
    ask_to_delete(learner, "clear")
    with monkeypatch.context() as broken:
        failing_after(broken, "clear", 2)
        report = learner.press("是，")
    assert "清空了" not in report and "22 个词" in report and "再试一次" not in report.labels
    assert len(learner.words()) == 22
