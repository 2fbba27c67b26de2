import pytest

from tests.support.owl import MISSPELT, WRONG
from vocab_owl.bot.conversation.events import Text
from vocab_owl.core.quiz.questions import Kind


@pytest.mark.parametrize("kind", [Kind.MEANING, Kind.SPELLING, Kind.SYNONYMS, Kind.PICK_MEANING])
def test_a_request_about_other_words_is_served_and_is_no_answer(learner, ask, kind):
    ask("evident", kind)
    for request, served in {
        "污染 英文": "pollution",
        "mitigate 造句": "例：",
        "curriculum和syllabus有什么区别": "放一起看",
        "erode 什么意思": "侵蚀",
        "查一下 erode": "侵蚀",
        "what does erode mean": "侵蚀",
    }.items():
        screen = learner.send(request)
        assert served in screen and screen.place == "1/1" and "没对" not in screen.labels, request
    assert not learner.log()


@pytest.mark.parametrize(
    ("kind", "asked", "secret"),
    [
        (Kind.MEANING, "evident 造句", "明显"),
        (Kind.MEANING, "obvious 什么意思", "明显"),
        (Kind.SPELLING, "明显 英文", "evident"),
        (Kind.SPELLING, "查一下 evidant", "evident"),
        (Kind.SYNONYMS, "evident的同义词", "obvious"),
    ],
)
def test_a_request_that_would_give_the_answer_away_waits(learner, ask, kind, asked, secret):
    ask("evident", kind)
    screen = learner.send(asked)
    assert "答完再查" in screen and secret not in screen and not learner.log()


@pytest.mark.parametrize(
    ("kind", "answer", "mark"),
    [(Kind.SPELLING, "evident 明显的", "✓"), (Kind.SPELLING, MISSPELT, "✗"), (Kind.MEANING, WRONG[:2], "✗")],
)
def test_an_ordinary_answer_is_marked_without_slow_work(owl, learner, ask, kind, answer, mark):
    ask("evident", kind)
    assert owl.dialogue.attempt(learner.id, Text(answer), ()).replies[0].text.startswith(mark)


def test_while_a_judgement_is_pending_other_messages_keep_their_meaning(learner, ask):
    ask("architect", Kind.MEANING)
    assert "没对" in learner.send("画图纸搞工程的那位").labels
    assert "没对" in learner.send("看答案").labels
    pasted = learner.send("erode 侵蚀\nfoster 培养")
    assert "读到 2 个词" in pasted and "没对" in pasted.labels
    assert "architect 进熟词库" in learner.send("我认识") and not learner.log()


def test_placement_has_no_hints_and_takes_no_word_for_it(learner):
    learner.send("/placement")
    question = learner.question
    assert "没有提示" in learner.send("提示")
    assert "选出它的意思" in learner.send("我认识")
    assert learner.question == question and not learner.words()
