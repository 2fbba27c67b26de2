"""Recognising a trigger as people type it: 「考我！」, 「帮我背单词吧」, 「背單詞」."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from vocab_owl.core.text import bare

_MAX_MENTIONING_LENGTH = 16  # of a message that only mentions a trigger
_MAX_TRIGGER_LENGTH = 60
_OPENERS = (
    "猫头鹰|你|请|麻烦|帮我|帮忙|给我|带我|我们|我|想|要|来|快点|快|再|先|"
    "现在|今天|开始|继续|那|好的|好|去|打开|看看|查看"
)
_CLOSERS = "一下|一会儿?|吧|啊|呀|呗|哦|噢|啦|喽|咯|嘛|呢|吗|了|哈|好|好不好|行|谢谢|please|pls"
_NEGATION = re.compile("[不别没]")

# One message is held against every command in turn.
_bare_message = lru_cache(maxsize=16)(bare)


def whole_message(text: str, triggers: tuple[str, ...], phrasing: str = "") -> re.Match[str] | None:
    """The message is one of `triggers` or fits the pattern `phrasing`, give or take politeness."""
    if len(text) > _MAX_TRIGGER_LENGTH or not (triggers or phrasing):
        return None
    return _pattern(triggers, phrasing).fullmatch(_bare_message(text))


def is_whole_message(text: str, triggers: tuple[str, ...], phrasing: str = "") -> bool:
    return whole_message(text, triggers, phrasing) is not None


def longest_inside(text: str, triggers: Iterable[str]) -> int:
    """The length of the longest trigger that a short Chinese request holds, or 0."""
    message = _bare_message(text)
    if len(message) > _MAX_MENTIONING_LENGTH or re.search("[a-z]", message.replace("excel", "")):
        return 0
    found = (trigger for trigger in map(bare, triggers) if trigger in message)
    return max((len(each) for each in found if not _NEGATION.search(message.partition(each)[0])), default=0)


@cache
def _pattern(triggers: tuple[str, ...], phrasing: str) -> re.Pattern[str]:
    choices = "|".join(filter(None, (*map(bare, triggers), phrasing)))
    return re.compile(f"(?:{_OPENERS})*(?:{choices})(?:{_CLOSERS})*")
