"""Parts of speech, as lists write them. The pattern strings may be put into any other pattern."""

import re
from collections.abc import Iterable

from vocab_owl.core.capture.notation.markup import LATIN
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Sense

# None of these is an English word, so they count without their full stop.
PLAIN_PARTS = "n|v|vt|vi|adj|adv|prep|conj|pron|interj|abbr|phr|aux"
DOTTED_PARTS = "a|ad|art|int|num|det|pl|na|vbl|prefix|pref|suffix|suf|comb|excl|exclam|modal|idm|un|cn"
NAMED_PARTS = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|interjection|phrase|idiom"
CHINESE_PARTS = "(?:不?及物动|情态动|助动|语气助|名|动|形容|副|介|连|代|助|叹|感叹|语气|数|量|冠|兼)词"
SHORT_CHINESE_PARTS = "[名动形副介连代助叹数量]"

GRAMMAR_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the i you he she it we they my your his her our this that is are was were am be do "
        "does did have has to of in on at for with by from as into up out off and or but not so if "
        "sb sth what how",
    )
)

PART = rf"""(?x:
    (?:phr|aux|modal) [. -] [ ]? v\b \.?                                        # phr. v.
  | (?: link[.-][ ]? | (?<=[a-z\]/][ ])link[ ] ) v\b \.?                        # but not the word link
  | (?:{PLAIN_PARTS}|{DOTTED_PARTS}|{NAMED_PARTS}) [ ]? [.．] (?![a-z]\.\s|m\b|\.)  # adj. but not a.m.
  | (?:{PLAIN_PARTS}) (?![{LATIN}0-9'’-])                                       # adj
)"""
PARTS = rf"""(?x:
    (?: (?:{PLAIN_PARTS})\. (?=[nv]\.) )?            # the first of n.v.
    {PART} (?: \s*+ [/&,，、]? \s*+ {PART} ){{0,5}}  # vt.&vi.
)"""
BRACKETED_PARTS = rf"""(?x:
    [(（\[【<{{] \s*+
    (?: {PARTS} | {NAMED_PARTS} | {CHINESE_PARTS} | ad? )  # (vt./vi.)  [noun]  【名词】  [a]
    \s*+ [)）\]】>}}]
)"""
PART_MARKER = re.compile(
    rf"""( {BRACKETED_PARTS}
      | (?<![{LATIN}0-9.'’(（-]) {PARTS}
      | (?:^|(?<=[；;。])) \s*+                   # a name in full only counts where a sense opens
        (?: {CHINESE_PARTS} [\s:：，,.]           # 动词 反叛
          | (?:{NAMED_PARTS}|ad?) \s (?=[{HAN}\[(（])  # verb 侵蚀
        )
    )""",
    re.VERBOSE,
)
_ONLY_PARTS = re.compile(
    rf"""[(（\[【]?
    (?: (?:{PLAIN_PARTS}|{DOTTED_PARTS}|{NAMED_PARTS}|{CHINESE_PARTS}|{SHORT_CHINESE_PARTS}|phrasal|短语|词组)
        (?![a-z]) [\s.．/&,，、;；]*+
    )+
    [)）\]】]?""",
    re.IGNORECASE | re.VERBOSE,
)
CAPITAL_PART = r"\b(?:[NV]|Adj|Adv)\."  # OCR reads a lone v. as V, and keyboards make it so
_CAPITAL_PART = re.compile(rf"(?<![A-Z]\.){CAPITAL_PART}(?![A-Z]\.)|(?<=[{HAN}] )[NV]$")
_MAX_PARTS_LENGTH = 30


def lower_parts(text: str) -> str:
    return _CAPITAL_PART.sub(lambda part: part[0].lower(), text)


def opens_with_part(text: str) -> bool:
    return PART_MARKER.match(text) is not None


def is_part_of_speech(text: str) -> bool:
    return len(text) < _MAX_PARTS_LENGTH and _ONLY_PARTS.fullmatch(text) is not None


def clean_part_of_speech(text: str) -> str:
    """`vt.&vi` becomes `vt./vi.`; a label that is no known part of speech is kept as it is."""
    text = text.strip(" ()（）[]【】<>{}:：，,")
    if not is_part_of_speech(text) or re.match(r"(?:phr|aux|modal|link)\w*\W+v", text):
        return text
    names = re.findall(rf"[a-z]+|[{HAN}]+", text.lower())
    return "/".join(
        name if has_chinese(name) or name in NAMED_PARTS.split("|") else name + "." for name in names
    )


def parts_of_speech(senses: Iterable[Sense]) -> str:
    """An entry's part of speech: those of its senses, each once."""
    return "/".join(
        dict.fromkeys(part for sense in senses for part in sense.part_of_speech.split("/") if part)
    )
