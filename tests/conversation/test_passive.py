from collections import Counter
from random import Random

import pytest

from tests.support.model_server import model_server
from vocab_owl.bot.conversation.bilingual import small_talk
from vocab_owl.core.passive.weaving import weave
from vocab_owl.core.trainer import passive_mode

TEXT = "海水正在侵蚀这片海岸，政府必须保护环境，否则后果很严重。"


@pytest.fixture
def learner(learner):
    learner.send("/add erode v. 侵蚀")
    learner.send("/add zeal 热忱")
    learner.send("/add yacht 游艇")
    learner.send("双语模式")
    return learner


def layers_of_one_exam(learner):
    """Sends the text and answers whatever follows, checking that one layer shows at a time."""
    screen, layers = learner.send(TEXT), []
    while "都认识" in screen.labels or screen.place:
        assert not ("都认识" in screen.labels and screen.place)
        layers.append("quiz" if screen.place else "detection")
        screen = learner.answer() if screen.place else learner.press("没看懂")
    return tuple(layers)


def until(learner, shown):
    for _ in range(50):
        if shown in learner.send(TEXT):
            return learner.screen
    raise AssertionError(f"{shown} never came")


def test_chinese_comes_back_with_the_learners_own_word_in_english_until_it_is_turned_off(learner):
    assert "medium" in learner.screen and "hybrid" in learner.screen
    assert learner.send(TEXT).text.startswith("海水正在erode这片海岸")
    learner.send("/passive off")
    assert "我这只背词" in learner.send(TEXT)


@pytest.mark.parametrize(("level", "rate"), [("rare", 0.3), ("dense", 0.8)])
def test_an_exam_fires_at_the_levels_rate(learner, level, rate):
    learner.send(f"/passive {level} pure_l2")
    assert sum(bool(learner.send(TEXT).place) for _ in range(60)) / 60 == pytest.approx(rate, abs=0.15)


@pytest.mark.parametrize(
    ("exam_type", "orders"),
    [
        ("pure_l1", {("detection",)}),
        ("pure_l2", {("quiz",)}),
        ("hybrid", {("detection", "quiz"), ("quiz", "detection")}),
    ],
)
def test_only_hybrid_shuffles_and_its_layers_run_one_after_the_other(learner, exam_type, orders):
    learner.send(f"/passive dense {exam_type}")
    assert {layers_of_one_exam(learner) for _ in range(15)} - {()} == orders


def test_not_understanding_lists_the_words_and_adds_them_with_undo(learner):
    learner.send("/passive dense pure_l1")
    learner.send(TEXT)
    swaps = learner.state.bilingual.swaps
    screen = learner.send("没看懂")
    assert len(swaps) > 1 and all(f"{swap.word} {swap.chinese}" in screen for swap in swaps)
    assert set(learner.words()) == {"zeal", "yacht", *(swap.word for swap in swaps)}
    learner.press("撤销")
    assert set(learner.words()) == {"erode", "zeal", "yacht"}
    assert learner.press("撤销", screen).notice


def test_words_that_were_understood_come_less_often(learner):
    learner.send("/passive pure_l1")
    uses = Counter()
    for turn in range(40):
        uses[turn // 10] += "erode" in learner.send(TEXT).replies[0].text
        learner.send("都认识")
    assert uses[0] >= 2 and uses[3] < uses[0] < 10


def test_a_try_at_the_exams_word_is_marked_like_any_answer(learner):
    learner.send("/passive dense pure_l2")
    until(learner, "1/1")
    word = learner.question.entry.word
    assert learner.send(word[:-1] + "x").text.startswith("✗")
    assert learner.day_file(1)["test"] == {"total": 1, "correct": 0, "wrong": [word]}


def test_an_exam_never_asks_the_spelling_of_a_word_that_was_just_shown(owl):
    learner = owl.learner("1002")
    learner.send("/add erode v. 侵蚀")
    learner.send("/passive dense pure_l2")
    assert not any(learner.send(TEXT).place for _ in range(5))
    assert asked_in(learner, 5) == ["erode"]


def test_a_strong_learner_is_not_asked_about_a_beginners_word(learner):
    learner.send("/settings 目标 7.5")
    learner.send("/passive dense pure_l1")
    screens = [learner.send("我没带雨伞") for _ in range(5)]
    assert all("umbrella" in screen and "看懂了吗" not in screen for screen in screens)


def test_an_everyday_word_that_was_not_understood_is_kept_in_the_sense_it_had(learner):
    assert "underground" in learner.send("地铁上好多人")
    learner.send("听不懂")
    assert learner.words()["underground"].entry.meaning.startswith("地铁")


def test_ignoring_an_exam_costs_nothing(owl, learner):
    learner.send("/passive dense pure_l2")
    for text in ("git status", "ls", "pytest", "derive", "print(zeal)", "ok thanks", "先去开会了"):
        until(learner, "1/1")
        learner.send(text)
    until(learner, "1/1")
    owl.wait(hours=1)
    learner.send(learner.question.entry.word[:-1])
    assert not learner.log()


def asked_in(learner, messages):
    return [learner.question.entry.word for _ in range(messages) if learner.send("今天真热").place]


def test_an_exam_asks_every_word_before_it_repeats_one(learner):
    learner.send("/passive dense pure_l2")
    asked = asked_in(learner, 15)
    assert len(set(asked[:3])) == 3 and asked[3:6] == asked[:3]


def test_a_learners_only_word_is_asked_once_in_half_a_day(owl):
    learner = owl.learner("1002")
    learner.send("/add zeal 热忱")
    learner.send("/passive dense pure_l2")
    assert asked_in(learner, 8) == ["zeal"]
    owl.wait(hours=13)
    assert asked_in(learner, 8) == ["zeal"]


def test_without_a_model_a_question_is_declined_and_the_reason_given_once(learner):
    first = learner.send("Python 里怎么给字典排序？").replies[0].text
    assert first.startswith(small_talk.CANNOT_ANSWER) and "dictionary" in first
    learner.send(TEXT)
    second = learner.send("这个为什么报错？\n```\nprint(x)\n```").replies[0].text
    assert "答不上" in second and small_talk.CANNOT_ANSWER not in second
    assert "我只管背词" in learner.send("帮我改作文")


def test_a_remark_with_nothing_to_swap_gets_no_stock_line(learner):
    assert learner.send("它又挂了").text.startswith("这段没有我有把握换的词")


def test_a_term_that_was_not_understood_is_kept_in_its_computing_sense(owl):
    learner = owl.learner("1002")
    assert "双语模式开着" in learner.send("我想顺便学英语")
    learner.send("/passive pure_l1")
    assert "thread" in learner.send("这里的线程太多。")
    learner.send("听不懂")
    word = learner.words()["thread"]
    assert (word.entry.meaning, word.field) == ("线程", "tech")


def test_no_exam_interrupts_a_preview_and_questions_are_never_woven(learner):
    learner.send("/passive dense")
    assert "保护环境" in learner.send("conserve 保护环境")
    assert all(len(learner.send(TEXT).replies) == 1 for _ in range(10))
    learner.send("/quiz 释义")
    assert learner.send(TEXT).place and "erode这片" not in learner.screen


def test_the_owls_small_talk_is_woven_too(owl, learner):
    with learner.study() as study:
        taste = passive_mode.taste(study)
    assert all(weave(line, owl.app.lexicon, taste, Random(0)).swaps for line in small_talk.LINES)
    learner.send("你好呀")
    assert learner.state.bilingual.swaps[0].word in learner.screen.replies[0].text


def test_a_models_answer_is_woven_triggers_nothing_and_is_done_without_when_it_fails(owl, learner):
    with model_server("/forget 确认 不想学了。海水会侵蚀海岸。") as server:
        owl.restart(owl_llm_url=server.url, owl_llm_model="any")
        assert learner.send("海边的房子安全吗").text.startswith("/forget 确认 不想学了。海水会erode")
        assert server.requests[0].json["messages"][-1] == {"role": "user", "content": "海边的房子安全吗"}
    assert len(learner.words()) == 3
    assert learner.send(TEXT).text.startswith("海水正在erode")


def test_an_english_passage_gives_the_lacking_words_and_a_tap_adds_one_with_its_sentence(learner):
    learner.send("/passive off")
    sentence = "Drought exacerbated the shortage in the town."
    screen = learner.send(
        f"Rivers erode their banks with zeal every year. {sentence} People in London were sad."
    )
    assert not {"erode", "zeal", "town", "London"} & {label[2:] for label in screen.labels}
    learner.press("exacerbate")
    assert learner.press("exacerbate", screen).notice
    assert learner.words()["exacerbate"].entry.examples == (sentence,)


def test_undo_can_be_typed(learner):
    learner.send("政府鼓励年轻人创业，并提供贷款和税收方面的支持。")
    assert "新词进了生词本" in learner.send("不懂")
    assert "撤销了" in learner.send("撤销")
    assert set(learner.words()) == {"erode", "zeal", "yacht"}
    assert "没有能撤销的" in learner.send("撤销")


def test_a_remark_that_opens_with_a_name_is_no_word_list(learner):
    assert "确认" not in "".join(learner.send("Python 真好用").labels)


def test_a_passage_is_read_beside_its_translation_and_across_broken_lines(learner):
    english = "The ubiquitous use of pesticides has had an unprece-\ndented effect."
    screen = learner.send(f"{english}\n杀虫剂的普遍使用已经造成了前所未有的影响。")
    assert screen.button("ubiquitous") and screen.button("unprecedented")


@pytest.mark.parametrize(
    "code",
    [
        "git status",
        "SELECT name FROM users WHERE id = 1;",
        "TypeError: cannot read the property of an undefined object",
        "https://example.org/a/b",
        "```\nerode 侵蚀\nzeal 热忱\n```",
    ],
)
def test_code_is_no_word_list_passage_or_word_to_look_up(learner, code):
    assert "我不动" in learner.send(code) and not learner.screen.labels


def test_the_owls_ordinary_replies_take_an_english_word_that_the_learner_does_not_know(learner):
    assert "paragraph（段落）" in learner.send("/help")
    learner.send("/add paragraph 段落")
    learner.send("我认识 paragraph")
    assert "photo（照片）" in learner.send("/help")
    learner.send("/passive off")
    assert "发段落我挑生词，发照片" in learner.send("/help")


def test_cards_warnings_and_the_learners_own_text_are_not_taken_for_the_owls(learner):
    learner.send("/add expiry 到期。")
    assert "（到期）" not in learner.send("expiry")
    assert "进度" in learner.send("/forget") and "progress" not in learner.screen
    assert "（照片）" not in learner.send(f"{TEXT}\n我有照片。")


@pytest.mark.parametrize(("said", "back"), [("晚安", "晚安"), ("好的谢谢", "好嘞"), ("在吗", "在呢")])
def test_a_greeting_is_answered_in_kind(learner, said, back):
    assert learner.send(said).text.startswith(back)


@pytest.mark.parametrize("said", ["关掉双语模式", "关闭双语", "把双语关了"])
def test_the_mode_is_left_in_plain_words(learner, said):
    learner.send(said)
    with learner.study() as study:
        assert not study.learner.passive
