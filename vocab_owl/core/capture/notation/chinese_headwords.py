"""Chinese headwords: the title `62. 错 (cuò)` of a classical table, and lines typed under it."""

import re
from itertools import pairwise

from vocab_owl.core.capture.layout.headers import is_header, is_label
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.sources.text_rows import Row
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, WordType

_TONES = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"
_PINYIN = rf"[a-zɡü{_TONES}][a-zɡü{_TONES}\d\s/,，、;；]*"
_HEAD = rf"([{HAN}]{{1,8}})\s*(?:[(（\[]\s*({_PINYIN})[)）\]]|((?=[a-z]*[{_TONES}]){_PINYIN}))?"
_TITLE = re.compile(rf"[【「]?{_HEAD}[】」]?\s*(?:[(（【]?(实词|虚词|通假字)[)）】]?)?")
_LINE = re.compile(rf"{_HEAD}(?:\s*[:：—=-]+\s*|\s+|(?<=[)）\] ]))(.+)")
_CHINESE_NUMBERING = re.compile(r"^[(（]?[一二三四五六七八九十百零〇]+\s*[、.．)）]\s*")
_SOURCE = re.compile(r"[(（—-]*(《.*》)[)）]?$")
_COLUMNS = ["词性", "词义", "例句", "篇名", "词汇类型", "本字"]


def parse_title(text: str, *, above_header: bool) -> Entry | None:
    """Without a header under it, a title needs its number or reading to be told from a meaning."""
    text = entry_line.tidy(text).lstrip("# ")
    bare = _CHINESE_NUMBERING.sub("", entry_line.strip_numbering(text))
    found = _TITLE.fullmatch(bare)
    if not found or len(found[1]) > 4 or entry_line.is_part_of_speech(found[1]) or is_label(found[1]):
        return None
    reading = (found[2] or found[3] or "").strip()
    numbered = text[0].isdigit() or _CHINESE_NUMBERING.match(text)
    if found[1] in set(WordType) or not (above_header or reading or (numbered and len(found[1]) == 1)):
        return None
    return Entry(found[1], (), reading, "", Language.CLASSICAL, WordType(found[4]) if found[4] else None)


def parse_chinese_line(text: str) -> Entry | None:
    """`踌躇 (chóu chú) 犹豫`: a Chinese word explained in Chinese."""
    found = _LINE.fullmatch(entry_line.strip_numbering(text))
    if not found or not has_chinese(found[4]):
        return None
    senses = entry_line.split_senses(found[4])
    return Entry(
        found[1],
        senses,
        (found[2] or found[3] or "").strip(),
        entry_line.parts_of_speech(senses),
        Language.ZH,
    )


def as_classical_table(rows: list[Row]) -> list[Row] | None:
    """A classical block typed with spaces has lost its blank cells; content puts them back."""
    texts = [" ".join(cells).strip() for _, cells in rows]
    for at, (text, below) in enumerate(pairwise(texts[:6])):
        opens = _is_header(below) or (
            has_chinese(below[0]) and entry_line.is_part_of_speech(below.split()[0])
        )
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
    part = words.pop(0) if entry_line.is_part_of_speech(words[0]) or words[0] == "通假" else ""
    typed = next((at for at, word in enumerate(words) if word in set(WordType)), len(words))
    rest, labels = " ".join(words[:typed]), words[typed:]
    source = _SOURCE.search(rest)
    words = (rest[: source.start()] if source else rest).split()
    if source and not part and len(words) == 1:
        words.insert(0, "")
    meaning, example, name, *_ = *words, "", "", ""
    return [part, meaning, " ".join(words[1:]) if source else example, source[1] if source else name, *labels]
