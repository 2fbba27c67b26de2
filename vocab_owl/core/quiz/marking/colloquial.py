"""Chinese answers that no dictionary lists: a phone's homophone, or a right word with more said around it."""

import re
from collections.abc import Callable, Collection

from vocab_owl.core.lexicon.cedict import Cedict
from vocab_owl.core.quiz.marking.wordings import NEGATIONS, POLAR_CHARACTERS

MAX_LENGTH = 8

# Degree, light verbs, results and particles: 很穷, 搞乱, 塌了, 把人迷住.
_FILLER = re.compile(
    "非常|特别|超级|比较|有点|一点|一个劲|容易|把人|让人|别人|东西|一下|起来|出来|下来|下去|到手|一[个些种]"
    "|[很挺太蛮超真最更好会能可要去搞弄做干变给把有是各就了的得地着住掉到出起开儿子个]"
)
# These turn a word into something else: 副作用 is no 作用, and 假新闻 no 新闻.
_CHANGES_THE_SENSE = re.compile("[反假伪副半准逆零负前后次]")
# Even where a right wording has them: 移居国外 is no 从国外移入, and 掠食者 no 被捕食者.
_NEVER_ADDED = POLAR_CHARACTERS | NEGATIONS | set("者人员师")
_DESCRIBING_TAGS = ("n", "a", "b", "d", "f", "s", "t", "z")  # jieba's nouns, adjectives and adverbs


def sounds_like(typed: str, wording: str, cedict: Cedict) -> bool:
    """Syllable for syllable, without the tones, which a phone's keyboard never asks for."""
    return len(typed) == len(wording) > 1 and all(
        one == other or not cedict.syllables(one).isdisjoint(cedict.syllables(other))
        for one, other in zip(typed, wording, strict=True)
    )


def says_no_more(
    typed: str, is_right: Callable[[str], bool], wordings: Collection[str], cedict: Cedict
) -> bool:
    """Whether a right part has nothing around it but filler, more of the meaning, or a description."""
    characters = set("".join(wordings)) - _NEVER_ADDED
    for start in range(len(typed)):
        for end in range(len(typed), start, -1):
            before, part, after = (
                _FILLER.sub("", typed[:start]),
                typed[start:end],
                _FILLER.sub("", typed[end:]),
            )
            fits_before = characters.issuperset(before) or (len(part) > 1 and _describes(before, cedict))
            if fits_before and characters.issuperset(after) and is_right(part):
                return True
    return is_right(_FILLER.sub("", typed))  # 效率很高


def _describes(text: str, cedict: Cedict) -> bool:
    """电影 in 电影字幕. A verb would say something else, as 破坏 does in 破坏平衡."""
    return cedict.word_class(text) in _DESCRIBING_TAGS and not _CHANGES_THE_SENSE.search(text)
