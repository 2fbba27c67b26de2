"""Reads a list that is lines rather than columns. What a line is depends on the lines around it."""

import re
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile

from vocab_owl.core.capture.layout.collector import REMARK, Collector
from vocab_owl.core.capture.layout.lines.line_cleanup import cleaned_lines
from vocab_owl.core.capture.layout.lines.run_on_lines import one_entry_each
from vocab_owl.core.capture.layout.outliers import LEFT_OUT, Oddity, Record, outliers
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import MAX_WORD_LENGTH, is_explained, parse_line
from vocab_owl.core.capture.notation.examples import clean_example, is_example, is_sentence, mentions
from vocab_owl.core.capture.notation.headers import (
    Role,
    is_header,
    is_label,
    is_language_heading,
    language_named,
)
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.phonetics import take_phonetic
from vocab_owl.core.capture.notation.senses import refined, split_senses
from vocab_owl.core.capture.notation.side_notes import is_forms
from vocab_owl.core.capture.notation.synonyms import split_synonyms
from vocab_owl.core.capture.notation.talk import is_talk
from vocab_owl.core.capture.notation.word_classes import (
    clean_part_of_speech,
    is_part_of_speech,
    opens_with_part,
    parts_of_speech,
)
from vocab_owl.core.capture.rows import MAJORITY, MANY, MAX_ROWS, TOO_MANY_ROWS
from vocab_owl.core.draft import Candidate, UnreadableError
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language, Sense

ODD_ONE = "写法和别的行不一样"

_ODD_SHARE = 0.2  # of a list's lines may be written otherwise than the rest
_SAMPLED_ENTRIES, _MIN_RECORDS = 200, 3
_MAX_TITLE_LENGTH = 40
_MAX_SECTION_LENGTH = 12
_MAX_DETAILS = 4  # lines under a word within which its meaning stands
_CHINESE = (Language.CLASSICAL, Language.ZH)
_PAIR = {Role.WORD, Role.MEANING}
_OUTLINE = re.compile("[一二三四五六七八九十]++、|#")
_NUMBERED = re.compile(r"[(（]?\d|[①-⑳]")


@dataclass(slots=True)
class _ParsedLine:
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


def read_lines(texts: list[tuple[int, str]], collector: Collector) -> None:
    pieces = one_entry_each(cleaned_lines(texts, collector))
    if len(pieces) > max(MAX_ROWS, len(texts)):
        raise UnreadableError(TOO_MANY_ROWS)
    parsed = [_ParsedLine(number, text, _parse(text)) for number, text in pieces]
    _read_as_chinese_words(parsed, collector.language)
    parsed = _with_paragraphs_joined(_interleaved(parsed))
    _mark_outliers(parsed)
    collector.note("按行读取：单词，以及它的音标、词性、释义和例句")
    reader = _LineReader(parsed, collector)
    for at, line in enumerate(parsed):
        reader.read(line, parsed[at + 1] if at + 1 < len(parsed) else None)


def _parse(text: str) -> Entry | None:
    if text.isascii() and text.isalpha() and len(text) <= MAX_WORD_LENGTH:
        return Entry(text.lower() if text in ("TRUE", "FALSE") else text)
    if field := FIELD.match(text):
        return parse_line(text[field.end() :]) if field["own"] == "单词" else None
    return parse_line(text)


def _read_as_chinese_words(parsed: list[_ParsedLine], language: Language | None) -> None:
    """Among English words a Chinese line is a remark, unless its form or a heading makes it an entry."""
    english = sum(line.entry is not None for line in parsed)
    found: list[tuple[_ParsedLine, Entry, bool]] = []
    announced = language in _CHINESE
    for line in parsed:
        if is_language_heading(line.text):
            announced = language_named(line.text) in _CHINESE
        elif (
            line.is_chinese
            and not _is_about_word_above(line.text)
            and (entry := parse_chinese_line(line.text))
        ):
            found.append((line, entry, announced or entry.language is Language.CLASSICAL))
    chinese_list = english < len(found) and english <= len(parsed) * _ODD_SHARE
    for line, entry, sure in found:
        if sure or chinese_list:
            line.entry = entry


def _is_about_word_above(text: str) -> bool:
    """「反 动词 反叛」 is an entry, and 「反：increase」 or 「动词 反叛」 is not."""
    return bool(FIELD.match(text)) or is_forms(text) or opens_with_part(text)


def _interleaved(parsed: list[_ParsedLine]) -> list[_ParsedLine]:
    """Two columns copied from a PDF arrive as a page's words, then its meanings."""
    if not any(above.is_chinese and below.is_chinese for above, below in pairwise(parsed)):
        return parsed
    runs = [(column, list(lines)) for column, lines in groupby(parsed, _column_of)]
    filled = [run for run in runs if run[0] or not all(is_label(line.text) for line in run[1])]
    for (first, words), (second, meanings) in pairwise(filled):
        if (first, second) == (Role.WORD, Role.MEANING):
            _move_meanings_under(words, meanings, min_pairs=2 if len(filled) == 2 else _MIN_RECORDS)
    return [line for _, lines in runs for line in lines]


def _column_of(line: _ParsedLine) -> Role | None:
    if is_label(line.text):
        return None
    return Role.WORD if line.is_bare_word else Role.MEANING if line.is_chinese else None


def _move_meanings_under(words: list[_ParsedLine], meanings: list[_ParsedLine], min_pairs: int) -> None:
    # Numbers tell the two columns from a header above them and a footer below.
    own, theirs = ([line for line in run if _NUMBERED.match(line.text)] for run in (words, meanings))
    if not own or len(own) != len(theirs):
        own, theirs = words[:], meanings[:]
    if len(own) == len(theirs) >= min_pairs:
        paired = set(map(id, own + theirs))
        meanings[:] = [line for line in meanings if id(line) not in paired]
        words[:] = [line for line in words if id(line) not in paired]
        for word, meaning in zip(own, theirs, strict=True):
            words += [word, replace(meaning, text=strip_numbering(meaning.text))]


def _with_paragraphs_joined(parsed: list[_ParsedLine]) -> list[_ParsedLine]:
    """In a list of short paragraphs, a word and a line of Chinese are one entry, whichever comes first."""
    paragraphs: list[list[_ParsedLine]] = []
    for above, line in zip([None, *parsed], parsed, strict=False):
        opens_item = _NUMBERED.match(line.text) and above and not _NUMBERED.match(above.text)
        if above and line.number <= above.number + 1 and not opens_item:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    pairs = [lines for lines in paragraphs if len(lines) == 2 and set(map(_column_of, lines)) == _PAIR]
    if len(pairs) < max(_MIN_RECORDS, len(paragraphs) * MANY) or len({p[0].is_chinese for p in pairs}) == 1:
        return parsed
    for pair in pairs:
        word, meaning = sorted(pair, key=lambda line: line.is_chinese)
        text = f"{word.text}\t{strip_numbering(meaning.text)}"
        pair[:] = [_ParsedLine(pair[0].number, text, _parse(text))]
    return [line for lines in paragraphs for line in lines]


def _mark_outliers(parsed: list[_ParsedLine]) -> None:
    heads = [(at, line, line.entry) for at, line in enumerate(parsed) if line.entry and _opens_record(line)]
    ends = [at for at, _, _ in heads[1:]] + [len(parsed)] * bool(heads)
    records = [
        _record(line, entry, parsed[at + 1 : end], parsed[at - 1].number if at else 0)
        for (at, line, entry), end in zip(heads, ends, strict=True)
    ]
    for place in outliers(records):
        heads[place][1].is_outlier = True


def _opens_record(line: _ParsedLine) -> bool:
    word = line.entry.word if line.entry else ""
    sentence = is_sentence(word) and not word.istitle() and word[-1] in ".?!"
    titled = not line.text[0].islower() and is_label(line.text)
    return len(word) > 1 and not (sentence or titled or has_chinese(word) or opens_with_part(line.text))


def _record(line: _ParsedLine, entry: Entry, below: list[_ParsedLine], number_above: int) -> Record:
    close = below if below and below[0].number != line.number + 2 else []
    details = [each.text for each in takewhile(lambda each: not is_label(each.text), close[:_MAX_DETAILS])]
    is_adorned = line.text.endswith((":", "：")) or (entry.word[0].isupper() and not line.text[0].isalnum())
    return Record(
        entry.word,
        entry.meaning,
        marked=bool(entry.phonetic or entry.part_of_speech or entry.synonyms or entry.misspelling)
        or any(opens_with_part(text) or take_phonetic(text)[0] for text in details),
        numbered=_NUMBERED.match(line.text) is not None,
        word_first=not line.is_reversed,
        illustrated=any(is_example(text, entry.word) or _may_explain(text) for text in details),
        seen=frozenset([Oddity.ADORNED] if is_adorned else []),
        opens_paragraph=line.number > number_above + 1,
    )


def _may_explain(text: str) -> bool:
    return has_chinese(text) and not is_talk(text)


def _has_meanings_above(parsed: list[_ParsedLine], body: list[_ParsedLine]) -> bool:
    """Empty lines show which two belong together. Without any, the ends of the list do."""
    closing = sum(
        first.is_chinese and word.is_bare_word and first.number + 1 == word.number < after.number - 1
        for first, word, after in zip(parsed, parsed[1:], parsed[2:], strict=False)
    )
    return closing > max(1, len(body) / 2 * MAJORITY) or (body[0].is_chinese and body[-1].is_bare_word)


def _lists_collocations(entries: list[_ParsedLine]) -> bool:
    """A phrase under word after word shows it in use. Under the odd word, it is an entry."""
    heads = [
        (line.entry, below) for line, below in pairwise(entries) if line.entry and " " not in line.entry.word
    ]
    shown = sum(_shows_use(below, head) for head, below in heads)
    return shown >= max(_MIN_RECORDS, len(heads) * MAJORITY)


def _shows_use(line: _ParsedLine, head: Entry) -> bool:
    phrase = line.entry.word if line.entry and not line.entry.phonetic else ""
    return len(phrase.split()) > len(head.word.split()) and mentions(phrase, head.word)


def _is_plainly_entry(line: _ParsedLine) -> bool:
    """However much else on the line looks like a label: `erode 侵蚀 Unit 3`."""
    if not (line.entry and line.entry.definitions):
        return False
    is_marked = bool(line.entry.phonetic or line.entry.part_of_speech) and "____" not in line.text
    return is_marked or (line.text[0].islower() and not is_label(line.entry.word))


class _LineReader:
    def __init__(self, parsed: list[_ParsedLine], collector: Collector) -> None:
        self._collector = collector
        self._candidate: Candidate | None = None
        self._head = Entry("")
        self._sense: Sense | None = None
        self._waiting: tuple[Sense, ...] = ()  # a meaning written above its word
        self._last = ""  # the previous line, unless an example or a heading came after it
        self._number_above = 0
        self._sectioned = any(
            line.is_chinese and len(line.text) <= _MAX_SECTION_LENGTH for line in parsed[:1]
        )
        entries = [line for line in parsed if line.entry]
        defined = [line.entry.word for line in parsed if line.entry and is_explained(line.entry)]
        self._collocations = _lists_collocations(entries[:_SAMPLED_ENTRIES])
        self._explained = len(entries) - len(defined) < len(entries) * _ODD_SHARE
        self._short_words = sum(map(is_sentence, defined)) < len(defined) * _ODD_SHARE
        self._word_first = sum(line.is_reversed for line in entries) < len(entries) * _ODD_SHARE
        body = [line for line in parsed if (line.is_bare_word or line.is_chinese) and not is_label(line.text)]
        body = [line for line in body if not line.is_outlier]
        bare = sum(line.is_bare_word for line in body)
        # Among bare words, a few Chinese lines are section labels; as many as the words are meanings.
        self._paired = len(body) - bare > bare * 0.5
        self._meaning_first = self._paired and _has_meanings_above(parsed, body)

    def read(self, line: _ParsedLine, following: _ParsedLine | None) -> None:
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
        elif self._candidate and self._carries_on(line):
            self._extend(number, strip_numbering(text) if line.entry is None else text)
        else:
            self._read_own_line(line, following)
        self._number_above = number

    def _read_label(self, line: _ParsedLine) -> None:
        self._collector.title(line.number, line.text)
        if self._sense and not self._awaits_meaning:
            self._last = ""

    def _read_own_line(self, line: _ParsedLine, following: _ParsedLine | None) -> None:
        """A line that adds nothing to the word above."""
        number, text, entry = line.number, line.text, line.entry
        if line.is_outlier:
            self._collector.fail(number, LEFT_OUT, text)
            self._last = ""
        elif entry and (entry.definitions or not is_sentence(entry.word) or self._translated(following)):
            self._start(number, entry)
            self._last = text
            if self._is_odd(line, entry):
                self._collector.doubt(number, ODD_ONE)
        elif line.is_chinese:
            self._read_chinese(line, following)
        else:
            self._collector.fail(number, "不像单词", text)

    @property
    def _awaits_meaning(self) -> bool:
        """Whether the word above still lacks its Chinese, in a list that may give it on the next line."""
        if self._candidate is None or self._meaning_first or has_chinese(self._candidate.entry.meaning):
            return False
        return self._paired or bool(self._sense or self._head.phonetic or self._head.part_of_speech)

    def _is_aside(self, line: _ParsedLine) -> bool:
        """A Chinese sentence that happens to end in English, among lines that put the English first."""
        if not (self._word_first and line.entry and line.is_reversed):
            return False
        return len(line.entry.meaning) > _MAX_SECTION_LENGTH or is_sentence(line.entry.word)

    def _is_odd(self, line: _ParsedLine, entry: Entry) -> bool:
        """Written otherwise than nearly all the rest, as a stray title or a signature is."""
        unexplained = self._explained and not is_explained(entry) and not entry.word.islower()
        return (
            unexplained
            or (self._word_first and line.is_reversed)
            or (self._short_words and is_sentence(entry.word))
        )

    def _lists_forms(self, text: str) -> bool:
        """`复数 plural` is an entry, unless it has a colon or echoes the word above."""
        return is_forms(text) and (":" in text or "：" in text or mentions(text, self._head.word))

    def _is_label(self, line: _ParsedLine, following: _ParsedLine | None) -> bool:
        text = line.text
        if following and self._heads(line, following):
            return True
        if (text.isascii() and text.isalpha()) or _is_plainly_entry(line):
            return False
        is_name = line.is_bare_word and text[0].isupper() and " " in text
        if self._candidate is None and is_name and self._is_english_title(following):
            return True
        if line.is_chinese and self._awaits_meaning and not _OUTLINE.match(text):
            return False
        is_top_header = self._candidate is None and " " in text and is_header(text.split(), on_top=True)
        return is_top_header or is_label(text)

    def _heads(self, line: _ParsedLine, following: _ParsedLine) -> bool:
        """A letter of the alphabet, the name of a language, or an underlined title."""
        if len(line.text) == 1 and line.text.isupper():
            below = strip_numbering(following.text)
            return below[:1].upper() == line.text or len(below) == 1
        if is_language_heading(line.text) and not self._awaits_meaning:
            return True
        return line.is_bare_word and line.text[0].isupper() and following.text.startswith("===")

    def _is_english_title(self, following: _ParsedLine | None) -> bool:
        """It stands above words with meanings or above a section."""
        return following is not None and (
            bool(following.entry and is_explained(following.entry)) or is_label(following.text)
        )

    def _is_example(self, line: _ParsedLine) -> bool:
        if is_example(strip_numbering(line.text), self._head.word):
            return not is_sentence(self._head.word)
        if self._collocations and self._sense and _shows_use(line, self._head):
            return True
        bare = line.entry is not None and not line.entry.definitions
        return bare and self._sense is not None and is_sentence(line.text) and not self._paired

    def _carries_on(self, line: _ParsedLine) -> bool:
        """A phonetic or a part of speech opens the line, and no word of its own follows."""
        if line.entry is None and _NUMBERED.match(line.text) and self._numbers_next_sense(line):
            return True
        if opens_with_part(line.text):
            return line.entry is None or (
                not has_chinese(line.text) and self._sense is None and "." in line.text
            )
        own_word = line.entry and (line.text[0].isdigit() or (self._sense and line.text[0] == "【"))
        return bool(take_phonetic(line.text)[0]) and not own_word

    def _numbers_next_sense(self, line: _ParsedLine) -> bool:
        """`2. 指控`, under a word that has one sense so far, or `2. v. 指控` under any."""
        senses = len(self._candidate.entry.definitions) if self._candidate else 0
        is_next = senses > 0 and line.text.lstrip("(（").startswith((str(senses + 1), chr(ord("①") + senses)))
        return (is_next and not self._meaning_first) or opens_with_part(strip_numbering(line.text))

    def _translated(self, following: _ParsedLine | None) -> bool:
        return bool(self._waiting) or (self._paired and following is not None and following.is_chinese)

    def _read_field(self, line: _ParsedLine, field: re.Match[str]) -> None:
        text = line.text[field.end() :]
        if field["example"] and text:
            self._add_example(line.number, text)
        elif field["synonyms"] and (synonyms := split_synonyms(self._head.word, text)):
            self._collector.add(line.number, replace(self._head, definitions=(), synonyms=synonyms))
        elif field["own"] and (self._last or not self._sense or field["own"] in ("音标", "词性")):
            self._extend(line.number, text)
        else:
            self._collector.mention(line.number, REMARK, line.text)

    def _read_chinese(self, line: _ParsedLine, following: _ParsedLine | None) -> None:
        number, text = line.number, line.text
        above_word = following is not None and following.entry is not None
        numbered = strip_numbering(text) != text
        if self._meaning_first and following and following.entry and not following.entry.definitions:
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
            or (self._paired and numbered)
            or self._last[-1] in "，,；;、"
            or text[0] in "①②③④⑤"
        ):
            self._extend(number, text)
        elif above_word and (is_part_of_speech(text) or self._is_section(line)):
            self._collector.title(number, text)
        else:
            self._collector.fail(number, "没有单词", text)

    def _is_section(self, line: _ParsedLine) -> bool:
        """A short Chinese line, where such lines mean nothing else, or after an empty line."""
        apart = line.number > self._number_above + 1
        return len(line.text) <= _MAX_SECTION_LENGTH and (not self._sense or self._sectioned or apart)

    def _start(self, number: int, entry: Entry) -> None:
        if self._waiting and not entry.definitions:
            entry = replace(entry, definitions=self._waiting, part_of_speech=parts_of_speech(self._waiting))
        self._head, self._waiting = entry, ()
        self._candidate = self._collector.add(number, entry)
        self._sense = (
            entry.definitions[-1] if entry.definitions and self._candidate.entry.definitions else None
        )

    def _extend(self, number: int, text: str) -> None:
        phonetic, meaning = take_phonetic(text)
        part = self._sense.part_of_speech if self._sense else self._head.part_of_speech
        if is_part_of_speech(meaning.strip()):
            part, meaning, self._sense = clean_part_of_speech(meaning), "", None
        senses = refined(self._head.word, split_senses(meaning, part))
        self._head = replace(
            self._head,
            definitions=senses,
            phonetic=phonetic,
            part_of_speech=parts_of_speech(senses) or part,
        )
        self._collector.add(number, self._head)
        self._sense, self._last = senses[-1] if senses else self._sense, text or self._last

    def _add_example(self, number: int, text: str) -> None:
        if self._candidate:
            self._collector.add_examples(number, self._candidate, [clean_example(text)], self._sense)
        self._last = ""
