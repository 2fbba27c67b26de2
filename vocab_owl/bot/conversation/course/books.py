"""/book: what feeds the day's words."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, in_rows, lines
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.planning import course

_COURSE = "内置课程"


def command(chat: Chat, argument: str) -> None:
    books = course.books(chat.study)
    choices: list[str | None] = [None, *books]
    by_name = {name: book for place, book in enumerate(choices) for name in (f"#{place}", book or _COURSE)}
    if argument.strip() in by_name:
        book = by_name[argument.strip()]
        course.choose_book(chat.study, book)
        chat.say(f"换成{_title(book)}了，{when_it_starts(chat)}。", *footers.next_steps(chat))
        return
    current = chat.study.learner.book
    buttons = [
        go(
            f"{'✓ ' if book == current else ''}{_title(book)}{f' 剩 {books[book]}' if book else ''}",
            f"book #{place}",
        )
        for place, book in enumerate(choices[:30])
    ]
    hint = "每天的新词从哪本来？" if books else "没有别的词书可背。发我一份 50 个词以上的词表，就能存成一本。"
    chat.say(
        lines(f"现在背的是{_title(current)}。", hint), *in_rows(buttons, 1), (go("录入词表", "capture"),)
    )


def when_it_starts(chat: Chat) -> str:
    day = days.current_day(chat.study)
    return "明天起新词从它来" if day and day.words_pushed else "今天的新词就从它来"


def _title(book: str | None) -> str:
    return f"《{shorten(book, 24)}》" if book else _COURSE
