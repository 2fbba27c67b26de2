"""What stands beside a meaning and is none: a note in brackets, a dictionary's list of word forms."""

import re

_BRACKETS = re.compile(r"[(（][^()（）]*[)）]|[\[【][^\[\]【】]*[\]】]")
_INFLECTION = "时 ?态|比较级|最高级|复 ?数|第三人称单数|三单|过去式|过去分词|现在分词|词形变化|变形"
_RELATIVE = "名 ?词|动 ?词|形容词|副 ?词|[同近反]义词|派生词"
_FORM = r"(?:(?:more|most) )?[A-Za-z'-]++"
_FORMS = re.compile(
    rf"(?:^|(?<=[\s；;。]))[\[【]?\s?"
    rf"(?:(?:(?:{_INFLECTION})\s?[:：]?|(?:{_RELATIVE})\s?[:：])\s*+"
    rf"{_FORM}(?:\s?[,，、/或]\s?{_FORM}){{0,9}}+[\s,，;；]*+){{1,9}}+[\]】]?$",
    re.MULTILINE,
)


def split_outside_brackets(pattern: re.Pattern[str], text: str) -> list[str]:
    """Like `pattern.split`, but a note in brackets stays whole."""
    inside = {at for note in _BRACKETS.finditer(text) for at in range(note.start() + 1, note.end())}
    if not inside:
        return pattern.split(text)
    pieces, start = [], 0
    for cut in pattern.finditer(text):
        if cut.start() not in inside:
            pieces += [text[start : cut.start()], *cut.groups()]
            start = cut.end()
    return [*pieces, text[start:]]


def is_forms(line: str) -> bool:
    """Whether a line only lists forms, as `比较级: more viable` does."""
    return _FORMS.match(line) is not None


def without_forms(meaning: str) -> str:
    return _FORMS.sub("", meaning).strip() or meaning
