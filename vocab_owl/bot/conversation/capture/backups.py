"""A JSON export of ours, sent in chat, is restored once the learner confirms."""

from pathlib import Path

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, Serial
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.uploads import SentFile

RESTORE = Action("restore", tuple[Serial])


def is_backup(file: SentFile) -> bool:
    return False

def offer(chat: Chat, file: SentFile) -> None:
    pass
