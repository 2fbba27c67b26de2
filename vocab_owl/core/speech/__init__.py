"""British English spoken by a local Piper voice. Importing this loads nothing heavy."""

from vocab_owl.core.speech.model import fetch_model, has_model, install_model
from vocab_owl.core.speech.voice import as_mp3, can_say, installed, synthesise

__all__ = ["as_mp3", "can_say", "fetch_model", "has_model", "install_model", "installed", "synthesise"]
