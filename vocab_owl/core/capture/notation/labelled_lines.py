"""Lines that open with a label, such as 「例句：」, and so belong to the word above."""

import re
from collections import Counter

_EXAMPLE_LABELS = r"例句?\d?|真题(?:例句)?|原句"
_REMARK_LABELS = (
    "[同近反]义词?|同义替换|替换词?|[同近反派搭考]|词根|词缀|词源|派生词?|(?:常[见用]|固定)?搭配|短语|词组|"
    "记忆?法?|[助巧]记|联想|译文?|备注|笔记|用法?|注意?|考点|辨析?|[拓扩]展|来源|出处"
)
SIDE_LABELS = f"{_EXAMPLE_LABELS}|{_REMARK_LABELS}"
FIELD = re.compile(
    rf"""\W{{0,3}}
    (?: (?P<example> {_EXAMPLE_LABELS} | e\.?g | ex | examples? (?=:\s*+\w++[ ]\w++[ ]\w) )
      | (?P<own> 单词 | 释义? | 中文(?:释义|意思)? | 意思 | [词含]义 | 翻译 | 音标 | 词性 )
      | (?P<remark> {_REMARK_LABELS} | 英文?释义? | 英文解释 )
    )
    \s*+ (?: [】\]][:：]? | [:：] | (?<=g)\.[:：,]? ) [\s*]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOSE_LABEL = re.compile(
    r"(?P<单词>(?:word|term|front|q):)|(?P<释义>(?:meaning|definition|back|a):)|(?P<例句>例句? (?=[a-z]))"
    r"|(?P<备注>(?:syn|ant|opp)[.:]|(?:synonym|antonym|collocation|note)s?:|[=≈≠]\s*(?=[a-z])"
    r"|(?:[同近反]义词|派生词?|搭配|词根) (?=[a-z]))",
    re.IGNORECASE,
)


def with_plain_labels(texts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Rewrites `Meaning:` or 「同义词 」 as a field, unless it may be an entry of the list itself."""
    labels = {at: found for at, (_, text) in enumerate(texts) if (found := _LOOSE_LABEL.match(text))}
    uses = Counter(found[0] for found in labels.values())
    others = [text for at, (_, text) in enumerate(texts[:50]) if at not in labels]
    word_first = sum(text[0].isascii() for text in others) > len(others) / 2
    texts = list(texts)
    for at, found in labels.items():
        if uses[found[0]] > 1 or (word_first and not found[0].endswith(":")):
            texts[at] = texts[at][0], f"{found.lastgroup}：{found.string[found.end() :].strip()}"
    return texts
