"""Cutting Chinese into words, and reading a word's part of speech from its neighbours.

The segmenter gives a word one tag wherever it stands, yet 影响 is "affect" after 会 and "impact" after 的.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto

from vocab_owl.core.text import HAN, simplified

MAX_TOKENS = 3  # in one wording: 截止 + 日期

_CLAUSE = re.compile(f"[{HAN}]+")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_BEFORE_NOUN = _words("""
    的 之 个 种 次 份 项 些 场 条 点 张 位 名 段 家 座 套 台 篇 笔 这个 那个 这种 那种 这些
    那些 一个 一种 一些 一次 一份 一项 一场 这次 这项 这份 这场 各种 任何 什么 有 进行 做 作出 做出
    缺乏 充满 产生 造成 提出 给出 得到 获得
""")
_BEFORE_VERB = _words("""
    会 能 要 想 去 来 可 可以 能够 应 应该 应当 必须 需要 不 不能 不会 不要 不用 不再 不得不 别 没
    未 请 被 地 所 就 才 也 都 还 又 再 先 已 已经 正在 将 一直 不断 如何 怎么 怎样 难以 很难
    无法 愿意 决定 打算 一起 共同 互相 及时 尽快 尽量 是否 一定 从而 并 却 只能 才能 还要 就能 就会
    也能 也会 还能 只好 逐渐 慢慢 重新 努力 认真 直接 用来 为了 这会 这能
""")
# Unlike most verbs, these do not join a following noun to make one noun.
_PLAIN_VERBS = _words("""
    避免 避开 导致 引起 引发 禁止 阻止 防止 涉及 包括 包含 协助 促进 加强 加快 加剧 减少 增加 减轻 缓解
    扩大 延长 缩短 改善 改变 提供 保持 维持 保留 获得 遇到 参加 遵守 放弃 取消 克服 消除 忽视 寻求 吸引
    确保 取代 超过 揭示 表明 指出 记得 记住 担心 喜欢 鼓励 否认 承认 拒绝 同意 害怕 忘记 找到 弄清楚
""")
_DEGREE = _words("""
    很 太 更 最 挺 较 真 够 非常 十分 特别 比较 相当 更加 更为 最为 较为 极其 极为 格外 越 越来越
    这么 那么 如此 多么 有点 有点儿 过于 有些 不太 不够 变得 显得
""")
_PRONOUNS = _words("我 你 您 他 她 我们 你们 他们 她们 大家 自己 对方")
_AFTER_SUBJECT = _DEGREE | _words("是 的 和 与 会 已经") | {""}
_ASPECT = _words("了 着 过")
_AFTER_VERB = _ASPECT | _words("到 至")
_SUFFIXES = _words("""
    性 者 化 率 员 家 学 感 品 力 度 期 局 部 式 型 器 机 费 师 界 业 量 区 室 站 厂 商 权
    法 值 物 剂 症 科 主义 们 儿
""")
_PREFIXES = _words("非 副 反 超 微 老 阿")
_SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔谭陆范汪廖贾夏"
)
_BEFORE_NAME = _words("叫 名叫 叫做 叫作 名为 姓")
_AFTER_NAME = _words("""
    先生 女士 小姐 同学 同志 阿姨 师傅 集团 有限公司 银行 大学 中学 小学 酒店 饭店 大厦 广场 小区 公园
    日报 路 街 大道 大街 镇 村 县 市 省 号 牌
""")
# The segmenter tags plain words such as 智慧 as people, so its tag needs one of these as well.
_AFTER_PERSON = _words("说 问 告诉 认为 表示 觉得 老师 经理 教授 医生 主任 今天 昨天 明天")
_PROPER_TAGS = ("ns", "nt")
_NAME_TAGS = (*_PROPER_TAGS, "nz", "nrt")
_OBJECT_OPENERS = ("r", "m", "mq", "q", "b")  # 这个, 三天, 一下, 所有
_OBJECT_TAGS = ("n", "r", "a", "b", "j", "l", "s", "vn", "m", "t")


class WordClass(Enum):
    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    MODIFIER = auto()  # a noun that may stand before another, as "visa" may and "economy" may not


class Fit(IntEnum):
    WRONG = 0
    POSSIBLE = 1
    CLEAR = 2


@dataclass(frozen=True, slots=True)
class Segment:
    text: str = ""  # simplified; empty beyond either end of a clause
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Slot:
    """One word, or a few in a row, with a neighbour on each side."""

    start: int
    word: Segment
    before: Segment
    after: Segment
    next_but_one: Segment
    is_passive: bool  # 被 comes shortly before it
    compound: str = ""  # the segmenter's word, when this is half of it

    @property
    def end(self) -> int:
        return self.start + len(self.word.text)


def slots(text: str) -> Iterator[Slot]:
    """Every stretch of `text` that starts and ends between words."""
    import rjieba

    for clause in _CLAUSE.finditer(text):
        words = [Segment(*pair) for pair in rjieba.tag(_simplified_in_place(clause[0]))]
        tokens = [Segment(), *words, Segment(), Segment()]
        start = clause.start()
        for first in range(1, len(words) + 1):
            is_passive = any(token.text == "被" for token in tokens[max(first - 3, 0) : first])
            for end in range(min(first + MAX_TOKENS, len(words) + 1), first, -1):
                word = Segment("".join(token.text for token in tokens[first:end]), tokens[end - 1].tag)
                slot = Slot(start, word, tokens[first - 1], tokens[end], tokens[end + 1], is_passive)
                yield slot
            yield from _halves(slot)  # the last is the single word
            start += len(tokens[first].text)


def _halves(whole: Slot) -> Iterator[Slot]:
    """The segmenter takes many free pairs, such as 侵蚀土壤 and 喝咖啡, for one word."""
    import rjieba

    text = whole.word.text
    if len(text) not in (3, 4) or whole.word.tag in _NAME_TAGS:
        return
    for cut in {2, len(text) - 2}:
        halves = [Segment(*pair) for half in (text[:cut], text[cut:]) for pair in rjieba.tag(half, False)]
        if len(halves) != 2:
            continue
        left, right = halves
        if len(left.text) == 2:
            yield replace(whole, word=left, after=right, next_but_one=whole.after, compound=text)
        if len(right.text) == 2:
            yield replace(whole, start=whole.start + cut, word=right, before=left, compound=text)


def is_fragment(slot: Slot) -> bool:
    """Whether it is part of a name, a number or a longer word that the segmenter does not know."""
    before, after = slot.before, slot.after
    return (
        slot.word.tag == "m"
        or before.text in _PREFIXES
        or before.text in _SURNAMES
        or (slot.word.tag == "nr" and after.text in _AFTER_PERSON)
        or before.text in _BEFORE_NAME
        or (before.tag in _PROPER_TAGS and slot.word.tag.startswith("n"))
        or after.text in _SUFFIXES
        or after.text in _AFTER_NAME
    )


def has_object(slot: Slot) -> bool:
    """Whether a verb in the slot would have its object next, past any 了."""
    following = slot.next_but_one if slot.after.text in _ASPECT else slot.after
    is_amount = following.text.startswith(("一下", "一会", "一点", "半天"))  # 适应一下
    return following.tag.startswith(_OBJECT_TAGS) and not is_amount and not slot.is_passive


def fit(part: WordClass, slot: Slot) -> Fit:
    """How well an English word of this part of speech would stand in the slot."""
    rules = {
        WordClass.NOUN: _noun,
        WordClass.VERB: _verb,
        WordClass.ADJECTIVE: _adjective,
        WordClass.ADVERB: _adverb,
        WordClass.MODIFIER: _modifier,
    }
    return rules[part](slot)


def _noun(slot: Slot) -> Fit:
    before, after = slot.before, slot.after
    if _follows_noun_marker(slot):
        return Fit.POSSIBLE if _is_noun(after) else Fit.CLEAR
    if before.text in _DEGREE or after.text == "地":
        return Fit.WRONG
    is_short = len(slot.word.text) == 2  # longer words seldom double as verbs
    if is_short and not slot.word.tag.startswith(("n", "s")):
        takes_object = slot.word.tag in ("v", "d") and after.text not in _AFTER_SUBJECT
        is_predicate = _acts_as_verb(slot) or before.text in _PRONOUNS or before.tag == "d"
        return Fit.WRONG if is_predicate or takes_object else Fit.POSSIBLE
    # Before another noun, English often wants an adjective: 传统建筑.
    return Fit.POSSIBLE if is_short and (_acts_as_verb(slot) or _is_noun(after)) else Fit.CLEAR


def _modifier(slot: Slot) -> Fit:
    return (
        Fit.CLEAR if slot.word.tag == "n" and _is_noun(slot.after) and not _acts_as_verb(slot) else Fit.WRONG
    )


def _verb(slot: Slot) -> Fit:
    before, after = slot.before, slot.after
    if _follows_noun_marker(slot) or after.text == "地" or (before.text in _DEGREE and not after.text):
        return Fit.WRONG
    if _acts_as_verb(slot) or before.tag == "d":
        return Fit.CLEAR
    if slot.word.text in _PLAIN_VERBS and after.text not in ("", "的"):
        return Fit.CLEAR
    if slot.word.tag == "n" and not before.text:
        return Fit.WRONG
    if before.text in _PRONOUNS:
        return Fit.CLEAR if slot.word.tag == "v" else Fit.POSSIBLE
    if _is_noun(before) and after.tag in ("v", "d"):  # it ends the subject: 数据库连接失败
        return Fit.WRONG
    # With no subject, a verb and a noun may well be one noun: 注册信息.
    takes_object = after.tag in _OBJECT_OPENERS or (_is_noun(before) and _is_noun(after))
    if slot.word.tag == "v" and takes_object:
        return Fit.CLEAR
    return Fit.WRONG if _is_noun(after) else Fit.POSSIBLE


def _adjective(slot: Slot) -> Fit:
    before, after = slot.before, slot.after
    if after.text == "地" or after.tag in ("v", "p"):
        return Fit.WRONG
    if before.text in _DEGREE or before.text[-1:] in ("很", "太", "更", "最"):
        return Fit.CLEAR
    if after.text == "的":
        return Fit.CLEAR
    if after.text in _ASPECT or after.tag in ("r", "a") or (_follows_noun_marker(slot) and not after.text):
        return Fit.WRONG
    if slot.word.tag in ("v", "d") and len(slot.word.text) == 2:
        return Fit.WRONG
    if slot.word.tag in ("n", "f", "t") and not after.tag.startswith("n") and before.tag != "d":
        return Fit.WRONG
    is_predicate = not after.text and before.tag.startswith(("n", "d"))
    is_attribute = after.tag == "n" and not _acts_as_verb(slot)
    return Fit.CLEAR if (is_predicate or is_attribute) and slot.word.tag == "a" else Fit.POSSIBLE


def _adverb(slot: Slot) -> Fit:
    before, after = slot.before, slot.after
    if after.text == "的" or before.text in _DEGREE or before.text in ("离", "的"):
        return Fit.WRONG
    if (after.tag == "n" and slot.word.tag == "v") or after.text in _AFTER_VERB:
        return Fit.WRONG
    if _is_noun(after):  # it may be that noun's adjective: 最终解释权
        return Fit.POSSIBLE
    return Fit.CLEAR if after.text or not before.text else Fit.POSSIBLE


def _is_noun(token: Segment) -> bool:
    return token.tag.startswith("n") or token.tag == "vn"


def _acts_as_verb(slot: Slot) -> bool:
    return slot.is_passive or slot.before.text in _BEFORE_VERB or slot.after.text in _ASPECT


def _follows_noun_marker(slot: Slot) -> bool:
    return slot.before.text in _BEFORE_NOUN


def _simplified_in_place(clause: str) -> str:
    converted = simplified(clause)
    return converted if len(converted) == len(clause) else clause
