"""Reads a word list or a passage from a PDF."""

from vocab_owl.core.capture.sources.pdf.reader import PdfProgress, read_some

__all__ = ["PdfProgress", "read_some"]
