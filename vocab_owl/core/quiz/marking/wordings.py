"""Cutting a definition or an answer into wordings, each reduced to what carries its meaning."""

import re
from collections.abc import Callable
from functools import lru_cache

from vocab_owl.core.text import HAN, fold, has_chinese, simplified

NEGATIONS = frozenset("不无非没未否勿莫毋")

_OPPOSITES = frozenset(
    re.findall(
        "..",
        "进出入出内外上下增减加减升降高低大小多少长短前后先后买卖购售正负正反主被主客主次直间优劣优缺强弱深浅快慢好坏新旧"
        "积消乐悲有无利弊利害益害冷热轻重远近早晚真假公私贫富胜败成败开关扩缩宽窄软硬干湿明暗同异进退横纵首末始终难易",
    )
)
POLAR_CHARACTERS = frozenset("".join(_OPPOSITES))
_PART_OF_SPEECH = re.compile(
    r"(?<![a-z'-])(?:(?:n|v|vt|vi|adj|adv|prep|conj|pron|phr|abbr|aux)(?![a-z'-])\.?"
    r"|(?:a|ad|art|int|interj|num|det|pl|na|un|vbl)\.(?!\.))"
)
_CHINESE_PART = re.compile("(?:不?及物动|名|动|形容|副|介|连|代|助|叹|语气|数|量|兼)词")
_NUMBERING = re.compile(r"[①-⑳]|(?<![\w.])\d{1,2}[.、)](?!\d)")
_BRACKETED = re.compile(r"[(\[【<〈〔]([^()\[\]【】<>〈〉〔〕]*)[)\]】>〉〕]")
_ELLIPSIS = re.compile(r" ?(?:\.{2,}|。{2,}|[…⋯~]+|·{2,}) ?")
_SEPARATOR = re.compile(rf"[;,、/|。.:!?&+\\]|(?<=[{HAN}]{{2}})或者?(?=[{HAN}]{{2}})")
_SPACED_LETTER = re.compile(rf"(?<![a-z])([b-z]) (?=[{HAN}])")  # X 光 is one wording
_NOT_A_LETTER = re.compile(r"[\W_]+")
_PLACEHOLDER = re.compile("某[人物事]|(?<=[^a-z])s(?:b|th)|^s(?:b|th)")
# 被 stays on a noun: 被捕食者 is the reverse of 捕食者.
_CHINESE_LEAD = re.compile(
    "^(?:[对把将给与和同跟向为以在从用]…(?=..)|使与…|(?:[使令让]人|使得|使其|使…?|被(?!.*[者人物方]$)…?)(?=..)"
    "|使…?(?=[^用命者馆节徒]))"
)
_CHINESE_TAIL = re.compile("(?<=[^目标])的$|(?<=..)[地了]$")
_LATIN_FILLER = re.compile(r"^(?:(?:to|be|an?|the) )+|(?: (?:sb|sth|somebody|someone|something))+\b")


def wordings(text: str, reduce: Callable[[str], str] | None = None) -> list[str]:
    """The distinct wordings, without their bracketed notes: 「n. 侵蚀，腐蚀（作用）」 has 侵蚀 and 腐蚀."""
    plain = _plain(text)
    return _split(_without_notes(plain), reduce or stem) or _split(plain, reduce or stem)


@lru_cache(maxsize=2048)
def readings(definition: str) -> frozenset[str]:
    """Every way of quoting a definition: each wording with its notes and without, and the whole of it."""
    with_notes = _BRACKETED.sub(lambda note: _SEPARATOR.sub("", note[1]), _plain(definition))
    return frozenset({*wordings(definition), *_split(with_notes, stem), run_together(definition)} - {""})


def run_together(text: str) -> str:
    return _NOT_A_LETTER.sub("", _plain(text)) or fold(text)


def stem(wording: str) -> str:
    """重要的 and 重要, 使…减轻 and 减轻, "to eat" and "eat" have one stem."""
    if wording.isascii() or not has_chinese(wording):
        return _LATIN_FILLER.sub("", _NOT_A_LETTER.sub(" ", wording).strip())
    if len(wording) <= 2 and wording.isalpha() and wording[0] != "使" and wording[-1] != "的":
        return wording
    bare = _NOT_A_LETTER.sub("", _CHINESE_LEAD.sub("", _PLACEHOLDER.sub("…", wording)))
    return _CHINESE_TAIL.sub("", bare)


def is_negative(wording: str) -> bool:
    return sum(character in NEGATIONS for character in wording.replace("非常", "")) % 2 == 1


def are_opposites(one: str, other: str) -> bool:
    """进口 and 出口, 内部 and 外面: alike to a dictionary, but one says the reverse of the other."""
    ours, theirs = set(one) - set(other), set(other) - set(one)
    return any(a + b in _OPPOSITES or b + a in _OPPOSITES for a in ours for b in theirs)


def _plain(text: str) -> str:
    # Numbering goes before folding, which would turn ① into 1 and a line break into a space.
    text = fold(simplified(re.sub(r"[\r\n\t]", ";", _NUMBERING.sub(";", text))))
    return _SPACED_LETTER.sub(r"\1", _PART_OF_SPEECH.sub(";", _ELLIPSIS.sub("…", text)))


def _without_notes(text: str) -> str:
    removed = 1
    while removed:  # notes nest
        text, removed = _BRACKETED.subn(lambda note: note[1] if note[1] in NEGATIONS else "", text)
    return text


def _split(text: str, reduce: Callable[[str], str]) -> list[str]:
    pieces = [
        reduce(piece)
        for part in _SEPARATOR.split(text)
        for piece in (part.split() if has_chinese(part) else [part])
    ]
    distinct = [piece for piece in dict.fromkeys(pieces) if piece]
    return [piece for piece in distinct if not _CHINESE_PART.fullmatch(piece)] or distinct
