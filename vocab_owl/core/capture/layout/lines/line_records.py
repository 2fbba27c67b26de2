"""Reads a list that is lines rather than columns. What a line is depends on the lines around it."""

from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.lines.line_cleanup import cleaned_lines
from vocab_owl.core.capture.layout.lines.line_reader import LineReader
from vocab_owl.core.capture.layout.lines.parsed_line import NUMBERED, ParsedLine, entry_on_line
from vocab_owl.core.capture.layout.lines.run_on_lines import one_entry_each
from vocab_owl.core.capture.layout.outliers import Oddity, Record, outliers
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.examples import is_example, is_sentence
from vocab_owl.core.capture.notation.headers import (
    Role,
    is_label,
    is_language_heading,
    language_named,
)
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.phonetics import take_phonetic
from vocab_owl.core.capture.notation.side_notes import is_forms
from vocab_owl.core.capture.notation.talk import is_talk
from vocab_owl.core.capture.notation.word_classes import (
    opens_with_part,
)
from vocab_owl.core.capture.rows import MAJORITY, MANY, MAX_ROWS, MIN_RECORDS, ODD_SHARE, TOO_MANY_ROWS, Texts
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language

_MAX_DETAILS = 4  # lines under a word within which its meaning stands
_CHINESE = (Language.CLASSICAL, Language.ZH)
_PAIR = {Role.WORD, Role.MEANING}


def read_lines(texts: Texts, collector: Collector) -> None:
    pieces = one_entry_each(cleaned_lines(texts, collector))
    if len(pieces) > max(MAX_ROWS, len(texts)):
        raise UnreadableError(TOO_MANY_ROWS)
    parsed = [ParsedLine(number, text, entry_on_line(text)) for number, text in pieces]
    _read_as_chinese_words(parsed, collector.language)
    parsed = _with_paragraphs_joined(_interleaved(parsed))
    _mark_outliers(parsed)
    collector.note("按行读取：单词，以及它的音标、词性、释义和例句")
    reader = LineReader(parsed, collector)
    for at, line in enumerate(parsed):
        reader.read(line, parsed[at + 1] if at + 1 < len(parsed) else None)


def _read_as_chinese_words(parsed: list[ParsedLine], language: Language | None) -> None:
    """Among English words a Chinese line is a remark, unless its form or a heading makes it an entry."""
    english = sum(line.entry is not None for line in parsed)
    found: list[tuple[ParsedLine, Entry, bool]] = []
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
    chinese_list = english < len(found) and english <= len(parsed) * ODD_SHARE
    for line, entry, sure in found:
        if sure or chinese_list:
            line.entry = entry


def _is_about_word_above(text: str) -> bool:
    """「反 动词 反叛」 is an entry, and 「反：increase」 or 「动词 反叛」 is not."""
    return bool(FIELD.match(text)) or is_forms(text) or opens_with_part(text)


def _interleaved(parsed: list[ParsedLine]) -> list[ParsedLine]:
    """Two columns copied from a PDF arrive as a page's words, then its meanings."""
    if not any(above.is_chinese and below.is_chinese for above, below in pairwise(parsed)):
        return parsed
    runs = [(column, list(lines)) for column, lines in groupby(parsed, _column_of)]
    filled = [run for run in runs if run[0] or not all(is_label(line.text) for line in run[1])]
    for (first, words), (second, meanings) in pairwise(filled):
        if (first, second) == (Role.WORD, Role.MEANING):
            _move_meanings_under(words, meanings, min_pairs=2 if len(filled) == 2 else MIN_RECORDS)
    return [line for _, lines in runs for line in lines]


def _column_of(line: ParsedLine) -> Role | None:
    if is_label(line.text):
        return None
    return Role.WORD if line.is_bare_word else Role.MEANING if line.is_chinese else None


def _move_meanings_under(words: list[ParsedLine], meanings: list[ParsedLine], min_pairs: int) -> None:
    # Numbers tell the two columns from a header above them and a footer below.
    own, theirs = ([line for line in run if NUMBERED.match(line.text)] for run in (words, meanings))
    if not own or len(own) != len(theirs):
        own, theirs = words[:], meanings[:]
    if len(own) == len(theirs) >= min_pairs:
        paired = set(map(id, own + theirs))
        meanings[:] = [line for line in meanings if id(line) not in paired]
        words[:] = [line for line in words if id(line) not in paired]
        for word, meaning in zip(own, theirs, strict=True):
            words += [word, replace(meaning, text=strip_numbering(meaning.text))]


def _with_paragraphs_joined(parsed: list[ParsedLine]) -> list[ParsedLine]:
    """In a list of short paragraphs, a word and a line of Chinese are one entry, whichever comes first."""
    paragraphs: list[list[ParsedLine]] = []
    for above, line in zip([None, *parsed], parsed, strict=False):
        opens_item = NUMBERED.match(line.text) and above and not NUMBERED.match(above.text)
        if above and line.number <= above.number + 1 and not opens_item:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    pairs = [lines for lines in paragraphs if len(lines) == 2 and set(map(_column_of, lines)) == _PAIR]
    if len(pairs) < max(MIN_RECORDS, len(paragraphs) * MANY) or len({p[0].is_chinese for p in pairs}) == 1:
        return parsed
    for pair in pairs:
        word, meaning = sorted(pair, key=lambda line: line.is_chinese)
        text = f"{word.text}\t{strip_numbering(meaning.text)}"
        pair[:] = [ParsedLine(pair[0].number, text, entry_on_line(text))]
    return [line for lines in paragraphs for line in lines]


def _mark_outliers(parsed: list[ParsedLine]) -> None:
    heads = [(at, line, line.entry) for at, line in enumerate(parsed) if line.entry and _opens_record(line)]
    ends = [at for at, _, _ in heads[1:]] + [len(parsed)] * bool(heads)
    records = [
        _record(line, entry, parsed[at + 1 : end], parsed[at - 1].number if at else 0)
        for (at, line, entry), end in zip(heads, ends, strict=True)
    ]
    if sum(":" in line.text or "：" in line.text for _, line, _ in heads) > len(heads) * MAJORITY:
        # Among lines like `erode: 侵蚀`, the colon of `zeal:` makes no heading.
        records = [replace(each, seen=frozenset()) if each.word.islower() else each for each in records]
    for place in outliers(records):
        heads[place][1].is_outlier = True


def _opens_record(line: ParsedLine) -> bool:
    word = line.entry.word if line.entry else ""
    sentence = is_sentence(word) and not word.istitle() and word[-1] in ".?!"
    titled = not line.text[0].islower() and is_label(line.text)
    return len(word) > 1 and not (sentence or titled or has_chinese(word) or opens_with_part(line.text))


def _record(line: ParsedLine, entry: Entry, below: list[ParsedLine], number_above: int) -> Record:
    close = below if below and below[0].number != line.number + 2 else []
    details = [each.text for each in takewhile(lambda each: not is_label(each.text), close[:_MAX_DETAILS])]
    is_adorned = line.text.endswith((":", "：")) or (entry.word[0].isupper() and not line.text[0].isalnum())
    return Record(
        entry.word,
        entry.meaning,
        marked=line.is_marked or any(opens_with_part(text) or take_phonetic(text)[0] for text in details),
        numbered=NUMBERED.match(line.text) is not None,
        word_first=not line.is_reversed,
        illustrated=any(is_example(text, entry.word) or _may_explain(text) for text in details),
        seen=frozenset([Oddity.ADORNED] if is_adorned else []),
        opens_paragraph=line.number > number_above + 1,
    )


def _may_explain(text: str) -> bool:
    return has_chinese(text) and not is_talk(text)
