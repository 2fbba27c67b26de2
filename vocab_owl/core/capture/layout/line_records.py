"""Reads a list that is lines rather than columns. What a line is depends on the lines around it."""

import re
from dataclasses import dataclass, replace

from vocab_owl.core.capture.layout.collector import REMARK, TITLE, Collector
from vocab_owl.core.capture.layout.headers import is_header, is_label
from vocab_owl.core.capture.layout.run_on_lines import cut_into_pairs
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.labelled_lines import FIELD, with_plain_labels
from vocab_owl.core.capture.notation.side_notes import is_forms
from vocab_owl.core.capture.sources.text_rows import MOST_ROWS, TOO_MANY_ROWS, plain
from vocab_owl.core.draft import Candidate, UnreadableError
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Sense

_LONGEST_LINE = 2000
_DEFINED_PAIRS = re.compile(r"(?:[^,;]+,\w+ [^;]+(?:;|$)){2,}+")  # arid,very dry;erode,to wear away
_LIST_MARK = re.compile(r"\s*[,，;；、]\s*")
GRAMMAR_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the i you he she it we they my your his her our this that is are was were am be do "
        "does did have has to of in on at for with by from as into up out off and or but not so if "
        "sb sth what how",
    )
)


@dataclass(slots=True)
class _Line:
    number: int
    text: str
    entry: Entry | None

    @property
    def is_bare_word(self) -> bool:
        return (
            self.entry is not None
            and not self.entry.definitions
            and not entry_line.is_sentence(self.entry.word)
        )

    @property
    def is_chinese(self) -> bool:
        return self.entry is None and has_chinese(self.text)


def read_lines(texts: list[tuple[int, str]], collector: Collector) -> None:
    cleaned = [
        (number, line.strip()) for number, text in texts for line in plain(text).splitlines() if line.strip()
    ]
    cleaned = with_plain_labels(cleaned)
    pieces = cut_into_pairs(cleaned) or [
        (number, word) for number, text in cleaned for word in _listed_words(text)
    ]
    if len(pieces) > max(MOST_ROWS, len(texts)):
        raise UnreadableError(TOO_MANY_ROWS)
    parsed = [_Line(number, text, _parse(text)) for number, text in pieces]
    _read_as_chinese_words(parsed)
    parsed = parsed and _interleaved(parsed)
    collector.note("按行读取：单词，以及它的音标、词性、释义和例句")
    reader = _LineReader(parsed, collector)
    for at, line in enumerate(parsed):
        reader.read(line, parsed[at + 1] if at + 1 < len(parsed) else None)


def _parse(text: str) -> Entry | None:
    if text.isascii() and text.isalpha() and len(text) <= entry_line.LONGEST_WORD:
        return Entry(text.lower() if text in ("TRUE", "FALSE") else text)
    if field := FIELD.match(text):
        return entry_line.parse_line(text[field.end() :]) if field["own"] == "单词" else None
    return entry_line.parse_line(text) if len(text) <= _LONGEST_LINE else None


def _listed_words(text: str) -> list[str]:
    if text.isalpha() or has_chinese(text) or is_label(text):
        return [text]
    if _DEFINED_PAIRS.fullmatch(text):
        return [pair.strip().replace(",", ": ", 1) for pair in text.split(";") if pair]
    pieces = [piece for piece in _LIST_MARK.split(text) if piece]
    if len(pieces) == 1:
        pieces = text.split()
        spaced = len(pieces) > 3 and all(map(str.isalpha, pieces)) and GRAMMAR_WORDS.isdisjoint(pieces)
        return pieces if spaced and text.islower() else [text]
    short = sum(len(piece.split()) for piece in pieces) <= len(pieces) * 2 and not (
        text[:1].isupper() and text[-1] in ".!?"
    )
    if not short or re.search(r"[:(\[/]| - ", text) or not all(map(entry_line.is_word, pieces)):
        return [text]
    return (
        [text] if any(map(entry_line.is_part_of_speech, pieces)) else [piece.rstrip(".") for piece in pieces]
    )


def _read_as_chinese_words(parsed: list[_Line]) -> None:
    """Where English words are rare, a Chinese line is a word and its meaning, and not a remark on one."""
    english = sum(line.entry is not None for line in parsed)
    if english > len(parsed) * 0.2:
        return
    found = [
        (line, entry)
        for line in parsed
        if not (line.entry or is_forms(line.text) or (english and FIELD.match(line.text)))
        and (entry := parse_chinese_line(line.text))
    ]
    if len(found) > english:
        for line, entry in found:
            line.entry = entry


def _interleaved(parsed: list[_Line]) -> list[_Line]:
    """Two columns copied from a PDF arrive as all the words, then all the meanings."""
    body = [line for line in parsed if not is_label(line.text)] if parsed[-1].is_chinese else []
    words, meanings = body[: len(body) // 2], body[len(body) // 2 :]
    if not (
        len(words) == len(meanings) > 1
        and all(line.is_bare_word for line in words)
        and all(line.is_chinese for line in meanings)
    ):
        return parsed
    labels = [line for line in parsed if is_label(line.text)]
    return labels + [line for pair in zip(words, meanings, strict=True) for line in pair]


class _LineReader:
    def __init__(self, parsed: list[_Line], collector: Collector) -> None:
        self._collector = collector
        self._candidate: Candidate | None = None
        self._head = Entry("")
        self._sense: Sense | None = None
        self._waiting: tuple[Sense, ...] = ()  # a meaning written above its word
        self._last = ""  # the previous line, unless it was an example
        body = [line for line in parsed if (line.is_bare_word or line.is_chinese) and not is_label(line.text)]
        bare = sum(line.is_bare_word for line in body)
        # Among bare words, a few Chinese lines are section labels; as many as the words are meanings.
        self._paired = len(body) - bare > bare * 0.5
        self._meaning_first = self._paired and body[0].is_chinese and body[-1].is_bare_word

    def read(self, line: _Line, following: _Line | None) -> None:
        number, text, entry = line.number, line.text, line.entry
        field = FIELD.match(text) if entry is None else None
        if field and self._candidate:
            self._read_field(line, field)
        elif self._candidate and self._lists_forms(text):
            self._collector.mention(number, REMARK, text)
        elif self._is_label(line, following):
            self._collector.mention(number, TITLE, text)
        elif self._candidate and self._is_example(line):
            self._add_example(number, entry_line.strip_numbering(text))
        elif self._candidate and self._carries_on(line):
            self._extend(number, text)
        elif entry and (
            entry.definitions or not entry_line.is_sentence(entry.word) or self._translated(following)
        ):
            self._start(number, entry)
            self._last = text
        elif line.is_chinese:
            self._read_chinese(line, following)
        else:
            self._collector.fail(number, "不像单词", text)

    def _lists_forms(self, text: str) -> bool:
        """`复数 plural` is an entry, unless it has a colon or echoes the word above."""
        return is_forms(text) and (":" in text or "：" in text or entry_line.mentions(text, self._head.word))

    def _is_label(self, line: _Line, following: _Line | None) -> bool:
        text, entry = line.text, line.entry
        if len(text) == 1 and text.isupper():
            return following is not None and (following.text[0].upper() == text or len(following.text) == 1)
        if text.isascii() and text.isalpha():
            return False
        if entry and entry.definitions and (entry.phonetic or entry.part_of_speech):
            return False
        if self._candidate is None and line.is_bare_word and text[0].isupper() and " " in text:
            # An English title above words with meanings, or a workbook's cover sheet.
            defined = following.entry and following.entry.definitions if following else self._collector.sheet
            return bool(defined) or is_label(text) or is_header(text.split(), on_top=True)
        if (
            line.is_chinese
            and self._paired
            and self._candidate
            and not self._sense
            and not self._meaning_first
        ):
            return False
        return is_label(text) or (
            self._candidate is None and " " in text and is_header(text.split(), on_top=True)
        )

    def _is_example(self, line: _Line) -> bool:
        if self._sense is None:
            return False
        if entry_line.is_example(entry_line.strip_numbering(line.text), self._head.word):
            return not entry_line.is_sentence(self._head.word)
        bare = line.entry is not None and not line.entry.definitions
        return bare and entry_line.is_sentence(line.text) and not self._paired

    def _carries_on(self, line: _Line) -> bool:
        """A phonetic or a part of speech opens the line, and no word of its own follows."""
        if entry_line.opens_with_part(line.text):
            return line.entry is None or (
                not has_chinese(line.text) and self._sense is None and "." in line.text
            )
        return bool(entry_line.take_phonetic(line.text)[0]) and not (
            line.entry and self._sense and line.text[0] == "【"
        )

    def _translated(self, following: _Line | None) -> bool:
        return bool(self._waiting) or (self._paired and following is not None and following.is_chinese)

    def _read_field(self, line: _Line, field: re.Match[str]) -> None:
        text = line.text[field.end() :]
        if field["example"] and text:
            self._add_example(line.number, text)
        elif field["own"] and self._last:
            self._extend(line.number, text)
        else:
            self._collector.mention(line.number, REMARK, line.text)

    def _read_chinese(self, line: _Line, following: _Line | None) -> None:
        number, text = line.number, line.text
        above_word = following is not None and following.entry is not None
        numbered = entry_line.strip_numbering(text) != text
        if self._meaning_first and following and following.entry and not following.entry.definitions:
            self._waiting = entry_line.split_senses(entry_line.strip_numbering(text))
        elif self._candidate is None:
            if len(text) <= 40 and following:
                self._collector.mention(number, TITLE, text)
            else:
                self._collector.fail(number, "没有单词", text)
        elif not self._last:
            self._collector.mention(number, REMARK, text)
        elif (
            (self._paired and (not self._sense or numbered))
            or self._last[-1] in "，,；;、"
            or text[0] in "①②③④⑤"
        ):
            self._extend(number, text)
        elif above_word and ((not self._sense and len(text) <= 12) or entry_line.is_part_of_speech(text)):
            self._collector.mention(number, TITLE, text)
        else:
            self._collector.fail(number, "没有单词", text)

    def _start(self, number: int, entry: Entry) -> None:
        if self._waiting and not entry.definitions:
            entry = replace(
                entry, definitions=self._waiting, part_of_speech=entry_line.parts_of_speech(self._waiting)
            )
        self._head, self._waiting = entry, ()
        self._sense = entry.definitions[-1] if entry.definitions else None
        self._candidate = self._collector.add(number, entry)

    def _extend(self, number: int, text: str) -> None:
        phonetic, meaning = entry_line.take_phonetic(text)
        part = self._sense.part_of_speech if self._sense else self._head.part_of_speech
        if entry_line.is_part_of_speech(meaning.strip()):
            part, meaning, self._sense = entry_line.clean_part_of_speech(meaning), "", None
        senses = entry_line.lift_examples(self._head.word, entry_line.split_senses(meaning, part))
        self._head = replace(
            self._head,
            definitions=senses,
            phonetic=phonetic,
            part_of_speech=entry_line.parts_of_speech(senses) or part,
        )
        self._collector.add(number, self._head)
        self._sense, self._last = senses[-1] if senses else self._sense, text or self._last

    def _add_example(self, number: int, text: str) -> None:
        if self._candidate:
            self._collector.add_examples(number, self._candidate, [text], self._sense)
        self._last = ""
