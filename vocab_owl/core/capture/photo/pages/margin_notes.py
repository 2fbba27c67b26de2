"""A word pencilled in beside a list, with its meaning under it, is an entry of its own."""

import re

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.text import HAN

MAX_DROP = 1.8  # line heights from the word to its meaning

_WORD = re.compile(r"[a-z]{3,}(?:[ -][a-z]+){0,2}")
_MEANING = re.compile(rf"(?:[a-z]{{1,4}}\. ?)?[{HAN}][{HAN}，,；;、 ]*")


def margin_notes(boxes: list[Box]) -> dict[Box, Box]:
    """Each lone word that has a lone meaning right under it."""
    words = [box for box in boxes if _WORD.fullmatch(box.text.strip())]
    meanings = [box for box in boxes if _MEANING.fullmatch(box.text.strip())]
    return {word: meaning for word in words for meaning in meanings if _is_under(meaning, word)}


def _is_under(box: Box, word: Box) -> bool:
    is_next_line = word.height / 2 < box.y - word.y < MAX_DROP * word.height
    return is_next_line and box.left < word.right and word.left < box.right
