from itertools import groupby

import pytest

from vocab_owl.bot.conversation.replies import spoilers
from vocab_owl.core.quiz.questions import Kind


@pytest.fixture
def tapping(learner):
    learner.send("/settings 答题方式 点选")
    learner.send("/today")
    return learner


@pytest.mark.parametrize("command", ["/quiz", "/synonyms"])
def test_in_tap_mode_every_question_is_answered_without_typing(tapping, command, monkeypatch):
    tapping.send(command)
    first = tapping.question.entry.word
    monkeypatch.delattr(type(tapping), "send")
    asked = tapping.finish(miss=[first])
    assert [row.correct for row in tapping.log()] == [False] + [True] * (len(asked) - 1)


def test_seeing_the_answer_records_nothing_and_cannot_be_repeated(tapping):
    question = tapping.send("/quiz 释义")
    assert tapping.question.entry.meaning not in question
    (hidden,) = spoilers(question.replies[0].text)
    assert tapping.question.entry.meaning in hidden and question.labels[:2] == ["想起来了", "没想起来"]
    shown = tapping.send("看答案")
    assert tapping.question.entry.meaning in shown and shown.labels == ["想起来了", "没想起来"]
    assert tapping.press("提示", question).notice and not tapping.log()
    assert tapping.send("没想起来").text.startswith("✗")


def test_a_review_round_changes_the_keyboard_once(owl, learner):
    learner.send("/settings 每天 9")
    learner.send("/today")
    for gap in (1, 2):
        owl.wait(days=gap)
        learner.review_all()
    learner.send("/today")
    owl.wait(days=3)
    asked = learner.review_all()
    keyboards = ["tap" if each.options else "中" if each.kind is Kind.MEANING else "en" for each in asked]
    assert [name for name, _ in groupby(keyboards)] == ["tap", "中", "en"]


def test_past_the_cap_reviews_go_on_when_asked_for(owl, learner):
    learner.send("/settings 复习上限 10")
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    assert len(learner.finish()) == 10
    assert learner.press("再复习").place == "1/5"


def test_a_typed_question_offers_taps_until_the_learner_types(learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    offer = learner.press("不会")
    assert "改用点选" in offer.labels and "改用点选" not in learner.answer().labels
    switched = learner.press("改用点选", offer)
    assert switched.place == "3/10" and "想起来了" in switched.labels and "改用点选" not in switched.labels
