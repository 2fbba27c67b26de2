"""Stage 3, shared by every source: a record's text becomes an entry."""
