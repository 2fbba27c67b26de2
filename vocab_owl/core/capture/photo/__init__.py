"""Reads a word list from a photo or a screenshot."""

from vocab_owl.core.capture.photo.images import image_suffix
from vocab_owl.core.capture.photo.reader import read_photo

__all__ = ["image_suffix", "read_photo"]
