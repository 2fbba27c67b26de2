"""The one filter of what parses as an entry and is none: titles, headings, names, talk and notes.

Each is known by how it differs from its neighbours, whether they are lines, rows or a page's words.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from vocab_owl.core.capture.notation.examples import is_title_case
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.talk import is_reply, is_talk
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.text import has_chinese

LEFT_OUT = "像是标题或留言，不像单词"


class Oddity(Enum):
    """A way in which a record may differ. It counts only in a list where few records share it."""

    CAPITAL = auto()
    NO_MEANING = auto()
    NO_CHINESE = auto()
    MEANING_FIRST = auto()
    ADORNED = auto()  # 【Travel】 or `travel:`
    TALK = auto()
    HEADING = auto()
    REPEATED = auto()  # a running head, or a note that names a word again
    UNMARKED = auto()  # by a phonetic or a part of speech
    UNNUMBERED = auto()
    BARE_NAME = auto()  # Kind regards
    # Only a page shows these.
    OTHER_MEANING = auto()
    UNKNOWN_WORD = auto()
    SMALL_TYPE = auto()
    LARGE_TYPE = auto()
    OUT_OF_LINE = auto()
    DETACHED = auto()


# It takes two signs to leave a record out, because a lost word is worse than a stray one.
_CLEAR = 4
_WEIGHTS = {  # the others are clear
    Oddity.HEADING: 2 * _CLEAR,  # it is known by several signs
    Oddity.UNMARKED: 2,
    Oddity.UNKNOWN_WORD: 2,
    Oddity.LARGE_TYPE: 2,
    Oddity.DETACHED: 2,
    Oddity.BARE_NAME: 2,
    Oddity.UNNUMBERED: 1,
}
MIN_OUTLIER, MIN_CERTAIN = 2 * _CLEAR, 3 * _CLEAR

_HABIT_SHARE = 0.7  # of the typical records lack an oddity that counts
_BORNE_OUT_SHARE = 0.4  # of a list, for the records that the dictionary bears out to be the typical ones
_MIN_RECORDS, _SAMPLED_RECORDS = 3, 200
_MIN_REPEATS = 3
_MAX_REPLY_MEANING = 3  # characters
_MAX_TOPIC_RANK = 6000  # by frequency: Environment names a section, and Erode has a keyboard's capital
_STYLE = {Oddity.CAPITAL, Oddity.UNNUMBERED, Oddity.UNMARKED}

_TALLY = re.compile(r"[\d/%.； ]*+")  # Score: 28/40
_SENTENCE_MARK = re.compile(r"[。！？\d]")


@dataclass(frozen=True, slots=True)
class Record:
    """A word as its source shows it, with whatever the lines below add."""

    word: str
    meaning: str
    marked: bool
    numbered: bool = False
    word_first: bool = True
    illustrated: bool = False  # by an example, or a meaning on a later line
    opens_paragraph: bool = False
    borne_out: bool = False  # the dictionary agrees with its meaning
    seen: frozenset[Oddity] = frozenset()  # what only its source can tell


def outliers(records: Sequence[Record]) -> dict[int, int]:
    """The places of the records that are no words of their list, each with how odd it is."""
    suspects = [at for at, record in enumerate(records) if not _is_plain_entry(record)]
    if not suspects:
        return {}
    telling = _telling_oddities(records)
    odd = {at: _oddities(records[at]) & telling for at in suspects}
    for at in _headings(records, odd):
        odd[at].add(Oddity.HEADING)
    phrases = Counter(records[at].word for at in suspects if " " in records[at].word)
    for at in suspects:
        if " " in records[at].word and records[at].meaning:  # phrases seldom have marks
            odd[at].discard(Oddity.UNMARKED)
        if phrases[records[at].word] >= _MIN_REPEATS:
            odd[at].add(Oddity.REPEATED)
    return {at: oddness for at in suspects if (oddness := _oddness(odd[at])) >= MIN_OUTLIER}


def _is_plain_entry(record: Record) -> bool:
    """A lower-case `dormant` is a word however little its line says."""
    if record.marked or (record.numbered and record.word_first):
        return True
    return record.word.islower() and not record.seen and not _talks(record)


def _oddness(oddities: set[Oddity]) -> int:
    if Oddity.NO_MEANING in oddities:
        oddities = oddities - {Oddity.NO_CHINESE}
    return sum(_WEIGHTS.get(oddity, _CLEAR) for oddity in oddities)


def _telling_oddities(records: Sequence[Record]) -> set[Oddity]:
    sample = records[:_SAMPLED_RECORDS]
    sure = [record for record in sample if record.borne_out]
    typical = sure if len(sure) >= max(_MIN_RECORDS, len(sample) * _BORNE_OUT_SHARE) else sample
    counts = Counter(oddity for record in typical for oddity in _oddities(record))
    fewest = max(_MIN_RECORDS, len(typical) * _HABIT_SHARE)
    return {oddity for oddity in Oddity if len(typical) - counts[oddity] >= fewest}


def _oddities(record: Record) -> set[Oddity]:
    talks = _talks(record)
    is_abbreviation = record.word.isupper() and bool(record.meaning) and not talks
    shown = {
        Oddity.CAPITAL: record.word[:1].isupper() and not is_abbreviation,
        Oddity.NO_MEANING: not record.illustrated and _TALLY.fullmatch(record.meaning),
        Oddity.NO_CHINESE: not (record.illustrated or has_chinese(record.meaning)),
        Oddity.MEANING_FIRST: not record.word_first,
        Oddity.TALK: talks,
        Oddity.OTHER_MEANING: talks and is_reply(record.word) and is_talk(record.meaning),  # ok 谢谢老师
        Oddity.UNMARKED: not record.marked,
        Oddity.BARE_NAME: record.word[:1].isupper() and " " in record.word and not record.meaning,
        Oddity.UNNUMBERED: not record.numbered,
    }
    return {oddity for oddity, is_shown in shown.items() if is_shown} | record.seen


def _talks(record: Record) -> bool:
    """`Guess what? 你猜怎么着` is a phrase to learn."""
    if not record.word_first and _SENTENCE_MARK.search(record.meaning):
        return True
    if record.meaning and record.word.endswith((".", "!", "?")):
        return False
    if is_reply(record.word) and 0 < len(record.meaning) <= _MAX_REPLY_MEANING:
        return False  # Thank you 谢谢
    is_phrase = record.word_first and " " in record.word and bool(record.meaning)
    return is_reply(record.word) or (not is_phrase and is_talk(record.meaning or record.word))


def _headings(records: Sequence[Record], odd: dict[int, set[Oddity]]) -> list[int]:
    """`Travel 旅行` above a run of words that are written otherwise."""
    styled = [at for at in odd if odd[at] & _STYLE and not records[at].word.islower()]
    heads = [at for at in styled if _heads_run(records[at + 1 : at + 1 + _MIN_RECORDS], odd[at] & _STYLE)]
    if len(heads) < len(styled) * _HABIT_SHARE:  # the list holds names
        return [at for at in heads if _names_section(records[at].meaning)]
    top = heads[:1] if heads and all(at in styled for at in range(heads[0])) else []
    if top and sum(_is_topic(records[at].word) for at in heads) >= max(2, len(heads) / 2):
        return heads
    return [at for at in heads if Oddity.UNNUMBERED in odd[at] or _is_title(records[at], on_top=at in top)]


def _heads_run(run: Sequence[Record], style: set[Oddity]) -> bool:
    return len(run) == _MIN_RECORDS and all(style - _oddities(record) for record in run)


def _is_title(record: Record, *, on_top: bool) -> bool:
    stands_out = on_top or record.opens_paragraph
    return _names_section(record.meaning or record.word) or (stands_out and is_title_case(record.word))


def _names_section(text: str) -> bool:
    """「租房场景」, but not 「人类」."""
    return len(text) > 2 and is_label(text)


def _is_topic(word: str) -> bool:
    return " " in word or ranks().get(word.lower(), inf) < _MAX_TOPIC_RANK
