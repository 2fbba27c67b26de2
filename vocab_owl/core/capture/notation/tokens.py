"""Splits a line into stretches of one kind each, by the shared notation with OCR's damage allowed for.

The engine drops brackets and spaces, reads IPA as plain letters, and reads icons as characters.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from vocab_owl.core.capture.notation.headers import SECTION
from vocab_owl.core.capture.notation.labelled_lines import SIDE_LABELS
from vocab_owl.core.capture.notation.markup import LATIN
from vocab_owl.core.capture.notation.phonetics import IPA
from vocab_owl.core.capture.notation.word_classes import BRACKETED_PARTS, PARTS
from vocab_owl.core.text import HAN, has_chinese


class TokenKind(Enum):
    NUMBER = auto()
    WORD = auto()
    PHONETIC = auto()
    MEANING = auto()  # Chinese, a part of speech, or both
    FORMS = auto()  # other forms of the word, in brackets
    SENTENCE = auto()
    ASIDE = auto()  # a title, or a book's labelled note such as 【记】
    HEADER = auto()  # a column's name


class Token(NamedTuple):
    kind: TokenKind
    start: int
    end: int
    text: str


_CAPITAL_PART = re.compile(r"\b(?:[NV]|Adj|Adv)\.")
_PART = rf"""(?x: {BRACKETED_PARTS} | [(（\["]? (?:{PARTS}|{_CAPITAL_PART.pattern}) )"""
_SENSE_START = re.compile(rf"{_PART}|[①-⑳]")

_IPA = IPA + "ıα-ωΛ∫^"  # and the look-alikes that the engine gives
_SOUND = rf"""(?x:
    [',][a-z]                                                  # 'eibl
  | [^\s{HAN}/\[]{{0,30}}?
    (?: [{_IPA}] | [a-z3]:[a-z] | [a-z]\]                      # əbaut  o:bit  venju]
      | [A-Za-z]' (?!(?:s|t|re|ve|ll|d|m|am|clock)\b) [a-z] )  # mar'greit, but not one's
)"""
_SOUND_REST = rf"(?:(?!\s{_PART})[^{HAN}/\[\]（【])*"
_PHONETIC = rf"""(?x:
    (?: (?:[英美][式音]?|UK|US) \s*+ :? \s*+ (?=[/\[]) )?
    (?: [/\[［] [^{HAN}/\[\]]{{1,45}} [/\]］]                  # /ɪˈrəʊd/
      | \[ (?=[^\[\]]{{0,45}}(?:[{IPA}]|[aiou]:)) [^\[\]]{{1,45}} \]  # [强 ænd, 弱 ənd]
      | [/\[］] (?=[^{HAN}]{{2}}) {_SOUND_REST}                # the closing mark was lost
      | {_SOUND} {_SOUND_REST} [/\]]? )                        # the opening one was, or both
)"""
_TOKEN = rf"(?:[{LATIN}]|[01](?=[a-z]{{2}}))[{LATIN}0-9'’-]*+"  # 1ong
_ENGLISH = rf"""(?x:
    ["“]? {_TOKEN}
    (?: (?: [ ,.!?…"“”&+]++ | ;[ ](?=\S++[ ]\S) | (?<=[a-z.]) \.? / (?![^/]*[/{_IPA}]) )  # sb/sth
        (?!{_PART}|{_SOUND})
        (?: {_TOKEN} | [$£]? \d++ %? (?=[ ,.]*+[a-z\d]|\.$) )  # a number inside a sentence
      | [ ]? \( (?!{_PART}) [a-z ./']++ \) [a-z]*+             # colo(u)r
    )*
    [.!?…"”]*+
)"""
_ASIDE = rf"""(?x:
    [\[【(（] (?:{SIDE_LABELS}) [\]】)）] | (?:{SIDE_LABELS}) [:：] | [eE]\.?g[.:]++
  | \#(?=[{HAN}])                                                # a tag
  | ^ (?![{HAN}]{{2}}) (?:{SIDE_LABELS}) [ ]? (?=[a-zA-Z]{{2}})  # 例 in a badge; 注意 may be a meaning
)"""
_TITLE = rf"""(?x:
    ^ (?:[{LATIN}]++[ ]){{0,3}} {SECTION} (?!') .*  # Word List 3
  | [a-z]++ (?:,[ ]?[a-z]++)*+ = [a-z, ]++ ，? 表示 .*                # grad=step, 表示“步”
)"""
_CHINESE = rf"""(?x: (?!{_ASIDE})
    (?: [(（\[【<] [^()（）\[\]【】<>]*+ [)）\]】>]              # a bracket, whatever it holds
      | [(（] [^()（）]* [{HAN}+→] (?![^()（）]*[)）])           # one that closes on the next line
      | [^{LATIN}/\[{{] )
  | [A-Z]{{1,5}} [ ]? (?=[{HAN}]) | s(?:b|th)\b | /(?=[{HAN}])   # X光  给sb  上市/借壳
)"""
_CHINESE_START = rf"(?=[(（\[【<①-⑳{HAN}…]|(?:\d++|[；;，,、）)]++ ?|\.{{3,}}+)[{HAN}])"
_BRACKET_END = r"^(?=[^()（）+→]*+[+→])[^()（）]*+[)）]"  # ate→加重）
_NUMBER = rf"""(?x:
    [(（\[]? \d++ (?:[-.:/]\d++)*+ (?: [.、)）\],] | (?![{HAN}]|[a-z]{{2}}) )  # 12.  1-2  9:41
  | [Pp] \.? [ ]? \d++ \b                                                    # p.12
  | ^[口回] (?=[ ]?[a-z]) | ^[B-HJ-Zb-z] (?:[ ]|$) (?![a-z])                 # a check box or a magnifier
)"""
_FORMS = rf"(?!{BRACKETED_PARTS})[(（][= ]*+[a-zA-Z][^{HAN}()（）]++[)）]"  # (pl. mice)

# The first that fits wins.
_PATTERNS = [
    (TokenKind.FORMS, re.compile(_FORMS)),
    (TokenKind.ASIDE, re.compile(rf"{_TITLE}|{_ASIDE}.*")),
    (TokenKind.MEANING, re.compile(rf"{_BRACKET_END}|(?:(?!{_FORMS}){_PART}[\s/&)）\]]*+)+{_CHINESE}*")),
    (TokenKind.NUMBER, re.compile(_NUMBER)),
    (TokenKind.PHONETIC, re.compile(_PHONETIC)),
    (TokenKind.WORD, re.compile(_ENGLISH)),
    (TokenKind.MEANING, re.compile(rf"{_CHINESE_START}{_CHINESE}+")),
]


def scan(text: str) -> Iterator[Token]:
    position = 0
    while position < len(text):
        for kind, pattern in _PATTERNS if not text[position].isspace() else ():
            if found := pattern.match(text, position):
                yield Token(kind, position, position + len(stretch := found[0].rstrip()), stretch)
                position = found.end()
                break
        else:
            position += 1


def shape_of(tokens: Iterable[Token]) -> str:
    """A letter a token, for templates such as `WP?C`: its kind's initial, or C for a meaning in Chinese."""
    return "".join(
        "C" if kind is TokenKind.MEANING and has_chinese(text) else kind.name[0]
        for kind, _, _, text in tokens
    )


def opens_in_chinese(text: str) -> bool:
    """Perhaps after a part of speech."""
    return shape_of(islice(scan(text), 1)) == "C"


def opens_sense(text: str) -> bool:
    return _SENSE_START.match(text) is not None


def lower_parts(text: str) -> str:
    """The engine reads a lone v. as V."""
    return _CAPITAL_PART.sub(lambda part: part[0].lower(), text)
