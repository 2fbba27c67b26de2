"""Text typed or pasted into the chat: whether it is a word list, and its draft."""

import re

from vocab_owl.core.capture.layout.line_records import GRAMMAR_WORDS
from vocab_owl.core.capture.sources.documents import markdown
from vocab_owl.core.capture.sources.drafting import draft_of
from vocab_owl.core.draft import Choices, Draft, UnreadableError
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language

# What people say about a word, and a dictionary does not.
_CHAT = re.compile(
    r"[?？!！]|.[吗呢吧啊呀啦嘛哦哈]$|.了$|[啥咋]|什么意思|是什么|什么是|怎么[^样]|如何.|为什么.|[这那哪][个些]?单?词|[这那]个.|的?意思$(?<!^意思)"
    r"|(?<![自忘])我[^的们；，]|我[的们][^；，]|你[^好的们；，]|(?:今天|昨天|明天)[^的；，]|[好太真很挺][难烦多棒累]|[记背看听][不得][住懂]"
    r"|^(?:查|请|帮|删|添加|加入|搜|复习|学习?|背|考|翻译|解释)(?:一下|查|个)|^[查删加搜背]$|^(?:删除|添加|查询|好的|谢谢)$"
    r"|^(?:是|和|跟|与|的|也|就|都|还是|真的|已经|可以|应该)[^；，、…]{3,}|的(?:用法|区别|同义词|近义词|反义词|例句|搭配|发音|词根)|^[哈嘿呵]{2}"
)
_SPEAKERS = frozenset(["i", "i'm", "you", "we", "it's", "hi", "hey", "ok", "okay", "yes", "thanks", "please"])


def read_text(text: str, choices: Choices | None = None) -> Draft:
    """Raises UnreadableError only past the row limit; a text with no word gives no candidates."""
    return draft_of(markdown.read_text(text, passages=False), choices)


def looks_like_word_list(text: str) -> bool:
    """Whether a message that came unannounced is meant to be captured, rather than chat or prose."""
    try:
        draft = read_text(text)
    except UnreadableError:
        return True  # so that capture names the limit
    entries = [candidate.entry for candidate in draft.candidates]
    listed = [entry for entry in entries if _is_listed(entry)]
    if not listed or len(listed) < 0.65 * (len(entries) + len(draft.failures)):
        return False
    line_count = len(text.strip().splitlines())
    if any(entry.definitions for entry in listed):
        return line_count <= 12 * len(listed) or listed[0].language is Language.CLASSICAL
    words = [word for entry in entries for word in entry.word.lower().split()]
    grammar = sum(word in GRAMMAR_WORDS or word in _SPEAKERS for word in words)
    wordy = len(words) > len(entries) * 3.2 or (grammar > len(words) * 0.2 and _reads_as_speech(words, text))
    return not wordy and len(listed) >= (2 if line_count > 1 else 3) and len(listed) >= line_count * 0.3


def _is_listed(entry: Entry) -> bool:
    if entry.phonetic or entry.part_of_speech or entry.language is Language.CLASSICAL:
        return True
    if has_chinese(entry.word) or len(entry.word.split()) > 5 or re.search(r"[,!?]|\w{4}\.", entry.word):
        return False
    meaning = entry.meaning
    if not has_chinese(meaning):
        return not meaning or not (
            _SPEAKERS & set(f"{entry.word} {meaning}".lower().split()) or meaning[-1] in ".?!"
        )
    longest = max(map(len, re.split(r"[\W]+", meaning)))
    return longest <= 12 and not _CHAT.search(meaning.rstrip("。")) and "。" not in meaning[:-1]


def _reads_as_speech(words: list[str], text: str) -> bool:
    """Phrasal verbs are full of grammar words too, but have no subject, no `is` and no full stop."""
    spoken = _SPEAKERS | {"is", "are", "was", "were", "that", "which", "has"}
    return not spoken.isdisjoint(words) or re.search(r"[a-z]{4}[.!?]", text) is not None
