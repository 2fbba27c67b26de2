"""Logging that shows neither the token nor a learner's text."""

import logging
import traceback
from typing import Any


class _Discreet(logging.Formatter):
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


def configure(token: str, level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("vocab_owl").setLevel(level)
