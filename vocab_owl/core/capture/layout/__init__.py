"""Stage 2: rows and lines become records."""
