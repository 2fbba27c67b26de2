"""The preview of a draft: page through it, correct it, confirm or cancel."""

from functools import partial

from vocab_owl.bot.conversation import buttons, triggers
from vocab_owl.bot.conversation.capture import corrections, preview_text
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.course import books
from vocab_owl.bot.conversation.replies import go, lines, paragraphs
from vocab_owl.bot.conversation.rounds import answering
from vocab_owl.core.draft import Draft
from vocab_owl.core.store.tables import StoredDraft
from vocab_owl.core.trainer.library import drafts, saving
from vocab_owl.core.trainer.library.drafts import Corrections
from vocab_owl.core.trainer.library.saving import Fate
from vocab_owl.core.words import Language

PAGE = 15
FAILURES_PER_PAGE = 5
BOOK_SIZE = 50


def show(chat: Chat, lead: str = "", page: int = 0, *, changed: bool = True) -> None:
    stored = drafts.current(chat.study)
    if stored is None:
        raise StaleButtonError
    if changed or chat.state.preview is None:
        chat.state.preview = chat.state.next_serial()
    serial, draft = chat.state.preview, stored.draft
    compared = saving.compare(chat.study, draft)
    pages = max(1, -(-len(compared) // PAGE), -(-len(draft.failures) // FAILURES_PER_PAGE))
    page = min(max(page, 0), pages - 1)
    first = page * PAGE
    entries = [
        preview_text.entry_line(n, line) for n, line in enumerate(compared[first : first + PAGE], first + 1)
    ]
    failures = draft.failures[page * FAILURES_PER_PAGE : (page + 1) * FAILURES_PER_PAGE]
    as_book = sum(line.fate is Fate.NEW for line in compared) > BOOK_SIZE
    classical = any(line.candidate.entry.language is Language.CLASSICAL for line in compared)
    footer = lines(
        f"第 {page + 1} 页，共 {pages} 页" if pages > 1 else "",
        "看看〔类型〕对不对。要改就回「1 改 虚词」「1 改 通假字 阵」（后面写本字）或「删 1」。"
        if classical
        else "要改就回「删 3 5」或「3 改 erode 侵蚀」。",
        f"词多，建议存成词书：每天给你 {chat.study.learner.words_a_day} 个，不会一下子堆进复习。"
        if as_book
        else "",
    )
    (chat.say if changed else chat.redraw)(
        paragraphs(
            lead,
            preview_text.heading(draft, compared),
            lines(*entries),
            lines(*map(preview_text.failure_line, failures)),
            footer,
        ),
        (buttons.SAVE.button("✓ 确认保存", serial), buttons.CANCEL.button("取消", serial)),
        (buttons.SHELVE.button("📚 存成词书（推荐）", serial),) if as_book else (),
        buttons.PREVIEW_PAGE.page_turners(page, pages, serial),
    )


def take_text(chat: Chat, text: str) -> bool:
    """Handles a typed confirmation, cancellation or correction; False if `text` is none."""
    if chat.state.preview is None:
        return False
    stored = drafts.current(chat.study)
    if stored is None:  # it was pruned
        chat.state.preview = None
        return False
    serial = str(chat.state.preview)
    if triggers.is_whole_message(text, corrections.CONFIRM):
        save(chat, serial)
    elif triggers.is_whole_message(text, corrections.SHELVE):
        shelve(chat, serial)
    elif triggers.is_whole_message(text, corrections.CANCEL):
        cancel(chat, serial)
    elif wanted := corrections.parse(text):
        _correct(chat, stored, wanted)
    else:
        return False
    return True


def turn(chat: Chat, data: str) -> None:
    serial, page = buttons.PREVIEW_PAGE.read(data)
    _named(chat, serial)
    show(chat, page=page, changed=False)


def save(chat: Chat, serial: str) -> None:
    _save(chat, _named(chat, serial), None)


def shelve(chat: Chat, serial: str) -> None:
    stored = _named(chat, serial)
    _save(chat, stored, stored.name)


def cancel(chat: Chat, serial: str) -> None:
    stored = _named(chat, serial)
    for name in stored.images:
        chat.after_commit.append(
            partial((chat.tools.images / chat.study.learner.id / name).unlink, missing_ok=True)
        )
    _discard(chat, stored)
    answering.ask(chat, "取消了，没保存。")


def _save(chat: Chat, stored: StoredDraft, book: str | None) -> None:
    saved = saving.save(chat.study, stored.draft, book)
    done = preview_text.saved_line(saved, book)
    if book and saved.vocab_ids:
        done += f"{books.when_it_starts(chat)}，/book 能换回去。"
    if saved.left:
        if saved.vocab_ids or saved.counts[Fate.MERGE]:
            drafts.hand_over_images(stored)
        drafts.keep(chat.study, stored, Draft(saved.left))
        show(chat, lines(done, f"还有 {len(saved.left)} 个不完整，没存。补上再确认，或者取消。"))
    else:
        _discard(chat, stored)
        answering.ask(chat, done or "没有要保存的词。", (go("生词本", "words new"),))


def _correct(chat: Chat, stored: StoredDraft, wanted: Corrections) -> None:
    draft = drafts.corrected(chat.study, stored.draft, wanted)
    if not draft.candidates:
        cancel(chat, str(chat.state.preview))
        return
    drafts.keep(chat.study, stored, draft)
    edited = f"改了 {len(wanted.edits)} 个。" if wanted.edits else ""
    dropped = f"删了 {len(wanted.dropped)} 个，序号重排了。" if wanted.dropped else ""
    show(chat, edited + dropped, (min(wanted.numbers) - 1) // PAGE)


def _discard(chat: Chat, stored: StoredDraft) -> None:
    drafts.discard(chat.study, stored)
    chat.state.preview = None


def _named(chat: Chat, serial: str) -> StoredDraft:
    stored = drafts.current(chat.study)
    if stored is None or str(chat.state.preview) != serial:
        raise StaleButtonError
    return stored
