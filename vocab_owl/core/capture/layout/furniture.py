"""Text that repeats in every record, such as a button's caption or a book's name, belongs to none."""

from collections import Counter
from itertools import pairwise

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.notation.examples import is_sentence
from vocab_owl.core.capture.notation.headers import hint, is_header
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.side_notes import is_unclosed
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.rows import NEARLY_ALL, Row, blank_columns
from vocab_owl.core.text import has_chinese, shorten

_SAMPLE = 100
_MIN_RECORDS = 3
_MAX_SHARED_LENGTH, _MAX_SHARERS = 100, 50  # characters, and rows
_UNUSED = "每条都有的「{}」没有用到"


def blank_row_labels(rows: list[Row], collector: Collector) -> None:
    """Google Translate opens every row with 英语, 中文, which would pass for a header."""
    sample = [cells for _, cells in rows[:_SAMPLE]]
    if len(sample) < 2:
        return
    named = (cell for cell in sample[0] if cell and hint(cell))
    labels = [cell for cell in named if sum(cell in cells for cells in sample) > len(sample) * NEARLY_ALL]
    rest = [cell for cell in sample[0] if cell and cell not in labels]
    if labels and len(rest) > 1 and not is_header(rest, on_top=True):
        collector.note(_UNUSED.format("」「".join(labels)))
        blank_columns(rows, {index for index, cell in enumerate(sample[0]) if cell in labels})


def blank_long_repeats(rows: list[Row], collector: Collector) -> None:
    """A paragraph merged down a whole column is no word's meaning, and would be parsed for each."""
    uses = Counter(cell for _, cells in rows for cell in cells if len(cell) > _MAX_SHARED_LENGTH)
    if repeated := {cell for cell, count in uses.items() if count > _MAX_SHARERS}:
        collector.note(_UNUSED.format(shorten(min(repeated), 16)))
        for _, cells in rows:
            cells[:] = ["" if cell in repeated else cell for cell in cells]


def without_repeated_lines(texts: list[tuple[int, str]], collector: Collector) -> list[tuple[int, str]]:
    """Drops 「加入生词本」 under each word. A word copied out again stays, as does a shared meaning."""
    sample = [text for _, text in texts[:_SAMPLE]]
    uses = Counter(text for above, text in pairwise(["", *sample]) if text != above)
    if max(uses.values(), default=0) < _MIN_RECORDS:
        return texts
    once = [text for text, count in uses.items() if count < _MIN_RECORDS]
    records = sum(bool((entry := parse_line(text)) and not is_sentence(entry.word)) for text in once)
    explained = any(map(has_chinese, once))
    furniture = [
        text
        for text, count in uses.items()
        if count >= records * NEARLY_ALL
        and min(count, records) >= _MIN_RECORDS
        and (explained or not has_chinese(text))
        and not (is_part_of_speech(text) or FIELD.match(text))
    ]
    if furniture:
        collector.note(_UNUSED.format("」「".join(furniture)))
    return [(number, text) for number, text in texts if text not in furniture]


def without_shared_ending(texts: list[str], collector: Collector) -> list[str]:
    """Drops the 「雅思核心」 that follows each meaning."""
    cuts = [text.rsplit(maxsplit=1) for text in texts[:_SAMPLE] if has_chinese(text)]
    endings = Counter(cut[1] for cut in cuts if len(cut) == 2 and _ends_a_meaning(cut[0]))
    for ending, count in endings.most_common(1):
        if count >= max(_MIN_RECORDS, len(cuts) * NEARLY_ALL) and not is_part_of_speech(ending):
            collector.note(_UNUSED.format(ending))
            return [text.removesuffix(ending).rstrip() or text for text in texts]
    return texts


def _ends_a_meaning(text: str) -> bool:
    return has_chinese(text.split()[-1]) and not (is_unclosed(text) or text.endswith(tuple("，,；;、")))
