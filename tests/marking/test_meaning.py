import pytest

from tests.support.lexicon import install_ecdict, own_lexicon, shared_lexicon
from vocab_owl.core.quiz.marking import mark_meaning
from vocab_owl.core.words import Entry, Language, Sense


def entry(word, meaning, language=Language.EN):
    return Entry(word, (Sense(meaning),), language=language)


def is_right(answer, word, accepted=()):
    lexicon = shared_lexicon()
    return mark_meaning(
        answer, lexicon.bank.get(word).entry if isinstance(word, str) else word, lexicon, accepted
    )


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
