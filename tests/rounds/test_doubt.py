"""Right, wrong, or for the learner to say; and talk, which is none of these."""

import pytest

from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.text import has_chinese

OWN_WORDS = "设计房子的人"


@pytest.mark.parametrize(
    ("word", "answer"), [("research", "做研究"), ("happy", "挺开心的"), ("method", "解决问题的方法")]
)
def test_a_right_wording_inside_harmless_words_is_right(learner, ask, word, answer):
    ask(word, Kind.MEANING)
    assert learner.send(answer).text.startswith("✓")


@pytest.mark.parametrize("answer", ["香蕉", "不适应", "一点都不适应", "不会", "污染，香蕉"])
def test_a_recognisably_wrong_answer_is_a_miss_that_shows_the_example(owl, learner, ask, answer):
    ask("adapt", Kind.MEANING)
    screen, listed = learner.send(answer), owl.app.lexicon.bank.get("adapt")
    assert screen.text.startswith("✗") and listed.example in screen and listed.translation in screen


def test_a_look_alikes_meaning_is_traced_to_it(learner, ask):
    ask("adapt", Kind.MEANING)
    assert "采用 是 adopt" in learner.send("采用")


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(("judgement", "log"), [("对了", [True]), ("没对", [False]), ("不是答案", [])])
def test_the_learner_judges_a_doubtful_answer_and_nothing_is_recorded_until_then(
    owl, learner, ask, judgement, log, typed
):
    ask("architect", Kind.MEANING)
    doubt = learner.send(OWN_WORDS)
    assert doubt.text[0] not in "✓✗" and "建筑师" in doubt and doubt.labels == ["对了", "没对", "不是答案"]
    owl.restart()
    assert learner.send("建筑师").labels == doubt.labels and not learner.log()
    screen = learner.send(judgement) if typed else learner.press(judgement)
    assert [row.correct for row in learner.log()] == log
    assert (screen.place == "1/1") == (not log)
    assert learner.press("对了", doubt).notice


def test_a_wording_judged_right_is_accepted_from_then_on_but_a_remark_never_is(learner, ask):
    ask("architect", Kind.MEANING)
    learner.send(OWN_WORDS)
    learner.press("对了")
    ask("architect", Kind.MEANING)
    learner.send("我室友就是干这个的")
    learner.press("这就是答案")
    assert learner.press("对了").text.startswith("✓")
    ask("architect", Kind.MEANING)
    assert learner.send("我室友就是干这个的").place == "1/1"
    assert learner.send(OWN_WORDS).text.startswith("✓")


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind not in (Kind.SENSE, Kind.ORIGINAL)])
def test_a_remark_gets_the_question_again_and_nothing_more(learner, ask, kind):
    question = ask("research", kind).text
    for remark in ("等一下，地铁到站了", "https://example.org/x", "hold on", "😭", "I am on the bus now"):
        wants_english = kind in (Kind.PHRASE, Kind.SENTENCE) and has_chinese(remark)
        advice = "这题要写英文。" if wants_english else ""
        assert learner.send(remark).text.endswith(f"题还在。{advice}\n\n{question}")
    assert not learner.log()


@pytest.mark.parametrize("text", ["香蕉", "研究", "too many words here", "12"])
def test_only_something_like_a_word_is_a_spelling(learner, ask, text):
    ask("research", Kind.SPELLING)
    assert learner.send(text).place == "1/1" and not learner.log()
    assert learner.send("reserch吧").text.startswith("✗")


@pytest.mark.parametrize(
    "paste", ["erode 侵蚀\nstudy 研究", "Rivers erode their banks, and droughts exacerbate the damage. " * 3]
)
@pytest.mark.parametrize("kind", [Kind.MEANING, Kind.SYNONYMS])
def test_a_paste_is_read_as_one_and_the_question_waits(learner, ask, paste, kind):
    ask("research", kind)
    screen = learner.send(paste)
    assert len(screen.replies) == 2 and screen.place == "1/1" and not learner.log()
    assert learner.answer().text.startswith("✓")


@pytest.mark.parametrize(("second", "mark"), [("invented", "✓"), ("invent", "✗")])
def test_a_gap_wants_the_form_in_the_sentence_and_allows_one_retry(learner, ask, second, mark):
    assert "i 开头" in ask("invent", Kind.GAP) and learner.question.solution == "invented"
    assert "意思对" in learner.send("created")
    assert "形式不对" in learner.send("invent") and not learner.log()
    assert learner.send(second).text.startswith(mark)


def test_a_synonym_that_is_also_a_remark_counts_as_the_synonym(learner, ask):
    ask("assist", Kind.SYNONYMS)
    assert "help" in learner.send("help") and "不算答案" not in learner.screen


def test_one_synonym_of_two_is_one_short_and_can_be_completed(learner, ask):
    assert "写对两个就算过" in ask("increase", Kind.SYNONYMS)
    screen = learner.send("rise, banana")
    assert "还差一个" in screen and "不是" not in screen and not learner.log()
    assert learner.send("猫踩键盘").place == "1/1" and not learner.log()
    assert learner.send("grow").text.startswith("✓")


@pytest.mark.parametrize(("answer", "doubted"), [("get bigger, go higher", True), ("banana, pencil", False)])
def test_unlisted_synonyms_are_doubted_only_if_they_might_be_right(learner, ask, answer, doubted):
    ask("increase", Kind.SYNONYMS)
    screen = learner.send(answer)
    assert ("没对" in screen.labels, screen.text.startswith("✗")) == (doubted, not doubted)
