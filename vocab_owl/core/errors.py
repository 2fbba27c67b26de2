"""Failures that a person caused and can mend."""


class OwlError(Exception):
    """Its message is one plain line that names the cause, fit to show as it is."""
