"""Text typed or pasted into the chat: whether it is a word list, and its draft."""

import re

from vocab_owl.core.capture.notation.code_text import is_code
from vocab_owl.core.capture.notation.entry_line import is_explained
from vocab_owl.core.capture.notation.side_notes import without_brackets
from vocab_owl.core.capture.notation.talk import CHAT
from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS
from vocab_owl.core.capture.sources.documents import markdown
from vocab_owl.core.capture.sources.drafting import draft_of
from vocab_owl.core.draft import Choices, Draft, UnreadableError
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language, WordType

_CHAT_OPENERS = frozenset("我你他她它这那嗯哦啊哈唉喂呃")
_LISTED_SHARE = 0.65  # of the entries and the rows that failed
_WORD_LINE_SHARE = 0.3  # of the lines, where there are no meanings
_GRAMMAR_SHARE = 0.2  # of the words
_KNOWN_SHARE = 0.5  # of the words, where there is no Chinese
_SAMPLED_LINES = 200
_LINES_A_RECORD = 12
_USUAL_PHRASE, _MAX_PHRASE_WORDS = 3.2, 5  # words
_MAX_WORDING_LENGTH = 12  # characters
_SPEAKERS = frozenset(["i", "i'm", "you", "we", "it's", "hi", "hey", "ok", "okay", "yes", "thanks", "please"])


def read_text(
    text: str, choices: Choices | None = None, heading: str = "", lexicon: Lexicon | None = None
) -> Draft:
    """Raises UnreadableError only past the row limit; a text with no word gives no candidates."""
    return draft_of(markdown.read_text(text, passages=False), choices, heading, lexicon)


def looks_like_word_list(text: str) -> bool:
    """Whether a message that came unannounced is meant to be captured, rather than chat, prose or code."""
    if is_code(text):
        return False
    try:
        draft = read_text(text)
    except UnreadableError:
        return True  # so that capture names the limit
    entries = [candidate.entry for candidate in draft.candidates]
    listed = [entry for entry in entries if _is_listed(entry, alone=len(entries) == 1)]
    if not listed or len(listed) < _LISTED_SHARE * (len(entries) + len(draft.failures)):
        return False
    line_count = len(text.strip().splitlines())
    words = [word for entry in entries for word in entry.word.lower().split()]
    if text.isascii() and entries[0].language is Language.EN and not _are_english(words):
        return False
    if any(map(is_explained, listed)):
        return line_count <= _LINES_A_RECORD * len(listed) or listed[0].language is Language.CLASSICAL
    if len(words) > len(entries) * _USUAL_PHRASE or _reads_as_speech(words, text):
        return False
    return len(listed) >= max(2 if line_count > 1 else 3, line_count * _WORD_LINE_SHARE)


def _are_english(words: list[str]) -> bool:
    """A few may be misspelt or rare."""
    letters = [word for word in words[:_SAMPLED_LINES] if word.isalpha()]
    return len(letters) < 3 or sum(word in ranks() for word in letters) >= len(letters) * _KNOWN_SHARE


def _is_listed(entry: Entry, *, alone: bool) -> bool:
    if has_chinese(entry.word):
        return _is_listed_chinese(entry, alone=alone)
    if entry.phonetic or entry.part_of_speech:
        return True
    if len(entry.word.split()) > _MAX_PHRASE_WORDS or re.search(r"[,!?]|\w{4}\.", entry.word):
        return False
    meaning = without_brackets(entry.meaning) if entry.language is Language.DE else entry.meaning
    if not has_chinese(meaning):
        return not meaning or not (
            _SPEAKERS & set(f"{entry.word} {meaning}".lower().split()) or meaning[-1] in ".?!"
        )
    longest = max(map(len, re.split(r"\W+", meaning)))
    return (
        longest <= _MAX_WORDING_LENGTH and not CHAT.search(meaning.rstrip("。")) and "。" not in meaning[:-1]
    )


def _is_listed_chinese(entry: Entry, *, alone: bool) -> bool:
    """Chat has spaces and colons too, so it takes a dictionary's marks or a heading."""
    if entry.word in _CHAT_OPENERS:
        return False
    if entry.word_type in (WordType.FUNCTION, WordType.LOAN) and len(entry.word) == 1:
        return True  # whose meanings sound like chat: 何 代词 为什么
    marked = entry.phonetic or entry.part_of_speech or entry.examples or entry.language is Language.CLASSICAL
    glossed = len(entry.word) == 1 and ("、" in entry.meaning or not alone)  # 陈 陈列、摆放
    return bool(marked or glossed) and not (CHAT.search(entry.word + "，") or CHAT.search(entry.meaning))


def _reads_as_speech(words: list[str], text: str) -> bool:
    """Phrasal verbs are full of grammar words too, but have no subject, no `is` and no full stop."""
    if sum(word in GRAMMAR_WORDS or word in _SPEAKERS for word in words) <= len(words) * _GRAMMAR_SHARE:
        return False
    spoken = _SPEAKERS | {"is", "are", "was", "were", "that", "which", "has"}
    return not spoken.isdisjoint(words) or re.search(r"[a-z]{4}[.!?]", text) is not None
