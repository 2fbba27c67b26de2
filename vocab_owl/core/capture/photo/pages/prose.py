"""Pages of running English, which hold a passage and no list."""

import re
from itertools import pairwise

from vocab_owl.core.capture.notation.phonetics import has_ipa
from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.table_rows import Lines, is_full, text_columns

MIN_WORDS = 18  # of a paragraph; fewer are one example or definition
MIN_SHARE = 0.6  # of the page's English
MIN_GRAMMAR = 0.12  # the share of words such as `the` and `of`
MAX_HEADED = 0.2  # the share of a paragraph's lines that may open like an entry
LINE_SPACING = 2.2  # line heights, which allows double spacing

_WORD = re.compile(r"[A-Za-z]+(?:['’][a-z]+)?")
_HEADED = re.compile(
    r"""(?:\d+[.)]?[ ])?[\w'-]+(?:[ ][\w'-]+){0,2}[ ]?  # a word or a short phrase, perhaps numbered, then
    (?:[:=/\[]|[-–—][ ]|\(?(?:[nv]|adj|adv)[.)])        # erode: to wear, erode - to wear, erode (v.) to wear
    """,
    re.VERBOSE,
)
_SENTENCES_MEET = re.compile(r"[a-z\d)]{2}[.!?][\"”’']? ?[\"“‘']?[A-Z]")


def passage_of(boxes: list[Box]) -> str:
    """Empty unless most of the page's English is in paragraphs."""
    words = _words(" ".join(box.text for box in boxes))
    if sum(word in GRAMMAR_WORDS for word in words) <= MIN_GRAMMAR * len(words):
        return ""
    blocks = [block for column in text_columns(boxes) for block in _blocks(column)]
    paragraphs = list(filter(_is_paragraph, blocks))
    lines = [line for paragraph in paragraphs for line in paragraph]
    # In a column of examples or definitions, each sentence starts a line.
    runs_on = len(blocks) == 1 or any(_SENTENCES_MEET.search(line) for line in lines)
    if not runs_on or len(_words(" ".join(lines))) < MIN_SHARE * len(words):
        return ""
    texts = (_unwrapped(block) for block in blocks if block in paragraphs or block[-1].endswith("."))
    return "\n\n".join(texts)


def _blocks(column: Lines) -> list[list[str]]:
    """Runs of lines, each of which wrapped into the next."""
    blocks = [[column[0].text]]
    for above, line in pairwise(column):
        if is_full(above, column) and line.y - above.y < LINE_SPACING * line.height:
            blocks[-1].append(line.text)
        else:
            blocks.append([line.text])
    return blocks


def _is_paragraph(lines: list[str]) -> bool:
    text = " ".join(lines)
    headed = sum(bool(_HEADED.match(line)) or has_ipa(line) for line in lines)
    return len(_words(text)) >= MIN_WORDS and "." in text and headed <= MAX_HEADED * len(lines)


def _unwrapped(lines: list[str]) -> str:
    return re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", "\n".join(lines)).replace("\n", " ")


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
