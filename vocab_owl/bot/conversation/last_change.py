"""「撤销」 takes back the last thing done, and nothing older."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.store.database import count_writes

UNDO_LIFE = timedelta(hours=1)


@contextmanager
def limiting_undo(chat: Chat) -> Iterator[None]:
    """Around an event. If that changes stored data and offers no undo of its own, there is none."""
    state, study = chat.state, chat.study
    if state.undo_at and study.now - state.undo_at > UNDO_LIFE:
        state.undo, state.undo_at = "", None
    writes = count_writes(study.db) if state.undo else 0
    yield
    if state.undo and not chat.offers_undo and count_writes(study.db) > writes:
        state.undo, state.undo_at = "", None
