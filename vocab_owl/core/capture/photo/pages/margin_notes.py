"""A word pencilled in beside a list, with its meaning under it, is an entry of its own."""

from vocab_owl.core.capture.notation.tokens import scan, shape_of
from vocab_owl.core.capture.photo.geometry.boxes import Box

MAX_DROP = 1.8  # line heights from the word to its meaning
MAX_NOTE_WORDS = 3


def margin_notes(boxes: list[Box]) -> dict[Box, Box]:
    """Each lone word that has a lone meaning right under it."""
    shapes = {box: shape_of(scan(box.text, on_page=True)) for box in boxes}
    words = [box for box in boxes if shapes[box] == "W" and _is_jotted(box.text.strip())]
    meanings = [box for box in boxes if shapes[box] == "C" and not box.text.endswith("。")]
    return {word: meaning for word in words for meaning in meanings if _is_under(meaning, word)}


def _is_jotted(word: str) -> bool:
    """A menu's captions have capitals, and the end of an example has a full stop."""
    return word.islower() and word[-1].isalpha() and len(word) > 2 and len(word.split()) <= MAX_NOTE_WORDS


def _is_under(box: Box, word: Box) -> bool:
    is_next_line = word.height / 2 < box.y - word.y < MAX_DROP * word.height
    return is_next_line and box.left < word.right and word.left < box.right
