"""Tells somebody talking from a word or its meaning."""

import re

from vocab_owl.core.capture.notation.side_notes import without_brackets
from vocab_owl.core.text import HAN

# What people say about a word, and a dictionary does not.
CHAT = re.compile(
    r"""[?？!！] | .[吗呢吧啊呀啦嘛哦哈了]$ | [啥咋] | ^[哈嘿呵]{2}            # 太难了
      | 什么意思 | 是什么 | 什么是 | 怎么[^样] | 如何. | 为什么. | 的?意思$(?<!^意思)  # 是什么意思
      | [这那哪][个些]?单?词 | [这那]个.                                       # 这个词
      | (?<![自忘])我[^的们；，] | 我[的们][^；，] | 你[^好的们；，]           # 我不会, but not 自我
      | (?:今天|昨天|明天)[^的；，] | [好太真很挺][难烦多棒累好] | [记背看听][不得][住懂]  # 记不住
      | ^(?:查|请|帮|删|添加|加入|搜|复习|学习?|背|考|翻译|解释)(?:一下|查|个) | ^一下  # 查一下
      | ^(?:[查删加搜背]|删除|添加|查询|好的|谢谢)$
      | ^(?:[是和跟与的也就都]|还是|真的|已经|可以|应该)[^；，、…]{3}          # 是一种语言
      | 的(?:用法|区别|同义词|近义词|反义词|例句|搭配|发音|词根)""",
    re.VERBOSE,
)
_ADDRESSED = re.compile(
    rf"""(?:谢谢|各位|辛苦)[{HAN}] | (?:老师|同学们|大家)[好早晚，]  # 谢谢老师
      | [{HAN}] [ ]? [A-Za-z]{{4,}}+ [ ]? [{HAN}]                  # 注意 spelling 的错误""",
    re.VERBOSE,
)
_REPLY = re.compile(r"(?:ok|okay|thanks?|thx|got it|good (?:job|luck|night))\b(?! to)", re.IGNORECASE)


def is_talk(meaning: str) -> bool:
    text = without_brackets(meaning)
    return bool(CHAT.search(text) or _ADDRESSED.search(text))


def is_reply(word: str) -> bool:
    return _REPLY.match(word) is not None
