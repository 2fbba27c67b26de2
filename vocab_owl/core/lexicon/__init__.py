"""The built-in word bank and the dictionaries."""
