"""The learner's lists by name: looking at one, renaming it, and practising just its words."""

import re

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import Action, Number, StaleButtonError
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, ButtonRow, bold, go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking, starting
from vocab_owl.bot.conversation.rounds.kinds import lesson
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import bare, shorten
from vocab_owl.core.trainer.library import book_practice, books
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.records import DEFAULT_BOOK

RENAME_FLOW = "rename list"
SET_PAGE = Action("list", tuple[str, Number])
BOOKS_PAGE = Action("lists", tuple[Number])
UNITS_PAGE = Action("units", tuple[str, Number])
ASK_RENAME = Action("renamelist", tuple[str])

_WORDS_PER_PAGE = 15
_SETS_PER_PAGE = 12
_NOTHING_TO_ASK = "里没有能考的词：熟词、暂停的和缺释义的不考。"
_REQUEST = re.compile(
    "(?:我想|我要|帮我|请)?(?:(?P<quiz>考考?我|考|测)|(?P<learn>学习?|背)|(?P<words>看看?|打开))(?:一下)?"
    "(?P<name>.{2,60}?)(?:[里中]?的(?:单?词)?)?[吧。!！]?"
)


def quiz(chat: Chat, argument: str) -> None:
    """A list's name wins over a kind of question that it only mentions, as 拼写错词 does."""
    asked = bare(argument)
    is_kind = asked in starting.QUIZ_KINDS or asked in starting.QUIZ_KINDS.values()
    mentions_kind = any(name in asked for name in starting.QUIZ_KINDS)
    if not asked or is_kind or (mentions_kind and not books.find(chat.study, argument)):
        starting.quiz(chat, argument)
    elif chosen := _choose(chat, "quiz", argument):
        _quiz(chat, chosen)


def learn(chat: Chat, argument: str) -> None:
    if not bare(argument):
        starting.learn(chat, "")
    elif chosen := _choose(chat, "learn", argument):
        _learn(chat, chosen)


def look_at(chat: Chat, argument: str) -> None:
    if chosen := _choose(chat, "words", argument):
        _show(chat, chosen, 0)


def take_request(chat: Chat, text: str) -> bool:
    """「考我剑17」 or 「学 Unit 3」. False unless the learner has such a list."""
    request = _REQUEST.fullmatch(text)
    if not (request and books.find(chat.study, request["name"])):
        return False
    flow = quiz if request["quiz"] else learn if request["learn"] else look_at
    flow(chat, request["name"])
    return True


def practice_row(chosen: WordSet) -> ButtonRow:
    return (
        go("考这些词", f"quiz {chosen.handle}"),
        go("学一遍", f"learn {chosen.handle}"),
        go("听写", f"dictation {chosen.handle}"),
    )


def offer(chosen: WordSet, command: str, size: int = 0) -> Button:
    label = chosen.unit if size and chosen.unit else chosen.title
    return go(shorten(label, 30) + (f"（{size}）" if size else ""), f"{command} {chosen.handle}")


def turn(chat: Chat, data: str) -> None:
    handle, page = SET_PAGE.read(data)
    _show(chat, _on_button(chat, handle), page)


def turn_books(chat: Chat, data: str) -> None:
    (page,) = BOOKS_PAGE.read(data)
    sizes = books.every_book(chat.study)
    rows, page, pages = _page_of(sizes, page)
    chat.redraw(
        f"你的词表，{len(sizes)} 份。看哪份？" if sizes else "还没有词表。发我一份，存下来就有了。",
        *rows,
        BOOKS_PAGE.page_turners(page, pages),
        (go("录入词表", "capture"),),
    )


def turn_units(chat: Chat, data: str) -> None:
    handle, page = UNITS_PAGE.read(data)
    book = _on_button(chat, handle)
    rows, page, pages = _page_of(books.units(chat.study, book.book), page)
    chat.redraw(
        f"《{book.title}》看哪个单元？",
        *rows,
        UNITS_PAGE.page_turners(page, pages, handle),
        (go("‹ 整份", f"words {handle}"),),
    )


def ask_rename(chat: Chat, handle: str) -> None:
    chat.say(f"《{_on_button(chat, handle).title}》改叫什么？")
    chat.await_value(RENAME_FLOW, handle)


def take_name(chat: Chat, handle: str, text: str) -> bool:
    name, found = books.name_from(text), books.find(chat.study, handle)
    if not (name and found) or "\n" in text:
        return False
    if name != found[0].book and WordSet(name) in books.every_book(chat.study):
        raise OwlError(f"已经有一份叫《{name}》了，换个名字吧。")
    books.rename(chat.study, found[0].book, name)
    _show(chat, WordSet(name), 0, "改好了。")
    return True


def word_line(word: Word) -> str:
    standing = "（暂停）" if word.suspended else "（熟词）" if word.library == Library.KNOWN else ""
    synonyms = f" = {shorten(', '.join(word.entry.synonyms), 50)}" if word.entry.synonyms else ""
    return f"{bold(word.entry.word)} {brief_meaning(word.entry, 30) or '（缺释义）'}{synonyms}{standing}"


def _choose(chat: Chat, command: str, typed: str) -> WordSet | None:
    """The set that is meant. Where that is not clear, the learner is asked, and this gives None."""
    found = books.find(chat.study, typed)
    if len(found) == 1:
        return found[0]
    choices = (found or list(books.every_book(chat.study)))[:_SETS_PER_PAGE]
    if found:
        question = "哪一份？"
    elif typed.startswith("#"):
        question = "那份词表改名或删掉了。"
    elif re.fullmatch(books.JUST_ADDED, bare(typed)):
        question = "你还没加过词。发我一份词表试试。"
    else:
        question = f"没有叫「{shorten(typed.strip(), 30)}」的词表。"
    kinds = (
        ()
        if found or command != "quiz"
        else tuple(go(f"考{each}", f"quiz {each}") for each in starting.QUIZ_KINDS)
    )
    chat.say(
        question, *in_rows([offer(each, command) for each in choices], 1), kinds, *footers.next_steps(chat)
    )
    return None


def _quiz(chat: Chat, chosen: WordSet) -> None:
    round = chat.state.round
    if chat.pressed and round and (round.mode, round.subject) == (Mode.QUIZ, chosen.title):
        asking.ask(chat)  # a double tap must not throw the round away
    elif questions := book_practice.quiz(chat.study, chosen):
        total = books.size(chat.study, chosen)
        is_part = len(questions) == book_practice.MAX_QUIZ_LENGTH < total
        lead = f"考《{chosen.title}》" + (f"：共 {total} 个，再考一轮就接着往下。" if is_part else "。")
        asking.begin(chat, Round(Mode.QUIZ, questions, subject=chosen.title), lead)
    else:
        chat.say(f"《{chosen.title}》{_NOTHING_TO_ASK}", *footers.next_steps(chat))


def _learn(chat: Chat, chosen: WordSet) -> None:
    round = chat.state.round
    if round and round.mode is Mode.LEARN and round.subject.startswith(chosen.title):
        asking.ask(chat)
        return
    word_ids = book_practice.words_to_learn(chat.study, chosen)
    is_part = len(word_ids) == book_practice.MAX_LESSON_LENGTH < books.size(chat.study, chosen)
    subject = f"{chosen.title} · {len(word_ids)} 个" if is_part else chosen.title
    if opening := lesson.first_group(chat.study, word_ids, subject):
        asking.begin(
            chat, opening.round, paragraphs(f"学《{subject}》：点一下就行，错了不扣分。", opening.lead)
        )
    else:
        chat.say(f"《{chosen.title}》{_NOTHING_TO_ASK}", *footers.next_steps(chat))


def _show(chat: Chat, chosen: WordSet, page: int, lead: str = "") -> None:
    study, total = chat.study, books.size(chat.study, chosen)
    pages = max(1, -(-total // _WORDS_PER_PAGE))
    page = min(page, pages - 1)
    words = study.db.scalars(
        books.words(study, chosen).offset(page * _WORDS_PER_PAGE).limit(_WORDS_PER_PAGE)
    ).all()
    title = f"{bold(f'《{chosen.title}》')}{total} 个" + (
        f"，第 {page + 1} 页，共 {pages} 页" if pages > 1 else ""
    )
    book = WordSet(chosen.book)
    of_the_book = (
        *([UNITS_PAGE.button("按单元", book.handle, 0)] if books.units(study, book.book) else []),
        *([ASK_RENAME.button("改名", book.handle)] if book.book != DEFAULT_BOOK else []),
    )
    chat.redraw(
        paragraphs(lead, title, lines(*map(word_line, words))),
        *in_rows([buttons.CARD.button(shorten(word.entry.word, 20), word.id) for word in words], 3),
        SET_PAGE.page_turners(page, pages, chosen.handle),
        practice_row(chosen),
        (*of_the_book, BOOKS_PAGE.button("全部词表", 0)),
    )


def _page_of(sizes: dict[WordSet, int], page: int) -> tuple[tuple[ButtonRow, ...], int, int]:
    """The buttons of one page, the page that they are on, and how many there are."""
    pages = max(1, -(-len(sizes) // _SETS_PER_PAGE))
    page = min(page, pages - 1)
    shown = list(sizes)[page * _SETS_PER_PAGE :][:_SETS_PER_PAGE]
    return in_rows([offer(each, "words", sizes[each]) for each in shown], 2), page, pages


def _on_button(chat: Chat, handle: str) -> WordSet:
    found = books.find(chat.study, handle)
    if not found:
        raise StaleButtonError
    return found[0]
