"""The trainer itself. Time and randomness are passed in, and nothing here knows about chat."""
