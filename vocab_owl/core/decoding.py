"""Bytes into text, in the encodings that learners' files come in."""

from charset_normalizer import from_bytes


def decode(data: bytes) -> str | None:
    # Unrestricted, short GBK lists are misread; and phonetics look like noise to the default threshold.
    match = from_bytes(data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=5).best()
    return None if match is None else str(match)
