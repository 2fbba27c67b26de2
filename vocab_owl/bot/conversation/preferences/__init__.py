"""The first screen, the settings, and being forgotten."""
