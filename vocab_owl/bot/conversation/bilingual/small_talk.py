"""Telling a greeting or a question from a text to weave, and what the owl says to them."""

import re

from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.llm import LanguageModel, LanguageModelError
from vocab_owl.core.text import shorten, simplified, storable

LINES = (
    "背词没有捷径，靠的是每天的习惯。",
    "睡不够会影响记忆力，早点休息。",
    "先定一个小的目标，今天就做完。",
    "背词要有耐心，也要有信心。",
    "背不动了，就换个环境。",
    "每个错误都是一次机会。",
    "好的方法，能让背词变得很有趣。",
    "词汇量是一天一天涨的，别放弃了。",
)
CANNOT_ANSWER = (
    "我回答不了问题，只会往中文里夹英文。\n"
    "把你要读的中文发给我：文档、新闻、别处得到的回答都行。发英文单词我就查。"
)
_GREETED_BACK = {
    "[你您]好|嗨|哈喽|在吗?|在不在|早|早上好|早安|[中下]午好|晚上好": "在呢。今天的目标是什么？",
    "晚安": "晚安。睡不够会影响记忆力，早点休息。",
    "再见|拜拜": "回见。背词靠的是每天的习惯。",
    "谢谢|好的?|嗯+|哈+": "好嘞。有新的段落，随时发我。",
}
_ASKING = "怎么|怎样|如何|为什么|为啥|什么是|是什么|啥是|是啥|有什么区别|哪个好"
_QUESTION = re.compile(
    rf"""[?？]$ | [吗呢]\W{{0,3}}$
       | ^(?:请问|请教|帮我|请帮|给我[写讲]|解释一下|告诉我)
       | (?:{_ASKING})[^，。！]{{0,30}}$  # in the last clause, with no mark to end it""",
    re.VERBOSE,
)
_PERSONA = (
    "你是一只陪人背雅思单词的猫头鹰，说话短、快、有点俏皮。"
    "只用简体中文回答用户，最多三句话，不用 Markdown。你不能替用户执行任何操作。"
)
_TIMEOUT_SECONDS = 30
_MAX_ASKED_LENGTH, _MAX_ANSWER_LENGTH = 4096, 600


def greeting_back(text: str) -> str:
    """Empty unless `text` is a greeting."""
    return next((reply for said, reply in _GREETED_BACK.items() if is_whole_message(text, (), said)), "")


def is_question(text: str) -> bool:
    return _QUESTION.search(simplified(text)) is not None


def ask(model: LanguageModel, text: str) -> str:
    """Raises LanguageModelError if the model fails."""
    messages = [
        {"role": "system", "content": _PERSONA},
        {"role": "user", "content": shorten(text, _MAX_ASKED_LENGTH)},
    ]
    answer = model.complete(messages, timeout=_TIMEOUT_SECONDS, max_tokens=400)
    return shorten(storable(answer).strip(), _MAX_ANSWER_LENGTH)


def model_answer(model: LanguageModel, text: str) -> str | None:
    try:
        return ask(model, text) or None
    except LanguageModelError:
        return None
