"""The buttons of listening."""

from zlib import crc32

from vocab_owl.bot.conversation.buttons import Action, Serial

HEAR_AGAIN = Action("hear", tuple[Serial, bool])  # the question, and whether slowly
BY_EYE = Action("byeye", tuple[Serial])
DICTATE_LIST = Action("dictate", tuple[Serial, bool])  # the list's tag, and whether only its misses


def tag_of(name: str) -> str:
    """Stands for a list's name, which may be too long for a button."""
    return f"{crc32(name.encode()):x}"
