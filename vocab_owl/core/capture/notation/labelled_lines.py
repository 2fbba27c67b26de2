"""Lines that open with a label, such as 「例句：」, and so belong to the word above."""

import re
from collections import Counter

from vocab_owl.core.capture.notation.headers import Role, hint

_EXAMPLE_LABELS = r"例句?\d?|真题(?:例句)?|原句"
_REMARK_LABELS = (
    "[同近反]义词?|同义替换|替换词?|[同近反派搭考]|词根|词缀|词源|派生词?|(?:常[见用]|固定)?搭配|短语|词组|"
    "记忆?法?|[助巧]记|联想|谐音|译文?|备注|笔记|用法?|注意?|考点|辨析?|[拓扩]展|来源|出处"
)
SIDE_LABELS = f"{_EXAMPLE_LABELS}|{_REMARK_LABELS}"
FIELD = re.compile(
    rf"""\W{{0,3}}
    (?: (?P<example> {_EXAMPLE_LABELS} | e\.?g | ex | examples? (?=:\s*+\w++[ ]\w++[ ]\w) )
      | (?P<own> 单词 | 释义? | 中文(?:释义|意思)? | 意思 | [词含]义 | 翻译 | 音标 | 词性 )
      | (?P<remark> {_REMARK_LABELS} | 英文?释义? | 英文解释 | (?-i:TODO|TIPS|PS) )
    )
    \s*+ (?: [】\]][:：]? | [:：] | (?<=g)\.[:：,]? ) [\s*]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOSE_LABEL = re.compile(
    r"""(?P<单词> q: ) | (?P<释义> a: ) | (?P<例句> 例句?[ ](?=[a-z]) )
      | (?P<备注> (?:syn|ant|opp)[.:] | [=≈≠]\s*+(?=[a-z])               # syn. dry  = dry
                | (?:[同近反]义词|同义替换|替换词|派生词?|(?:常[见用]|固定)?搭配|词根|[同近反派记搭])
                  [ ](?=[a-z]) )  # 同义词 dry""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_LABEL = re.compile(r"\W{0,3}((?:[^\W\d]| (?=\w)){1,20}+)[:：]")
_FIELDS = {
    Role.WORD: "单词", Role.PHONETIC: "音标", Role.PART: "词性", Role.MEANING: "释义", Role.EXAMPLE: "例句",
}  # fmt: skip
_SAMPLED_LINES = 50
_HABIT = 3  # uses that make a label of something that names no column


def with_plain_labels(texts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Rewrites `Meaning:` or 「同义词 」 as a field, unless it may be an entry of the list itself."""
    loose = {at: found for at, (_, text) in enumerate(texts) if (found := _LOOSE_LABEL.match(text))}
    uses = Counter(found[0] for found in loose.values())
    others = [text for at, (_, text) in enumerate(texts[:_SAMPLED_LINES]) if at not in loose]
    word_first = sum(text[0].isascii() for text in others) > len(others) / 2
    fields = _repeated_labels([text for _, text in texts])
    for at, found in loose.items():
        if uses[found[0]] > 1 or (word_first and not found[0].endswith(":")):
            fields[at] = f"{found.lastgroup}：{found.string[found.end() :].strip()}"
    return [(number, fields.get(at, text)) for at, (number, text) in enumerate(texts)]


def _repeated_labels(texts: list[str]) -> dict[int, str]:
    """What opens a line of record after record is a label, and its name is read as a header's is."""
    labels = {at: found for at, text in enumerate(texts) if (found := _ANY_LABEL.match(text))}
    names = {at: found[1] for at, found in labels.items()}
    uses = Counter(name for at, name in names.items() if names.get(at - 1) != name)
    roles = {name: hint(name) for name, count in uses.items() if count > 1}
    return {
        at: f"{_FIELDS.get(roles[name] or Role.NOTE, '备注')}：{texts[at][labels[at].end() :].strip()}"
        for at, name in names.items()
        if (roles.get(name) or uses[name] >= _HABIT) and not FIELD.match(texts[at])
    }
