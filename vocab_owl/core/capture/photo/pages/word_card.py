"""An app's card for one word: the word in large type, its meaning, and much else that is no entry."""

from itertools import pairwise, takewhile
from statistics import median

from vocab_owl.core.capture.photo.geometry.fragments import Kind, Piece, Row, in_rows, lines_apart
from vocab_owl.core.capture.photo.geometry.furniture import is_app_label
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.capture.photo.geometry.shared_lines import LINE_SPACING

LARGER = 1.25  # than any other word
MOST_BETWEEN = 4  # rows from the word to its meaning: phonetics, tabs, tags
OPTIONS, OPTIONS_APART = 4, 2.5  # a quiz card's answers, and the line heights between them
WRAPPED = 0.6  # of the widest line


def card_of(pieces: list[Piece]) -> Item | None:
    words = [piece for piece in pieces if piece.kind is Kind.WORD and len(piece.text) > 2]
    if not words:
        return None
    head = max(words, key=lambda word: word.size)
    rivals = [piece for piece in words if piece.text != head.text]
    text = [piece for piece in pieces if piece.kind in (Kind.MEANING, Kind.SENTENCE)]
    if any(LARGER * rival.size > head.size for rival in rivals):
        return None
    if not text or LARGER * median(piece.size for piece in text) > head.size:
        return None
    rows = in_rows(p for p in pieces if p.y > head.y - head.height / 2 and p is not head)
    # Under a list's title come its words, and under a card's word comes what describes it.
    about = list(takewhile(lambda row: not _opens_with_word(row), rows))[:MOST_BETWEEN]
    sound = next((piece for row in about for piece in row if piece.kind is Kind.PHONETIC), None)
    if not sound and not (head.text.islower() and any(piece.opens_sense for row in about for piece in row)):
        return None
    example = [piece for row in _example_rows(rows) for piece in row]
    return Item(head, _meaning(rows), example, marked=True, phonetic=sound.text if sound else "")


def _opens_with_word(row: Row) -> bool:
    first = next((piece for piece in row if piece.kind is not Kind.NUMBER), row[0])
    return first.kind is Kind.WORD and first.text.islower() and len(first.text) > 2


def _meaning(rows: list[Row]) -> list[Piece]:
    """The lines that open with a part of speech or a number, and those that they wrap into."""
    width = max(row[-1].right - row[0].left for row in rows)
    lines: list[Row] = []
    for above, row in pairwise([[], *rows]):
        line = [piece for piece in row if piece.kind is Kind.MEANING and not is_app_label(piece)]
        if not line or _opens_with_word(row) or row[0].kind is Kind.SENTENCE:
            continue
        follows = bool(lines) and lines[-1][0] in above
        wraps = follows and above[-1].right - above[0].left > WRAPPED * width
        awaited = bool(lines) and not any(piece.is_chinese for piece in lines[-1])
        if opening := next((piece for piece in line if piece.opens_sense), None):
            lines.append(line[line.index(opening) :])
        elif (wraps and lines_apart(above, row) < LINE_SPACING) or awaited:
            lines.append(line)
        elif lines and row[0].kind is Kind.NUMBER:
            lines[-1][-1].text += "；"
            lines.append(line)
        elif lines and above[-1].kind is not Kind.SENTENCE:  # the next section's heading
            break
    if len(lines) == OPTIONS and all(lines_apart(*pair) > OPTIONS_APART for pair in pairwise(lines)):
        return []
    return [piece for line in lines or _plain_meaning(rows) for piece in line]


def _plain_meaning(rows: list[Row]) -> list[Row]:
    """Without a part of speech, it is the Chinese that stands right under the phonetic."""
    return [
        row
        for above, row in pairwise(rows[:MOST_BETWEEN])
        if above[0].kind is Kind.PHONETIC and len(row) == 1 and lines_apart(above, row) < OPTIONS_APART
        if row[0].is_chinese and not is_app_label(row[0])
    ]


def _example_rows(rows: list[Row]) -> list[Row]:
    """From the first sentence that has a capital to its full stop."""
    taken: list[Row] = []
    for row in rows:
        english = [piece for piece in row if piece.kind in (Kind.SENTENCE, Kind.WORD)]
        if taken and (not english or taken[-1][-1].text[-1] in ".!?"):
            break
        if taken or (english and english[0].kind is Kind.SENTENCE and english[0].text[0].isupper()):
            taken.append(english)
    for piece in (piece for row in taken for piece in row):
        piece.kind = Kind.SENTENCE
    return taken
