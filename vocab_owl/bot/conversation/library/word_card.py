"""One of the learner's words: add it, see it, edit it, move it, delete it."""

import re

from rapidfuzz.distance import DamerauLevenshtein

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture import intake
from vocab_owl.bot.conversation.cards import GUESS_MARK, brief_meaning, full_card, group_name
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, lines, paragraphs
from vocab_owl.bot.conversation.state import Deleted
from vocab_owl.core import classical
from vocab_owl.core.capture.editing import edited
from vocab_owl.core.capture.merging import merge
from vocab_owl.core.capture.notation.chinese_headwords import parse_chinese_line
from vocab_owl.core.capture.notation.entry_line import language_of, parse_line
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.errors import OwlError
from vocab_owl.core.quiz.remarks import MAX_ANSWER_LENGTH, is_remark
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import HAN, bare, has_chinese, shorten
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.transfer import archiving, restoring_words
from vocab_owl.core.words import Entry, Language, Sense

ADD_FLOW, EDIT_FLOW = "add", "edit"
_MAX_TYPO_EDITS = 2
_MAX_DELETIONS_KEPT = 5
_MAX_CHINESE_WORD_LENGTH = 4
_FILED = re.compile(
    rf"""(?P<word>\S.{{0,60}}?) [ ] (?P<part>[a-z/]{{1,12}}\.)  # thread n.
         (?: [ ] (?P<meaning>[{HAN}]\S*) )?                     # 线程
         [ ] (?P<field>[A-Za-z][!-~]*) (?: [ ] (?P<book>[!-~]+) )?  # tech cs""",
    re.VERBOSE,
)
_SEVERAL_WORDS = re.compile(rf"\n|^[^{HAN}]*[,，、]\s*[A-Za-z]")
LIBRARY_NAMES = {Library.NEW: "生词本", Library.KNOWN: "熟词库"}


def show(chat: Chat, word: Word, lead: str = "") -> None:
    library = Library(word.library)
    other = library.other
    standing = [LIBRARY_NAMES[library], *(["难词"] if word.pooled else [])]
    if word.suspended:
        standing.append("暂停中，/words 暂停 能恢复")
    elif word.due and word.complete:
        standing.append(
            "该复习了" if word.due <= chat.study.today else f"{word.due.month} 月 {word.due.day} 日复习"
        )
    filed_under = [
        word.book,
        *([word.field] if word.captured and word.field != records.DEFAULT_FIELD else []),
    ]
    card = lines(full_card(word.entry, chat.study.lexicon), GUESS_MARK * word.unchecked)
    chat.say(
        paragraphs(
            lead, card, " · ".join([*standing, *(shorten(group_name(each), 40) for each in filed_under)])
        ),
        (
            buttons.EDIT.button("编辑", word.id),
            buttons.MOVE.button(f"移到{LIBRARY_NAMES[other]}", word.id, other),
            buttons.DROP.button("删除", word.id),
        ),
        (*voice.buttons(chat, word.entry), go(LIBRARY_NAMES[library], f"words {library}")),
    )


def open_card(chat: Chat, word_id: str) -> None:
    show(chat, _named(chat, *buttons.CARD.read(word_id)))


def add_command(chat: Chat, argument: str) -> None:
    filed = _FILED.fullmatch(argument.strip())
    if filed and is_part_of_speech(filed["part"]):
        word, part, meaning, field, book = filed.groups()
        senses = (Sense(meaning, part),) if meaning else ()
        filed_entry = Entry(word, senses, part_of_speech=part, language=language_of(word))
        add(chat, filed_entry, field, book or records.DEFAULT_BOOK)
        return
    entry = _typed_entry(argument)
    if _SEVERAL_WORDS.search(argument.strip()) or (entry and _adds_a_sense(chat, entry)):
        intake.from_text(chat, argument)
    elif entry is None:
        chat.await_value(ADD_FLOW)
        chat.say("加哪个词？发「erode」，或者带上释义「erode 侵蚀」。")
    else:
        add(chat, entry)


def take_new_word(chat: Chat, _subject: str, text: str) -> bool:
    if "\n" not in text:
        entry = _typed_entry(text)
        is_talk = entry is None or (
            not entry.definitions
            and has_chinese(text)
            and (is_remark(text) or len(text) > _MAX_CHINESE_WORD_LENGTH)
        )
        if is_talk:
            return False
    add_command(chat, text)
    return True


def add_looked_up(chat: Chat, name: str) -> None:
    if records.by_name(chat.study, name):
        chat.notice = "已经加过了。"
    else:
        add(chat, Entry(name, language=language_of(name)))


def add(
    chat: Chat, entry: Entry, field: str = records.DEFAULT_FIELD, book: str = records.DEFAULT_BOOK
) -> None:
    word, is_new = libraries.add(chat.study, entry, field=shorten(field, 200), book=shorten(book, 200))
    if is_new:
        chat.undoable(buttons.DROP.button("删除", word.id))
    if not word.complete:
        chat.await_value(EDIT_FLOW, str(word.id))
        lead = "加进生词本了，但词典里没有它。释义是什么？直接打给我。"
    elif is_new:
        lead = "加进生词本了，明天考你。"
    else:
        lead = "它在熟词库里。忘了的话可以移回来。" if word.library == Library.KNOWN else "生词本里已经有了。"
    show(chat, word, lead)


def ask_edit(chat: Chat, word_id: str) -> None:
    word = _named(chat, *buttons.EDIT.read(word_id))
    chat.await_value(EDIT_FLOW, word_id)
    more = (
        "「实词」「虚词」「通假字 阵」（后面写本字）" if word.language == Language.CLASSICAL else "「音标 …」"
    )
    chat.say(
        f"把 {word.entry.word} 的新释义打给我。也可以发「词性 …」「例句 …」{more}。",
        (buttons.CARD.button("不改了", word.id),),
    )


def take_edit(chat: Chat, word_id: str, text: str) -> bool:
    word = records.by_id(chat.study, int(word_id))
    if word is None:
        return False
    if is_remark(text) and len(bare(text)) <= MAX_ANSWER_LENGTH:  # a longer text is a pasted definition
        chat.say(f"行，{word.entry.word} 先不动。想好了点「编辑」。", (buttons.EDIT.button("编辑", word.id),))
        return True
    before, entry = word.entry, edited(word.entry, text)
    if DamerauLevenshtein.distance(before.key, entry.key) > _MAX_TYPO_EDITS:  # another word, not a correction
        return False
    if problem := classical.problem(entry):
        raise OwlError(f"{problem}。")
    libraries.rewrite(chat.study, word, entry)
    reworded = before.definitions and before.meaning != entry.meaning
    show(chat, word, "改好了。" + (f"原来是：{brief_meaning(before)}" if reworded else ""))
    return True


def move(chat: Chat, data: str) -> None:
    word_id, library = buttons.MOVE.read(data)
    word = _named(chat, word_id)
    if word.library == library:
        raise StaleButtonError
    libraries.move(chat.study, word, library)
    show(chat, word, f"移到{LIBRARY_NAMES[library]}了。")


def drop(chat: Chat, word_id: str) -> None:
    word = _named(chat, *buttons.DROP.read(word_id))
    chat.state.deleted.append(Deleted(word.id, archiving.archived_word(chat.study, word)))
    del chat.state.deleted[:-_MAX_DELETIONS_KEPT]
    libraries.delete(chat.study, [word])
    chat.redraw(
        f"{word.entry.word} 删了。",
        (chat.undoable(buttons.UNDO_DROP.button("撤销", word.id)), go("生词本", "words new")),
        *footers.next_steps(chat),
    )


def undo_drop(chat: Chat, data: str) -> None:
    (word_id,) = buttons.UNDO_DROP.read(data)
    deleted = next((each for each in chat.state.deleted if each.word_id == word_id), None)
    word = restoring_words.bring_back(chat.study, deleted.word, word_id) if deleted else None
    if deleted is None or word is None:
        raise StaleButtonError
    chat.state.deleted.remove(deleted)
    show(chat, word, "捡回来了，进度都在。")


def _adds_a_sense(chat: Chat, entry: Entry) -> bool:
    held = records.by_name(chat.study, entry.word)
    if held is None or not held.complete or held.library == Library.KNOWN:
        return False
    return bool(merge(held.entry, entry).added)


def _typed_entry(text: str) -> Entry | None:
    text = text.strip()
    if re.fullmatch(f"[{HAN}]{{1,8}}", text):
        return Entry(text, language=Language.ZH)
    return parse_line(text) or parse_chinese_line(text) if text and "\n" not in text else None


def _named(chat: Chat, word_id: int) -> Word:
    word = records.by_id(chat.study, word_id)
    if word is None:
        raise StaleButtonError
    return word
