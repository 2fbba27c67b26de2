"""Takes the speakers' names and times off messages that were copied out of a chat."""

import re

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.rows import MAJORITY, Texts
from vocab_owl.core.text import HAN, has_chinese

_SAMPLED_LINES = 100
_LINES_A_SPEAKER = 3  # at least, on average: in `Big: huge 巨大的` each label is a word
_SPEAKER = re.compile(r"(\[\d[\d/.:, APM-]{3,24}+\] ?)?([^\W\d][^:：]{0,19}+)[:：] ?(?=\S)")
_RELAY = "#接龙"  # WeChat's numbered list, where each line opens with its writer's name
_RELAY_NAME = re.compile(rf"^\d++\. ?(?:[{HAN}]\S*+|[A-Z]\S*+) (?=[a-z]{{2}})")


def without_speakers(lines: Texts, collector: Collector) -> Texts:
    sample = [text for _, text in lines[:_SAMPLED_LINES]]
    if _RELAY in sample[:1]:
        return [(number, _RELAY_NAME.sub("", text)) for number, text in lines]
    said = [found for text in sample if (found := _SPEAKER.match(text)) and _gives_word(found)]
    names = dict.fromkeys(found[2] for found in said)
    if len(said) <= len(sample) * MAJORITY or len(said) < len(names) * _LINES_A_SPEAKER:
        return lines
    collector.note(f"行首的「{'」「'.join(names)}」没有用到")
    return [
        (number, text[found.end() :] if (found := _SPEAKER.match(text)) and found[2] in names else text)
        for number, text in lines
    ]


def _gives_word(speaker: re.Match[str]) -> bool:
    entry = None if FIELD.match(speaker.string) else parse_line(speaker.string[speaker.end() :])
    return entry is not None and bool(speaker[1] or has_chinese(entry.meaning))
