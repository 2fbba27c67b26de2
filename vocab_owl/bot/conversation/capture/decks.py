"""Choosing among the decks of an Anki file."""

from dataclasses import replace
from typing import Literal

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.buttons import Action, Number, Serial, StaleButtonError
from vocab_owl.bot.conversation.capture import mending, preview
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, lines
from vocab_owl.core.draft import Choice, Table
from vocab_owl.core.packed_draft import DraftSource
from vocab_owl.core.text import shorten

CHOOSE = Action("deck", tuple[Serial, Number, Literal["add", "drop", "only"]])  # a source, and its deck

_DECKS_PER_PAGE = 8


def turn(chat: Chat, data: str) -> None:
    serial, page = preview.SHOW_DECKS.read(data)
    _show(chat, _source(chat, serial), page)


def choose(chat: Chat, data: str) -> None:
    serial, place, change = CHOOSE.read(data)
    source = _source(chat, serial)
    decks = list(source.decks)
    if place >= len(decks):
        raise StaleButtonError
    choices = {
        table.name: replace(
            source.choices.get(table.name, Choice()), left_out=change == "drop" or table.deck != decks[place]
        )
        for table in source.tables
        if change == "only" or table.deck == decks[place]
    }
    mending.read_with(chat, source, choices)
    if change == "only":
        preview.show(chat, f"只要「{decks[place]}」。")
    else:
        chat.state.preview = chat.state.next_serial()  # the last preview's 确认 was for other words
        _show(chat, _source(chat, serial), place // _DECKS_PER_PAGE)


def _show(chat: Chat, source: DraftSource, page: int) -> None:
    rows = [_row(source, place, tables) for place, tables in enumerate(source.decks.values())]
    pages = -(-len(rows) // _DECKS_PER_PAGE)
    page = min(page, pages - 1)
    chat.redraw(
        lines("要哪些牌组？打 ✓ 的会存，点名字切换。", "点了我就重读，对这份做过的修改会作废。"),
        *rows[page * _DECKS_PER_PAGE :][:_DECKS_PER_PAGE],
        preview.SHOW_DECKS.page_turners(page, pages, source.serial),
        (buttons.PREVIEW_PAGE.button("选好了，看预览", chat.state.preview, 0),),
    )


def _row(source: DraftSource, place: int, tables: list[Table]) -> ButtonRow:
    is_read = not all(table.taken.left_out for table in tables)
    name, notes = shorten(tables[0].deck, 20), sum(table.rows for table in tables)
    mark, change = ("✓ ", "drop") if is_read else ("", "add")
    return (
        CHOOSE.button(f"{mark}{name}（{notes}）", source.serial, place, change),
        CHOOSE.button(f"只要 {name}", source.serial, place, "only"),
    )


def _source(chat: Chat, serial: str) -> DraftSource:
    for source in preview.named(chat, str(chat.state.preview)).outline.sources:
        if str(source.serial) == serial and source.decks:
            return source
    raise StaleButtonError
