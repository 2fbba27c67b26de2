"""Words that came suspended from Anki, and bringing them back into reviews."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, Number
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, in_rows, lines, paragraphs
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.library import suspension

NAMES = ("暂停", "暂停的", "暂停的词", "suspended")
TURN = Action("suspended", tuple[Number])
RESUME = Action("unsuspend", tuple[Number, Number])  # the word, and the page that it is on
RESUME_ALL = Action("unsuspendall", tuple[str])

_PER_PAGE = 12


def turn(chat: Chat, data: str) -> None:
    (page,) = TURN.read(data)
    _show(chat, page)


def resume(chat: Chat, data: str) -> None:
    word_id, page = RESUME.read(data)
    suspension.resume(chat.study, word_id)
    _show(chat, page, "恢复了，到期就考。")


def resume_all(chat: Chat, _data: str) -> None:
    suspension.resume(chat.study, None)
    _show(chat, 0, "都恢复了，到期就考。")


def _show(chat: Chat, page: int, lead: str = "") -> None:
    total = suspension.count(chat.study)
    if not total:
        chat.redraw(lead or "没有暂停的词。", *footers.next_steps(chat))
        return
    pages = -(-total // _PER_PAGE)
    page = min(page, pages - 1)
    words = suspension.words(chat.study, page * _PER_PAGE, _PER_PAGE)
    listing = lines(*(f"{bold(word.entry.word)} {brief_meaning(word.entry, 30)}" for word in words))
    chat.redraw(
        paragraphs(lead, f"{bold('暂停的词')}：{total} 个，不进复习。点哪个恢复哪个。", listing),
        *in_rows([RESUME.button(f"恢复 {shorten(word.entry.word, 20)}", word.id, page) for word in words], 2),
        TURN.page_turners(page, pages),
        (RESUME_ALL.button("全部恢复"),),
    )
