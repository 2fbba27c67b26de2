"""Whether a message that follows a bare /capture is meant as entries."""

import re
from functools import partial
from itertools import takewhile

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.requests import plain
from vocab_owl.core.capture.sources.pasted import looks_like_word_list
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.text import has_chinese

_ROWS_JUDGED = 20
_MAX_HEADWORD_LENGTH = 4  # English words, or Chinese characters
_QUESTION = re.compile("[^ ][吗呢吧]$|[?？]$")
_SEPARATOR = re.compile(r"[\t|:：]| [-–—=] ")


def is_list(text: str) -> bool:
    """It is enough that most lines could be entries."""
    rows = [row.strip() for row in text.splitlines() if row.strip()][:_ROWS_JUDGED]
    if len(rows) == 1 and (is_remark(text) or _QUESTION.search(text)):
        return has_chinese(text) and looks_like_word_list(text)  # a long dictionary line passes for a paste
    return looks_like_word_list(text) or 2 * sum(map(_could_be_entry, rows)) > len(rows)


def is_request(chat: Chat, text: str) -> bool:
    """「mitigate 造句」 is one. 「review 复习」 is not, since that is what the word means."""
    if not (has_chinese(text) and plain.may_be_one(text)):
        return False
    word, _, rest = text.partition(" ")
    if word in chat.study.lexicon.cedict.english_for(rest.strip()):
        return False
    guesses = chat.slowly(("requests", text), partial(plain.readings, text, chat.study.lexicon))
    return bool(guesses) and guesses[0].chance >= plain.SURE


def _could_be_entry(row: str) -> bool:
    """It opens with a short word or phrase, and is not talk. A Chinese word needs its meaning."""
    head, *defined = _SEPARATOR.split(row, maxsplit=1)
    first, *rest = head.split() or [""]
    if not has_chinese(first):
        headword = list(takewhile(lambda word: not has_chinese(word), (first, *rest)))
        return any(map(str.isalpha, head)) and len(headword) <= _MAX_HEADWORD_LENGTH and not is_remark(head)
    # 而 and 乎 are a pupil's words, whatever follows.
    is_word = len(first) == 1 or (
        len(first) <= _MAX_HEADWORD_LENGTH and not is_remark(first) and not is_remark(head)
    )
    return is_word and bool(defined or rest)
