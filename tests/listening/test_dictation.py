import pytest

from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.trainer import records
from vocab_owl.core.words import Entry, Sense

CHAPTER = ["towel", "car park", "zuzuate", *(f"word{chr(97 + number)}" for number in range(20))]


@pytest.fixture
def chapter(learner):
    with learner.study() as study:
        entries = (Entry(word, (Sense(f"释义{number}"),)) for number, word in enumerate(CHAPTER))
        records.create(study, [records.NewWord(each, Progress(), None, "王陆第三章") for each in entries])


def test_a_list_is_dictated_in_its_order_in_rounds_and_resumes_after_a_restart(owl, learner, chapter):
    screen = learner.send("/dictation 王陆")
    assert screen.place == "1/23" and "释义" not in screen
    assert learner.question.solution == "towel"  # as it is listed, though the listening answer is "towels"
    learner.answer()
    owl.wait(days=3)
    owl.restart()
    assert learner.send("听写王陆第三章").place == "2/23"
    assert not learner.screen.speech.shared
    assert [question.solution for question in learner.finish()] == CHAPTER[1:21]
    assert "听到 21/23" in learner.screen and learner.press("接着听写").place == "22/23"


def test_a_list_keeps_its_score_and_offers_its_misses_again(learner, chapter):
    learner.send("/dictation 王陆")
    learner.answer(right=False)
    learner.press("撤销")
    learner.finish(miss=["car park", "zuzuate"])
    learner.press("接着听写")
    learner.finish()
    assert "23 个听完了，一次写对 21 个，91%" in learner.screen
    learner.press("重听错的 2 个")
    assert [question.solution for question in learner.finish(miss=["zuzuate"])] == ["car park", "zuzuate"]
    assert "91%" in learner.screen and "重听错的 1 个" in learner.screen.labels
    assert "91%" in learner.send("/dictation 王陆")
    assert learner.press("从头再来").place == "1/23"
    learner.finish()
    assert "100%，上一遍 91%" in learner.screen


def test_a_name_that_fits_no_list_offers_those_that_there_are(learner, chapter):
    assert not learner.send("/dictation 剑十七").place
    assert learner.press("王陆第三章").place == "1/23"


@pytest.mark.parametrize("request_", ["/dictation 数字", "/dictation 数字和日期", "听写数字", "数字听写"])
def test_numbers_are_made_up_and_enter_no_library(learner, request_):
    assert learner.send(request_).speech.sentence
    learner.answer(right=False)
    assert [question.kind for question in learner.finish()] == [Kind.NUMBER] * 9
    assert not learner.words() and learner.press("再来一轮").place == "1/10"


def test_a_word_is_spoken_as_the_part_of_speech_that_the_learner_holds(learner):
    learner.send("/add record n. 记录")
    learner.send("record")
    assert learner.press("🔊").speech.ipa == "ˈrekɔːd"
