"""Notes by topic, where a line runs through its words and explains a few: `车：van, sedan轿车, ferry`."""

import re
from dataclasses import dataclass

from vocab_owl.core.capture.notation.entry_line import MAX_LINE_LENGTH
from vocab_owl.core.capture.notation.examples import english_opening
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.side_notes import split_outside_brackets
from vocab_owl.core.capture.notation.word_classes import PART, is_part_of_speech
from vocab_owl.core.capture.rows import MIN_RECORDS, NEARLY_ALL, Texts
from vocab_owl.core.text import HAN, has_chinese

_MAX_ITEM_WORDS = 4
_MIN_TOPIC_WORDS = 6  # fewer after a colon may be the synonyms of what stands before it
_CONJUNCTIONS = ("and", "or", "but")

_TOPIC = re.compile(
    rf"""( [A-Z][a-z]*(?:[^\Wsu]s|[ ](?:&|and)[ ]\w++) )  # Animals, which names no headword
       | ( [A-Z][A-Za-z &]*+ | [A-Za-z]*+[{HAN}/]{{1,12}}+ )""",
    re.VERBOSE,
)
_LINE = re.compile(rf"(?:(?:{_TOPIC.pattern}) [:：] [ ]*+)? (?P<series>[A-Za-z].*[,，].*)", re.VERBOSE)
_NEXT_ITEM = re.compile(rf"[,，] *+(?!{PART})(?=[A-Za-z\d])")


@dataclass(frozen=True, slots=True)
class _Series:
    topic: str
    items: list[str]
    has_plural_topic: bool

    @property
    def explains_some(self) -> bool:
        """Chinese at one end only may be the meaning of them all."""
        explained = list(map(has_chinese, self.items))
        return any(explained[1:-1]) and not all(explained)

    @property
    def lists_topic(self) -> bool:
        is_bare = all(item.isascii() and item.islower() for item in self.items)
        return bool(self.topic) and is_bare and (self.has_plural_topic or len(self.items) >= _MIN_TOPIC_WORDS)


def with_scenes_apart(lines: Texts) -> Texts:
    """A line for the topic, as a heading, and one for each word."""
    found = [_series(text) if "," in text or "，" in text else None for _, text in lines]
    is_habit = sum(series.explains_some for series in found if series) > 1
    apart = []
    for (number, text), series in zip(lines, found, strict=True):
        if series and (series.explains_some or series.lists_topic or (is_habit and series.topic)):
            heading = [f"# {series.topic}"] if series.topic else []
            apart += [(number, piece) for piece in heading + series.items]
        else:
            apart.append((number, text))
    return apart


def _series(text: str) -> _Series | None:
    line = _LINE.fullmatch(strip_numbering(text)) if len(text) <= MAX_LINE_LENGTH else None
    if line is None or FIELD.match(text) or is_part_of_speech(topic := line[1] or line[2] or ""):
        return None
    items = [item.strip(" ,，.") for item in split_outside_brackets(_NEXT_ITEM, line["series"])]
    short = sum(len(english_opening(item).split()) <= _MAX_ITEM_WORDS for item in items)
    is_prose = any(item.partition(" ")[0] in _CONJUNCTIONS for item in items)
    is_series = len(items) >= MIN_RECORDS and short >= len(items) * NEARLY_ALL and not is_prose
    return _Series(topic, items, has_plural_topic=bool(line[1])) if is_series else None
