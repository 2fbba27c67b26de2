"""Finds the headwords of an app's cards by their type and their place, whatever else the screen holds."""

from itertools import pairwise
from statistics import median

from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, aligned, in_rows, line_height
from vocab_owl.core.lexicon.frequency import ranks

# Sizes of type, against the headwords'.
MAX_SIZE_BESIDE_LONE_WORD = 0.8  # on a card for one word, all else is smaller than this
WORD_SIZES = (0.8, 1.35)  # how far the measure of one word may be off
PHRASE_SIZES = (0.88, 1.15)  # a longer text is measured better

MIN_PITCH = 1.9  # line heights from one card's word to the next
WRAP_SPACING = 1.3  # line heights
CAPITAL_WEIGHT = 0.4  # menus and buttons have capitals, and headwords seldom do
MAX_CARDS = 150  # a page with more loose words is a dense list, and comparing them all would be slow
MAX_HEAD_WORDS = 5


def lone_head(pieces: list[PagePiece]) -> PagePiece | None:
    """The word that is set much larger than all else."""
    words = [piece for piece in pieces if piece.kind is TokenKind.WORD and len(piece.text) > 2]
    sizes = [piece.size for piece in pieces if piece.kind in (TokenKind.MEANING, TokenKind.SENTENCE)]
    head = max(
        words, key=lambda word: (word.text.islower() or word.text.lower() in ranks(), word.size), default=None
    )
    if not head or not sizes:
        return None
    rivals = [
        word.size for word in words if word.text != head.text and (word.y > head.y or word.text.islower())
    ]
    return head if max([*rivals, median(sizes)]) < MAX_SIZE_BESIDE_LONE_WORD * head.size else None


def stacked_heads(pieces: list[PagePiece]) -> list[list[PagePiece]]:
    """Each stack of cards from the left, as its headwords from the top."""
    words = _free_words(pieces)
    plain = [word for word in words if word.text.lower() in ranks() and not is_part_of_speech(word.text)]
    if len(plain) > MAX_CARDS:
        return []
    stacks = [_like(seed, plain) for seed in plain]
    found: list[list[PagePiece]] = []
    for stack in sorted(stacks, key=_weight, reverse=True):
        first = found[0] if found else stack
        similar = _sized(_size(stack), _size(first), PHRASE_SIZES) and _is_lower(stack) == _is_lower(first)
        taken = any(aligned(word, other[0]) for word in stack for other in found)
        if len(stack) > 1 and similar and not taken:
            found.append(stack)
    found = [_members(stack, words) for stack in sorted(found, key=lambda stack: stack[0].left)]
    gaps = [below.y - above.y for stack in found for above, below in pairwise(stack)]
    return found if gaps and median(gaps) > MIN_PITCH * line_height(found[0]) else []


def _free_words(pieces: list[PagePiece]) -> list[PagePiece]:
    """Those that neither follow other text on their line nor end a sentence from the line above."""
    rows = in_rows(piece for piece in pieces if piece.kind is not TokenKind.NUMBER)
    free = []
    for above, row in pairwise([[], *rows]):
        for before, word in zip([None, *row], row, strict=False):
            follows = before is not None and word.left - before.right < word.height
            if (
                word.kind is TokenKind.WORD
                and not follows
                and not any(_wraps_into(line, word) for line in above)
            ):
                free.append(word)
    return [word for word in free if len(word.text) > 1 and len(word.text.split()) <= MAX_HEAD_WORDS]


def _wraps_into(line: PagePiece, word: PagePiece) -> bool:
    unfinished = line.kind is TokenKind.SENTENCE and line.text[-1] not in ".!?"
    return unfinished and word.y - line.y < WRAP_SPACING * line.height


def _like(seed: PagePiece, words: list[PagePiece]) -> list[PagePiece]:
    return [
        word
        for word in words
        if aligned(seed, word)
        and _sized(word.size, seed.size, WORD_SIZES)
        and word.text.islower() == seed.text.islower()
    ]


def _members(stack: list[PagePiece], words: list[PagePiece]) -> list[PagePiece]:
    """With the phrases, names and rare words that are set alike, but not titles above or tabs below."""
    size = _size(stack)

    def belongs(word: PagePiece) -> bool:
        lower = word.text.islower()
        in_line = sum(aligned(word, other) for other in stack) > len(stack) / 2
        alike = _sized(word.size, size, WORD_SIZES if lower and word.text.isalpha() else PHRASE_SIZES)
        return in_line and alike and (lower or stack[0].y < word.y < stack[-1].y)

    return [word for word in words if word in stack or belongs(word)]


def _weight(stack: list[PagePiece]) -> float:
    """Size counts for much: a card has one headword, and may have several small tags."""
    return len(stack) * _size(stack) ** 3 * (1 if _is_lower(stack) else CAPITAL_WEIGHT)


def _is_lower(stack: list[PagePiece]) -> bool:
    return stack[0].text.islower()


def _size(stack: list[PagePiece]) -> float:
    return median(word.size for word in stack)


def _sized(size: float, usual: float, limits: tuple[float, float]) -> bool:
    return limits[0] < size / usual < limits[1]
