"""Work on a whole draft. It runs outside the transaction, and in a worker when the draft is large."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.packed_draft import Packed
from vocab_owl.core.trainer.library import comparing, drafts
from vocab_owl.core.trainer.library.comparing import Holdings

T = TypeVar("T")


def revised(chat: Chat, key: str, change: Callable[[Packed], Packed], *, adds_many: bool = False) -> Packed:
    """The open draft after `change`, counted and ready to store."""

    def gather() -> Callable[[], Packed]:
        packed = drafts.packed(chat.study)
        return _job(chat, partial(change, packed), heavy=adds_many or packed.is_large)

    changed = chat.slowly_after(("revise", key), gather)
    return against_held(chat, key, comparing.tallied, lambda: changed)


def against_held(
    chat: Chat, key: str, work: Callable[[Packed, Holdings], T], draft: Callable[[], Packed]
) -> T:
    """`work` on a draft and the learner's words. The draft is fetched once, and not on every replay."""

    def gather() -> Callable[[], T]:
        packed = draft()
        return _job(chat, comparing.job(chat.study, work, packed), heavy=packed.is_large)

    return chat.slowly_after(("compare", key), gather)


def _job(chat: Chat, work: Callable[[], T], *, heavy: bool) -> Callable[[], T]:
    return partial(chat.tools.file_worker, work) if heavy else work
