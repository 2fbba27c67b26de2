"""/study: one path through the day."""

from itertools import groupby

import pytest

from tests.support.owl import Owl
from vocab_owl.bot.conversation.replies import Style
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.trainer.practice.modes import Mode


@pytest.fixture
def second_day(owl, learner):
    learner.study_day()
    owl.wait(days=1)
    return learner


def modes_of_a_day(learner):
    modes = []
    learner.send("/study")
    while learner.question:
        modes.append(learner.state.round.mode)
        assert learner.answer().text.startswith("✓")
    return [mode for mode, _ in groupby(modes) if mode is not Mode.CONFIRM]


def test_the_first_screen_is_one_short_message_that_leads_to_the_day(learner):
    learner.send("/start")
    screen = learner.press("6.5")
    assert len(screen.replies) == 1 and screen.labels == ["开始学习", "先测词汇量（3 分钟）"]
    assert learner.press("开始学习").place and "/study" in learner.send("/help")


def test_the_parts_follow_one_another_with_no_menu_between(tmp_path):
    owl = Owl(tmp_path / "heard", voice=True)
    learner = owl.learner("1")
    learner.study_day()
    owl.wait(days=1)
    assert modes_of_a_day(learner) == [Mode.REVIEW, Mode.LEARN, Mode.LISTENING, Mode.WRITE]
    owl.close()


@pytest.mark.parametrize("trigger", ["/study", "开始学习", "继续"])
def test_a_finished_day_says_so_in_three_lines_and_opens_no_question(second_day, trigger):
    second_day.send("/study")
    missed = second_day.question.entry
    second_day.finish(miss=[missed.word])
    screen = second_day.send(trigger)
    title, misses, _ = screen.text.splitlines()
    assert "Day 2 完成" in title and f"{missed.word} {missed.gist(1)}" in misses
    assert second_day.question is None


def test_it_resumes_where_it_stopped_across_a_restart_and_another_round(owl, second_day):
    second_day.send("/study")
    for _ in range(4):
        second_day.answer()
    asked = second_day.question
    owl.restart()
    assert second_day.send("继续").place == "5/15" and second_day.question == asked
    second_day.send("/collocations")
    assert second_day.send("/study").place == "1/11"


def test_many_reviews_are_counted_as_one_part(owl, learner):
    learner.send("/settings 每天 30")
    learner.send("/today")
    owl.wait(days=1)
    places = [learner.send("/study").place] + [learner.answer().place for _ in range(29)]
    assert places == [f"{number}/30" for number in range(1, 31)]


def test_a_tap_edits_the_message_and_a_typed_answer_gets_a_new_one(second_day):
    second_day.send("/study")
    (tapped,) = second_day.answer().replies
    (typed,) = second_day.send(second_day.question.solution).replies
    assert (tapped.replaces_pressed, typed.replaces_pressed) == (True, False)


def test_cards_stay_on_the_screen_with_their_translations_folded(learner):
    learner.send("/today")
    cards, question = learner.send("/study").replies
    assert Style.FOLDED[0] in cards.text and "1/5" in question.text and "例：" not in question.text


def test_five_minutes_get_taps_that_fit_and_the_rest_stays(owl, learner):
    learner.send("/settings 每天 50")
    learner.send("/today")
    owl.wait(days=1)
    learner.send("只有五分钟")
    asked = learner.finish()
    assert 20 <= len(asked) < 50 and all(question.options for question in asked)
    assert f"复习 {50 - len(asked)} " in learner.press("继续学习")


def test_five_minutes_with_nothing_due_says_so_and_starts_the_day(learner):
    assert "做 5 分钟就走" in learner.send("只有五分钟") and learner.question


def test_the_minutes_follow_the_learners_own_pace(owl):
    minutes = []
    for name, seconds in (("1", 4), ("2", 60)):
        learner = owl.learner(name)
        learner.send("/today")
        learner.send("/study")
        while learner.question:
            owl.wait(seconds=seconds)
            learner.answer()
    owl.wait(days=1)
    for name in ("1", "2"):
        minutes.append(int(owl.learner(name).send("/study").text.split("约 ")[1].split()[0]))
    assert minutes[1] > 2 * minutes[0]


def test_an_honest_pass_is_not_contradicted_and_the_ending_lists_it(second_day):
    second_day.send("/review")
    entry = second_day.question.entry
    verdict = second_day.press("不会")
    assert verdict.text.startswith("✗") and "不是" not in verdict.text.splitlines()[0]
    second_day.finish()
    assert f"错的：{entry.word} {entry.gist(1)}" in second_day.screen


def test_a_probably_known_word_costs_one_tap(learner):
    learner.send("/settings 目标 7.5")
    learner.send("/study")
    assert learner.state.round.mode is Mode.CONFIRM
    word = learner.question.entry.word
    learner.finish()
    pushed = learner.day_file(1)["words_pushed"]
    assert learner.words()[word].library == "known" and word not in pushed and len(pushed) == 15


def test_once_a_week_the_ending_says_what_was_gained_and_offers_the_weakest_kind(owl, learner):
    learner.send("/settings 每天 6")
    endings = []
    for _ in range(8):
        learner.send("/study")
        while learner.question:
            learner.answer(right=learner.question.kind is not Kind.SPOT)
        endings.append(learner.screen)
        owl.wait(days=1)
    assert ["这周学了 7 天" in ending for ending in endings] == [False] * 6 + [True, False]
    assert "最弱的是同义替换" in endings[6] and learner.press("练同义替换", endings[6]).place == "1/5"


@pytest.fixture
def spot_checking(owl, learner):
    """At the first spot check, long after three words were mastered."""
    learner.send("/settings 每天 3")
    learner.send("/today")
    learner.send("/settings 每天 0")
    for gap in (1, 2, 3, 7):
        owl.wait(days=gap)
        learner.review_all()
    owl.wait(days=200)
    assert "抽查" in learner.send("/study") and learner.state.round.mode is Mode.SPOT_CHECK
    return learner


def test_a_missed_spot_check_pools_the_word_and_a_right_one_leaves_it_mastered(spot_checking):
    missed = spot_checking.words()[spot_checking.question.entry.word].entry.word
    spot_checking.finish(miss=[missed])
    assert list(spot_checking.rows("difficult")) == [missed] and len(spot_checking.rows("mastered")) == 2


def test_spot_checks_can_be_skipped_for_the_day(spot_checking):
    spot_checking.press("跳过这段")
    spot_checking.finish()
    spot_checking.send("/study")
    assert spot_checking.question is None and Mode.SPOT_CHECK not in {row.mode for row in spot_checking.log()}


def test_exam_day_asks_for_nothing(owl, learner):
    learner.study_day()
    learner.send("/settings 考试日期 2027-03-03")
    owl.wait(days=2)
    assert not owl.tick()[learner.id].place
    ending = learner.send("/study")
    assert not learner.question and "今天考试" in ending and "明天见" not in ending
