"""A document's lines, and which of its headings are headwords."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line, parse_title
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.headers import Role, hint, is_label
from vocab_owl.core.capture.notation.labelled_lines import FIELD, label_for
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.tokens import opens_in_chinese
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.sources.limits import MAX_CELL_LENGTH
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

_ANY_LABEL = re.compile(r"([^:：]{1,20})[:：]\s*")
_LABELLED = re.compile(f"{_ANY_LABEL.pattern}(.+)")
_DETAILS = (Role.MEANING, Role.PART, Role.PHONETIC, Role.EXAMPLE, Role.SYNONYMS)
_TABLE_GAP = 3  # lines from a heading within which a table is what it heads


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    heading: int = 0  # its level, from 1


def entry_on(text: str) -> Entry | None:
    entry = parse_line(text) if len(text) <= MAX_CELL_LENGTH else None
    return None if entry is None or is_sentence(entry.word) else entry


def as_list(lines: list[Line], table_starts: set[int]) -> Iterator[Line]:
    """The lines in a plain list's notation: a title opens with #, and a headword's details with labels."""
    lines = list(_with_part_headings_as_labels(lines))
    starts = [at for at, line in enumerate(lines) if line.heading]
    yield from lines[: starts[0]] if starts else lines
    sections = []
    for start, end in pairwise([*starts, len(lines)]):
        heading, body = lines[start], lines[start + 1 : end]
        entry = entry_on(heading.text)
        following = lines[end] if end < len(lines) else None
        heads_table = not table_starts.isdisjoint(range(heading.number, heading.number + _TABLE_GAP))
        sections.append((heading, entry, body, _is_title(heading, entry, body, following, heads_table)))
    titles = Counter(heading.heading for heading, entry, _, is_title in sections if is_title or not entry)
    headings = Counter(heading.heading for heading, *_ in sections)
    for heading, entry, body, is_title in sections:
        # `## TODO` is a title like most other headings of its level.
        among_titles = titles[heading.heading] > headings[heading.heading] / 2
        if is_title or (among_titles and entry and not _is_headword(entry)):
            yield from (replace(heading, text=f"# {heading.text}"), *body)
        else:  # the layout tells a Chinese title from a Chinese word
            yield from (heading, *(_labelled(entry, body) if entry else body))


def word_pages(lines: list[Line]) -> list[range]:
    """The numbers of the lines under each heading that is a word, and has its meaning labelled."""
    starts = [at for at, line in enumerate(lines) if line.heading]
    return [
        range(lines[start].number, lines[end].number if end < len(lines) else sys.maxsize)
        for start, end in pairwise([*starts, len(lines)])
        if _labels_meaning(lines[start + 1 : end]) and entry_on(lines[start].text)
    ]


def _labels_meaning(body: list[Line]) -> bool:
    """Before any other Chinese, and once or twice. More often, the heading is over several words."""
    labels = [_ANY_LABEL.match(line.text) for line in body]
    places = [at for at, label in enumerate(labels) if label and hint(label[1]) is Role.MEANING]
    if len(places) not in (1, 2):
        return False
    return not any(has_chinese(body[at].text) and not labels[at] for at in range(places[0]))


def _is_headword(entry: Entry) -> bool:
    return bool(entry.phonetic or entry.part_of_speech or entry.definitions) or not entry.word[0].isupper()


def _with_part_headings_as_labels(lines: list[Line]) -> Iterator[Line]:
    """「释义」 or `Examples` names a part of an entry: as a lower heading, or under word after word.

    On a word's own page, so does anything that ends in a colon.
    """
    uses = Counter(line.text for line in lines if not line.heading and line.text.rstrip(":：").isalpha())
    pages = {page.start for page in word_pages(lines)}
    level, label, under_word, on_page = 0, "", False, False
    for line in lines:
        repeated = under_word and uses[line.text] > 1
        role = hint(line.text) if (repeated or 0 < level < line.heading) and not line.text.islower() else None
        if on_page and not line.heading and _ANY_LABEL.fullmatch(line.text):
            label = _label(hint(line.text) or Role.NOTE)
        elif role and (label or repeated or role in _DETAILS):
            label = _label(role)
        elif line.heading:
            level, label, on_page = line.heading, "", line.number in pages
            under_word = strip_numbering(line.text)[:1].islower()
            yield line
        else:
            label = "" if on_page and FIELD.match(line.text) else label
            yield replace(line, text=f"{label}：{line.text}") if label else line


def _is_title(
    heading: Line, entry: Entry | None, body: list[Line], following: Line | None, heads_table: bool
) -> bool:
    """A title has other words under it, or lower headings. A headword has what explains it."""
    if entry and (entry.phonetic or entry.part_of_speech):
        return False
    if heads_table or is_label(heading.text):
        return True
    if entry is None:
        below = (body or [following or heading])[0]
        if entry_on(below.text) and not has_chinese(strip_numbering(below.text)[:1]):
            return True  # over English words, Chinese is no headword
        return not (parse_title(heading.text, above_header=True) or parse_chinese_line(heading.text))
    if body and entry.word.islower() and opens_in_chinese(body[0].text):  # its meaning
        return False
    if following and following.heading > heading.heading:
        return True
    if not body:
        return not entry.definitions and not entry.word.islower()
    if _other_entry(body[0].text, entry) is None:
        return False
    others = [other for line in body if (other := _other_entry(line.text, entry))]
    return len(others) > 1 or (bool(others[0].definitions) and not entry.definitions)


def _other_entry(text: str, headword: Entry) -> Entry | None:
    explains = _role(text)[0] or opens_with_part(text) or mentions(text, headword.word)
    return None if explains else entry_on(text)


def _role(text: str) -> tuple[Role | None, str]:
    """What a line such as `Part of speech: verb` holds, and its text without the label."""
    labelled = _LABELLED.fullmatch(text)
    role = hint(labelled[1]) if labelled else None
    return (role, labelled[2]) if labelled and role else (None, text)


def _labelled(entry: Entry, body: list[Line]) -> Iterator[Line]:
    """An English definition is the meaning only where there is no Chinese one."""
    details = [_role(line.text) for line in body]
    in_chinese = has_chinese(entry.meaning) or any(
        has_chinese(text) for role, text in details if role in (None, Role.MEANING)
    )
    for line, (role, text) in zip(body, details, strict=True):
        if role is None and line is body[0] and _explains(text, entry):
            role = Role.MEANING
        if role is None and _shows_use(text, entry):
            role = Role.EXAMPLE
        if role is Role.MEANING and in_chinese and not has_chinese(text):
            role = Role.NOTE
        yield replace(line, text=f"{_label(role)}：{text}") if role else line


def _shows_use(text: str, entry: Entry) -> bool:
    """`badly eroded`, under `erode`."""
    phrase = entry_on(text) if text.isascii() else None
    longer = phrase and len(phrase.word.split()) > len(entry.word.split()) and not phrase.definitions
    return bool(longer) and mentions(text, entry.word)


def _explains(text: str, entry: Entry) -> bool:
    """A definition, or Chinese with some English in it. Either would pass for an entry of its own."""
    if has_chinese(text[0]):
        return not (entry.definitions or FIELD.match(text)) and entry_on(text) is not None
    english = text.isascii() and text[0].isalpha() and not opens_with_part(text)
    return english and not entry.definitions and not mentions(text, entry.word)


def _label(role: Role) -> str:
    return label_for(role if role in _DETAILS else None)
