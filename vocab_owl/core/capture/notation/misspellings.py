"""A line of an error log, which gives a word and how the learner wrote it."""

import re

from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.inflection import derivations, inflections
from vocab_owl.core.lexicon.variants import other_spellings

_LETTERS_A_SLIP, _MAX_SLIPS = 3, 3

_HEAD = re.compile(r"([A-Za-z]{4,30}+)(?![\w'’-])(?P<crossed> ?[(（]?[×✗❌][)）]?(?![A-Za-z]))?", re.ASCII)
_BLAME = re.compile(  # 写成了 enviroment
    "我?[错误]?[写拼][成作为]了?|[错误][写拼](?=[:：])|错误?(?:拼写|写法)?|[×✗❌]"
)
_MENDING = "应该?[为是]|正确(?:拼写|写法)?|改[为成]|[√✓✅→]|-{1,3}>|=>|[-–—]{1,2}"  # 应为 environment
_OTHER_SPELLING = re.compile(
    rf"""(?P<opener>[(（])?
    (?P<lead> (?: (?:{_BLAME.pattern}|{_MENDING}) [\s:：]{{0,4}} ){{1,2}} | (?<=[(（]) | ^[\s:：]{{0,9}} )
    (?P<word>[A-Za-z]{{4,30}}+) [ ]? [×✗❌√✓✅]? (?(opener)[)）]) (?![ ]?[A-Za-z]{{4}}|['’-])""",
    re.VERBOSE,
)


def take_misspelling(line: str) -> tuple[str, str]:
    """`enviroment → environment 环境` gives the misspelling, and the line of the word that is spelt right."""
    head = _HEAD.match(line)
    other = head and _OTHER_SPELLING.search(line[head.end() :])
    if not (head and other):
        return "", line
    first, second = head[1].lower(), other["word"].lower()
    rest = f"{other.string[: other.start()]} {other.string[other.end() :]}"
    if _misspells(first, second, is_marked=bool(head["crossed"])):
        return head[1], f"{other['word']} {rest}".strip()
    if _misspells(second, first, is_marked=bool(_BLAME.search(other["lead"]))):
        return other["word"], f"{head[1]} {rest}".strip()
    return "", line


def is_slip_away(one: str, other: str) -> bool:
    from rapidfuzz.distance.OSA import distance

    return 0 < distance(one, other) <= min(_MAX_SLIPS, max(len(one), len(other)) // _LETTERS_A_SLIP)


def _misspells(written: str, word: str, *, is_marked: bool) -> bool:
    """A real word is a misspelling only where the learner marks it so."""
    if word not in ranks() or (written in ranks() and not is_marked) or not is_slip_away(written, word):
        return False
    is_relative = written.startswith(word) and written in inflections(word) | derivations(word)
    return is_marked or not (is_relative or written in other_spellings(word))
