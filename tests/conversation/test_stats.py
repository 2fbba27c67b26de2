import io
import re
from datetime import date, timedelta

import pytest
from PIL import Image, ImageColor

from vocab_owl.core.formats import chart
from vocab_owl.core.formats.chart import Chart, Score
from vocab_owl.core.trainer.planning import report, statistics

FIRST_DAY = date(2027, 3, 1)
MAX_COLOURS = 2**14  # Pillow makes a table of this size


@pytest.fixture
def caption_only(monkeypatch):
    """Drawing takes most of the time of /stats."""
    monkeypatch.setattr(chart, "render", lambda _values: b"picture")


def values(learner):
    with learner.study() as study:
        return statistics.chart(study)


def test_before_any_study_there_is_a_picture_and_a_way_to_begin(learner):
    screen = learner.send("统计")
    (reply,) = screen.replies
    assert reply.attachment.is_picture
    assert Image.open(io.BytesIO(reply.attachment.data)).size == (chart.WIDTH, chart.HEIGHT)
    assert "在学 0 · 难词 0 · 熟词 0" in screen and "开始学习" in screen.labels
    assert not values(learner).effort


@pytest.mark.usefixtures("caption_only")
def test_the_caption_counts_each_word_once_and_names_the_five_weakest(owl, learner):
    learner.send("/today")
    known, *missed = list(learner.words())[:7]
    learner.send(f"我认识 {known}")
    owl.wait(days=1)
    learner.review_all(miss=missed)
    owl.wait(days=2)
    learner.review_all(miss=missed[-1:])
    screen = learner.send("/stats")
    assert "在学 9 · 难词 6 · 熟词 1" in screen
    weakest = screen.text.partition("最不熟的：\n")[2].partition("\n\n")[0].splitlines()
    assert len(weakest) == 5
    assert weakest[0].startswith(missed[-1]) and weakest[0].endswith("（2 次错 2 次）")


@pytest.mark.usefixtures("caption_only")
def test_a_miss_that_was_taken_back_is_one_right_answer(learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    learner.answer(right=False)
    learner.send("我答对了")
    assert values(learner).scores == (Score(FIRST_DAY, right=1, asked=1),)
    assert values(learner).effort == {FIRST_DAY: 16}
    assert "最不熟" not in learner.send("/stats")


@pytest.mark.usefixtures("caption_only")
def test_the_streak_holds_until_a_whole_day_has_passed(owl, learner):
    for _ in range(2):
        learner.send("/today")
        owl.wait(days=1)
    assert "连续 2 天，一共学了 2 天。今天还没学" in learner.send("/stats")
    owl.wait(days=1)
    assert "连续 0 天" in learner.send("/stats")
    learner.send("/today")
    assert "连续 1 天，一共学了 3 天" in learner.send("/stats")


@pytest.mark.usefixtures("caption_only")
def test_a_day_that_asked_for_nothing_does_not_break_the_streak(owl, learner):
    learner.send("/settings 每天 0")
    learner.send("/add erode 侵蚀")
    for gap in (1, 1, 6):
        owl.wait(days=gap)
        assert "连续 0 天" not in learner.send("/stats")
        assert learner.review_all()
    assert "连续 3 天" in learner.send("/stats")
    owl.wait(days=16)
    assert "连续 0 天" in learner.send("/stats")


@pytest.mark.usefixtures("caption_only")
def test_recall_is_estimated_only_from_day_twenty(owl, learner):
    learner.send("/today")
    for gap in (1, 2, 3, 7):
        owl.wait(days=gap)
        learner.review_all()
    owl.wait(days=5)
    assert "学过 15 个" in learner.send("/stats") and "记得" not in learner.screen
    owl.wait(days=1)
    assert int(re.search(r"记得 (\d+) 个，学过 15 个", learner.send("/stats").text)[1]) >= 13


@pytest.mark.usefixtures("caption_only")
def test_accuracy_is_split_by_skill_and_the_week_names_the_weakest(learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    learner.finish()
    learner.send("/quiz 拼写")
    learner.finish(miss=[learner.question.entry.word])
    assert "释义 100% · 拼写 90%" in learner.send("/stats")
    with learner.study() as study:
        week = report.week(study)
    assert (week.days_studied, week.new_words, week.weakest.skill) == (1, 15, report.Skill.SPELLING)


def test_a_week_with_no_new_words_does_not_count_them(owl, learner):
    for said in ("/settings 每天 0", "/add erode 侵蚀"):
        learner.send(said)
    owl.wait(days=6)
    learner.study_day()
    assert "这周学了 1 天。" in learner.screen


def test_the_exam_is_marked_and_nothing_is_forecast_past_it(learner):
    learner.send("/today")
    learner.send("还有4天考试")
    assert values(learner).reviews_ahead == (0, 15, 0, 0, 0)
    picture = Image.open(io.BytesIO(learner.send("/stats").replies[0].attachment.data))
    colours = picture.crop((0, 1190, chart.WIDTH, 1256)).getcolors(MAX_COLOURS)
    assert ImageColor.getrgb(chart.RED) in {colour for _, colour in colours}


def test_reviews_past_the_cap_move_to_the_next_days(owl, learner):
    learner.send("/today")
    assert values(learner).reviews_ahead == (0, 15, *[0] * 12)
    with learner.study() as study:
        study.learner.review_cap = 6
    owl.wait(days=5)
    assert values(learner).reviews_ahead == (6, 6, 3, *[0] * 11)


@pytest.mark.usefixtures("caption_only")
def test_closed_loop_advice_is_in_the_caption(owl, learner):
    learner.send("/add erode")
    for _ in range(3):
        owl.wait(days=1)
        learner.review_all(miss=["erode"])
    assert "erode 连错三天" in learner.send("/stats")


@pytest.mark.parametrize("days", [1, 9, 36, chart.MAX_DAYS_DRAWN])
def test_a_history_of_any_length_is_drawn_inside_its_cards(days):
    dates = [FIRST_DAY + timedelta(day) for day in range(days)]
    scores = tuple(Score(on, on.day % 11, 10) for on in dates)
    drawn = Chart(dates[-1], days, {on: on.day for on in dates}, scores, (1000, 1, *[0] * 12), None)
    picture = Image.open(io.BytesIO(chart.render(drawn)))

    def colours(*box):
        return {colour for _, colour in picture.crop(box).getcolors(MAX_COLOURS)}

    for card in ((140, 464), (600, 864)):
        assert ImageColor.getrgb(chart.GREENS[-1]) in colours(0, card[0], chart.WIDTH, card[1])
    for margin in ((0, 0, 20, 1280), (980, 0, 1000, 1280), (0, 468, 1000, 480), (0, 868, 1000, 880)):
        assert colours(*margin) == {ImageColor.getrgb(chart.PAPER)}
