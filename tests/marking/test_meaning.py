import pytest

from tests.support.lexicon import install_ecdict, own_lexicon, shared_lexicon
from vocab_owl.core.quiz.marking import mark_meaning
from vocab_owl.core.words import Entry, Language, Sense


def entry(word, meaning, language=Language.EN):
    return Entry(word, (Sense(meaning),), language=language)


def is_right(answer, word, accepted=()):
    lexicon = shared_lexicon()
    held = (lexicon.bank.get(word) or lexicon.exact(word)).entry if isinstance(word, str) else word
    return mark_meaning(answer, held, lexicon, accepted)


@pytest.mark.parametrize(
    "answer",
    ["重要", "重要的", "显著", "重大的", "顯著", "\xa0重要。", "adj. 重要的", "非常重要", "significant 重要"],
)
def test_any_right_wording_passes(answer):
    assert is_right(answer, "significant")


@pytest.mark.parametrize(
    "answer", ["重要，显著", "重要的 显著的 重大的", "重要显著", "①重要②显著", "重要或显著"]
)
def test_several_right_wordings_pass_together(answer):
    assert is_right(answer, "significant")


@pytest.mark.parametrize(
    "answer",
    [
        "不重要",
        "不 重要",
        "（不）重要",
        "not 重要",
        "没有意义",
        "重要，不重要",
        "的",
        "重",
        "",
        "。",
        "significant",
    ],
)
def test_a_negation_or_a_fragment_fails(answer):
    assert not is_right(answer, "significant")


@pytest.mark.parametrize(
    "answer",
    [
        "重要，苹果",
        "美丽 快速 重要 安静 危险 便宜 古老 复杂 干净 勇敢",
        "美丽快速重要安静",
        "重要人物",
        "重要" * 2000,
    ],
    ids=range(5),
)
def test_guessing_fails(answer):
    assert not is_right(answer, "significant")


@pytest.mark.parametrize(
    ("word", "answer"), [("internal", "外部"), ("internal", "内部，外部"), ("insurance", "保护")]
)
def test_an_opposite_or_a_neighbouring_word_fails(word, answer):
    assert not is_right(answer, word)


@pytest.mark.parametrize(
    "frame",
    [
        "意思是{}的",
        "{}的意思",
        "应该是{}",
        "就是{}",
        "{}吧",
        "嗯，{}",
        "我觉得是{}",
        "表示{}",
        "evident是{}的",
        "形容词{}的",
        "emm这个词的意思应该是{}的吧😊",
    ],
)
def test_talk_around_a_meaning_changes_no_verdict(frame):
    assert is_right(frame.format("明显"), "evident")
    assert not is_right(frame.format("不明显"), "evident")
    assert not is_right(frame.format("苹果"), "evident")
    assert not is_right(frame.format(""), "evident")


@pytest.mark.parametrize("answer", ["应该不是明显", "我不觉得是明显", "明显，应该不是吧", "明显才怪"])
def test_a_denial_in_ordinary_words_fails(answer):
    assert not is_right(answer, "evident")


def test_a_meaning_may_look_like_talk():
    assert is_right("应该是可能吧", "possible")
    assert is_right("意思是表示", "denote")
    assert is_right("我觉得是湿地", "wetland")
    assert is_right("应该是反对吧", "oppose")
    assert is_right("emit是排放，对吧", "emit")
    assert is_right("意思是“与……矛盾”", "contradict")
    assert not is_right("酒吧", entry("zorb", "酒"))


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("plummet", "大幅下降 快速下降 急速下跌", "大幅上升 缓慢下降 大幅"),
        ("soar", "大幅上升 快速增长", "快速下降 不快速增长"),
        ("derive", "来源于", "来到"),
        ("accelerate", "变快", "变慢"),
        ("constitute", "占据 占比", "比较"),
        ("inevitable", "不能避免的 避免不了的", "能避免的 可以避免的"),
        ("ubiquitous", "到处都是 处处可见", "不是到处都是"),
        (entry("zorb", "骤降；无法修理的"), "迅速下降 修理不了", "迅速增加 能修理"),
    ],
)
def test_a_plain_paraphrase_passes(word, right, wrong):
    assert [answer for answer in f"{right} {wrong}".split() if is_right(answer, word)] == right.split()


@pytest.mark.parametrize(
    ("word", "answer"),
    [("predator", "被捕食者"), ("prey", "掠食者"), ("dissertation", "论点"), ("evidence", "证人")],
)
def test_the_other_party_or_a_synonyms_other_sense_fails(word, answer):
    assert not is_right(answer, word)


def test_every_bank_word_accepts_its_own_wordings_and_refuses_their_negations():
    for word in shared_lexicon().bank.words:
        assert all(is_right(wording, word.entry) for wording in (word.meaning, *word.other_meanings)), (
            word.word
        )
        assert not is_right("不" + word.meaning.split("；")[0], word.entry), word.word


def test_what_was_accepted_once_is_accepted_from_then_on():
    assert not is_right("举足轻重啊", "significant")
    assert is_right("舉足輕重啊！", "significant", accepted=["举足轻重啊"])


def test_ecdict_widens_what_is_right_as_soon_as_it_is_installed(tmp_path):
    lexicon, word = own_lexicon(tmp_path), entry("barrister", "大律师")
    assert not mark_meaning("讼师", word, lexicon)
    install_ecdict(tmp_path, ("barrister", "", "n. 律师\\n[法] 讼师", 1))
    assert mark_meaning("讼师", word, lexicon)


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        (
            entry("zorb", "n. 侵蚀，腐蚀（作用）"),
            ["侵蚀", "腐蚀", "腐蚀作用", "n. 侵蚀，腐蚀（作用）"],
            ["作用", "n."],
        ),
        (entry("zorb", "vt.使...减轻;对…有害"), ["减轻", "使减轻", "有害", "对……有害"], ["使", "无害"]),
        (entry("zorb", "不可避免的"), ["不可避免"], ["可避免", "避免"]),
        (entry("zorb", "T恤；X 光"), ["t恤", "X光"], ["t"]),
        (entry("zorb", "11"), ["11"], ["1"]),
        (entry("walruses", "一种海兽"), ["海象"], ["海豹"]),
        (
            entry("吃", "to eat; have a meal", Language.ZH),
            ["Eat", "eating", "to have a meal."],
            ["not eat", "a", "吃"],
        ),
        (entry("颜色", "colour", Language.ZH), ["color"], ["collar"]),
        (entry("Gift", "n. 毒药", Language.DE), ["毒药"], ["礼物"]),
        (entry("书", "写", Language.CLASSICAL), ["写", "寫。", "动词，写"], ["书", "信", "不写"]),
        (
            entry("说", "同「悦」，愉快", Language.CLASSICAL),
            ["愉快", "通悦", "悦", "通“悦”，愉快"],
            ["同", "说话", "同阅"],
        ),
        (entry("之", "代词，他", Language.CLASSICAL), ["他", "代词 他"], ["的", "代词"]),
        (entry("之", "助词，的", Language.CLASSICAL), ["的"], ["他"]),
    ],
)
def test_a_captured_word_is_marked_by_its_own_definitions(word, right, wrong):
    assert [answer for answer in right + wrong if is_right(answer, word)] == right


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("观查", "observe"),
        ("平横", "balance"),
        ("塌了", "collapse"),
        ("电影字幕", "subtitle"),
        ("效率很高", "efficient"),
    ],
)
def test_a_homophone_or_an_everyday_way_to_say_it_passes(answer, word):
    assert is_right(answer, word)


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("闲置", "restrict"),
        ("不平横", "balance"),
        ("破坏平衡", "balance"),
        ("假证据", "evidence"),
        ("很重", "significant"),
    ],
)
def test_a_real_homophone_or_words_that_change_the_sense_fail(answer, word):
    assert not is_right(answer, word)


@pytest.mark.parametrize(("word", "answer"), [("repay", "回复"), ("conserve", "保守")])
def test_a_look_alikes_meaning_is_not_right_for_sharing_a_character_and_a_gloss(word, answer):
    lexicon = shared_lexicon()
    assert not mark_meaning(answer, lexicon.bank.get(word).entry, lexicon)
