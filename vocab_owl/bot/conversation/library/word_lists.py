"""/words: paging through a library, and clearing it."""

from dataclasses import replace

from vocab_owl.bot.conversation import buttons, confirming, footers
from vocab_owl.bot.conversation.cards import group_name
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.library import suspended_words, word_sets
from vocab_owl.bot.conversation.library.word_card import LIBRARY_NAMES
from vocab_owl.bot.conversation.replies import bold, go, in_rows, lines, paragraphs
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import bare, shorten, simplified
from vocab_owl.core.trainer.library import books, libraries, suspension
from vocab_owl.core.trainer.library.libraries import Selection, Shelf

FLOW = "search"
PAGE = 12
_MAX_GROUPS_OFFERED = 8
_LIBRARIES = {
    "new": Library.NEW,
    "生词本": Library.NEW,
    "生词库": Library.NEW,
    "known": Library.KNOWN,
    "熟词库": Library.KNOWN,
}
_SELECTIONS = {
    Selection.DIFFICULT: ("难词", "错词", "难词池"),
    Selection.MISSED_TODAY: ("今天错的", "今天错的词", "今天的错词"),
    Selection.YESTERDAY: ("昨天", "昨天的", "昨天的词"),
}
_ALL_LISTS = ("词表", "我的词表", "全部词表")
_SELECTION_PAGE = 50  # a whole day's words fit


def command(chat: Chat, argument: str) -> None:
    if selection := next((each for each, names in _SELECTIONS.items() if bare(argument) in names), None):
        chat.state.shelf = Shelf(selection=selection)
        turn(chat, "0")
    elif bare(argument) in suspended_words.NAMES:
        suspended_words.turn(chat, "0")
    elif bare(argument) in _ALL_LISTS:
        word_sets.turn_books(chat, "0")
    elif _names_a_list(chat, argument):
        word_sets.look_at(chat, argument)
    else:
        _search(chat, argument)


def _names_a_list(chat: Chat, typed: str) -> bool:
    """A part of a list's name gives way to a word that it finds."""
    if not typed.strip() or simplified(typed.strip()) in _LIBRARIES:
        return False
    found = books.find(chat.study, typed)
    if typed.startswith("#") or any(books.is_exact(each, typed) for each in found):
        return True
    return bool(found) and not any(
        libraries.count(chat.study, Shelf(each, typed.strip())) for each in Library
    )


def _search(chat: Chat, argument: str) -> None:
    first, _, rest = argument.strip().partition(" ")
    library = _LIBRARIES.get(simplified(first))
    search = shorten(rest.strip() if library else argument.strip(), 60)
    shelf = Shelf(library or Library.NEW, search)
    known = replace(shelf, library=Library.KNOWN)
    if (
        search
        and not library
        and not libraries.count(chat.study, shelf)
        and libraries.count(chat.study, known)
    ):
        shelf = known
    chat.state.shelf = shelf
    turn(chat, "0")


def turn(chat: Chat, page_number: str) -> None:
    shelf = chat.state.shelf
    total = libraries.count(chat.study, shelf)
    size = _SELECTION_PAGE if shelf.selection else PAGE
    pages = max(1, -(-total // size))
    page = min(*buttons.LIST_PAGE.read(page_number), pages - 1)
    words = libraries.words(chat.study, shelf, page * size, size)
    narrowed = shelf.search or group_name(shelf.book or shelf.field)
    other = shelf.library.other
    name = _SELECTIONS[shelf.selection][0] if shelf.selection else LIBRARY_NAMES[shelf.library]
    title = f"{bold(name)}{f'「{narrowed}」' if narrowed else ''}：{total} 个"
    listing = lines(*map(word_sets.word_line, words))
    text = paragraphs(
        title + (f"，第 {page + 1} 页，共 {pages} 页" if pages > 1 else ""),
        listing or ("一个也没有。" if shelf.selection else "没找到。" if narrowed else "还是空的。"),
    )
    if shelf.selection:
        chat.redraw(text, buttons.LIST_PAGE.page_turners(page, pages), *footers.next_steps(chat))
        return
    chat.redraw(
        text,
        *in_rows([buttons.CARD.button(shorten(word.entry.word, 20), word.id) for word in words], 3),
        buttons.LIST_PAGE.page_turners(page, pages),
        tuple(word_sets.offer(each, "words") for each in books.find(chat.study, shelf.search)[:2]),
        (
            buttons.SEARCH.button("搜索"),
            word_sets.BOOKS_PAGE.button("我的词表", 0),
            buttons.GROUPS.button("按词书 / 领域"),
        )
        if total or narrowed
        else (go("加词", "add"),),
        tuple(go(names[0], f"words {names[0]}") for names in _SELECTIONS.values()),
        (suspended_words.TURN.button("暂停的词", 0),) if suspension.count(chat.study) else (),
        (go(f"看{LIBRARY_NAMES[other]}", f"words {other}"),)
        + ((buttons.ASK_CLEAR.button("清空", shelf.library),) if total and not narrowed else ()),
    )


def ask_search(chat: Chat, _data: str) -> None:
    chat.await_value(FLOW, chat.state.shelf.library)
    chat.say("搜什么？单词的一部分、中文释义、词书名都行。")


def take_search(chat: Chat, library: str, text: str) -> bool:
    command(chat, text if _names_a_list(chat, text) else f"{library} {text}")
    return True


def groups(chat: Chat, chosen: str) -> None:
    library = chat.state.shelf.library
    found = libraries.groups(chat.study, library, _MAX_GROUPS_OFFERED)
    if shelf := {str(index): shelf for index, (shelf, _) in enumerate(found)}.get(chosen):
        chat.state.shelf = shelf
        turn(chat, "0")
        return
    offers = [
        buttons.GROUPS.button(
            f"{'词书' if shelf.book else '领域'} {shorten(group_name(shelf.book or shelf.field), 16)}"
            f"（{size}）",
            index,
        )
        for index, (shelf, size) in enumerate(found)
    ]
    chat.redraw("看哪一组？", *in_rows(offers, 2), (go("全部", f"words {library}"),))


def ask_clear(chat: Chat, data: str) -> None:
    (library,) = buttons.ASK_CLEAR.read(data)
    _ask_clear(chat, library, "")


def _ask_clear(chat: Chat, library: Library, lead: str) -> None:
    token, no = confirming.ask(chat, libraries.fingerprint(chat.study, library))
    total = libraries.count(chat.study, Shelf(library))
    chat.say(
        lines(lead, f"真要清空{LIBRARY_NAMES[library]}？{total} 个词和它们的进度都会删掉，找不回来。"),
        (buttons.CLEAR.button("是，清空", token, library), no),
    )


def clear(chat: Chat, data: str) -> None:
    token, library = buttons.CLEAR.read(data)
    if not confirming.still_holds(chat, token, libraries.fingerprint(chat.study, library)):
        _ask_clear(chat, library, confirming.ASKED_AGAIN)
        return
    deleted = libraries.clear(chat.study, library)
    chat.redraw(
        f"{LIBRARY_NAMES[library]}清空了，删了 {deleted} 个。", (go("加词", "add"), go("今天的新词", "today"))
    )


def decline(chat: Chat, serial: str) -> None:
    chat.take_yes(serial)
    chat.redraw("行，什么都没动。", *footers.next_steps(chat))
