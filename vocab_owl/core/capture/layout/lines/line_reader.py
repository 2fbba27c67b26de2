"""Goes down the lines of a list, each of which opens an entry, adds to one, or is left out."""

import re
from collections import deque
from dataclasses import replace

from vocab_owl.core.capture.layout.collector import REMARK, Collector
from vocab_owl.core.capture.layout.lines.list_habits import MAX_SECTION_LENGTH, RECENT_WORDS, habits_of
from vocab_owl.core.capture.layout.lines.parsed_line import NUMBERED, ParsedLine
from vocab_owl.core.capture.layout.outliers import LEFT_OUT
from vocab_owl.core.capture.notation.entry_line import entry_of, is_explained
from vocab_owl.core.capture.notation.examples import clean_example, is_example, is_sentence, mentions
from vocab_owl.core.capture.notation.headers import (
    cannot_be_meaning,
    is_header,
    is_label,
    is_language_heading,
)
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.phonetics import take_phonetic
from vocab_owl.core.capture.notation.senses import split_senses
from vocab_owl.core.capture.notation.side_notes import is_forms, without_brackets
from vocab_owl.core.capture.notation.synonyms import split_synonyms
from vocab_owl.core.capture.notation.word_classes import (
    clean_part_of_speech,
    is_part_of_speech,
    opens_with_part,
    parts_of_speech,
)
from vocab_owl.core.draft import Candidate
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Sense

ODD_ONE = "写法和别的行不一样"

_MAX_TITLE_LENGTH = 40
_CHAPTER = re.compile(r"\d++[-.]\d++ [A-Z]")  # 1-1 Groundwater


class LineReader:
    def __init__(self, parsed: list[ParsedLine], collector: Collector) -> None:
        self._collector = collector
        self._candidate: Candidate | None = None
        self._head = Entry("")
        self._sense: Sense | None = None
        self._waiting: tuple[Sense, ...] = ()  # a meaning written above its word
        self._last = ""  # the previous line, unless an example or a heading came after it
        self._number_above = 0
        self._sense_is_open = False  # a part of speech or a definition stands above, and Chinese may follow
        self._recent: deque[tuple[Candidate, Sense | None]] = deque(maxlen=RECENT_WORDS)
        self._habits = habits_of(parsed)

    def read(self, line: ParsedLine, following: ParsedLine | None) -> None:
        number, text, entry = line.number, line.text, line.entry
        field = FIELD.match(text) if entry is None else None
        if field and self._candidate:
            self._read_field(line, field)
        elif self._candidate and (self._lists_forms(text) or self._is_aside(line)):
            self._collector.mention(number, REMARK, text)
        elif self._is_label(line, following):
            self._read_label(line)
        elif self._candidate and self._is_example(line):
            self._add_example(number, strip_numbering(text))
        elif self._candidate and self._is_definition(line):
            self._add_definition(line)
        elif self._candidate and self._carries_on(line):
            self._extend(number, strip_numbering(text) if line.entry is None else text)
        else:
            self._read_own_line(line, following)
        if entry and not (following and following.number == number):
            self._waiting = ()  # not sooner, since all the words of one line share the meaning above
        self._number_above = number

    def _read_label(self, line: ParsedLine) -> None:
        self._collector.title(line.number, line.text)
        if self._sense and not self._awaits_meaning:
            self._last = ""

    def _read_own_line(self, line: ParsedLine, following: ParsedLine | None) -> None:
        """A line that adds nothing to the word above."""
        number, text, entry = line.number, line.text, line.entry
        if line.is_outlier:
            self._collector.fail(number, LEFT_OUT, text)
            self._last = ""
        elif entry and (not self._is_prose(line, entry) or self._translated(following)):
            self._start(number, entry)
            self._last = text
            if self._is_odd(line, entry):
                self._collector.doubt(number, ODD_ONE)
        elif line.is_chinese:
            self._read_chinese(line, following)
        elif self._sense is None and self._awaits_meaning and text[0].islower() and is_sentence(text):
            self._add_definition(line)
        else:
            self._collector.fail(number, "不像单词", text)

    def _is_prose(self, line: ParsedLine, entry: Entry) -> bool:
        """Among bare words, what follows a sentence's dash or quotation mark is no definition."""
        is_defined = entry.definitions and (self._habits.explains or has_chinese(line.text))
        return is_sentence(entry.word) and not is_defined

    @property
    def _awaits_meaning(self) -> bool:
        """Whether the word above still lacks its Chinese, in a list that may give it on the next line."""
        if self._sense_is_open:
            return True
        if (
            self._candidate is None
            or self._habits.meanings_above
            or has_chinese(self._candidate.entry.meaning)
        ):
            return False
        return self._habits.meanings_apart or bool(
            self._sense or self._head.phonetic or self._head.part_of_speech
        )

    def _is_aside(self, line: ParsedLine) -> bool:
        """A Chinese sentence that happens to end in English, among lines that put the English first."""
        if not (self._habits.word_first and line.entry and line.is_reversed):
            return False
        return len(line.entry.meaning) > MAX_SECTION_LENGTH or is_sentence(line.entry.word)

    def _is_odd(self, line: ParsedLine, entry: Entry) -> bool:
        """Written otherwise than nearly all the rest, as a stray title or a signature is."""
        unexplained = self._habits.explains and not is_explained(entry) and not entry.word.islower()
        return unexplained or (self._habits.word_first and line.is_reversed)

    def _lists_forms(self, text: str) -> bool:
        """`复数 plural` is an entry, unless it has a colon or echoes the word above."""
        return is_forms(text) and (":" in text or "：" in text or mentions(text, self._head.word))

    def _is_label(self, line: ParsedLine, following: ParsedLine | None) -> bool:
        text = line.text
        if following and self._heads(line, following):
            return True
        if (text.isascii() and text.isalpha()) or _is_plainly_entry(line):
            return False
        is_name = line.is_bare_word and text[0].isupper() and " " in text
        if self._candidate is None and is_name and self._is_english_title(following):
            return True
        if line.is_bare_word and _CHAPTER.match(text) and not (following and NUMBERED.match(following.text)):
            return self._candidate is None
        if line.is_chinese and self._awaits_meaning and not (text[0] == "#" or cannot_be_meaning(text)):
            return False
        is_top_header = self._candidate is None and " " in text and is_header(text.split(), on_top=True)
        return is_top_header or is_label(text)

    def _heads(self, line: ParsedLine, following: ParsedLine) -> bool:
        """A letter of the alphabet, the name of a language, or an underlined title."""
        if len(line.text) == 1 and line.text.isupper():
            below = strip_numbering(following.text)
            return below[:1].upper() == line.text or len(below) == 1
        if is_language_heading(line.text) and not self._awaits_meaning:
            return True
        return line.is_bare_word and line.text[0].isupper() and following.text.startswith("===")

    def _is_english_title(self, following: ParsedLine | None) -> bool:
        """It stands above words with meanings or above a section."""
        return following is not None and (
            bool(following.entry and is_explained(following.entry)) or is_label(following.text)
        )

    def _is_example(self, line: ParsedLine) -> bool:
        if is_example(strip_numbering(line.text), self._head.word):
            return not is_sentence(self._head.word)
        if self._habits.gives_collocations and self._sense and line.holds_phrase_with(self._head.word):
            return True
        if self._habits.gives_examples and line.is_wordy and line.english[:1].isupper():
            return self._user_of(line.english) is not None or line.english.endswith((".", "!", "?"))
        if self._habits.gives_definitions and line.is_wordy and mentions(line.english, self._head.word):
            return True
        bare = line.entry is not None and not (line.entry.definitions or line.is_marked)
        return bare and self._sense is not None and is_sentence(line.text) and not self._habits.meanings_apart

    def _is_definition(self, line: ParsedLine) -> bool:
        if not self._habits.gives_definitions or opens_with_part(line.text):
            return False
        return line.is_wordy or (line.is_long_phrase and not mentions(line.english, self._head.word))

    def _add_definition(self, line: ParsedLine) -> None:
        """It is the meaning until Chinese follows, on its line or the next."""
        self._extend(line.number, strip_numbering(line.text))
        self._sense_is_open = not has_chinese(line.text)

    def _user_of(self, sentence: str) -> tuple[Candidate, Sense | None] | None:
        """The nearest word above that a sentence uses, and the sense that it was left at."""
        return next((each for each in reversed(self._recent) if mentions(sentence, each[0].entry.word)), None)

    def _carries_on(self, line: ParsedLine) -> bool:
        """A phonetic or a part of speech opens the line, and no word of its own follows."""
        if line.entry is None and NUMBERED.match(line.text) and self._numbers_next_sense(line):
            return True
        if opens_with_part(line.text):
            return line.entry is None or (
                not has_chinese(line.text) and self._sense is None and "." in line.text
            )
        is_item = strip_numbering(line.text) != line.text
        own_word = line.entry and (is_item or (self._sense and line.text[0] not in "[/"))
        return bool(take_phonetic(line.text)[0]) and not own_word

    def _numbers_next_sense(self, line: ParsedLine) -> bool:
        """`2. 指控`, under a word that has one sense so far, or `2. v. 指控` under any."""
        senses = len(self._candidate.entry.definitions) if self._candidate else 0
        is_next = senses > 0 and line.text.lstrip("(（").startswith((str(senses + 1), chr(ord("①") + senses)))
        return (is_next and not self._habits.meanings_above) or opens_with_part(strip_numbering(line.text))

    def _translated(self, following: ParsedLine | None) -> bool:
        return bool(self._waiting) or (
            self._habits.meanings_apart and following is not None and following.is_chinese
        )

    def _read_field(self, line: ParsedLine, field: re.Match[str]) -> None:
        text = line.text[field.end() :]
        if field["own"] == "词性" and is_part_of_speech(part := without_brackets(text).strip()):
            self._extend(line.number, part)
        elif field["example"] and text:
            self._add_example(line.number, text)
        elif field["synonyms"] and (synonyms := split_synonyms(self._head.word, text)):
            self._collector.add(line.number, replace(self._head, definitions=(), synonyms=synonyms))
        elif field["own"] and (self._last or not self._sense or field["own"] in ("音标", "词性", "释义")):
            self._extend(line.number, text)
            self._sense_is_open |= field["own"] == "释义" and not has_chinese(text)
        else:
            self._collector.mention(line.number, REMARK, line.text)

    def _read_chinese(self, line: ParsedLine, following: ParsedLine | None) -> None:
        number, text = line.number, line.text
        above_word = following is not None and following.entry is not None
        numbered = strip_numbering(text) != text
        if self._habits.meanings_above and following and following.entry and not following.entry.definitions:
            self._waiting = split_senses(strip_numbering(text))
        elif self._candidate is None:
            if len(text) <= _MAX_TITLE_LENGTH and following:
                self._collector.title(number, text)
            else:
                self._collector.fail(number, "没有单词", text)
        elif not self._last:
            self._collector.mention(number, REMARK, text)
        elif (
            self._awaits_meaning
            or (self._habits.meanings_apart and numbered)
            or self._last[-1] in "，,；;、"
            or text[0] in "①②③④⑤"
        ):
            self._extend(number, strip_numbering(text))
        elif above_word and (is_part_of_speech(text) or self._is_section(line)):
            self._collector.title(number, text)
        else:
            self._collector.fail(number, "没有单词", text)

    def _is_section(self, line: ParsedLine) -> bool:
        """A short Chinese line, where such lines mean nothing else, or after an empty line."""
        apart = line.number > self._number_above + 1
        return len(line.text) <= MAX_SECTION_LENGTH and (
            not self._sense or self._habits.names_sections or apart
        )

    def _start(self, number: int, entry: Entry) -> None:
        if self._candidate:
            self._recent.append((self._candidate, self._sense))
        self._sense_is_open = False
        if self._waiting and not entry.definitions:
            entry = replace(entry, definitions=self._waiting, part_of_speech=parts_of_speech(self._waiting))
        self._head = entry
        self._candidate = self._collector.add(number, entry)
        self._sense = (
            entry.definitions[-1] if entry.definitions and self._candidate.entry.definitions else None
        )

    def _extend(self, number: int, text: str) -> None:
        part = self._sense.part_of_speech if self._sense else self._head.part_of_speech
        if is_part_of_speech(text):  # 词性：名词
            more = Entry(self._head.word, part_of_speech=clean_part_of_speech(text))
        else:
            more = entry_of(self._head.word, text, part)
        if more.definitions:
            self._sense, self._sense_is_open = more.definitions[-1], False
        elif is_part_of_speech(text) or more.part_of_speech != part:
            self._sense, self._sense_is_open = None, True
        self._head = replace(more, word=self._head.word, language=self._head.language)
        self._collector.add(number, self._head)
        self._last = text or self._last

    def _add_example(self, number: int, text: str) -> None:
        earlier = None if mentions(text, self._head.word) else self._user_of(text)
        candidate, sense = earlier or (self._candidate, self._sense)
        if candidate:
            self._collector.add_examples(number, candidate, [clean_example(text)], sense)
        self._last, self._sense_is_open = "", False


def _is_plainly_entry(line: ParsedLine) -> bool:
    """However much else on the line looks like a label: `erode 侵蚀 Unit 3`."""
    if not (line.entry and line.entry.definitions):
        return False
    is_marked = bool(line.entry.phonetic or line.entry.part_of_speech) and "____" not in line.text
    return is_marked or (line.text[0].islower() and not is_label(line.entry.word))
