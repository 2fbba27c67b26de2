"""/book: what feeds the day's words."""

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.course import topics
from vocab_owl.bot.conversation.replies import ButtonRow, go, in_rows, lines
from vocab_owl.core.lexicon.topics import named_in
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.planning import course

_COURSE = "内置课程"
_MAX_BOOKS_OFFERED = 30


def command(chat: Chat, argument: str) -> None:
    books = course.books(chat.study)
    choices: list[str | None] = [None, *books]
    by_name = {name: book for place, book in enumerate(choices) for name in (f"#{place}", book or _COURSE)}
    if argument.strip() in by_name:
        course.choose_book(chat.study, by_name[argument.strip()])
        _confirm(chat)
        return
    if topic := named_in(argument):
        topics.show(chat, topic)
        return
    current = course.source_name(chat.study)
    buttons = [
        go(
            f"{'✓ ' if book == current else ''}{_title(book)}{f' 剩 {books[book]}' if book else ''}",
            f"book #{place}",
        )
        for place, book in enumerate(choices[:_MAX_BOOKS_OFFERED])
    ]
    hint = "" if books else "发我一份 50 个词以上的词表，也能存成一本。"
    chat.say(
        lines(f"现在背的是{_plan(chat)}。每天的新词从哪本词书、哪个话题来？", hint),
        *in_rows(buttons, 1),
        *topics.menu(chat),
        _sharing_row(chat),
        (go("我的词表", "lists"), go("录入词表", "capture")),
    )


def study_topic(chat: Chat, data: str) -> None:
    key, shared = buttons.STUDY_TOPIC.read(data)
    course.choose_topic(chat.study, topics.by_key(key))
    course.share_day(chat.study, shared)
    _confirm(chat)


def share(chat: Chat, data: str) -> None:
    (shared,) = buttons.SHARE_DAY.read(data)
    if course.source_name(chat.study) is None:
        raise StaleButtonError
    course.share_day(chat.study, shared)
    _confirm(chat)


def when_it_starts(chat: Chat) -> str:
    day = days.current_day(chat.study)
    return "明天起新词从它来" if day and day.words_pushed else "今天的新词就从它来"


def _confirm(chat: Chat) -> None:
    chat.say(f"换成{_plan(chat)}了，{when_it_starts(chat)}。", _sharing_row(chat), *footers.next_steps(chat))


def _plan(chat: Chat) -> str:
    title = _title(course.source_name(chat.study))
    return f"{title}和{_COURSE}各一半" if chat.study.learner.shares_day else title


def _sharing_row(chat: Chat) -> ButtonRow:
    name = course.source_name(chat.study)
    if name is None:
        return ()
    shared = chat.study.learner.shares_day
    return (
        buttons.SHARE_DAY.button(f"只背{_title(name)}", 0)
        if shared
        else buttons.SHARE_DAY.button("和课程各一半", 1),
    )


def _title(book: str | None) -> str:
    return f"《{shorten(book, 24)}》" if book else _COURSE
