"""What a learner says around an answer: 我觉得是…吧, an emoji, the word's meaning after its spelling."""

import re
from collections.abc import Iterator

from vocab_owl.core.quiz.marking.wordings import stem
from vocab_owl.core.text import HAN, has_chinese

MAX_OPENERS = 8
MAX_CLOSERS = 4

# None of these negates, so 应该不是明显 comes down to 不是明显 and no further.
_OPENER = re.compile(
    r"\W*(?:[嗯呃额哦噢唔啊哈]+|[eh]m+(?![a-z])|我?(?:觉得|认为|感觉|记得)|我[想猜]|应该|大概|可能|好像|也许|似乎|估计|肯定|就"
    r"|对[吧吗]|这个单?词|[这它]|的?(?:中文|意思|含义|答案)|翻译[成为]|意为|表示|指的?|是|(?:形容|名|动|副|介|连)词)\W*"
)
_CLOSER = re.compile(r"(?:(?:的|这个)?意思|之类的?|什么的|对不对|[吧吗呢啊呀嘛哦啦呗哈]|(?<=..)[对是])\W*$")
_NOT_SPELLING = re.compile(rf"[{HAN}]|[^\w\s'/+&-]|^(?:n|v|adj|adv) | (?:n|v|vt|vi|adj|adv)\b(?![-'])")
_DENIED_SPELLING = re.compile(r"(?:不是?|并非|不[叫选写])\W*[a-z]|[a-z]\W*(?:不对|不是|是?错[的了])\W*$")


def peelings(text: str, headword: str) -> Iterator[str]:
    """The text's stem, then less and less of it: the answer may itself be 可能 or 表示."""
    for _ in range(MAX_OPENERS):
        inner = text
        for _ in range(MAX_CLOSERS):
            yield stem(inner)
            if not (closer := _CLOSER.search(inner)):
                break
            inner = inner[: closer.start()]
        if text.startswith(headword) and has_chinese(text):
            text = text.removeprefix(headword)
        elif opener := _OPENER.match(text):
            text = text[opener.end() :]
        else:
            return


def spelling_within(typed: str) -> str:
    """Every Latin word stays, so two guesses are still two."""
    return typed if _DENIED_SPELLING.search(typed) else " ".join(_NOT_SPELLING.sub(" ", typed).split())
