"""Cuts the engine's lines into pieces of one kind each: a word, a phonetic, a meaning."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from statistics import median

from vocab_owl.core.capture.notation.entry_line import LATIN, is_part_of_speech, is_sentence
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.text import HAN, has_chinese

WIDE_GAP = 1.9  # line heights between two characters' middles


class Kind(Enum):
    NUMBER = auto()
    WORD = auto()
    PHONETIC = auto()
    MEANING = auto()  # Chinese, a part of speech, or both
    FORMS = auto()  # other forms of the word, in brackets
    SENTENCE = auto()
    ASIDE = auto()  # a title, or a book's labelled note such as 【记】


@dataclass(eq=False, slots=True)
class Piece:
    kind: Kind
    text: str
    left: float
    right: float
    y: float
    height: float
    score: float  # of its least certain character

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_chinese(self) -> bool:
        return self.kind is Kind.MEANING and has_chinese(self.text) and not is_part_of_speech(self.text)

    @property
    def opens_sense(self) -> bool:
        return self.kind is Kind.MEANING and _SENSE_START.match(self.text) is not None


Row = list[Piece]

# These differ from the rules for typed lines because the engine drops brackets and mangles IPA.
_PLAIN_PARTS = "n|v|vt|vi|adj|adv|prep|conj|pron|interj|abbr|phr|aux"
_PART = (
    rf"[(（\[]?(?:(?:{_PLAIN_PARTS}|a|ad|art|int|num|det|pl|modal v|[NV]|Adj|Adv) ?[.．](?![a-z]\.[a-z ]|\.)"
    rf"|(?:{_PLAIN_PARTS})(?=[,，]? ?(?:[{HAN}&()（）\]]|/[nva]|$))"
    rf"|(?:noun|verb|adjective|adverb)(?=[)）\]]))"
)
_SENSE_START = re.compile(rf"{_PART}|[①-⑳]")
_IPA = "ɐ-˿æðŋθıα-ωΛ∫^"
_STRESS = r"[A-Za-z]'(?!(?:s|t|re|ve|ll|d|m|am|clock)\b)[a-z]"  # and not an apostrophe
_SOUND_TOKEN = rf"(?:[',][a-z]|[^\s{HAN}/\[]*(?:[{_IPA}]|[a-z3]:[a-z]|[a-z]\]|{_STRESS}))"
_SOUND_REST = rf"(?:(?!\s{_PART})[^{HAN}/\[\]（【])*"
_PHONETIC = (
    rf"(?:(?:[英美][式音]?|UK|US)\s*:?\s*(?=[/\[]))?"
    rf"(?:[/\[［][^{HAN}/\[\]]{{1,45}}[/\]］]|[/\[］](?=[^{HAN}]{{2}}){_SOUND_REST}|{_SOUND_TOKEN}{_SOUND_REST}[/\]]?)"
)
_TOKEN = rf"(?:[{LATIN}]|[01](?=[a-z]{{2}}))[{LATIN}0-9'’-]*"
_ENGLISH = (
    rf"[\"“]?{_TOKEN}(?:(?:[ ,.!?…\"“”&+]+|; (?=\S+ \S)|(?<=[a-z.])/(?![^/]*[/{_IPA}]))"
    rf"(?!{_PART}|{_SOUND_TOKEN})(?:{_TOKEN}|[$£]?\d+%?(?=[ ,.]*[a-z\d]|\.$))"
    rf"| ?\((?!{_PART})[a-z ./']+\)[a-z]*)*[.!?…\"”]*"
)
_LABEL = "例句?|记忆?|助记|联想|词根|搭配?|派生?|同义?|近义?|反义?|考点?|用法?|辨析?|拓展|短语|词组|真题"
_ASIDE = (
    rf"(?:[\[【(（](?:{_LABEL})词?[\]】)）]|(?:{_LABEL})词?[:：]|^[例记搭派同反考] ?(?=[a-zA-Z]{{2}})"
    rf"|^(?:例句|记忆|助记|搭配|派生|同义|反义)词? |[eE]\.?g[.:]+)"
)
_TITLE = (
    rf"^(?i:(?:[{LATIN}]+ ){{0,3}}"
    r"(?:unit|list|day|week|chapter|lesson|page|part|module|test|section|book|lektion|kapitel|p\.)"
    r" ?(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b(?!').*)"
)
_CHINESE = (
    rf"(?:(?!{_ASIDE})(?:[(（\[【<][^()（）\[\]【】<>]*[)）\]】>]|[^{LATIN}/\[])"
    rf"|[A-Z]{{1,5}} ?(?=[{HAN}])|s(?:b|th)\b|/(?=[{HAN}]))"
)
_ICON = r"^[口回](?= ?[a-z])|^[B-HJ-Zb-z](?: |$)(?![a-z])"  # a check box or a magnifier, read as a letter
_FORMS = rf"[(（](?!{_PART}\s*(?:[/&]\s*{_PART}\s*)?[)）])[= ]*[a-zA-Z][^{HAN}()（）]+[)）]"  # (pl. mice)
_SCANNER = [
    (Kind.FORMS, re.compile(_FORMS)),
    (Kind.ASIDE, re.compile(rf"{_TITLE}|{_ASIDE}.*")),
    (Kind.MEANING, re.compile(rf"(?:{_PART}[\s/&)）\]]*)+{_CHINESE}*")),
    (Kind.NUMBER, re.compile(rf"[(（\[]?\d+(?:[-.:/]\d+)*(?:[.、)）\],]|(?![\d{HAN}]|[a-z]{{2}}))|{_ICON}")),
    (Kind.PHONETIC, re.compile(_PHONETIC)),
    (Kind.WORD, re.compile(_ENGLISH)),
    (
        Kind.MEANING,
        re.compile(rf"(?=[(（\[【<①-⑳{HAN}…]|(?:\d+|[；;，,、）)]+ ?|\.{{3,}})[{HAN}]){_CHINESE}+"),
    ),
]
_SERIES = re.compile(r"(?:[\w'-]+(?: [\w'-]+)?[,，;；、] ?){2,}[\w' -]{0,25}\.?")  # apple, pear, ice cream
_CAPITAL_PART = re.compile(r"\b(?:[NV]|Adj|Adv)\.")
_BAR = re.compile(r"(?<!\S)[Il1一丨](?!\S)")


def cut(boxes: list[Box]) -> list[Piece]:
    # In a table drawn with | the engine reads many of the bars as I or 1.
    barred = sum("|" in box.text for box in boxes) > len(boxes) / 5
    english = sum(has_chinese(box.text) for box in boxes) <= max(1, len(boxes) / 5)
    pieces = []
    for box in boxes:
        text = _BAR.sub("|", box.text) if barred else box.text
        if english and _SERIES.fullmatch(text):
            text = re.sub("[,，;；、]", "|", text)
        for start, end in _cells(box, text):
            pieces += [piece_of(box, kind, start + a, start + b) for kind, a, b in _scan(text[start:end])]
    return [piece for piece in pieces if piece.kind is not Kind.FORMS]


def lower_parts(text: str) -> str:
    """The engine reads a lone v. as V."""
    return _CAPITAL_PART.sub(lambda part: part[0].lower(), text)


def in_rows(pieces: Iterable[Piece]) -> list[Row]:
    """Top to bottom, and each row from left to right."""
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if rows and piece.y - level(rows[-1]) < 0.5 * max(piece.height, rows[-1][0].height):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def level(row: Row) -> float:
    return sum(piece.y for piece in row) / len(row)


def line_height(pieces: Iterable[Piece]) -> float:
    return median(piece.height for piece in pieces)


def _cells(box: Box, text: str) -> Iterator[tuple[int, int]]:
    """The engine joins cells that lie close; a bar or a wide gap parts them again."""
    start = 0
    for index in range(1, len(text)):
        gap = (box.places[index] - box.places[index - 1]) * box.width
        if text[index] == "|" or gap > WIDE_GAP * box.height:
            yield start, index
            start = index
    yield start, len(text)


def _scan(text: str) -> Iterator[tuple[Kind, int, int]]:
    position = 0
    while position < len(text):
        for kind, pattern in _SCANNER:
            if not text[position].isspace() and (found := pattern.match(text, position)):
                yield kind, position, position + len(found[0].rstrip())
                position = found.end()
                break
        else:
            position += 1


def piece_of(box: Box, kind: Kind, start: int, end: int) -> Piece:
    text = box.text[start:end]
    if kind is Kind.WORD and is_sentence(text):
        kind = Kind.SENTENCE
    margin = box.height / 5
    left, right = (box.left + box.places[index] * box.width for index in (start, end - 1))
    return Piece(kind, text, left - margin, right + margin, box.y, box.height, min(box.scores[start:end]))
