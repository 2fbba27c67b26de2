import pytest

PASSAGE = "The otter was hunted for its pelt, and the council has yet to address the problem."


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("mitigate 搭配", "mitigate climate change"),
        ("mitigate 造句", "例："),
        ("invest 后面接什么介词", "invest in"),
        ("discuss 要加介词吗", "不加介词"),
        ("constitute 词根", "构词："),
        ("soar 词根", "不瞎编"),
        ("ubiquitous 怎么记", "连着用法记"),
        ("address 还有什么意思", "地址"),
        ("very important 有什么高级替换", "crucial"),
        ("synonyms of vital", "essential"),
        ("英语很差，看不懂例句", "例句翻译"),
    ],
)
def test_a_question_about_a_word_is_answered_and_makes_no_entry(learner, text, shown):
    assert shown in learner.send(text)
    assert not learner.state.preview


@pytest.mark.parametrize("text", ["root 词根", "vocal 发音的", "preposition 介词"])
def test_a_word_with_its_meaning_is_still_an_entry(learner, text):
    assert "读到 1 个词" in learner.send(text)


def test_an_answer_offers_what_else_can_be_asked(learner):
    learner.send("mitigate 搭配")
    assert "alleviate" in learner.press("同义词")


def test_here_means_the_last_passage_and_a_tap_keeps_that_sense(learner):
    assert "没看到带 address 的原文" in learner.send("address 在这里什么意思")
    learner.send(PASSAGE)
    assert "处理" in learner.send("address 在这里什么意思") and "地址" not in learner.screen
    learner.press("＋ address")
    assert learner.words()["address"].entry.examples == (PASSAGE,)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("I am agree", "am agree → agree"),
        ("I am agree with you", "am agree → agree"),
        ("Young people constitute of the majority", "constitute of → constitute"),
    ],
)
def test_a_short_faulty_sentence_is_checked_unasked(learner, text, shown):
    assert shown in learner.send(text)


def test_a_request_to_mark_an_essay_is_declined_with_the_word_check_on_offer(learner):
    assert "我只管背词" in learner.send("帮我改作文")
    assert "把作文发过来" in learner.press("查用词")


@pytest.mark.parametrize("text", ["让我造句", "我想造句"])
def test_a_wish_to_write_starts_the_writing_round(learner, text):
    assert "写成英文" in learner.send(text)
