"""Stage 1: a file's bytes become rows or lines."""
