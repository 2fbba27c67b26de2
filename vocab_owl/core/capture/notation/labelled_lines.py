"""Lines that open with a label, such as 「例句：」, and so belong to the word above."""

import re
from collections import Counter

FIELD = re.compile(
    r"\W{0,2}(?:(?P<example>例句?\d?|examples?(?=:[\s*]*\w+ \w+ \w)|e\.?g|ex)|"
    r"(?P<own>单词|释义|意思|词义|中文|翻译|音标|词性)"
    r"|(?P<remark>[同近反]义词?|同|反|词根|词缀|派生词?|搭配|短语|记忆?|助记|联想|译文?|备注|笔记|用法|注))\s*(?:[:：】\]]|(?<=g)\.)[\s*]*",
    re.IGNORECASE,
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
