import pytest

from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.practice import answers


def standing(learner):
    words = {
        name: (word.progress, word.due, word.reviews, word.memory, word.moved_on)
        for name, word in learner.words().items()
    }
    with learner.study() as study:
        day = days.current_day(study)
        counts = day.test_total, day.test_correct, day.reviews_done
        lists = day.wrong, day.difficult_added, day.mastered_today
    return words, counts, lists, len(learner.log())


@pytest.fixture
def reviewing(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    learner.answer()
    return learner


@pytest.mark.parametrize("fsrs", [False, True])
@pytest.mark.parametrize("steps", [["right"], ["wrong"], ["提示", "right"], ["wrong", "我答对了"]])
def test_undo_leaves_no_trace_of_the_last_answer_and_asks_again(reviewing, steps, fsrs):
    if fsrs:
        reviewing.send("/settings 复习算法 FSRS")
        reviewing.send("/resume")
    before, question = standing(reviewing), reviewing.question
    for step in steps:
        reviewing.answer(step == "right") if step.isascii() else reviewing.send(step)
    assert reviewing.send("撤销").place == "2/15"
    assert (standing(reviewing), reviewing.question) == (before, question)
    assert "没有能撤销的" in reviewing.send("撤销")
    reviewing.finish()
    assert "这轮 15 题，全对" in reviewing.screen


def test_undo_reopens_a_finished_round_and_takes_a_graduation_back(owl, learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    word = learner.question.entry.word
    learner.send("不会")
    for _ in range(2):
        owl.wait(days=2)
        learner.send("/difficult")
        learner.answer()
    assert word in learner.rows("mastered")
    assert learner.send("撤销").place == "1/1"
    assert word in learner.rows("difficult") and not learner.rows("mastered")
    assert not (learner.folder / "vocab/days/day03.md").exists()


def test_yesterdays_answer_stays(owl, reviewing):
    owl.wait(days=1)
    assert "没有能撤销的" in reviewing.send("撤销") and len(reviewing.log()) == 1


def test_undo_does_not_forget_a_hint(reviewing):
    reviewing.send("提示")
    reviewing.answer()
    reviewing.send("撤销")
    reviewing.answer()
    assert reviewing.log()[-1].hinted


@pytest.mark.parametrize("command", ["/quiz", "/learn", "/placement"])
def test_undo_does_not_reach_back_from_a_new_round(reviewing, command):
    reviewing.send("/today")
    place = reviewing.send(command).place
    assert "没有能撤销的" in reviewing.send("撤销") and reviewing.screen.place == place
    assert len(reviewing.log()) == 1


def test_undo_in_placement_asks_again_and_retires_the_next_question(learner):
    learner.send("/placement")
    first, second = learner.question, learner.answer(right=False)
    learner.send("撤销")
    assert learner.question == first
    learner.answer()
    assert [each.pick for each in learner.state.round.results] == [first.solution] and learner.press(
        "不会", second
    ).notice


def test_undo_after_knowing_a_word_offers_the_way_back(reviewing):
    word = reviewing.question.entry.word
    reviewing.send("我认识")
    assert reviewing.send("撤销").place == "3/15"
    reviewing.press("移到生词本")
    assert reviewing.words()[word].library == "new"


def test_an_overruled_pick_is_taken_back_but_never_accepted(learner, ask):
    ask("derive", Kind.COLLOCATION)
    question = learner.question
    wrong = next(each for each in question.options if each != question.solution)
    assert "撤销" in learner.press(wrong).labels
    assert "算你对" in learner.press("我答对了") and "以后" not in learner.screen
    with learner.study() as study:
        assert not answers.mark(study, question, wrong).correct
