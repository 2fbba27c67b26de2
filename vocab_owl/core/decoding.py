"""Bytes into text, in the encodings that learners' files come in."""

import json
from contextlib import suppress
from typing import Any

from pydantic_core import from_json


def decode(data: bytes) -> str | None:
    """None if it is not text. The result never starts with a byte-order mark."""
    if b"\0" not in data:  # UTF-16 without a mark can be valid UTF-8 too
        with suppress(UnicodeDecodeError):
            return without_mark(data.decode())
    from charset_normalizer import from_bytes

    # Unrestricted, short GBK lists are misread; and phonetics look like noise to the default threshold.
    match = from_bytes(data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=5).best()
    return None if match is None else without_mark(str(match))


def without_mark(text: str) -> str:
    """Without the byte-order mark that Windows programs put first."""
    return text.lstrip("\ufeff")


def decode_json(data: bytes) -> Any:
    """Raises ValueError or RecursionError if it is not JSON."""
    with suppress(ValueError):
        return from_json(data)  # plain UTF-8 needs no second copy, which counts in a backup of 200 MB
    return json.loads(decode(data) or "")
