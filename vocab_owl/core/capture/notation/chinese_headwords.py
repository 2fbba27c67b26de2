"""Chinese headwords: a line such as `反 动词 反叛`, and the title `62. 错 (cuò)` of a classical table."""

import re
from dataclasses import replace
from itertools import pairwise

from vocab_owl.core.capture.notation.headers import is_header, is_label
from vocab_owl.core.capture.notation.markup import strip_numbering, tidy
from vocab_owl.core.capture.notation.phonetics import TONES
from vocab_owl.core.capture.notation.senses import refined, split_senses
from vocab_owl.core.capture.notation.word_classes import (
    CHINESE_PARTS,
    SHORT_CHINESE_PARTS,
    is_part_of_speech,
    parts_of_speech,
)
from vocab_owl.core.capture.rows import Row
from vocab_owl.core.classical import loan_meaning, loan_original, loan_reading
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, Sense, WordType

_MAX_TITLE_LENGTH = 4
_MAX_LINE_LENGTH = 2000
_TITLE_ROWS = 6  # how far down a typed block may open

_PINYIN = rf"[a-zɡü{TONES}][a-zɡü{TONES}\d\s/,，、;；]*+"
_HEAD = rf"""(?x:
    [【「“]? (?P<word>[{HAN}]{{1,8}}?) [】」”]?
    (?: \s*+ (?: [(（\[] \s*+ (?P<bracketed>{_PINYIN}) [)）\]]  # 错 (cuò)
               | (?=[a-z]*+[{TONES}]) (?P<bare>{_PINYIN}) )     # 错 cuò
    )? [】」]?
)"""
_TYPE = "(?P<type>实词|虚词|通假字)"
_TITLE = re.compile(rf"{_HEAD}\s*+(?:(?<![{HAN}])[(（【]?{_TYPE}[)）】]?)?")
_LINE = re.compile(
    rf"""{_HEAD}
    (?: \s*+[:：—=-]++\s*+ | \s++ | (?<=[)）\]】」” ]) | (?=[(（【])
      | (?<=^.) [，,]? (?=[通同][“"「]) )  # 说通“悦”
    (?P<meaning>.+)""",
    re.VERBOSE,
)
_TYPE_LABEL = re.compile(
    rf"""(?<![{HAN}]) [(（【]? {_TYPE} [)）】]? (?!(?<![)）】])[{HAN}])
    (?: (?<=字) [\s，,:：]++ (?:本字[是为:：\s]*+)? (?P<original>[{HAN}]) (?![{HAN}]) )?  # 通假字 悦""",
    re.VERBOSE,
)
_PART = re.compile(
    rf"""(?: (?<![^\s；;。.①-⑳]) ({CHINESE_PARTS}|{SHORT_CHINESE_PARTS}) [\s.．:：]  # 动 反叛
           | (?<![^\s；;。.①-⑳]) [(（\[【<〈] ({SHORT_CHINESE_PARTS}) [)）\]】>〉]    # （动）反叛
           | (?<![^\s；;。.①-⑳]) ({CHINESE_PARTS}) [，,]                            # 助词，的
         ) (?=\s*+\S)""",
    re.VERBOSE,
)
# 通悦 names a 本字; 通过 and 同感 are words.
_UNQUOTED_LOAN = re.compile(
    rf"(?:通(?![过常知晓达行顺畅往告报用信道向宵俗融透彻路称共])"
    rf"|同(?![意样时一类等情伴辈党伙事学行盟乡感上问理]))([{HAN}])(?:[\s，,]++|(?=[(（])|$)"
)
_BEFORE_LOAN = re.compile(r"[；;](?=[通同][“\"「]|同.，)")
_QUOTATION = re.compile(  # 生气（人不知而不愠） or 生气 人不知而不愠《论语》
    rf"(?<![\s。：:(（“])(?P<gap>[\s。：:(（“]++)(?P<line>[{HAN}，、？！]{{4,}}+)[。”)）\s]*+"
    r"(?:[(（—-]*+(?P<source>《[^《》]++》)[)）]?)?$"
)
_CHINESE_NUMBERING = re.compile(r"^[(（]?[一二三四五六七八九十百零〇]++\s*+[、.．)）]\s*")
_SOURCE = re.compile(r"(?<![(（—-])[(（—-]*+(《[^《》]*+》[^《》()（）]{0,20})[)）]?$")
_COLUMNS = ["词性", "词义", "例句", "篇名", "词汇类型", "本字"]


def parse_title(text: str, *, above_header: bool) -> Entry | None:
    """Without a header under it, a title needs its number or reading to be told from a meaning."""
    text = tidy(text).lstrip("# ")
    found = _TITLE.fullmatch(_unnumbered(text))
    word = found["word"] if found else ""
    if not found or len(word) > _MAX_TITLE_LENGTH or is_part_of_speech(word) or is_label(word):
        return None
    numbered = text[0].isdigit() or _CHINESE_NUMBERING.match(text)
    if word in set(WordType) or not (above_header or _reading(found) or (numbered and len(word) == 1)):
        return None
    word_type = WordType(found["type"]) if found["type"] else None
    return Entry(word, (), _reading(found), "", Language.CLASSICAL, word_type)


def parse_chinese_line(text: str) -> Entry | None:
    """`踌躇 (chóu chú) 犹豫`: a Chinese word, modern or classical, explained in Chinese."""
    found = _LINE.fullmatch(_unnumbered(tidy(text))) if len(text) <= _MAX_LINE_LENGTH else None
    if not found or not has_chinese(meaning := found["meaning"]):
        return None
    entry = Entry(found["word"], (), _reading(found), language=Language.ZH)
    if label := _TYPE_LABEL.search(meaning):
        meaning = f"{meaning[: label.start()]} {meaning[label.end() :]}".strip(" ，,:：")
        word_type, original = WordType(label["type"]), label["original"] or ""
        entry = replace(entry, language=Language.CLASSICAL, word_type=word_type, original_char=original)
    meaning = _BEFORE_LOAN.sub("\n", _PART.sub(_bracketed_part, meaning))
    senses = refined(entry.word, split_senses(meaning))
    if not senses:
        return None
    return classified(replace(entry, definitions=senses, part_of_speech=parts_of_speech(senses)))


def opens_chinese_sense(text: str) -> bool:
    """Whether a line opens with a part of speech or a 本字, and so belongs to the word above."""
    text = strip_numbering(text)
    return bool(_PART.match(text) or loan_original(Sense(text)))


def classified(entry: Entry) -> Entry:
    """A single character with a 本字, a part of speech or a quotation is a classical word."""
    if len(entry.word) > 1 and not any(map(loan_original, entry.definitions)):
        return entry
    senses = tuple(_classical_sense(entry.word, sense) for sense in entry.definitions)
    entry = replace(entry, definitions=senses)
    originals = set(map(loan_original, senses))
    if len(originals) == 1 and (original := originals.pop()):
        return replace(
            entry,
            definitions=tuple(replace(sense, text=loan_meaning(sense) or sense.text) for sense in senses),
            phonetic=loan_reading(senses[0]) or entry.phonetic,
            language=Language.CLASSICAL,
            word_type=WordType.LOAN,
            original_char=original,
        )
    quoted = any(entry.word in example for example in entry.examples)
    classical = any(originals) or has_chinese(entry.part_of_speech) or quoted
    return replace(entry, language=Language.CLASSICAL) if classical else entry


def _classical_sense(word: str, sense: Sense) -> Sense:
    text, examples = sense.text, sense.examples
    if not loan_original(sense) and (loan := _UNQUOTED_LOAN.match(text)):
        text = f"{text[0]}“{loan[1]}”，{text[loan.end() :]}"
    found = _QUOTATION.search(text)
    if found and word in found["line"] and (found["source"] or found["gap"].strip()):
        source = f"（{found['source']}）" if found["source"] else ""
        text, examples = text[: found.start()], (found["line"] + source, *examples)
    return Sense(text.rstrip("。，"), sense.part_of_speech, examples)


def _bracketed_part(found: re.Match[str]) -> str:
    part = found[found.lastindex or 0]
    return f"【{'形容' if part == '形' else part.removesuffix('词')}词】"


def _reading(head: re.Match[str]) -> str:
    return (head["bracketed"] or head["bare"] or "").strip()


def _unnumbered(text: str) -> str:
    return _CHINESE_NUMBERING.sub("", strip_numbering(text))


def as_classical_table(rows: list[Row]) -> list[Row] | None:
    """A classical block typed with spaces has lost its blank cells; content puts them back."""
    texts = [" ".join(cells).strip() for _, cells in rows]
    for at, (text, below) in enumerate(pairwise(texts[:_TITLE_ROWS])):
        opens = _is_header(below) or (has_chinese(below[0]) and is_part_of_speech(below.split()[0]))
        if opens and parse_title(text, above_header=_is_header(below)):
            table = [
                (number, _cells(line, above_header=_is_header(following)))
                for (number, _), (line, following) in zip(rows, pairwise([*texts, ""]), strict=True)
            ]
            if not _is_header(below):
                table.insert(at + 1, (rows[at][0], list(_COLUMNS)))
            return table
    return None


def _is_header(text: str) -> bool:
    return text.startswith("词性") and is_header(text.split(), on_top=False)


def _cells(text: str, *, above_header: bool) -> list[str]:
    words = text.split()
    if _is_header(text):
        return list(_COLUMNS)
    if (
        is_label(text)
        or parse_title(text, above_header=above_header)
        or (above_header and text[:1].isdigit())
    ):
        return [text]
    part = words.pop(0) if is_part_of_speech(words[0]) or words[0] == "通假" else ""
    typed = next((at for at, word in enumerate(words) if word in set(WordType)), len(words))
    rest, labels = " ".join(words[:typed]), words[typed:]
    source = _SOURCE.search(rest)
    words = (rest[: source.start()] if source else rest).split()
    if source and not part and len(words) == 1:
        words.insert(0, "")
    meaning, example, name, *_ = *words, "", "", ""
    return [part, meaning, " ".join(words[1:]) if source else example, source[1] if source else name, *labels]
