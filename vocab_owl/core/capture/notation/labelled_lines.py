"""Lines that open with a label, such as 「例句：」, and so belong to the word above."""

import re
from collections import Counter

from vocab_owl.core.capture.notation.headers import Role, hint

_EXAMPLE_LABELS = r"例句?\d?|真题(?:例句)?|原句"
SYNONYM_LABELS = "同义替换词?|[同近]义词?|替换词?|同替|[同近]"
_REMARK_LABELS = (
    "反义词?|[反派搭考]|词根|词缀|词源|派生词?|(?:常[见用]|固定)?搭配|短语|词组|"
    "记忆?法?|[助巧]记|联想|谐音|译文?|备注|笔记|用法?|注意?|考点|辨析?|[拓扩]展|来源|出处|英文?释义?|英文解释"
)
SIDE_LABELS = f"{_EXAMPLE_LABELS}|{SYNONYM_LABELS}|{_REMARK_LABELS}"
FIELD = re.compile(
    rf"""\W{{0,3}}
    (?: (?P<example> {_EXAMPLE_LABELS} | e\.?g | ex | examples? (?=:\s*+\w++[ ]\w++[ ]\w) )
      | (?P<own> 单词 | 释义? | 中文(?:释义|意思)? | 意思 | [词含]义 | 翻译 | 音标 | 词性 )
      | (?P<synonyms> {SYNONYM_LABELS} | synonyms (?=:\s*+[a-z]) )
      | (?P<remark> {_REMARK_LABELS} | (?-i:TODO|TIPS|PS) )
    )
    \s*+ (?: [】\]][:：]? | [:：] | (?<=g)\.[:：,]? ) [\s*]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOSE_LABEL = re.compile(
    r"""(?P<单词> q: ) | (?P<释义> a: ) | (?P<例句> 例句?[ ](?=[a-z]) )
      | (?P<同义词> syn[.:] | [=≈]\s*+(?=[a-z]) | (?:[同近]义词|同义替换|替换词|[同近])[ ](?=[a-z]) )  # = dry
      | (?P<备注> (?:ant|opp)[.:] | ≠\s*+(?=[a-z])
                | (?:反义词|派生词?|(?:常[见用]|固定)?搭配|词根|[反派记搭]) [ ](?=[a-z]) )  # 反义词 wet""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_LABEL = re.compile(r"\W{0,3}((?:[^\W\d]| (?=\w)){1,20}+)[\]】]?[:：]")
FIELD_ROLES = (Role.WORD, Role.PHONETIC, Role.PART, Role.MEANING, Role.EXAMPLE, Role.SYNONYMS)
_SAMPLED_LINES = 50
_HABIT = 3  # uses that make a label of something that names no column


def label_for(role: Role | None) -> str:
    """The label that `FIELD` knows a line of this role by."""
    return role.value if role and role in FIELD_ROLES else "备注"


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
        at: f"{label_for(roles[name])}：{texts[at][labels[at].end() :].strip()}"
        for at, name in names.items()
        if (roles.get(name) or uses[name] >= _HABIT) and not FIELD.match(texts[at])
    }
