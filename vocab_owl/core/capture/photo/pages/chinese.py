"""Pages whose headwords are Chinese, as in 踌躇：犹豫不决."""

import re
import unicodedata
from dataclasses import replace

from vocab_owl.core.capture.notation.chinese_headwords import (
    as_classical_table,
    parse_chinese_line,
    parse_title,
)
from vocab_owl.core.capture.notation.headers import Role, hint, language_named
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.word_classes import opens_with_part
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.table_rows import Lines, cut_cells, is_full, lines_of, unwrapped
from vocab_owl.core.capture.photo.pages.classical_table import read_classical
from vocab_owl.core.capture.photo.pages.transcript import ENTRY_LINES, read_tables, transcribe
from vocab_owl.core.classical import loan_original, with_word_type
from vocab_owl.core.draft import Draft, Failure
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language

FOREIGN_SHARE = 1 / 4  # of a Chinese page's lines, at most, have a foreign word
PRICED_SHARE = 1 / 8  # of a page's lines with prices make it a menu or a receipt
MIN_ENTRIES_A_ROW, MIN_ENTRIES_A_BOX = 1 / 6, 1 / 25
EXPLAINED_SHARE = 1 / 3  # of an untitled list's entries read like a dictionary's
PARAGRAPH_GAP = 2  # line heights
TITLE_LINES = 3

_SYLLABLES = re.compile(r"(?:(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouv]{1,3}+(?:ng|n|r)?){1,6}")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɡ]{3,}")
_HEAD_BRACKETS = str.maketrans("〔〕［］", "【】【】")
_SQUARE_HEAD = re.compile(rf"^([^{HAN}\[]*+)\[([{HAN}]{{1,8}}+[^{HAN}\]]*+)\]")
_DASHED_HEAD = re.compile(rf"^([^{HAN}]*[{HAN}]{{1,8}}?)[一—]{{2}}(?!—)")  # the engine reads a dash as 一
_HEADWORD = re.compile(rf"[{HAN}][{HAN}，…]*")
_WIDE_MARKS = str.maketrans(",;?!", "，；？！")
_LIST_TITLE = re.compile("词语|字词|成语|[释词字]义|解释|注释|文言|[实虚]词|通假")
_PRICE = re.compile(r"\d ?元|[¥￥]|\d\.\d\d\b")
_DEFINING = re.compile("形容|比喻|借指|泛指|[也多原本现中]指|^指|表示|的样子|意思是|古代|旧时")


def is_chinese_page(boxes: list[Box]) -> bool:
    foreign = sum(not all(map(_is_pinyin, _LATIN_WORD.findall(box.text))) for box in boxes)
    return foreign < FOREIGN_SHARE * sum(has_chinese(box.text) for box in boxes)


def _with_wide_marks(box: Box) -> Box:
    return replace(box, text=box.text.translate(_WIDE_MARKS)) if has_chinese(box.text) else box


def read_chinese(boxes: list[Box], lexicon: Lexicon) -> Draft:
    """Empty unless the page explains its words, as a menu, a form or a dialogue does not."""
    if sum(bool(_PRICE.search(box.text)) for box in boxes) > PRICED_SHARE * len(boxes):
        return Draft()
    boxes = list(map(_with_wide_marks, boxes))
    if (draft := read_classical(boxes)).candidates:
        return draft
    page_lines = lines_of(cut_cells(boxes))
    typed = [[text] for text in _entry_lines(page_lines)]
    if as_classical_table(list(enumerate(typed))):  # such a block set with spaces, not in columns
        return read_tables([typed])
    tables = transcribe(boxes, has_entries=_has_entries, entry_lines=_entry_lines, is_sound=_is_pinyin)
    draft = read_tables(tables)
    for odd in [each for each in draft.candidates if not _HEADWORD.fullmatch(each.entry.word)]:
        draft.candidates.remove(odd)
        draft.failures.append(Failure.in_photo(odd.entry.word))
    entries = [each.entry for each in draft.candidates if each.entry.definitions]
    top = " ".join(line.text for line in page_lines[:TITLE_LINES] if not re.search("[，。]", line.text))
    if not _is_glossary(entries, top, lexicon) or _sense_count(entries) <= max(
        len(draft.failures), MIN_ENTRIES_A_ROW * sum(map(len, tables)), MIN_ENTRIES_A_BOX * len(boxes)
    ):
        return Draft()  # prose has a colon now and then
    loans = any(entry.original_char or any(map(loan_original, entry.definitions)) for entry in entries)
    if loans or language_named(top) is Language.CLASSICAL:
        for each in draft.candidates:
            each.entry = with_word_type(replace(each.entry, language=Language.CLASSICAL))
    return draft


def _is_glossary(entries: list[Entry], top: str, lexicon: Lexicon) -> bool:
    """Its title says so, or enough entries read like a dictionary's."""
    if _LIST_TITLE.search(top) and len(entries) > 1:
        return True
    return sum(_explains(entry, lexicon) for entry in entries) >= EXPLAINED_SHARE * len(entries)


def _sense_count(entries: list[Entry]) -> int:
    """The speakers of a dialogue come round again, so only senses with a part of speech count apart."""
    return sum(len(entry.definitions) if entry.part_of_speech else 1 for entry in entries)


def _is_pinyin(text: str) -> bool:
    letters = unicodedata.normalize("NFD", text.replace("ɡ", "g")).encode("ascii", "ignore").decode()
    words = re.findall("[a-z]+", letters.lower())
    return bool(words) and not has_chinese(text) and all(map(_SYLLABLES.fullmatch, words))


def _has_entries(column: Lines) -> bool:
    return sum(bool(parse_chinese_line(_plain_head(line.text))) for line in column) > ENTRY_LINES * len(
        column
    )


def _entry_lines(column: Lines) -> list[str]:
    texts: list[str] = []
    for above, line in zip([None, *column], column, strict=False):
        text = _plain_head(line.text)
        near = above is not None and line.y - above.y < PARAGRAPH_GAP * line.height
        if field := FIELD.match(line.text):
            name, rest = field[field.lastgroup or 0], line.text[field.end() :]
            if texts and hint(name) is Role.MEANING and parse_title(texts[-1], above_header=True):
                texts[-1] += "：" + rest
            else:
                texts.append(f"【{name}】{rest}")  # in brackets, the label cannot pass for a headword
        elif not above or not near or _opens_entry(text):
            texts.append(text)
        elif texts[-1].endswith(("：", ":")) or is_full(above, column):
            texts[-1] = unwrapped(texts[-1], text)
        elif parse_title(texts[-1], above_header=False):  # the meaning stands under its word
            texts[-1] += "：" + text
        else:
            texts.append(text)
    return [text.removesuffix("。") for text in texts]


def _opens_entry(text: str) -> bool:
    return bool(parse_chinese_line(text) or parse_title(text, above_header=False) or opens_with_part(text))


def _plain_head(text: str) -> str:
    """With the brackets and the dash that a typed line would have."""
    return _DASHED_HEAD.sub(r"\1 ", _SQUARE_HEAD.sub(r"\1【\2】", text.translate(_HEAD_BRACKETS)))


def _explains(entry: Entry, lexicon: Lexicon) -> bool:
    """Whether an entry reads like a dictionary's: by its form, its wording or a synonym of its word."""
    meaning = entry.meaning
    if entry.phonetic or entry.part_of_speech or entry.original_char or _DEFINING.search(meaning):
        return True
    if any(entry.word in example for sense in entry.definitions for example in sense.examples):
        return True
    glosses = set(lexicon.cedict.english_for(entry.word))
    parts = {meaning[at : at + size] for size in (1, 2, 4) for at in range(min(len(meaning), 20))}
    return any(
        glosses.intersection(lexicon.cedict.english_for(part)) for part in parts if part not in entry.word
    )
