"""What a learner sent as one thing and Telegram delivers as several: an album, or a long paste."""

from collections.abc import Sequence
from itertools import pairwise

from vocab_owl.bot.telegram.rendering import MAX_TEXT_LENGTH, utf16_length
from vocab_owl.bot.telegram.updates import Arrival

MAX_TEXT_PARTS = 16
_MAX_SECONDS_BETWEEN_PARTS = 5
_MAX_TRIMMED_LENGTH = 16  # room for the white space that a client drops where it cuts


def may_go_on(parts: Sequence[Arrival]) -> bool:
    """Neither has an end marker. Clients cut a paste at a break in the second half of a full message."""
    last = parts[-1]
    return bool(last.album) or (len(parts) < MAX_TEXT_PARTS and _length(last) >= MAX_TEXT_LENGTH // 2)


def continues(last: Arrival, following: Arrival) -> bool:
    if last.album:
        return following.album == last.album
    return (
        following.text is not None
        and following.sent_at - last.sent_at <= _MAX_SECONDS_BETWEEN_PARTS
        # What would have fitted in one message was sent as two on purpose.
        and _length(last) + _length(following) > MAX_TEXT_LENGTH - _MAX_TRIMMED_LENGTH
    )


def text_of(parts: Sequence[Arrival]) -> str:
    """A full part was cut wherever the limit fell, and any other at a break."""
    text = parts[0].text or ""
    for last, following in pairwise(parts):
        is_full = MAX_TEXT_LENGTH in (_length(last), len(last.text or ""))
        text += ("" if is_full else "\n") + (following.text or "")
    return text


def _length(part: Arrival) -> int:
    return utf16_length(part.text or "")
