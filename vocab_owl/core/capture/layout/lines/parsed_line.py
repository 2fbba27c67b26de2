"""One line of a list, as it reads by itself."""

import re
from dataclasses import dataclass

from vocab_owl.core.capture.notation.entry_line import MAX_WORD_LENGTH, parse_line
from vocab_owl.core.capture.notation.examples import (
    english_opening,
    is_sentence,
    is_title_case,
    mentions,
)
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.phonetics import take_phonetic
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry

NUMBERED = re.compile(r"[(（]?\d|[①-⑳]")

_MIN_LONG_WORDS, _MIN_DEFINITION_WORDS = 3, 5


@dataclass(slots=True)
class ParsedLine:
    number: int
    text: str
    entry: Entry | None
    is_outlier: bool = False

    @property
    def is_bare_word(self) -> bool:
        return self.entry is not None and not self.entry.definitions and not is_sentence(self.entry.word)

    @property
    def is_reversed(self) -> bool:
        """Whether its English comes after its Chinese."""
        english = self.entry is not None and not has_chinese(self.entry.word)
        return english and has_chinese(strip_numbering(self.text)[:1]) and not FIELD.match(self.text)

    @property
    def is_chinese(self) -> bool:
        return self.entry is None and has_chinese(self.text)

    @property
    def english(self) -> str:
        """What stands before its first Chinese."""
        return english_opening(strip_numbering(self.text))

    @property
    def is_marked(self) -> bool:
        """By a phonetic, a part of speech, synonyms or a misspelling, as no title or sentence is."""
        if entry := self.entry:
            return bool(entry.phonetic or entry.part_of_speech or entry.synonyms or entry.misspelling)
        return opens_with_part(self.text) or bool(take_phonetic(self.text)[0])

    @property
    def is_long_phrase(self) -> bool:
        if self.is_marked:
            return False
        text = self.entry.word if self.entry else self.english
        return len(text.split()) >= _MIN_LONG_WORDS and not is_title_case(text)

    @property
    def is_wordy(self) -> bool:
        """Whether it opens with a sentence or a definition."""
        english = self.english if self.is_long_phrase else ""
        return is_sentence(english) or len(english.split()) >= _MIN_DEFINITION_WORDS

    def holds_phrase_with(self, word: str) -> bool:
        phrase = self.entry.word if self.entry and not self.entry.phonetic else ""
        return len(phrase.split()) > len(word.split()) and mentions(phrase, word)


def entry_on_line(text: str) -> Entry | None:
    if text.isascii() and text.isalpha() and len(text) <= MAX_WORD_LENGTH:
        return Entry(text.lower() if text in ("TRUE", "FALSE") else text)
    if field := FIELD.match(text):
        return parse_line(text[field.end() :]) if field["own"] == "单词" else None
    return parse_line(text)
