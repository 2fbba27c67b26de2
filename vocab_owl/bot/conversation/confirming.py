"""Asking before a deletion. A yes holds for a few minutes, and only for what was described."""

from datetime import timedelta
from zlib import crc32

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button

CONFIRMATION_LIFE = timedelta(minutes=10)
ASKED_AGAIN = "隔了一阵，或者记录有变，我再问一遍。"


def ask(chat: Chat, at_stake: object) -> tuple[str, Button]:
    """The token for the button that agrees, and the button that declines.

    `at_stake` is a value that changes whenever the things to be deleted do.
    """
    serial = chat.state.pending_yes = chat.state.next_serial()
    token = f"{serial}.{int(chat.study.now.timestamp())}.{_digest(at_stake)}"
    return token, buttons.DECLINE.button("算了", serial)


def still_holds(chat: Chat, token: str, at_stake: object) -> bool:
    """Uses the question up. If this is False, ask it again."""
    serial, asked_at, digest, *_ = *token.split("."), "", ""
    chat.take_yes(serial)
    if not asked_at.isdecimal() or digest != _digest(at_stake):
        return False
    return abs(chat.study.now.timestamp() - int(asked_at)) <= CONFIRMATION_LIFE.total_seconds()


def _digest(value: object) -> str:
    return f"{crc32(repr(value).encode()):x}"
