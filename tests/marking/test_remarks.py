import pytest

from vocab_owl.core.quiz.remarks import asks_for_hint, gives_up, is_remark


@pytest.mark.parametrize(
    "text",
    [
        *("我也不知道啊", "等一下，地铁到站了", "公交车进站了", "這題好難", "太坑了", "谢谢啦", "啊啊啊啊"),
        *("https://example.org/a", "[流泪]", "🙈", "hmmm", "hold on", "I need a break", "字" * 100),
    ],
    ids=lambda text: text[:12],
)
def test_talk_is_a_remark(text):
    assert is_remark(text)


@pytest.mark.parametrize(
    "text",
    [
        *("对…造成损害", "挺开心的", "设计房子的人", "弄坏了", "自我意识", "迷你的", "等待", "暂停营业"),
        *("我觉得是污染", "是不是污染", "应该是污染吧", "mitigate", "wait for"),
    ],
)
def test_a_meaning_or_a_word_is_none(text):
    assert not is_remark(text)


def test_giving_up_and_asking_for_a_hint_are_whole_messages():
    assert all(map(gives_up, ["不会", "这个我真不会啊", "忘了", "I don't know"]))
    assert all(map(asks_for_hint, ["提示", "能给个提示吗", "提示一下"]))
    assert not any(map(gives_up, ["不会游泳", "不知道你在说什么", "passage"]))
    assert not asks_for_hint("提示音")
