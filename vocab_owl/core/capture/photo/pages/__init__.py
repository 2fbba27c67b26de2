"""A reader for each kind of page."""
