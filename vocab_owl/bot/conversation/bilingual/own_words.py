"""The owl's ordinary replies in passive mode: each gets one English word, with its meaning beside it.

The owl's own wordings have one sense each, so a table does it, and no reply waits for the segmenter.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.events import Event, Opened, Press, Text
from vocab_owl.bot.conversation.replies import bold
from vocab_owl.core.passive.prose import without_titles
from vocab_owl.core.trainer import passive_mode

# None of these is a trigger that a reply tells the learner to type, or part of a fixed reply phrase.
_ENGLISH = {
    "到期": "due",
    "进度": "progress",
    "正确率": "accuracy",
    "日历": "calendar",
    "课程": "course",
    "话题": "topic",
    "段落": "paragraph",
    "照片": "photo",
    "文档": "document",
    "新闻": "news",
    "代码": "code",
    "命令": "command",
    "路径": "path",
    "设备": "device",
    "模板": "template",
    "时区": "time zone",
    "词表": "word list",
}
_WORDING = re.compile("|".join(_ENGLISH))
# A line with Latin letters holds a word, a command or a name; one with no full stop is a label.
_SENTENCE = re.compile("^[^A-Za-z\n]+[。？！]$", re.MULTILINE)
_CARD = re.compile(f"^{bold('.+')}", re.MULTILINE)


@contextmanager
def woven(chat: Chat, event: Event) -> Iterator[None]:
    """Weaves what is said within, unless it goes with a question, a preview, a warning or a woven text."""
    before = copy(chat.state)
    yield
    state = chat.state
    is_busy = before.round or state.round or state.preview or state.pending_yes != before.pending_yes
    has_woven = state.bilingual is not before.bilingual and state.bilingual and state.bilingual.swaps
    if isinstance(event, Text | Press | Opened) and not (is_busy or has_woven) and chat.study.learner.passive:
        chat.replies[:] = [replace(reply, text=_with_one_word(chat, reply.text)) for reply in chat.replies]


def _with_one_word(chat: Chat, text: str) -> str:
    if _CARD.search(text):
        return text
    for sentence in _SENTENCE.finditer(without_titles(text)):
        for wording in _WORDING.finditer(sentence.string, *sentence.span()):
            if passive_mode.is_welcome(chat.study, english := _ENGLISH[wording[0]]):
                return f"{text[: wording.start()]}{english}（{wording[0]}）{text[wording.end() :]}"
    return text
