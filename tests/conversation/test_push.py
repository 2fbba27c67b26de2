from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.owl import shanghai


def pushed_at(owl, moment):
    owl.now = shanghai(moment)
    return list(owl.tick())


def test_someone_who_joins_at_nine_gets_one_push_tomorrow_across_restarts(owl, learner):
    learner.send("/today")
    assert pushed_at(owl, "2027-03-01 09:01") == pushed_at(owl, "2027-03-02 07:59") == []
    assert pushed_at(owl, "2027-03-02 08:00") == [learner.id]
    for moment in ("2027-03-02 08:01", "2027-03-02 08:05"):
        owl.restart()
        assert pushed_at(owl, moment) == []


def test_the_push_names_what_is_due_and_opens_no_day(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    push = owl.tick()[learner.id]
    assert len(push.replies) == 1 and "复习 15 · 新词 15 · 写短语 3，约 11 分钟" in push
    assert push.place == "1/15"
    assert len(learner.words()) == 15 and not (learner.folder / "vocab/days/day02.md").exists()
    verdict = learner.press(push.labels[0], push)
    assert verdict.text[0] in "✓✗" and verdict.place == "2/15" and verdict.replies[0].replaces_pressed
    assert len(learner.log()) == 1 and learner.press(push.labels[0], push).notice


def test_the_push_leaves_an_open_round_and_a_draft_alone(owl, learner):
    learner.send("/today")
    owl.now = shanghai("2027-03-02 07:50")
    learner.send("/capture\nzorb 吞噬\nflib 弹开")
    learner.send("/quiz 释义")
    asked = learner.question
    assert pushed_at(owl, "2027-03-02 08:00") == [learner.id]
    assert learner.answer().place == "2/10" and learner.log()[0].word == asked.entry.key
    assert "zorb" in learner.send("/capture")


@pytest.mark.parametrize(
    ("request_", "at"),
    [
        ("晚上9点再提醒我", "21:00"),
        ("9点半再叫我", "09:30"),
        ("8点再叫我", "20:00"),
        ("晚点", "12:00"),
        ("半小时后提醒我", "09:30"),
    ],
)
def test_a_reminder_that_is_put_off_comes_once_across_a_restart(owl, learner, request_, at):
    assert at in learner.send(request_)
    owl.restart()
    assert pushed_at(owl, "2027-03-01 09:29") == []
    assert pushed_at(owl, f"2027-03-01 {at}") == [learner.id]
    assert pushed_at(owl, "2027-03-01 23:00") == []
    assert pushed_at(owl, "2027-03-02 08:00") == [learner.id]
    assert pushed_at(owl, f"2027-03-02 {at}") == []


def test_the_evening_reminder_is_off_until_asked_for_and_skips_a_day_done_or_given_up(owl, learner):
    learner.send("/help")
    assert pushed_at(owl, "2027-03-01 21:00") == []
    assert "21:30" in learner.send("每天晚上9点半再提醒我")
    assert pushed_at(owl, "2027-03-01 21:30") == [learner.id]
    pushed_at(owl, "2027-03-02 08:00")
    learner.study_day()
    assert pushed_at(owl, "2027-03-02 21:30") == []
    pushed_at(owl, "2027-03-03 08:00")
    learner.send("不想学了")
    assert pushed_at(owl, "2027-03-03 21:30") == []


@pytest.mark.parametrize(
    ("back_at", "pushes"),
    [("2027-03-02 08:20", 1), ("2027-03-02 20:00", 1), ("2027-03-02 20:01", 0), ("2027-03-06 08:20", 1)],
)
def test_a_late_push_goes_once_up_to_twelve_hours_late(owl, learner, back_at, pushes):
    learner.send("/help")
    assert len(pushed_at(owl, back_at)) == pushes
    assert owl.tick() == {}


@pytest.mark.parametrize(
    "first_day", [datetime(2027, 3, 26, 12, tzinfo=UTC), datetime(2027, 10, 29, 12, tzinfo=UTC)]
)
def test_one_push_a_day_across_clock_changes(owl, learner, first_day):
    owl.now = first_day
    learner.send("/settings 伦敦")
    learner.send("/settings 1:30")
    days = []
    for _ in range(3 * 48):
        owl.wait(minutes=30)
        if owl.tick():
            days.append(owl.now.astimezone(ZoneInfo("Europe/London")).date())
    assert len(days) == len(set(days)) == 3


def test_moving_the_time_later_brings_no_second_push_that_day(owl, learner):
    learner.send("/help")
    assert pushed_at(owl, "2027-03-02 08:00")
    learner.send("/settings 推送 晚上9点")
    assert not pushed_at(owl, "2027-03-02 21:00")
    assert pushed_at(owl, "2027-03-03 21:00")


@pytest.mark.parametrize(("stop", "start"), [("暂停", "恢复"), ("推送 关闭", "推送 8:00")])
def test_pausing_or_turning_off_stops_the_push(owl, learner, stop, start):
    learner.send(f"/settings {stop}")
    learner.send("/today")
    assert not pushed_at(owl, "2027-03-02 08:00")
    learner.send(f"/settings {start}")
    assert pushed_at(owl, "2027-03-03 08:00")


def test_after_fourteen_unanswered_mornings_it_says_so_once_and_rests(owl, learner):
    learner.send("/today")
    texts = []
    for _ in range(20):
        owl.wait(days=1)
        texts += [push.text for push in owl.tick().values()]
    assert ["不吵了" in text for text in texts] == [False] * 14 + [True]
    assert len(set(texts[:14])) == 14
    learner.send("在吗")
    owl.wait(days=1)
    assert "复习" in owl.tick()[learner.id]


def test_neither_the_terminal_learner_nor_one_no_longer_admitted_is_pushed(owl, learner):
    for each in (learner, owl.learner("local"), owl.learner("7")):
        each.send("/help")
    owl.restart(owl_allowed_users="7")
    assert pushed_at(owl, "2027-03-02 08:00") == ["7"]


def test_an_evening_push_says_no_good_morning(owl, learner):
    learner.send("/settings 推送 21:00")
    for _ in range(7):
        learner.send("/today")
        owl.wait(hours=12)
        push = owl.tick()[learner.id]
        assert not any(each in push for each in ("早。", "醒了没"))
        owl.wait(hours=12)


def test_the_push_counts_words_that_another_tool_put_in_the_folder(owl, learner):
    learner.send("/help")
    (days := learner.folder / "vocab/days").mkdir(parents=True)
    (days / "day01.md").write_text("---\nday: 1\ndate: '2027-03-01'\nwords_pushed: [erode, assess]\n---\n")
    owl.wait(days=1)
    assert "复习 2 " in owl.tick()[learner.id]


def test_one_start_with_the_clock_a_year_ahead_costs_no_later_push(owl, learner):
    learner.send("/today")
    assert pushed_at(owl, "2028-03-02 08:00")
    for day in (2, 3):
        assert pushed_at(owl, f"2027-03-0{day} 08:00") == [learner.id]
        assert pushed_at(owl, f"2027-03-0{day} 08:01") == []
