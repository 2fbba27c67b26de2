"""Use cases of listening."""
