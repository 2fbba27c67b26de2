"""Reads a list that is lines rather than columns. What a line is depends on the lines around it."""

import re
from dataclasses import dataclass, replace

from vocab_owl.core.capture import lines
from vocab_owl.core.capture.collector import REMARK, TITLE, Collector
from vocab_owl.core.capture.draft import Candidate, UnreadableError
from vocab_owl.core.capture.grid import MOST_ROWS, TOO_MANY_ROWS, plain
from vocab_owl.core.capture.headers import is_header, is_label
from vocab_owl.core.capture.titles import parse_chinese_line
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Sense

_LONGEST_LINE = 2000
_FIELD = re.compile(
    r"\W{0,2}(?:(?P<example>例句?\d?|examples?(?=:\s*\w+ \w+ \w)|e\.?g|ex)|"
    r"(?P<own>单词|释义|意思|词义|中文|翻译|音标|词性)"
    r"|(?P<remark>[同近反]义词?|同|反|词根|词缀|派生词?|搭配|短语|记忆?|助记|联想|译文?|备注|笔记|用法|注))\s*(?:[:：】\]]|(?<=g)\.)\s*",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"\s*[,，;；、]\s*")
_NEXT_PAIR = re.compile(
    rf"(?<=[{HAN}）)])[\s,，;；、。]+(?=(?:\d+[.、]\s*)?(?!(?:adj|adv|prep|conj|pron|sth|num|art|int|aux)\b)"
    rf"[A-Za-z][a-z'-]{{2,}}(?: [a-z]+){{0,2}}[\s:：-]*(?:[\[/][^\]/]+[\]/]\s*)?(?:[a-z]+\.\s*)?[{HAN}])"
)
_NEXT_REVERSED_PAIR = re.compile(
    rf"(?<=[a-z]{{2}})[\s,，;；、]+(?=(?:\d+[.、]\s*)?[{HAN}]+[\s:：]+[A-Za-z]{{2}})"
)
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
            self.entry is not None and not self.entry.definitions and not lines.is_sentence(self.entry.word)
        )

    @property
    def is_chinese(self) -> bool:
        return self.entry is None and has_chinese(self.text)


def read_lines(texts: list[tuple[int, str]], collector: Collector) -> None:
    cleaned = [
        (number, line.strip()) for number, text in texts for line in plain(text).splitlines() if line.strip()
    ]
    pieces = _one_word_each(cleaned)
    if len(pieces) > max(MOST_ROWS, len(texts)):
        raise UnreadableError(TOO_MANY_ROWS)
    parsed = [_Line(number, text, _parse(text)) for number, text in pieces]
    if sum(line.entry is not None for line in parsed) <= len(parsed) * 0.2:
        for line in parsed:
            line.entry = line.entry or parse_chinese_line(line.text)
    collector.note("按行读取：单词，以及它的音标、词性、释义和例句")
    reader = _LineReader(parsed, collector)
    for at, line in enumerate(parsed):
        reader.read(line, parsed[at + 1] if at + 1 < len(parsed) else None)


def _parse(text: str) -> Entry | None:
    if text.isascii() and text.isalpha() and len(text) <= lines.LONGEST_WORD:
        return Entry(text.lower() if text in ("TRUE", "FALSE") else text)
    if field := _FIELD.match(text):
        return lines.parse_line(text[field.end() :]) if field["own"] == "单词" else None
    return lines.parse_line(text) if len(text) <= _LONGEST_LINE else None


def _one_word_each(texts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Cuts `apple, banana` and, in a list that is written so, `apple 苹果 banana 香蕉`."""
    for pattern, opening in (_NEXT_PAIR, "[A-Za-z]"), (_NEXT_REVERSED_PAIR, f"[{HAN}]"):
        sample = [lines.strip_numbering(text) for _, text in texts[:50] if not is_label(text)]
        if (
            sum(bool(re.match(opening, text) and pattern.search(text)) for text in sample)
            >= len(sample) * 0.5
            > 0
        ):
            return [(number, piece) for number, text in texts for piece in pattern.split(text)]
    return [(number, piece) for number, text in texts for piece in _listed_words(text)]


def _listed_words(text: str) -> list[str]:
    if text.isalpha() or has_chinese(text) or is_label(text):
        return [text]
    pieces = [piece for piece in _LIST_MARK.split(text) if piece]
    if len(pieces) == 1:
        pieces = text.split()
        spaced = len(pieces) > 3 and all(map(str.isalpha, pieces)) and GRAMMAR_WORDS.isdisjoint(pieces)
        return pieces if spaced and text.islower() else [text]
    short = sum(len(piece.split()) for piece in pieces) <= len(pieces) * 2 and not (
        text[:1].isupper() and text[-1] in ".!?"
    )
    if not short or re.search(r"[:(\[/]| - ", text) or not all(map(lines.is_word, pieces)):
        return [text]
    return [text] if any(map(lines.is_part_of_speech, pieces)) else [piece.rstrip(".") for piece in pieces]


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
        field = _FIELD.match(text) if entry is None else None
        if field and self._candidate:
            self._read_field(line, field)
        elif self._is_label(line, following):
            self._collector.mention(number, TITLE, text)
        elif self._candidate and self._is_example(line):
            self._add_example(number, lines.strip_numbering(text))
        elif self._candidate and self._carries_on(line):
            self._extend(number, text)
        elif entry and (
            entry.definitions or not lines.is_sentence(entry.word) or self._translated(following)
        ):
            self._start(number, entry)
            self._last = text
        elif line.is_chinese:
            self._read_chinese(line, following)
        else:
            self._collector.fail(number, "不像单词", text)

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
        if lines.is_example(lines.strip_numbering(line.text), self._head.word):
            return not lines.is_sentence(self._head.word)
        bare = line.entry is not None and not line.entry.definitions
        return bare and lines.is_sentence(line.text) and not self._paired

    def _carries_on(self, line: _Line) -> bool:
        """A phonetic or a part of speech opens the line, and no word of its own follows."""
        if lines.opens_with_part(line.text):
            return line.entry is None or (
                not has_chinese(line.text) and self._sense is None and "." in line.text
            )
        return bool(lines.take_phonetic(line.text)[0])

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
        numbered = lines.strip_numbering(text) != text
        if self._meaning_first and following and following.entry and not following.entry.definitions:
            self._waiting = lines.split_senses(lines.strip_numbering(text))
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
        elif above_word and ((not self._sense and len(text) <= 12) or lines.is_part_of_speech(text)):
            self._collector.mention(number, TITLE, text)
        else:
            self._collector.fail(number, "没有单词", text)

    def _start(self, number: int, entry: Entry) -> None:
        if self._waiting and not entry.definitions:
            entry = replace(
                entry, definitions=self._waiting, part_of_speech=lines.parts_of_speech(self._waiting)
            )
        self._head, self._waiting = entry, ()
        self._sense = entry.definitions[-1] if entry.definitions else None
        self._candidate = self._collector.add(number, entry)

    def _extend(self, number: int, text: str) -> None:
        phonetic, meaning = lines.take_phonetic(text)
        part = self._sense.part_of_speech if self._sense else self._head.part_of_speech
        if lines.is_part_of_speech(meaning.strip()):
            part, meaning, self._sense = lines.clean_part_of_speech(meaning), "", None
        senses = lines.lift_examples(self._head.word, lines.split_senses(meaning, part))
        self._head = replace(
            self._head,
            definitions=senses,
            phonetic=phonetic,
            part_of_speech=lines.parts_of_speech(senses) or part,
        )
        self._collector.add(number, self._head)
        self._sense, self._last = senses[-1] if senses else self._sense, text or self._last

    def _add_example(self, number: int, text: str) -> None:
        if self._candidate:
            self._collector.add_examples(number, self._candidate, [text], self._sense)
        self._last = ""
