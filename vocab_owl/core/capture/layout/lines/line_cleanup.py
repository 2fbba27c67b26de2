"""Rewrites a list's lines in the plain notation, where only the list as a whole shows what they are."""

import re
from itertools import pairwise

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.furniture import without_repeated_lines, without_shared_ending
from vocab_owl.core.capture.layout.lines.chat_logs import without_speakers
from vocab_owl.core.capture.layout.lines.exercises import without_exercises
from vocab_owl.core.capture.layout.lines.scene_notes import with_scenes_apart
from vocab_owl.core.capture.layout.lines.synonym_chains import with_chains_explained
from vocab_owl.core.capture.layout.lines.wrapped_lines import unwrapped
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import is_explained, parse_line
from vocab_owl.core.capture.notation.examples import english_opening, is_sentence, mentions
from vocab_owl.core.capture.notation.headers import SECTION, is_label, is_language_heading
from vocab_owl.core.capture.notation.labelled_lines import FIELD, with_plain_labels
from vocab_owl.core.capture.notation.markup import plain, strip_numbering
from vocab_owl.core.capture.notation.senses import SENSE_LABEL
from vocab_owl.core.capture.notation.side_notes import is_forms
from vocab_owl.core.capture.notation.tokens import opens_in_chinese
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.capture.rows import HALF, MAJORITY, MANY
from vocab_owl.core.text import HAN, has_chinese

Texts = list[tuple[int, str]]


_SAMPLED_LINES = 200
_MAX_HEAD_WORDS = 3  # words, where a longer line under it is its definition
_MIN_DEFINITIONS = 3

_LETTERING = re.compile(r"[(（]?([A-Za-z]|[ivx]{2,5}+)[.)）、]\s*+(?=\S{2})")
_IMPORT_FIELDS = {"+": "", "#": "释义：", "&": "音标："}  # 有道 and 金山词霸; @ and $ are their bookkeeping
_TOPIC = re.compile(rf"【?([{HAN}]{{2,8}})(?:\s*+[:：】]\s*+|(?<=[语文词]) ++)(.+)")
_REGION = re.compile(r"(?<=[a-z]) ?[(（【](?:[英美]式?|BrE|N?AmE|UK|US)[)）】] ?")
_NEXT_FIELD = re.compile(r"(?<=[\s；;，,|])(?=(?:音标|词性|释义|意思|中文|例句)[:：])")
_NAMED_PART = re.compile(r"(noun|verb|adjective|adverb)(?: ?\[[A-Za-z ,]++\])?(?: ++((?:UK|US)? ?/.+))?")
_LEVEL = re.compile("[ABC][12]")
_NEXT_TOPIC = re.compile(rf"[；;。]\s*+([{HAN}]{{2,8}}[:：])\s*+(?=[a-z])")
_SECTION_THEN_WORDS = re.compile(rf"({SECTION})[:：] *+([a-z].*)")  # Day 1: saddle, barn
_CARD = re.compile(r"([A-Za-z][A-Za-z '-]*+)@(?![\w-]++\.\w)(.*)")  # but no address
_TIGHT_DASH = re.compile(f"[a-z]-[{HAN}]")
_COUNT = re.compile(r"(?<=[a-z]) {1,20}+\d{1,6}$")


def cleaned_lines(texts: Texts, collector: Collector) -> Texts:
    lines = [(number, line.strip()) for number, text in texts for line in _lines_in(text)]
    lines = without_speakers(_from_import_format([line for line in lines if line[1]]), collector)
    lines = with_scenes_apart(with_chains_explained(_without_lettering(without_exercises(lines, collector))))
    lines = with_plain_labels(without_repeated_lines(_without_counts(_with_dashes_wide(lines)), collector))
    lines = _with_lone_labels_joined(lines)
    endings = without_shared_ending([text for _, text in lines], collector)
    lines = [
        (number, piece) for (number, _), text in zip(lines, endings, strict=True) for piece in _parted(text)
    ]
    lines = _with_meanings_labelled(unwrapped(_with_parts_labelled(lines), collector))
    return _with_definitions_labelled(lines)


def _lines_in(text: str) -> list[str]:
    """All that follows `erode@` is about that word, however many lines <br> makes of it."""
    lines = plain(text).splitlines()
    if not (lines and (card := _CARD.fullmatch(lines[0]))):
        return lines
    details = filter(None, map(str.strip, [card[2], *lines[1:]]))
    return [card[1], *(_as_detail(detail, card[1]) for detail in details)]


def _as_detail(text: str, word: str) -> str:
    english = english_opening(text)
    if FIELD.match(text) or opens_with_part(text) or not english[:1].isalpha():
        return text
    if english == word or (text.islower() and text.isascii() and not mentions(text, word)):
        return f"释义：{text.removeprefix(word)}"
    return f"{'例' if mentions(text, word) else '备注'}：{text}"


def _from_import_format(lines: Texts) -> Texts:
    """`+erode`, then `#v. 侵蚀`."""
    marks = [text[0] for _, text in lines[:_SAMPLED_LINES]]
    if ("+", "#") not in pairwise(mark for mark in marks if mark in "+#") or marks[0] != "+":
        return lines
    kept = ((number, text[0], text[1:].strip()) for number, text in lines if text[0] not in "@$")
    return [
        (number, _IMPORT_FIELDS.get(mark, mark) + (f"[{rest.strip('[]/')}]" if mark == "&" else rest))
        for number, mark, rest in kept
        if rest
    ]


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
    """`habitat 12`, where each word has its page or its count."""
    sample = [text for _, text in lines[:_SAMPLED_LINES]]
    if sum(bool(text.isascii() and _COUNT.search(text)) for text in sample) <= max(2, len(sample) * MAJORITY):
        return lines
    return [(number, text if is_label(text) else _COUNT.sub("", text)) for number, text in lines]


def _with_lone_labels_joined(lines: Texts) -> Texts:
    """「【例句】」 on a line of its own labels the next. Under 「反义词：」 may come entries."""
    joined = lines[:1]
    for number, text in lines[1:]:
        label = FIELD.fullmatch(joined[-1][1])
        if label and not FIELD.match(text) and (label["example"] or label["own"] or not _headword(text)):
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


def _with_parts_labelled(lines: Texts) -> Texts:
    """A learner's dictionary writes `verb [T] UK /…/` under the word, and its level under that."""
    named = [text for _, text in lines[:_SAMPLED_LINES] if _NAMED_PART.fullmatch(text)]
    habit = len(named) > len(set(named))  # once each, they are words to learn
    labelled = lines[:1]
    for (_, above), (number, text) in pairwise(lines):
        found = _NAMED_PART.fullmatch(text)
        if found and (habit or (above.isascii() and text != found[1])) and not _NAMED_PART.fullmatch(above):
            labelled += [
                (number, f"词性：{found[1]}"),
                *([(number, f"音标：{found[2]}")] if found[2] else []),
            ]
        else:
            labelled.append((number, f"备注：{text}" if _LEVEL.fullmatch(text) else text))
    return labelled


def _with_meanings_labelled(lines: Texts) -> Texts:
    """Where each word has its Chinese on the next line, `需要（need）` is that, and no entry of its own."""
    bare = [at for at, (_, text) in enumerate(lines[:-1]) if text.isascii() and text.isalpha()]
    under = {at + 1 for at in bare if opens_in_chinese(lines[at + 1][1])}
    if len(under) < max(2, len(bare) * MAJORITY):
        return lines
    return [
        (number, f"释义：{text}" if at in under and not is_label(text) and _gives_word(text) else text)
        for at, (number, text) in enumerate(lines)
    ]


def _gives_word(text: str) -> bool:
    return not FIELD.match(text) and parse_line(text) is not None


def _with_definitions_labelled(lines: Texts) -> Texts:
    """A line of English under word after word defines it, and is no entry."""
    if not _defines_habitually(lines[:_SAMPLED_LINES]):
        return lines
    places = set(_definitions(lines))
    return [(number, f"释义：{text}" if at in places else text) for at, (number, text) in enumerate(lines)]


def _defines_habitually(lines: Texts) -> bool:
    definitions = [lines[at][1] for at in _definitions(lines)]
    if sum(map(_is_wordy, definitions)) < max(2, len(definitions) * MANY):
        return False
    heads = sum(bool(_headword(text)) for _, text in lines if text not in definitions)
    wordy = sum(len(text.split()) > _MAX_HEAD_WORDS for text in definitions) > len(definitions) / 2
    signs = wordy + any(has_chinese(text) for _, text in lines) + (len(definitions) >= _MIN_DEFINITIONS)
    return len(definitions) >= heads * MAJORITY and signs >= 2


def _definitions(lines: Texts) -> list[int]:
    unlabelled = [(at, text) for at, (_, text) in enumerate(lines) if not FIELD.match(text)]
    return [at for (_, above), (at, text) in pairwise(unlabelled) if _defines(text, above)]


def _defines(text: str, above: str) -> bool:
    if not text.isascii() or not (_is_wordy(text) or (text.islower() and has_chinese(above))):
        return False
    if is_label(text) or opens_with_part(text) or re.search(r"[/\[]", text):
        return False
    own = parse_line(text)
    if (own and (is_explained(own) or own.part_of_speech)) or strip_numbering(text) != text:
        return False
    word = _headword(above)
    return bool(word) and not mentions(text, word)


def _is_wordy(text: str) -> bool:
    return len(text.split()) >= _MAX_HEAD_WORDS or "," in text


def _headword(text: str) -> str:
    entry = None if is_label(text) or FIELD.match(text) else parse_line(text)
    short = entry and len(entry.word.split()) <= _MAX_HEAD_WORDS and "," not in entry.word
    return entry.word if entry and short and not is_sentence(entry.word) else ""
