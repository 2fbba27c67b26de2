"""A word's pronunciation: IPA in brackets, between slashes or bare, perhaps once for each accent."""

import re

from vocab_owl.core.capture.notation.word_classes import PART, opens_with_part
from vocab_owl.core.text import HAN, has_chinese

IPA = "ɐ-˿æðŋθ"  # the letters that no English spelling has
BARE_IPA = rf"""(?x: (?<!\S)
    (?: (?= [^\s{HAN}/\[{IPA}]*+ [{IPA}] )                                      # ɪˈrəʊd
      | (?= [A-Za-z:,]*+ ' (?!(?:re|ve|ll|am|clock)\b) [A-Za-z:]{{2,}}+ [ ]?  # i'rEud, in an old font
            (?:[{HAN}]|{PART}) )
    ) [^\s{HAN}]++
)"""

TONES = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"
PINYIN = re.compile(rf"[a-zɡü ]*+[{TONES}][a-zɡü{TONES} /]*+")

_MAX_PHONETIC_LENGTH = 60
ACCENT = rf"(?:(?:(?<![{HAN}])[英美][式音]?|UK|US|u[ks](?= /)|BrE|N?AmE|IPA)\s*+[:：]?\s*+)?"
_BRACKETED = rf"(?:[\[［【]([^\[\]［］【】{HAN}]++)[\]］】]|/([^/{HAN}]++)/)"
_PHONETIC = re.compile(f"(?<!读作|/或){ACCENT}{_BRACKETED}")  # 「读作/…/」 is a note, and stays whole
_WORD_THEN_BRACKET = r"[A-Za-z][a-z-]{2,}+[\[/]"  # origin[ˈɒrɪdʒɪn]
_LEADING = re.compile(
    rf"(?:\s*+{ACCENT}{_BRACKETED}[\s,;，；]*+)+|(?=[^\s{HAN}]*[{IPA}])(?!{_WORD_THEN_BRACKET})[^\s{HAN}]++"
    rf"|{BARE_IPA}"
)
_IPA_LETTER = re.compile(f"[{IPA}]")
COUNTABILITY = re.compile(r"\[(?:[CUTI](?:\s?(?:[,/]|or)?\s?[CUTI])?|pl\.?|sing\.?)\]")  # [C], [T, I]


def take_phonetic(text: str) -> tuple[str, str]:
    """The phonetic at the start of a text (the first, of several), and what follows it."""
    if not (opens_with_part(text) or COUNTABILITY.match(text)) and (found := _LEADING.match(text)):
        return clean_phonetic(found[0]), text[found.end() :]
    return "", text


def take_late_phonetic(text: str) -> tuple[str, str]:
    """The first phonetic anywhere in a text, and the text without any."""
    late = [found[0] for found in _PHONETIC.finditer(text) if has_ipa(found[0])]
    if not late:
        return "", text
    return clean_phonetic(late[0]), _PHONETIC.sub(lambda found: " " if has_ipa(found[0]) else found[0], text)


def is_phonetic(text: str) -> bool:
    phonetic, rest = take_phonetic(text)
    return bool(phonetic and not rest) or (
        len(text) < _MAX_PHONETIC_LENGTH and has_ipa(text) and not has_chinese(text.lstrip("英美"))
    )


def has_ipa(text: str) -> bool:
    return _IPA_LETTER.search(text) is not None


def clean_phonetic(text: str) -> str:
    found = _PHONETIC.search(text)
    return (found[1] or found[2] if found else text.lstrip("英美")).strip(
        " /[]()（）" if text[:1] in "(（" else " /[]{}"
    )
