from datetime import date

import pytest

from vocab_owl.bot.conversation.preferences import exam_dates
from vocab_owl.core.trainer.planning import course

TODAY = date(2027, 3, 1)  # a Monday


def settings(learner):
    with learner.study() as study:
        return study.learner


def take_words(owl, learner, days):
    screens = []
    for _ in range(days):
        screens.append(learner.send("/today"))
        owl.wait(days=1)
    return screens


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("2027-05-30", "2027-05-30"),
        ("我五月二十号考雅思", "2027-05-20"),
        ("考试改到 2 月 3 日了", "2028-02-03"),
        ("明年6月1日", "2028-06-01"),
        ("下个月10号考", "2027-04-10"),
        ("我下周六考试", "2027-03-13"),
        ("周日考试", "2027-03-07"),
        ("离考试还有一百二十天", "2027-06-29"),
        ("还有三个星期就考试了", "2027-03-22"),
        ("一个半月后", "2027-04-16"),
        ("半个月以后", "2027-03-16"),
        ("半年后考试", "2027-08-30"),
        ("六月初考试", "2027-06-01"),
        ("我们下周三考试", "2027-03-10"),
        ("後天考試", "2027-03-03"),
    ],
)
def test_a_date_is_read_as_people_say_it(said, day):
    assert str(exam_dates.read(said, TODAY)) == day


@pytest.mark.parametrize(
    "said", ["2月30日", "2026-12-01", "5月", "9999年后", "9999天", "13.5", "32号", "快了"]
)
def test_what_names_no_coming_day_is_no_date(said):
    assert exam_dates.read(said, TODAY) is None


@pytest.mark.parametrize(
    "said", ["6.5", "1-3", "明天", "明天考我", "3天", "我朋友3月15日考试", "明天不考试", "想考6.5"]
)
def test_other_talk_sets_no_exam(learner, said):
    learner.send(said)
    assert settings(learner).exam_date is None


@pytest.mark.parametrize(
    ("said", "day"),
    [("我3月15日考试", "03-15"), ("还有70天考试", "05-10"), ("两个月后", "05-01"), ("5.15", "05-15")],
)
def test_a_date_turns_the_plan_on_in_one_step(learner, said, day):
    screen = learner.send(said)
    assert f"2027-{day} 考试" in screen and "已开启" in screen and settings(learner).uses_fsrs
    assert "复习算法：标准" in learner.send("/settings 复习算法 标准")


def test_the_first_words_ask_for_the_date_and_no_button_replaces_them(owl, learner):
    words = learner.send("/today")
    assert "哪天考试" in words and "测词汇量" in words.labels
    assert words.replies[-1].rows[0][0].label == "学新词"
    pressed = [learner.press(label, words) for label in ("填考试日期", "2 个月后")]
    pressed.append(learner.press("改成每天"))
    assert not any(reply.replaces_pressed for screen in pressed for reply in screen.replies)
    owl.wait(days=1)
    assert "还有 60 天" in owl.tick()[learner.id]


def test_the_question_can_be_skipped_or_ignored(owl, learner):
    other = owl.learner("2")
    other.send("/today")
    learner.send("/today")
    learner.press("跳过")
    assert "考试" not in learner.send("/today").labels[-1] and "哪天考试" not in learner.screen
    owl.wait(days=1)
    assert "哪天考试" not in other.send("/today") and "测词汇量" not in other.screen.labels


def test_the_pace_stops_at_what_the_cap_carries_and_says_how_much_fits(learner):
    plan = learner.send("还有70天考试")
    assert f"考前能学约 {15 * 65} 个" in plan and "还剩" not in plan
    assert plan.labels == ["开始学习", "改成每天 16 个", "改日期"]
    assert "每天词数：16" in learner.press("改成每天 16 个")
    learner.send("/settings 每天 40")
    assert f"带得动每天 16 个新词，考前能学约 {16 * 65} 个" in learner.send("还有70天考试")
    learner.send("/settings 复习上限 1000")
    with learner.study() as study:
        left = course.words_left(study)
    assert f"每天 {-(-left // 295)} 个新词，考前能学完" in learner.send("还有300天考试")


def test_the_last_six_days_lead_with_the_weakest_and_give_new_words_when_asked_again(owl, learner):
    learner.send("/settings 考试日期 2027-03-08")
    take_words(owl, learner, 1)
    weak = list(learner.words())[-1]
    learner.review_all(miss=[weak])
    assert "Day 2" in take_words(owl, learner, 1)[0]
    screen = learner.send("/today")
    assert "最弱" in screen and screen.text.split("\n\n")[1].startswith(weak) and len(learner.words()) == 30
    assert learner.press("考最弱的词").place == "1/20"
    assert "Day 3" in learner.send("/today")


@pytest.mark.parametrize(
    ("choice", "cap", "pushes"), [("慢慢复习", 30, 1), ("先休息", 100, 0), ("新的考试日期", 100, 1)]
)
def test_after_the_exam_the_owl_asks_once_what_comes_next(owl, learner, choice, cap, pushes):
    learner.send("/settings 考试日期 2027-03-10")
    take_words(owl, learner, 2)
    owl.wait(days=8)
    question = owl.tick()[learner.id]
    owl.wait(days=1)
    later = owl.tick()[learner.id]
    assert "考完了" in question and "考完了" not in later and "个词要复习" not in later
    learner.press(choice, question)
    owl.wait(days=1)
    assert (settings(learner).review_cap, len(owl.tick())) == (cap, pushes)


def test_a_lighter_load_is_offered_once_on_the_third_full_day_and_nothing_is_imposed(owl, learner):
    learner.send("/settings 复习上限 5")
    screens = take_words(owl, learner, 7)
    assert ["排满了" in screen for screen in screens] == [False] * 3 + [True] + [False] * 3
    assert (settings(learner).words_a_day, settings(learner).review_cap) == (15, 5)
    learner.press("新词减到", screens[3])
    learner.press("上限提到", screens[3])
    assert (settings(learner).words_a_day, settings(learner).review_cap) == (7, 15)


def test_a_break_is_named_once_when_the_learner_is_back(owl, learner):
    take_words(owl, learner, 1)
    for _ in range(10):
        assert "歇了" not in owl.tick()[learner.id]
        owl.wait(days=1)
    back = learner.send("/review")
    assert "歇了 10 天" in back and back.place == "1/15" and "今天只复习" in back.labels
    assert "歇了" not in learner.send("/today")


def test_reviews_only_skips_one_days_words_and_a_pace_of_none_stops_them(owl, learner):
    take_words(owl, learner, 1)
    assert "只复习" in learner.send("今天只复习") and "新词" not in learner.send("/study")
    assert "还是要新词" in take_words(owl, learner, 1)[0].labels and len(learner.words()) == 15
    assert "Day 2" in take_words(owl, learner, 1)[0]
    assert "每天词数：0" in learner.send("每天背0个") and "每天 08:00" in learner.screen
    assert "恢复新词" in learner.send("/today").labels and len(learner.words()) == 30
    assert "最多 50 个" in learner.send("每天背100个")


def test_a_skipped_weekend_brings_one_offer_to_make_up_its_words(owl, learner):
    learner.send("还有70天考试")
    take_words(owl, learner, 1)
    owl.wait(days=2)
    offer = learner.send("/study")
    assert "歇了 2 天" in offer and "歇了" not in learner.send("/today")
    learner.press("补上", offer)
    assert settings(learner).words_a_day == 16


def test_missed_words_are_not_made_up_past_what_the_cap_carries(owl, learner):
    for said in ("还有70天考试", "/settings 复习上限 60"):
        learner.send(said)
    take_words(owl, learner, 1)
    owl.wait(days=2)
    assert "补" not in learner.send("/study")


def test_the_last_stretch_is_announced_once_a_week_ahead(owl, learner):
    assert "冲刺" not in learner.send("还有37天考试")
    screens = take_words(owl, learner, 4)
    assert ["7 天后进入考前冲刺" in screen for screen in screens] == [False, False, True, False]
    assert "冲刺" not in screens[3] and "调复习上限" in screens[2].labels
    assert "冲刺" in learner.send("还有20天考试")


@pytest.mark.parametrize(
    ("said", "day", "band"),
    [
        ("十周后考试，想考7", "05-10", 7),
        ("目标6.5，5.15考试", "05-15", 6.5),
        ("我5月15日考七点五分", "05-15", 7.5),
        ("雅思要考5.15", "05-15", None),
    ],
)
def test_one_sentence_sets_the_date_and_the_band(learner, said, day, band):
    assert (f"目标 {band} 分" in learner.send(said)) == bool(band)
    assert (str(settings(learner).exam_date), settings(learner).band) == (f"2027-{day}", band)


def test_stats_give_the_course_and_the_days_left(owl, learner):
    learner.send("还有70天考试")
    take_words(owl, learner, 2)
    screen = learner.send("/stats")
    assert "课程进度 30/" in screen and "离考试还有 68 天" in screen


def test_one_who_studies_only_their_own_words_is_not_offered_the_course(owl, learner):
    learner.send("/add erode 侵蚀")
    owl.wait(days=1)
    push = owl.tick()[learner.id]
    learner.review_all()
    assert not {"今天的新词", "练同义替换"} & {*push.labels, *learner.screen.labels}


def test_the_way_of_answering_is_a_setting_that_can_change_in_mid_round(learner):
    assert "答题方式：点选" in learner.send("/settings 答题方式 点选") and settings(learner).answers_by_tap
    assert "答题方式：打字" in learner.send("/settings 答题方式 打字")
    learner.send("/today")
    learner.send("/quiz 释义")
    assert learner.send("不想打字").place == "1/10" and settings(learner).answers_by_tap


def test_talk_of_an_exam_today_changes_no_date_and_a_new_date_can_be_undone(learner):
    learner.send("还有70天考试")
    learner.send("今天有考试")
    assert settings(learner).exam_date == date(2027, 5, 10)
    assert "还有 0 天" in learner.press("雅思就在")
    assert "还有 70 天" in learner.send("撤销")


def test_a_typed_band_answers_the_first_question(learner):
    learner.send("/start")
    assert "目标 7" in learner.send("目标7分") and settings(learner).band == 7


def test_in_bilingual_mode_a_bare_date_answers_only_the_owls_own_question(learner):
    learner.send("/passive on")
    learner.send("两个月后")
    assert settings(learner).exam_date is None
    learner.send("背新词")
    assert "2027-05-01 考试" in learner.send("两个月后")


@pytest.mark.parametrize("said", ["每天复习150个", "复习上限改成150"])
def test_the_cap_is_set_in_plain_words(learner, said):
    learner.send(said)
    assert (settings(learner).review_cap, settings(learner).words_a_day) == (150, 15)


def test_saying_that_the_exam_is_over_offers_what_comes_next(learner):
    assert "先休息" in learner.send("考完了").labels
