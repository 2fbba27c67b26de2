import pytest

from vocab_owl.core.quiz.questions import Kind

MISSES = (
    "剑17 Test 2 阅读错题生词\nerode 侵蚀\nzeal 热情\nfoster 培养\nmitigate 减轻\nscarce 稀缺的\nthrive 兴旺"
)
SIX = {"erode", "zeal", "foster", "mitigate", "scarce", "thrive"}
UNITS = """雅思核心词汇
Unit 1\nerode 侵蚀\nzeal 热情\nladder 梯子
Unit 2\nfoster 培养\narid 干旱的\nscarce 稀缺的
Unit 12\nthrive 兴旺\nkiln 窑\nkettle 水壶"""


def save(learner, text, name=""):
    learner.send(f"/capture {text}")
    if name:
        learner.send(f"改名 {name}")
    return learner.press("确认")


def asked(learner):
    return {question.entry.word for question in learner.finish()}


@pytest.mark.parametrize(
    "request_",
    [
        "/quiz 剑17 Test 2 阅读错题生词",
        "/quiz 剑17",
        "/quiz test2 阅读",
        "/quiz 刚才加的",
        "考我刚才加的词",
        "/learn 剑17",
    ],
)
def test_a_list_is_practised_by_its_heading_or_a_part_of_it(learner, request_):
    learner.send("/today")
    save(learner, "kettle 水壶\nladder 梯子")
    assert "《剑17 Test 2 阅读错题生词》" in learner.send(MISSES)
    learner.press("确认")
    learner.send(request_)
    assert asked(learner) == SIX


def test_saving_offers_a_quiz_on_the_words_just_saved_held_ones_too(learner):
    save(learner, "kettle 水壶\nerode 侵蚀")
    assert "《3月1日的词》" in save(learner, "erode 侵蚀\nzeal 热情")
    learner.press("考这些词")
    assert asked(learner) == {"erode", "zeal"}
    assert "3 个" in learner.send("/words 3月1日的词")


def test_a_word_is_in_every_list_that_brought_it_and_a_list_keeps_its_order(learner):
    save(learner, "erode 侵蚀\nzeal 热情", "甲")
    save(learner, "kettle 水壶\nzeal 热情\nladder 梯子", "乙")
    assert learner.send("/words 甲").labels[:2] == ["erode", "zeal"]
    assert learner.send("/words 乙").labels[:3] == ["kettle", "zeal", "ladder"]
    assert len(learner.words()) == 4


def test_a_file_names_its_list_but_never_takes_the_courses_name(learner):
    assert "《ielts 词表》" in learner.upload(("ielts.txt", "erode 侵蚀\nzeal 热情".encode()))


def test_a_list_is_renamed_before_and_after_saving(learner):
    learner.send(MISSES)
    learner.press("改名")
    assert "《周二错题》" in learner.send("周二错题")
    learner.press("确认")
    save(learner, "kettle 水壶\nladder 梯子", "厨房")
    learner.send("/words 周二")
    learner.press("改名")
    assert "已经有" in learner.send("厨房")
    assert "《周三》6 个" in learner.send("周三")
    assert "没有叫" in learner.send("/quiz 周二")


def test_units_stay_units(learner):
    save(learner, UNITS)
    learner.send("/quiz unit 1")
    assert asked(learner) == {"erode", "zeal", "ladder"}
    learner.send("/words 核心词")
    learner.press("按单元")
    assert "foster" in learner.press("Unit 2") and "erode" not in learner.screen


def test_a_name_that_fits_two_lists_is_asked_about(learner):
    save(learner, "erode 侵蚀\nzeal 热情", "剑17 阅读" + "很长的名字" * 6)
    save(learner, "kettle 水壶\nladder 梯子", "剑17 拼写")
    assert "哪一份" in learner.send("/quiz 剑17")
    learner.press("剑17 阅读")
    assert asked(learner) == {"erode", "zeal"}
    learner.send("/quiz 剑17 拼写")
    assert asked(learner) == {"kettle", "ladder"}


def test_quizzes_walk_through_a_long_book_and_start_its_words(learner, owl):
    words = [word for word in owl.app.lexicon.bank.words if word.word.isalpha()][:60]
    learner.upload(("long.csv", "\n".join(f"{word.word},{word.meaning}" for word in words).encode()))
    learner.press("存成词书")
    for start in (0, 20):
        learner.send("/quiz long")
        assert asked(learner) == {word.word for word in words[start : start + 20]}
    assert sum(word.due is not None for word in learner.words().values()) == 40


def test_synonyms_and_a_misspelling_reach_a_word_that_is_held(learner):
    save(learner, "detect 察觉\nenvironment 环境")
    learner.send("environment")
    learner.press("移到熟词库")
    screen = learner.send("/capture detect = look for, seek, find\nenviroment → environment")
    assert "同义：look for, seek, find" in screen and "你写成了 enviroment" in screen
    learner.press("确认")
    words = learner.words()
    assert words["detect"].entry.meaning == "察觉" and len(words) == 2
    learner.press("考这些词")
    kinds = {question.entry.word: question.kind for question in learner.finish()}
    assert kinds == {"detect": Kind.SYNONYMS, "environment": Kind.SPELLING}


@pytest.mark.parametrize(
    ("held", "sent", "kept"),
    [
        ("rapid 迅速的", "rapid 快速的", ("rapid", "迅速的")),
        ("bank 银行", "bank 河岸", ("bank", "银行；河岸")),
        ("import 进口", "import 出口", ("import", "进口；出口")),
        ("das Schloss 城堡", "Schloss 锁", ("das Schloss", "城堡；锁")),
        ("Schloss 城堡", "das Schloss 城堡", ("das Schloss", "城堡")),
        ("文言文\n陈 动词 同阵，布阵", "陈 通“阵”", ("陈", "布阵")),
    ],
)
def test_merging_goes_by_meaning(learner, held, sent, kept):
    save(learner, held)
    save(learner, sent)
    assert [(name, word.entry.meaning) for name, word in learner.words().items()] == [kept]


def test_an_english_word_is_not_the_german_noun_that_is_spelt_like_it(learner):
    save(learner, "das Gift 毒药")
    save(learner, "Gift 礼物")
    assert set(learner.words()) == {"das Gift", "Gift"}
