"""Rewrites a list's lines in the plain notation, where only the list as a whole shows what they are."""

import re

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.furniture import without_repeated_lines, without_shared_ending
from vocab_owl.core.capture.layout.lines.app_formats import from_import_format, lines_in
from vocab_owl.core.capture.layout.lines.chat_logs import without_speakers
from vocab_owl.core.capture.layout.lines.details_below import (
    headword_on,
    with_definitions_labelled,
    with_meanings_labelled,
    with_parts_labelled,
)
from vocab_owl.core.capture.layout.lines.exercises import without_exercises
from vocab_owl.core.capture.layout.lines.scene_notes import with_scenes_apart
from vocab_owl.core.capture.layout.lines.synonym_chains import with_chains_explained
from vocab_owl.core.capture.layout.lines.wrapped_lines import unwrapped
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.headers import SECTION, is_label, is_language_heading
from vocab_owl.core.capture.notation.labelled_lines import FIELD, with_plain_labels
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.senses import SENSE_LABEL
from vocab_owl.core.capture.notation.side_notes import is_forms
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.rows import HALF, MAJORITY, Texts
from vocab_owl.core.text import HAN, has_chinese

_SAMPLED_LINES = 200

_LETTERING = re.compile(r"[(（]?([A-Za-z]|[ivx]{2,5}+)[.)）、]\s*+(?=\S{2})")
_TOPIC = re.compile(rf"【?([{HAN}]{{2,8}})(?:\s*+[:：】]\s*+|(?<=[语文词]) ++)(.+)")
_REGION = re.compile(r"(?<=[a-z]) ?[(（【](?:[英美]式?|BrE|N?AmE|UK|US)[)）】] ?")
_NEXT_FIELD = re.compile(r"(?<=[\s；;，,|])(?=(?:音标|词性|释义|意思|中文|例句)[:：])")
_NEXT_TOPIC = re.compile(rf"[；;。]\s*+([{HAN}]{{2,8}}[:：])\s*+(?=[a-z])")
_SECTION_THEN_WORDS = re.compile(rf"({SECTION})[:：] *+([a-z].*)")  # Day 1: saddle, barn
_TIGHT_DASH = re.compile(f"[a-z]-[{HAN}]")
_COUNT = re.compile(r"(?<=[a-z]) {1,20}+\d{1,6}$|^[A-Z]\d{1,3} ++(?=[a-z])")


def cleaned_lines(texts: Texts, collector: Collector) -> Texts:
    lines = [(number, line) for number, text in texts for line in map(str.strip, lines_in(text)) if line]
    lines = without_speakers(from_import_format(lines), collector)
    lines = _without_lettering(without_exercises(lines, collector))
    lines = with_scenes_apart(with_chains_explained(lines))
    lines = without_repeated_lines(_without_counts(_with_dashes_wide(lines)), collector)
    lines = _with_lone_labels_joined(with_plain_labels(lines))
    endings = without_shared_ending([text for _, text in lines], collector)
    lines = [
        (number, piece) for (number, _), text in zip(lines, endings, strict=True) for piece in _parted(text)
    ]
    lines = unwrapped(with_parts_labelled(lines), collector)
    return with_definitions_labelled(with_meanings_labelled(lines))


def _without_lettering(lines: Texts) -> Texts:
    """`a.` is an adjective, unless `b.` follows it."""
    found = [_LETTERING.match(text) for _, text in lines]
    letters = [each[1].lower() for each in found if each]
    if letters[:2] not in (["a", "b"], ["i", "ii"]):
        return lines
    return [
        (number, text[each.end() :] if each else text)
        for (number, text), each in zip(lines, found, strict=True)
    ]


def _with_dashes_wide(lines: Texts) -> Texts:
    """Among lines like `apple-苹果`, `two-2` is a word and its meaning too."""
    sample = [text for _, text in lines[:_SAMPLED_LINES]]
    if sum(bool(_TIGHT_DASH.search(text)) for text in sample) < len(sample) * HALF:
        return lines
    return [(number, re.sub(r"(?<=[a-z])-(?=\d++$)", ": ", text)) for number, text in lines]


def _without_counts(lines: Texts) -> Texts:
    """`habitat 12` or `L5 habitat`, where each word has its place or its count."""
    sample = [text for _, text in lines[:_SAMPLED_LINES] if not is_label(text)]
    if sum(bool(_COUNT.search(text)) for text in sample) <= max(2, len(sample) * MAJORITY):
        return lines
    return [(number, text if is_label(text) else _COUNT.sub("", text)) for number, text in lines]


def _with_lone_labels_joined(lines: Texts) -> Texts:
    """「【例句】」 on a line of its own labels the next. Under 「反义词：」 may come entries."""
    joined = lines[:1]
    for number, text in lines[1:]:
        label = FIELD.fullmatch(joined[-1][1])
        if label and not FIELD.match(text) and (label["example"] or label["own"] or not headword_on(text)):
            joined[-1] = number, joined[-1][1] + text
        else:
            joined.append((number, text))
    return joined


def _parted(text: str) -> list[str]:
    """Each labelled field gets a line, and so does a topic or a language: `住宿：flat 公寓`."""
    if re.match(SENSE_LABEL, text):
        return [f"释义：{text}"]
    if len(fields := _NEXT_FIELD.split(text)) > 1:
        return [field.rstrip(" ；;，,|") or field for field in fields]
    text = _REGION.sub(" ", text).strip()
    if section := _SECTION_THEN_WORDS.fullmatch(text):
        return list(section.groups())
    found = None if FIELD.match(text) or is_forms(text) else _TOPIC.fullmatch(strip_numbering(text))
    if not found or is_part_of_speech(found[1]):
        return [text]
    if is_language_heading(found[1]):
        entry = parse_chinese_line(found[2]) or parse_line(found[2])
    else:
        entry = parse_line(found[2]) if found[2][0].islower() else None
    if not (entry and has_chinese(entry.meaning)):
        return [text]
    return [f"{found[1]}：", *filter(None, _NEXT_TOPIC.split(found[2]))]
