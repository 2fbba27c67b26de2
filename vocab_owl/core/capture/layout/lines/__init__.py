"""A list that is written as lines."""
