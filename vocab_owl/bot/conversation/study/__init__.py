"""The day's words, the morning push and the statistics."""
