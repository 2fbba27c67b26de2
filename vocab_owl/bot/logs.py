"""Logging that shows neither the token nor a learner's text."""

import logging
import traceback
from typing import Any

REPEAT_SECONDS = 60


class _SecretHidingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the full text
        text = super().format(record)
        return text.replace(self._secret, "<token>") if self._secret else text

    def formatException(self, exc_info: Any) -> str:
        # An exception's message may quote what the learner wrote; its frames and type cannot.
        kind, _, trace = exc_info
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__name__", "")


class _OncePerMinute(logging.Filter):
    """In an outage, every waiting chat would give the same warning every few seconds."""

    def __init__(self) -> None:
        super().__init__()
        self._since = 0.0
        self._said: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        if abs(record.created - self._since) > REPEAT_SECONDS:
            self._since, self._said = record.created, set()
        is_new = record.getMessage() not in self._said
        self._said.add(record.getMessage())
        return is_new


def configure(token: str, level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_SecretHidingFormatter(token))
    handler.addFilter(_OncePerMinute())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("vocab_owl").setLevel(level)
