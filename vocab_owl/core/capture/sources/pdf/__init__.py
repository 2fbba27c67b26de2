"""Reads a word list or a passage from a PDF."""

from vocab_owl.core.capture.sources.pdf.reader import Progress, read_some

__all__ = ["Progress", "read_some"]
