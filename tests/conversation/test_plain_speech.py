"""What learners say that is neither a command nor an answer."""

import pytest

from tests.support.lexicon import install_ecdict, own_lexicon
from tests.support.owl import MISSPELT, WRONG


@pytest.fixture
def asked(learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    return learner


def pooled(learner):
    return [name for name, word in learner.words().items() if word.pooled]


@pytest.mark.parametrize(
    "text", ["不想学啦", "我累了不想学了", "今天不想学了，明天再说", "今天到这", "算了不学了"]
)
def test_leaving_in_mid_question_is_no_miss(asked, text):
    assert asked.send(text).text == "行，明天见"
    assert not pooled(asked)


@pytest.mark.parametrize("text", ["好的", "OK", "等一下", "再说一遍", "退出", "继续"])
def test_an_aside_gets_the_question_again(asked, text):
    assert asked.send(text).place == "1/10"
    assert not pooled(asked)


@pytest.mark.parametrize("text", ["我明明答对了", "答对了啊", "刚才我写对了！"])
def test_a_protest_takes_back_the_miss_and_costs_no_second_word(asked, text):
    asked.send(WRONG)
    assert "算你对" in asked.send(text) and asked.screen.place == "2/10"
    assert not pooled(asked)


@pytest.mark.parametrize("text", ["这个不会", "想不起来", "下一题"])
def test_giving_up_is_a_miss_that_cannot_be_overruled(asked, text):
    screen = asked.send(text)
    assert screen.text.startswith("✗") and "我答对了" not in screen.labels


def test_an_option_is_named_by_its_place_and_a_number_past_the_last_is_no_answer(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    assert learner.send("5").place == "1/15"
    for names in (("选A", "选B", "选C", "选D"), ("第一个", "第二个", "第三个", "第四个")):
        question = learner.question
        assert learner.send(names[question.options.index(question.solution)]).text.startswith("✓")


def test_an_answer_after_the_day_has_ended_is_told_so(owl, asked):
    owl.wait(days=1)
    assert "结束了" in asked.send(WRONG)


def test_a_bare_lookup_does_not_swallow_the_next_answer(asked):
    asked.send("/lookup")
    assert asked.answer().text.startswith("✓")


def test_known_words_are_named_in_a_list_and_in_any_form(learner):
    learner.send("/settings 目标 6")
    learner.send("/today")
    assert "没查到 asdfg" in learner.send("我认识 asdfg")
    learner.send("我认识 analyze, assumed")
    todays = [word for word in learner.words() if word not in learner.rows("mastered")][:2]
    assert "换成" in learner.send(f"{' '.join(todays)} 我都认识")
    assert set(learner.rows("mastered")) == {"analyse", "assume", *todays}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("什么是erode", "侵蚀"),
        ("erode怎么用", "erode traditional values"),
        ("考我拼写", "怎么拼"),
        ("我想练拼写", "怎么拼"),
        ("再来一轮", "1/10"),
        ("复习错词", "难词池"),
        ("每天背二十个", "每天词数：20"),
        ("别再推送了", "推送时间：关闭"),
        ("/settings 关闭推送", "推送时间：关闭"),
        ("/settings 推送 中午1点", "每天 13:00"),
        ("/settings 推送 七点半", "每天 07:30"),
        ("/settings 时区 东九区", "现在 10:00"),
        ("/settings 时区 深圳", "改好了"),
    ],
)
def test_a_request_in_plain_words_is_understood(learner, text, shown):
    learner.send("/today")
    assert shown in learner.send(text)


@pytest.mark.parametrize(("text", "minutes"), [("取消", 0), ("算了", 0), ("mitigate", 0), ("早上好", 60)])
def test_only_a_prompt_meaning_changes_a_word_that_is_being_edited(owl, learner, text, minutes):
    learner.send("/add erode")
    before = learner.words()["erode"].entry
    learner.press("编辑")
    owl.wait(minutes=minutes)
    learner.send(text)
    assert [word.entry for word in learner.words().values()] == [before]


def test_an_edit_mends_a_misspelt_word_and_shows_the_meaning_that_it_replaces(learner):
    learner.send("/add erdoe 磨损")
    learner.press("编辑")
    assert "原来是：磨损" in learner.send("erode 侵蚀")
    assert list(learner.words()) == ["erode"]


def test_adding_a_list_or_a_new_sense_goes_through_the_preview(learner):
    learner.send("/add bank 银行")
    assert "新增义项：河岸" in learner.send("/add bank 河岸")
    assert "读到 3 个词" in learner.send("/add erode, foster")
    assert "还没确认" in learner.send("呃那个") and "erode" not in learner.screen
    learner.send("删第三个")
    learner.send("把2改成 磨损")
    learner.send("确认")
    assert {name: word.entry.meaning for name, word in learner.words().items()} == {
        "bank": "银行；河岸",
        "erode": "磨损",
    }


def test_a_guessed_meaning_is_asked_and_marked_as_a_guess(learner):
    learner.send("/add umbrella")
    assert "释义是猜的" in learner.send("/quiz 拼写") and "u 开头" in learner.screen
    assert "释义是猜的" in learner.send(MISSPELT) and learner.screen.button("我答对了")


def test_a_guessed_meaning_gives_way_to_the_dictionarys(owl, learner, tmp_path):
    learner.send("/add umbrella")
    owl.app.lexicon = own_lexicon(tmp_path / "dictionaries")
    install_ecdict(tmp_path / "dictionaries", ("umbrella", "", "n. 保护伞", 1))
    assert "「保护伞」" in learner.send("/quiz 拼写") and "猜的" not in learner.screen


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("导出 JSON", "原样恢复"),
        ("我还有几天考试", "离考试还有 70 天"),
        ("早上7点半叫我", "每天 07:30"),
        ("别再催我了", "推送时间：关"),
    ],
)
def test_short_requests_with_a_value_in_them(learner, said, reply):
    learner.send("/today")
    learner.send("还有70天考试")
    assert reply in learner.send(said)


def test_talk_at_a_preview_offers_to_save_and_a_path_is_never_an_entry(learner):
    learner.send("我想录入文言文")
    assert "文件本身" in learner.send("~/words.xlsx")
    learner.send("erode 侵蚀\nfoster 培养")
    assert "✓ 确认保存" in learner.send("呃那个").labels
    assert "存好了 2 个" in learner.send("好的，存吧")


@pytest.mark.parametrize("line", ["于 介词 表示比较", "焉 代词 相当于之"])
def test_a_classical_word_with_its_part_of_speech_is_an_entry_and_no_request(learner, line):
    learner.send("录入文言文")
    assert f"1. {line[0]}〔文言文〕〔虚词〕" in learner.send(line)
