"""Requests in the learner's own words."""

import pytest

from vocab_owl.bot.conversation.commands import BY_NAME
from vocab_owl.bot.conversation.requests.intents import matcher


def test_every_wording_leads_to_a_command():
    assert {intent.command for intent in matcher().intents} - set(BY_NAME) == {""}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("来出几个题考一下我吧", "1/10"),
        ("我总是做错的是哪些单词啊", "难词：0 个"),
        ("现在的正确率咋样", "连续 1 天"),
        ("懒得敲键盘了", "点选"),
        ("拍照识别单词", "发过来吧"),
        ("我想录入文言文", "一行一个"),
        ("环保话题写作词汇", "环境"),
        ("can you test me", "1/10"),
    ],
)
def test_a_request_reaches_its_feature(learner, text, shown):
    learner.send("/today")
    assert shown in learner.send(text)


@pytest.mark.parametrize(
    "text", ["curriculum和syllabus有什么区别", "Curriculum syllabus 区别？", "curriculum vs syllabus"]
)
def test_two_words_are_shown_together(owl, learner, text):
    screen = learner.send(text)
    assert all(owl.app.lexicon.bank.get(word).example in screen for word in ("curriculum", "syllabus"))
    learner.press("＋ syllabus")
    assert list(learner.words()) == ["syllabus"]


@pytest.mark.parametrize("text", ["mitigate 造句", "用mitigate造个句子看看", "use mitigate in a sentence"])
def test_an_example_is_shown_and_nothing_is_imported(owl, learner, text):
    assert owl.app.lexicon.bank.get("mitigate").example in learner.send(text)
    assert learner.state.preview is None


def test_a_word_with_no_example_gets_none_invented(learner):
    assert "没有例句" in learner.send("banana 造句")


@pytest.mark.parametrize("text", ["erode 侵蚀", "sentence 句子", "review 复习", "usage 用法", "quiz 小测验"])
def test_a_word_with_its_meaning_is_still_a_list(learner, text):
    assert "读到 1 个词" in learner.send(text)


@pytest.mark.parametrize(
    ("text", "english"),
    [("/lookup 促进", "promote"), ("污染 英文", "pollution"), ("请问栖息地用英语咋讲", "habitat")],
)
def test_chinese_is_looked_up(learner, text, english):
    assert english in learner.send(text).labels
    assert "加入生词本" in " ".join(learner.press(english).labels)


def test_lookup_reaches_a_word_through_its_family(learner):
    screen = learner.send("analytical")
    assert "analyse" in screen.text + " ".join(screen.labels) or "analysis" in screen


def test_an_unclear_request_gets_guesses_on_buttons(learner):
    learner.send("/today")
    screen = learner.send("错的")
    assert "你是想" in screen and 2 <= len(screen.buttons) <= 3
    assert learner.press(screen.labels[0]).replies


@pytest.mark.parametrize("text", ["明天北京会下雪吗", "帮我点个外卖", "你喜欢吃老鼠吗"])
def test_what_is_not_vocabulary_gets_the_boundary_reply(learner, text):
    assert "我这只背词" in learner.send(text)


@pytest.mark.parametrize("path", ["/Users/me/单词 表.xlsx", "~/words.csv", r"C:\Users\me\a.pdf"])
def test_a_path_gets_asked_for_the_file(learner, path):
    assert "把文件本身发给我" in learner.send(path)


def test_typing_a_held_word_of_any_language_shows_its_card(learner):
    learner.upload(("a.csv", "word,definitions,language\n陈,陈列,zh_classical\nStraße,街道,de\n".encode()))
    learner.press("确认")
    assert "陈列" in learner.send("陈") and "街道" in learner.send("Straße")


def test_a_remark_is_never_stored_as_a_meaning(learner):
    learner.send("/add take a zzxqy on")
    assert "先不动" in learner.send("我也不知道啊")
    assert not learner.words()["take a zzxqy on"].complete


@pytest.mark.parametrize("opening", ["/add", "/add take a zzxqy on", "/lookup"])
@pytest.mark.parametrize(("text", "shown"), [("污染 英文", "pollution"), ("mitigate 造句", "例：")])
def test_a_request_is_not_taken_for_the_value_that_was_asked_for(learner, opening, text, shown):
    learner.send(opening)
    assert shown in learner.send(text)
    assert not any(word.complete for word in learner.words().values())


@pytest.mark.parametrize(("text", "held"), [("今天天气不错", []), ("谢谢", []), ("踌躇", ["踌躇"])])
def test_after_a_bare_add_talk_is_no_headword(learner, text, held):
    learner.send("/add")
    learner.send(text)
    assert list(learner.words()) == held


def test_a_german_noun_is_found_without_its_article(learner):
    learner.send("德语\nder Tisch, -e 桌子\ndie Straße, -n 街道")
    learner.press("确认")
    assert "街道" in learner.send("Straße") and "桌子" in learner.send("/lookup Tisch")


def test_a_topics_name_alone_shows_it(learner):
    assert "背这个话题" in learner.send("教育").labels


def test_undo_takes_back_the_latest_change(learner):
    learner.send("/add erode")
    learner.press("删除")
    learner.send("/add thread n. 线程 tech cs")
    assert (learner.words()["thread"].book, learner.words()["thread"].entry.meaning) == ("cs", "线程")
    learner.send("撤回")
    assert not learner.words()
