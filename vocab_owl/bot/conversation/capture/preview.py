"""The preview of a draft: page through it, correct it, confirm or cancel."""

from functools import partial

from vocab_owl.bot.conversation import buttons, footers, triggers
from vocab_owl.bot.conversation.buttons import Action, Number, Serial, StaleButtonError
from vocab_owl.bot.conversation.capture import corrections, preview_text, working
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.course.books import when_it_starts
from vocab_owl.bot.conversation.library import suspended_words, word_sets
from vocab_owl.bot.conversation.replies import ButtonRow, go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.core.capture import revising
from vocab_owl.core.capture.revising import Corrections
from vocab_owl.core.packed_draft import Outline, Packed, Tally
from vocab_owl.core.store.tables import StoredDraft
from vocab_owl.core.trainer.library import books, comparing, drafts, photos, saving
from vocab_owl.core.trainer.library.books import WordSet

NAME_FLOW = "name draft"
ASK_NAME = Action("namedraft", tuple[Serial])
SHOW_DECKS = Action("decks", tuple[Serial, Number])  # a source, and a page

_MAX_STARTED_AT_ONCE = 50  # a longer list is better fed in day by day
_MAX_SPELLINGS_OFFERED = 4
_MAX_DECK_FILES_OFFERED = 2


def show(chat: Chat, lead: str = "", page: int = 0, *, changed: bool = True) -> None:
    stored = drafts.current(chat.study)
    if stored is None:
        raise StaleButtonError
    if stored.outline.tally is None:  # the first release stored it
        drafts.store(chat.study, working.revised(chat, "repack", revising.repacked))
    if changed or chat.state.preview is None:
        chat.state.preview = chat.state.next_serial()
    outline, serial = stored.outline, chat.state.preview
    tally, page = outline.tally or Tally(), min(max(page, 0), outline.pages - 1)
    shown = drafts.page(chat.study, page)
    compared = comparing.compare(chat.study, shown.candidates, by_meaning=True)
    name = drafts.name_of(chat.study, stored)
    spellings = [
        button
        for number, each in zip(shown.numbers, shown.candidates, strict=True)
        if each.suggestion
        for button in buttons.RESPELL.if_it_fits(
            f"{number} 改 {each.suggestion}", serial, number, each.suggestion
        )
    ]
    footer = lines(
        f"第 {page + 1} 页，共 {outline.pages} 页" if outline.pages > 1 else "",
        preview_text.how_to_correct(compared),
        f"词多，建议存成词书：每天给你 {chat.study.learner.words_a_day} 个，不会一下子堆进复习。"
        if tally.unstudied > _MAX_STARTED_AT_ONCE
        else "",
    )
    (chat.say if changed else chat.redraw)(
        paragraphs(
            lead,
            preview_text.summary(outline, name, name_is_taken=books.size(chat.study, WordSet(name)) > 0),
            preview_text.entry_lines(shown.numbers, compared, mark_english=not tally.only_english),
            lines(*map(preview_text.failure_line, shown.failures)),
            footer,
        ),
        *in_rows(spellings[:_MAX_SPELLINGS_OFFERED], 2),
        *_choices(outline, tally, serial),
        buttons.PREVIEW_PAGE.page_turners(page, outline.pages, serial),
    )


def remind(chat: Chat) -> None:
    saving_it = buttons.SAVE.button("✓ 确认保存", chat.state.preview)
    chat.say("这句我没看懂。那份词表还没确认。", (saving_it, go("看那份词表", "capture")))


def take_text(chat: Chat, text: str) -> bool:
    """Handles a typed confirmation, cancellation or correction; False if `text` is none."""
    if chat.state.preview is None:
        return False
    stored = drafts.current(chat.study)
    if stored is None:  # it was pruned
        chat.state.preview = None
        return False
    for wordings, flow in (
        (corrections.CONFIRM, save),
        (corrections.SHELVE, shelve),
        (corrections.CANCEL, cancel),
        (corrections.DROP_DOUBTFUL, drop_doubtful),
    ):
        if triggers.is_whole_message(text, wordings):
            flow(chat, str(chat.state.preview))
            return True
    if take_name(chat, "", corrections.new_name(text)):
        return True
    if wanted := corrections.parse(text):
        _correct(chat, wanted)
    return wanted is not None


def turn(chat: Chat, data: str) -> None:
    serial, page = buttons.PREVIEW_PAGE.read(data)
    named(chat, serial)
    show(chat, page=page, changed=False)


def save(chat: Chat, serial: str) -> None:
    _save(chat, named(chat, serial), waits=False)


def shelve(chat: Chat, serial: str) -> None:
    _save(chat, named(chat, serial), waits=True)


def ask_name(chat: Chat, serial: str) -> None:
    named(chat, serial)
    chat.await_value(NAME_FLOW)
    chat.say("这份词表叫什么？比如：剑17 Test 2 阅读")


def take_name(chat: Chat, _subject: str, text: str) -> bool:
    stored, name = drafts.current(chat.study), books.name_from(corrections.new_name(text) or text)
    if not (stored and name) or "\n" in text or triggers.is_whole_message(text, corrections.CONFIRM):
        return False
    stored.name = name
    show(chat, "名字改好了。")
    return True


def cancel(chat: Chat, serial: str) -> None:
    discard(chat, named(chat, serial))
    asking.ask(chat, "取消了，没保存。")


def respell(chat: Chat, data: str) -> None:
    serial, number, word = buttons.RESPELL.read(data)
    named(chat, serial)
    _correct(chat, Corrections(edits=[(number, word)]))


def drop_doubtful(chat: Chat, serial: str) -> None:
    before = named(chat, serial).outline.entries
    draft = working.revised(chat, "drop doubtful", revising.without_doubtful)
    dropped = before - draft.outline.entries
    _replace(chat, draft, f"删了 {dropped} 个拿不准的，序号重排了。" if dropped else "没有拿不准的。")


def named(chat: Chat, serial: str) -> StoredDraft:
    """The draft, if `serial` is that of its latest preview."""
    stored = drafts.current(chat.study)
    if stored is None or str(chat.state.preview) != serial:
        raise StaleButtonError
    return stored


def discard(chat: Chat, stored: StoredDraft) -> None:
    folder = chat.tools.images / chat.study.learner.id
    chat.after_commit += [partial((folder / name).unlink, missing_ok=True) for name in stored.images]
    drafts.discard(chat.study, stored)
    chat.state.preview = None


def _choices(outline: Outline, tally: Tally, serial: int) -> tuple[ButtonRow, ...]:
    saving_it = (buttons.SAVE.button("✓ 确认保存", serial),) if outline.entries else ()
    doubtful = buttons.DROP_DOUBTFUL.button(f"删掉拿不准的 {tally.doubtful} 个", serial)
    return (
        (*saving_it, buttons.CANCEL.button("取消", serial)),
        (buttons.SHELVE.button("📚 存成词书（推荐）", serial),)
        if tally.unstudied > _MAX_STARTED_AT_ONCE
        else (),
        tuple(
            SHOW_DECKS.button(f"选牌组（共 {len(source.decks)} 个）", source.serial, 0)
            for source in outline.sources
            if source.decks
        )[-_MAX_DECK_FILES_OFFERED:],
        (
            ASK_NAME.button("改名", serial),
            buttons.MISREAD.button("读得不对", serial, 0),
            *([doubtful] if tally.doubtful else []),
        ),
    )


def _save(chat: Chat, stored: StoredDraft, *, waits: bool) -> None:
    study, name = chat.study, drafts.name_of(chat.study, stored)
    plan = working.against_held(chat, "save", saving.plan, lambda: stored.packed)
    saved = saving.carry_out(study, plan, name, waits=waits)
    done = preview_text.saved_line(plan.outcome, name, waits=waits)
    if waits and plan.outcome.unstudied:
        done += f"{when_it_starts(chat)}，/book 能换回去。"
    if plan.outcome.changes_words:
        photos.take_from(study, stored, plan.keys)
    if left := plan.left.outline.entries:
        stored.name = name
        drafts.store(study, plan.left)
        show(chat, lines(done, f"还有 {left} 个不完整，没存。补上再确认，或者取消。"))
        return
    discard(chat, stored)
    if not done:
        asking.ask(chat, "没有要保存的词。")
        return
    if chat.state.round:
        asking.ask(chat, done, word_sets.practice_row(saved)[:1])
        return
    to_see = [go("看这份", f"words {WordSet(name).handle}")]
    if plan.outcome.suspended:
        to_see.append(suspended_words.TURN.button("暂停的词", 0))
    chat.say(done, word_sets.practice_row(saved), tuple(to_see), *footers.next_steps(chat))


def _correct(chat: Chat, wanted: Corrections) -> None:
    draft = working.revised(
        chat, "correct", partial(revising.corrected, corrections=wanted, lexicon=chat.study.lexicon)
    )
    lead = "".join(f"改成{label}了。" for _, label in wanted.labels)
    lead += f"改了 {len(wanted.edits)} 个。" if wanted.edits else ""
    lead += f"删了 {len(wanted.dropped)} 个，序号重排了。" if wanted.dropped else ""
    _replace(chat, draft, lead)


def _replace(chat: Chat, draft: Packed, lead: str) -> None:
    if draft.outline.entries:
        drafts.store(chat.study, draft)
        show(chat, lead, draft.page)
    else:
        cancel(chat, str(chat.state.preview))
