"""The English in a document or a photo."""

from pathlib import PurePath

from vocab_owl.core.capture import reading
from vocab_owl.core.decoding import decode
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import storable

_PLAIN_SUFFIXES = ("", ".txt", ".text", ".md")


def english_in(data: bytes, name: str, lexicon: Lexicon) -> str:
    """Plain text is taken whole, however short. No vision model reads a photo: it would mend the spelling."""
    text = decode(data) if PurePath(name).suffix.lower() in _PLAIN_SUFFIXES else None
    if text is not None and "\0" not in text:
        return storable(text)
    if passage := reading.from_file(data, name, lexicon, None).passage:
        return passage
    raise OwlError(f"「{name}」里没读到成段的英文。把文字直接贴给我，或者存成 .txt。")
