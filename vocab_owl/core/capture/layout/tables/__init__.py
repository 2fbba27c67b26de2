"""A list that is written in columns."""
