"""Finds rows, columns and pairs from where the text lies."""
