"""A word spoken in British English by a local Piper voice. Importing this loads nothing heavy."""

from vocab_owl.core.speech.model import fetch_model, has_model
from vocab_owl.core.speech.voice import installed, synthesise

__all__ = ["fetch_model", "has_model", "installed", "synthesise"]
