"""Headings and remarks that parse as words, and that only the habits of the rest of the list give away."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from math import inf

from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.talk import is_reply, is_talk
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.text import has_chinese

STRAY = "像是标题或留言，不像单词"

_USUAL_SHARE = 0.7  # of the records
_MIN_RECORDS, _SAMPLED_RECORDS = 5, 200
_MIN_SECTION_RECORDS = 3  # records
_MAX_TOPIC_RANK = 6000  # by frequency: Environment names a section, and Erode has a keyboard's capital
_MIN_PAGES = 3  # on which a running head stands
_NO_WORDING = re.compile(r"[。！？\d]")
_TALLY = re.compile(r"[\d/%.； ]++")  # Score: 28/40
_TITLE_CASE = re.compile(r"[A-Z]\S*+(?: (?:[a-z&]{1,4}+ ){0,2}[A-Z]\S*+)++")


class Trait(Flag):
    """What the records of a list may have in common."""

    LOWER_CASE = auto()
    DEFINED = auto()  # in any language
    EXPLAINED = auto()  # in Chinese
    MARKED = auto()  # with a phonetic or a part of speech
    NUMBERED = auto()
    WORD_FIRST = auto()
    UNADORNED = auto()


@dataclass(frozen=True, slots=True)
class Record:
    """A word as its line or row shows it, with whatever the lines below add."""

    word: str
    meaning: str
    marked: bool = False
    numbered: bool = False
    word_first: bool = True
    illustrated: bool = False
    adorned: bool = False  # 【Travel】 or `travel:`
    opens_paragraph: bool = False

    @property
    def traits(self) -> Trait:
        """In the order in which they are declared."""
        abbreviation = self.word.isupper() and bool(self.meaning)
        shown = (
            abbreviation or not self.word[:1].isupper(),
            self.illustrated or bool(self.meaning),
            self.illustrated or has_chinese(self.meaning),
            self.marked,
            self.numbered,
            self.word_first,
            not self.adorned,
        )
        return Trait(sum(present << place for place, present in enumerate(shown)))


def habits_of(records: Sequence[Record]) -> Trait:
    sample = [record.traits for record in records[:_SAMPLED_RECORDS]]
    fewest = max(_MIN_RECORDS, len(sample) * _USUAL_SHARE)
    return Trait(sum(trait.value for trait in Trait if sum(trait in each for each in sample) >= fewest))


def strays(records: Sequence[Record]) -> set[int]:
    """The places of the records that are no words of the list."""
    habits = habits_of(records)
    # A lower-case `dormant` is a word however it is written, unless somebody is talking.
    suspects = [
        at
        for at, record in enumerate(records if habits else ())
        if not record.marked and (not record.word.islower() or record.adorned or _talks(record))
    ]
    remarks = {at for at in suspects if _is_remark(records[at], habits)}
    if Trait.LOWER_CASE in habits:
        uses = Counter(records[at].word for at in suspects if " " in records[at].word)
        remarks.update(at for at in suspects if uses[records[at].word] >= _MIN_PAGES)
    return remarks | _headings(records, [at for at in suspects if at not in remarks], habits)


def _talks(record: Record) -> bool:
    """`Guess what? 你猜怎么着` is a phrase to learn."""
    if not record.word_first and (_NO_WORDING.search(record.meaning) or not record.word.islower()):
        return True
    if record.meaning and record.word.endswith((".", "!", "?")):
        return False
    phrase = record.word_first and " " in record.word and bool(record.meaning)
    return is_reply(record.word) or (not phrase and is_talk(record.meaning or record.word))


def _is_remark(record: Record, habits: Trait) -> bool:
    """It takes two signs, and a capital with a missing number or mark may still be `Arctic 北极`."""
    if record.numbered if record.word_first else Trait.WORD_FIRST not in habits:
        return False
    broken = habits & ~record.traits
    signs = [
        bool(broken & (Trait.DEFINED | Trait.EXPLAINED)) or _TALLY.fullmatch(record.meaning) is not None,
        Trait.WORD_FIRST in broken,
        _talks(record),
        is_reply(record.word) and is_talk(record.meaning),
    ]
    abbreviation = record.word.isupper() and bool(record.meaning) and not _talks(record)
    others = broken & (Trait.LOWER_CASE | Trait.NUMBERED | Trait.UNADORNED)
    if " " in record.word and not record.meaning:  # Best regards
        others |= broken & Trait.MARKED
    return any(signs) and sum(signs) + len(others) > 1 and not abbreviation


def _headings(records: Sequence[Record], suspects: list[int], habits: Trait) -> set[int]:
    """`Travel 旅行` above a run of words that are written otherwise."""
    visible = habits & (Trait.LOWER_CASE | Trait.NUMBERED | Trait.MARKED)
    odd = [at for at in suspects if visible & ~records[at].traits and not records[at].numbered]
    heads = [at for at in odd if _heads_run(records, at, visible & ~records[at].traits)]
    if not heads or Trait.NUMBERED in habits:
        return set(heads)
    on_top = not any(visible in record.traits for record in records[: heads[0]])
    topics = sum(_is_topic(records[at].word) for at in heads)
    if len(heads) < len(odd) * _USUAL_SHARE:  # the list holds names
        return {at for at in heads if _names_section(records[at].meaning)}
    if on_top and topics >= max(2, len(heads) / 2):
        return set(heads)
    return {
        at
        for at in heads
        if _names_section(records[at].meaning or records[at].word)
        or (
            _TITLE_CASE.fullmatch(records[at].word)
            and (records[at].opens_paragraph or (on_top and at == heads[0]))
        )
    }


def _heads_run(records: Sequence[Record], at: int, lacking: Trait) -> bool:
    run = records[at + 1 : at + 1 + _MIN_SECTION_RECORDS]
    return len(run) == _MIN_SECTION_RECORDS and all(lacking & record.traits for record in run)


def _names_section(text: str) -> bool:
    """「租房场景」, but not 「人类」."""
    return len(text) > 2 and is_label(text)


def _is_topic(word: str) -> bool:
    return " " in word or ranks().get(word.lower(), inf) < _MAX_TOPIC_RANK
