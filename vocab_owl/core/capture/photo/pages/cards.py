"""An app's cards: each has a word, its meaning, and much else that is no entry."""

from itertools import pairwise, takewhile
from math import inf
from statistics import median

from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.photo.geometry.card_heads import PHRASE_SIZES, lone_head, stacked_heads
from vocab_owl.core.capture.photo.geometry.furniture import is_app_label
from vocab_owl.core.capture.photo.geometry.pairing import LEVEL, UNFINISHED, Item
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, PieceRow, in_rows, lines_apart, text_of
from vocab_owl.core.capture.photo.geometry.shared_lines import LINE_SPACING
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.lexicon.lexicon import Lexicon

MAX_BETWEEN = 4  # rows from a lone word to its meaning: phonetics, tabs, tags
OPTIONS, OPTIONS_APART = 4, 2.5  # a quiz card's answers, and the line heights between them
WRAPPED = 8  # characters' widths; a shorter line has not wrapped
INDENT, GAP, AFTER_PART = 2, 1.5, 3  # line heights: of a wrapped line, and between two pieces of one
HEADLINE = 1.08  # a card's word is this much larger than its meaning; a table's is not

Run = list[PagePiece]  # Chinese that belongs together, on one line or wrapped


def lone_card(pieces: list[PagePiece], lexicon: Lexicon) -> Item | None:
    """The entry of a screen that shows one word."""
    if not (head := lone_head(pieces)):
        return None
    rows = _rows_under(head, pieces, -inf, inf, inf)
    # Under a list's title come its words, and under a card's word comes what describes it.
    about = list(takewhile(lambda row: not _opens_with_word(row), rows))[:MAX_BETWEEN]
    marks = [piece for row in about for piece in row]
    fits = any(agrees(head.text, text_of(run), lexicon) for run in _runs(about))
    described = head.text.islower() and (fits or any(piece.opens_sense for piece in marks))
    if not described and not any(piece.kind is TokenKind.PHONETIC for piece in marks):
        return None
    item = _item(head, rows, lexicon)
    senses = [run for run in _runs(rows) if run[0].opens_sense]
    if len(senses) == OPTIONS and all(lines_apart(*pair) > OPTIONS_APART for pair in pairwise(senses)):
        item.meaning = []
    return item


def stacked_cards(pieces: list[PagePiece], lexicon: Lexicon) -> list[Item]:
    """Empty if the page is not made of cards."""
    stacks = stacked_heads(pieces)
    edges = [min(head.left - head.height for head in stack) for stack in stacks]
    cards = []
    for stack, (left, right) in zip(stacks, pairwise([*edges, inf]), strict=False):
        tops = [head.y - LEVEL * head.height for head in stack]
        tallest = max(below - above for above, below in pairwise(tops))
        for head, bottom in zip(stack, [*tops[1:], tops[-1] + tallest], strict=True):
            cards.append((head, _rows_under(head, pieces, left, right, bottom)))
    items = [_item(head, rows, lexicon) for head, rows in cards]
    if not _are_headlined(items):
        return []
    _fill_by_place(items, [rows for _, rows in cards])
    return items


def _fill_by_place(items: list[Item], cards: list[list[PieceRow]]) -> None:
    """Where the lexicon is no help, a meaning stands where the other cards have theirs."""
    places = [
        _place(next(p for p in item.meaning if p.is_chinese), item.word) for item in items if item.has_meaning
    ]
    for item, rows in zip(items, cards, strict=True):
        if not item.has_meaning and len(places) >= len(items) / 3:
            alike = (run for run in _runs(rows) if _place(run[0], item.word) in places)
            item.meaning += next(alike, [])


def _are_headlined(items: list[Item]) -> bool:
    sizes = [piece.size for item in items for piece in item.meaning if piece.is_chinese]
    return not sizes or median(item.word.size for item in items) > HEADLINE * median(sizes)


def _rows_under(
    head: PagePiece, pieces: list[PagePiece], left: float, right: float, bottom: float
) -> list[PieceRow]:
    top = head.y - LEVEL * head.height
    return in_rows(p for p in pieces if p is not head and top < p.y < bottom and left < p.left < right)


def _place(piece: PagePiece, head: PagePiece) -> tuple[bool, bool]:
    """Whether it is on the word's line, and whether it starts under the word."""
    return abs(piece.y - head.y) < LEVEL * head.height, piece.left < head.right


def _item(head: PagePiece, rows: list[PieceRow], lexicon: Lexicon) -> Item:
    sound = next((piece.text for row in rows for piece in row if piece.kind is TokenKind.PHONETIC), "")
    return Item(head, _meaning(head, rows, lexicon), _example(rows), phonetic=sound)


def _meaning(head: PagePiece, rows: list[PieceRow], lexicon: Lexicon) -> Run:
    """What opens with a part of speech, or else the first Chinese that the word can mean."""
    runs = _runs(rows)
    senses = [run for run in runs if run[0].opens_sense and any(piece.is_chinese for piece in run)]
    if not senses:
        return _part_of_speech(rows) + _fitting_runs(head, rows, runs, lexicon)
    # Other Chinese that starts a line below them is the heading of another section.
    start = senses[0][0]
    others = (run[0] for run in runs if not run[0].opens_sense and run[0].left < start.left + start.height)
    end = next((piece.y for piece in others if piece.y > start.y + start.height / 2), inf)
    return [piece for run in senses if run[0].y < end for piece in run]


def _fitting_runs(head: PagePiece, rows: list[PieceRow], runs: list[Run], lexicon: Lexicon) -> Run:
    """The first that the word can mean and, if that is numbered, the numbered ones below it."""
    first = next((run for run in runs if agrees(head.text, text_of(run), lexicon)), [])
    numbered = [row[1] for row in rows if row[0].kind is TokenKind.NUMBER and row[1:]]
    meaning = first[:]
    for run in runs:
        if first and first[0] in numbered and run[0] in numbered and run[0].y > first[0].y:
            meaning[-1].text += "；"
            meaning += run
    return meaning


def _part_of_speech(rows: list[PieceRow]) -> Run:
    return [piece for row in rows for piece in row if is_part_of_speech(piece.text)][:1]


def _runs(rows: list[PieceRow]) -> list[Run]:
    """Without labels, the translations of examples, and what explains another word."""
    runs: list[Run] = []
    for above, row in pairwise([[], *rows]):
        if above and _opens_with_word(row) and not (row[0].size < row[-1].size * PHRASE_SIZES[0]):
            continue
        translates = any(_is_example_or_note(piece) for piece in above + row)
        for piece in row:
            if piece.kind is not TokenKind.MEANING or is_app_label(piece):
                continue
            if runs and runs[-1][-1] in above + row and _continues(runs[-1], piece):
                runs[-1].append(piece)
            elif piece.opens_sense or (piece.is_chinese and not translates):
                runs.append([piece])
    return [run for run in runs if run[0].opens_sense or not run[-1].text.endswith("。")]


def _is_example_or_note(piece: PagePiece) -> bool:
    if piece.kind is TokenKind.ASIDE:
        return piece.right - piece.left > WRAPPED * piece.height
    return piece.kind is TokenKind.SENTENCE and piece.text[-1] in ".!?"


def _continues(run: Run, piece: PagePiece) -> bool:
    last = run[-1]
    if abs(piece.y - last.y) < LEVEL * piece.height:
        return piece.left - last.right < (AFTER_PART if is_part_of_speech(last.text) else GAP) * piece.height
    wrapped = last.text.endswith(UNFINISHED) or last.right - run[0].left > WRAPPED * last.size
    alike = PHRASE_SIZES[0] < piece.size / last.size or len(piece.text) < 3
    under = piece.left < run[0].left + INDENT * piece.height and lines_apart([last], [piece]) < LINE_SPACING
    return wrapped and alike and under and not piece.opens_sense


def _opens_with_word(row: PieceRow) -> bool:
    first = next((piece for piece in row if piece.kind is not TokenKind.NUMBER), row[0])
    return (
        first.kind is TokenKind.WORD
        and first.text.islower()
        and not is_part_of_speech(first.text)
        and len(first.text) > 2
    )


def _example(rows: list[PieceRow]) -> list[PagePiece]:
    """From the first sentence that has a capital to its full stop."""
    taken: list[PagePiece] = []
    for row in rows:
        english = [
            piece for piece in row if piece.kind in (TokenKind.SENTENCE, TokenKind.WORD, TokenKind.ASIDE)
        ]
        if taken and (not english or taken[-1].text[-1] in ".!?" or not taken[-1].text.isascii()):
            break
        opens = (
            p for p in english if (p.text[0].isupper() and p.kind is TokenKind.SENTENCE) or p.opens_example
        )
        taken += english if taken else list(opens)[:1]
    for piece in taken:
        piece.kind = TokenKind.SENTENCE
    return taken
