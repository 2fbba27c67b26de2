import pickle
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.passive.daily_life import daily_words
from vocab_owl.core.passive.data_files import DATA
from vocab_owl.core.passive.dice import Level
from vocab_owl.core.passive.weaving import Swap, Taste, weave
from vocab_owl.core.words import Entry, Language, Sense

LEXICON = Lexicon(shared_lexicon_dir())
BANK = {word.word for word in LEXICON.bank.words}
LISTED = BANK | {word.word.lower() for words in daily_words().values() for word in words}
TASTE = Taste((), (), {}, 2, Level.MEDIUM)
WAVES = "海浪不断侵蚀着岸边的岩石。"
PARAGRAPH = (
    "政府的政策引起了争议。专家认为，预算不够，基础设施也很脆弱，"
    "游客一直在抱怨这里的气候和行程，房东的态度更是让人担心。"
)


def entry(word, meaning, part=""):
    return Entry(word, (Sense(meaning, part),))


def woven(text, seed=0, **taste):
    return weave(text, LEXICON, replace(TASTE, **taste), Random(seed))


def own_only(text, *own):
    return woven(text, own=own, known=LISTED - {entry.key for entry in own}, density=Level.DENSE).text


@pytest.mark.parametrize(
    "meaning",
    [
        "侵蚀",
        "v. 侵蚀；腐蚀",
        "vt.&vi. ①腐蚀，侵蚀（岩石） ②削弱",
        "(v.) （逐渐）侵蝕",
        "[地质] 侵蚀 n. 无",
        "ｖ．侵蚀",
        "wear away 侵蚀",
    ],
)
def test_an_own_word_is_swapped_however_its_meaning_is_written(meaning):
    assert own_only(WAVES, entry("abrade", meaning)) == "海浪不断abrade着岸边的岩石。"


@pytest.mark.parametrize(
    "word",
    [
        entry("shield", "保护 反义词：侵蚀"),
        entry("rock", "石块 Waves erode rock. 海浪，侵蚀"),
        entry("wear sth away", "侵蚀"),
        entry("erosion", "侵蚀", "n."),
        Entry("abrade"),
        Entry("erodieren", (Sense("侵蚀"),), language=Language.DE),
    ],
)
def test_asides_patterns_other_parts_of_speech_and_other_languages_are_not_swapped(word):
    assert own_only(WAVES, word) == WAVES


def test_the_most_urgent_own_word_comes_before_other_own_words_and_the_bank():
    own = [entry("rock", "岩石", "n."), LEXICON.bank.get("erode").entry]
    assert woven("专家说海浪侵蚀了岩石。", own=own).swaps == (Swap("rock", "岩石"),)
    assert woven("专家说海浪侵蚀了岩石。", own=own[::-1]).swaps == (Swap("erode", "侵蚀"),)


def test_the_part_of_speech_follows_the_sentence():
    own = [LEXICON.bank.get(word).entry for word in ("affect", "impact")]
    assert own_only("这会影响睡眠。", *own) == "这会affect睡眠。"
    assert own_only("天气的影响很大。", *own) == "天气的impact很大。"


def test_a_word_is_never_cut_out_of_a_longer_one():
    china = entry("China", "中国", "n.")
    assert own_only("发展中国家很多。", china) == "发展中国家很多。"
    assert own_only("我爱中国。", china) == "我爱China。"


def test_a_rare_sense_of_a_long_definition_stays_unless_cedict_agrees():
    assert "yarn" not in own_only("这个故事很长。", entry("yarn", "纱；纱线；奇谈；故事"))
    assert "story" in own_only("这个故事很长。", entry("story", "楼层；谎言；报道；故事"))


def test_an_own_word_is_found_in_a_free_pair_but_not_in_a_set_term():
    assert own_only("雨水会侵蚀土壤。", entry("erode", "侵蚀", "v.")) == "雨水会erode土壤。"
    assert own_only("我喜欢高速公路。", entry("road", "公路", "n.")) == "我喜欢高速公路。"


def test_a_wording_with_many_meanings_stays():
    assert (
        own_only("这是一点小意思，你什么意思？", entry("meaning", "意思")) == "这是一点小意思，你什么意思？"
    )


@pytest.mark.parametrize("text", ["李文静来了。", "她叫文静。", "文静女士来了。", "我在“文静”吃饭。"])
def test_names_stay(text):
    assert own_only(text, entry("demure", "文静")) == text


@pytest.mark.parametrize(
    "text",
    [
        "见 https://example.org/wiki/侵蚀?q=侵蚀 吧",
        "见 [侵蚀](docs/a) 吧",
        "写给 侵蚀@example.org 吧",
        "运行 `侵蚀` 或 ``a ` 侵蚀``",
        "```py\n侵蚀\n```",
        "````\n```\n侵蚀\n```\n````",
        "~~~\r\n侵蚀\r\n",
        "\ufeff```\n侵蚀\n```",
        "- ```\n  侵蚀\n  ```",
        "例：\n\n    侵蚀\n\t侵蚀",
        "<code>侵蚀</code>",
        "打开 /data/侵蚀/a 和 侵蚀.txt",
        "我读了《海浪侵蚀了岩石》。",
        "@侵蚀 #侵蚀#",
    ],
)
def test_links_code_and_titles_stay(text):
    assert own_only(text, entry("erode", "侵蚀")) == text


def test_prose_after_a_code_block_is_woven_and_line_ends_are_kept():
    text = f"```\r\n侵蚀\r\n```\r\n{WAVES}\r\n"
    assert own_only(text, entry("erode", "侵蚀")) == text.replace("断侵蚀", "断erode")


def test_traditional_text_stays_traditional():
    result = woven("海浪不斷侵蝕著這裡。", own=[entry("erode", "侵蚀")])
    assert (result.text, result.swaps) == ("海浪不斷erode著這裡。", (Swap("erode", "侵蝕"),))


def test_known_words_are_never_used_in_either_spelling():
    assert woven("我们要分析一下。").swaps == (Swap("analyse", "分析"),)
    assert not woven("我们要分析一下。", known={"analyze"}, own=[entry("Analyse", "分析")]).swaps


def test_familiar_words_come_less_often():
    never, once, often = (
        sum(bool(woven("我们要分析一下。", seed, familiar={"analyse": times}).swaps) for seed in range(100))
        for times in (0, 1, 3)
    )
    assert never == 100
    assert 0 < often < once < 70


def test_bank_words_are_near_the_learners_level():
    assert woven("政府需要安慰剂。", level=1).swaps == (Swap("government", "政府"),)
    assert woven("政府需要安慰剂。", level=4).swaps == (Swap("placebo", "安慰剂"),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("今天加班到十点", "今天work overtime到十点"),
        ("外卖送错了", "takeaway送错了"),
        ("喝咖啡喝多了", "喝coffee喝多了"),
        ("它是咖啡色的", "它是咖啡色的"),
    ],
)
def test_everyday_talk_takes_a_common_word(text, expected):
    assert woven(text).text == expected


def test_a_strong_learner_gets_the_harder_word_for_a_wording():
    assert woven("这件事很重要。", level=1).swaps[0].word == "important"
    assert woven("这件事很重要。", level=4).swaps[0].word == "crucial"


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("政府应该投资公共交通。", "invest", "政府应该invest in公共交通。"),
        ("我们应该投资。", "invest", "我们应该invest。"),
        ("他很快适应了新环境。", "adapt", "他很快adapt to了新环境。"),
        ("你先适应一下。", "adapt", "你先adapt一下。"),
    ],
)
def test_a_verb_brings_its_preposition_where_an_object_follows(text, word, expected):
    assert own_only(text, LEXICON.bank.get(word).entry) == expected


def test_a_denser_level_swaps_more():
    rare, medium, dense = (len(woven(PARAGRAPH, density=density).swaps) for density in Level)
    assert 1 <= rare < medium < dense


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("本店支持七天无理由退货。", "支持"),
        ("数据库连接失败了。", "连接"),
        ("注册信息要填好。", "注册"),
        ("会议提前到周一。", "提前"),
        ("最终解释权归本店。", "最终"),
        ("先提交到仓库再说。", "仓库"),
    ],
)
def test_a_wording_in_another_sense_or_part_of_speech_stays(text, wrong):
    assert all(wrong in woven(text, seed, density=Level.DENSE).text for seed in range(5))


@pytest.mark.parametrize(
    ("text", "swap"),
    [
        ("这里的线程太多。", Swap("thread", "线程")),
        ("这是父类的方法。", Swap("method", "方法")),
        ("代码在我的仓库。", Swap("repository", "仓库")),
        ("Python 的接口很多。", Swap("interface", "接口")),
        ("货还在我的仓库。", Swap("warehouse", "仓库")),
    ],
)
def test_a_wording_is_a_term_of_computing_where_the_text_is_about_computing(text, swap):
    assert swap in woven(text, known={"superclass", "code"}).swaps


def test_an_own_word_does_not_take_the_place_of_a_term():
    assert "approach" not in woven("这是父类的方法。", own=[entry("approach", "方法")]).text


PIECES = [
    "侵蚀",
    "政府",
    "專家",
    "的",
    "分析",
    "，",
    "\r\n",
    "\n",
    " ",
    "`",
    "《",
    "3",
    "😀",
    "𠮷",
    "\x00",
    "\udcff",
]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_undoing_the_swaps_gives_back_the_text(text):
    result = woven(text, density=Level.DENSE)
    restored = result.text
    for swap in result.swaps:
        restored = restored.replace(swap.word, swap.chinese, 1)
    assert restored == text


def test_arguments_and_results_can_cross_to_another_process():
    arguments = (PARAGRAPH, LEXICON, replace(TASTE, own=[entry("dispute", "争议")]), Random(0))
    copied = weave(*pickle.loads(pickle.dumps(arguments)))
    assert copied.swaps
    assert pickle.loads(pickle.dumps(copied)) == weave(*arguments)


def test_the_safe_list_names_only_bank_words():
    rows = (DATA / "safe.tsv").read_text(encoding="utf-8").splitlines()
    assert {row.split("\t")[0] for row in rows} <= BANK
