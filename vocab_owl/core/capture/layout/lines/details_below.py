"""Labels the lines under a word that would pass for entries: its part of speech, meaning or definition."""

import re
from itertools import pairwise

from vocab_owl.core.capture.notation.entry_line import is_explained, parse_line
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.tokens import opens_in_chinese
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.rows import MAJORITY, MANY, Texts
from vocab_owl.core.text import has_chinese

_SAMPLED_LINES = 200
_MAX_HEAD_WORDS = 3  # words, where a longer line under it is its definition
_MIN_DEFINITIONS = 3
_NAMED_PART = re.compile(r"(noun|verb|adjective|adverb)(?: ?\[[A-Za-z ,]++\])?(?: ++((?:UK|US)? ?/.+))?")
_LEVEL = re.compile("[ABC][12]")


def with_parts_labelled(lines: Texts) -> Texts:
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


def with_meanings_labelled(lines: Texts) -> Texts:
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


def with_definitions_labelled(lines: Texts) -> Texts:
    """A line of English under word after word defines it, and is no entry."""
    if not _defines_habitually(lines[:_SAMPLED_LINES]):
        return lines
    places = set(_definitions(lines))
    return [(number, f"释义：{text}" if at in places else text) for at, (number, text) in enumerate(lines)]


def _defines_habitually(lines: Texts) -> bool:
    definitions = [lines[at][1] for at in _definitions(lines)]
    if sum(map(_is_wordy, definitions)) < max(2, len(definitions) * MANY):
        return False
    heads = sum(bool(headword_on(text)) for _, text in lines if text not in definitions)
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
    word = headword_on(above)
    return bool(word) and not mentions(text, word)


def _is_wordy(text: str) -> bool:
    return len(text.split()) >= _MAX_HEAD_WORDS or "," in text


def headword_on(text: str) -> str:
    entry = None if is_label(text) or FIELD.match(text) else parse_line(text)
    short = entry and len(entry.word.split()) <= _MAX_HEAD_WORDS and "," not in entry.word
    return entry.word if entry and short and not is_sentence(entry.word) else ""
