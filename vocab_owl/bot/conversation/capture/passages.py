"""An English passage: the words that this learner probably lacks."""

import re
from collections.abc import Callable
from functools import partial

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture.state import Passage
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.passive.passage import BATCH, Unfamiliar, unfamiliar_words
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import HAN
from vocab_owl.core.trainer import passive_mode
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.study import Study

MOST_OFFERED = 5 * BATCH  # they are stored with the conversation, which every message reads

_FEWEST_WORDS = 5  # fewer are a phrase to look up
_LONGEST_MESSAGE = 10_000
_ENGLISH_SENTENCE = re.compile(r"\b[A-Z][a-z]*(?:,?\s[A-Za-z'’-]+){5,60}[.!?]")


def is_english(text: str) -> bool:
    words = len(re.findall("[A-Za-z]+", text))
    # A translation beside it has about two characters to the word.
    allowance = 3 if _ENGLISH_SENTENCE.search(text) else 1
    return words >= _FEWEST_WORDS and allowance * words > len(re.findall(f"[{HAN}]", text))


def reply(chat: Chat, text: str) -> None:
    # The text worker also serves other learners' short messages, which a book must not hold up.
    worker = chat.tools.file_worker if len(text) > _LONGEST_MESSAGE else chat.tools.text_worker
    words = chat.slowly_after("hard words", lambda: partial(worker, picker(chat.study, text)))
    has_faults = checking.take_pasted(chat, text)
    if words:
        chat.state.passage = Passage(chat.state.next_serial(), words)
        _show(chat, chat.state.passage, 0)
    elif not has_faults:
        chat.say("这段没挑出生词。哪个不认识，单独发给我。", checking.offer(chat), *footers.next_steps(chat))


def picker(study: Study, text: str) -> Callable[[], list[Unfamiliar]]:
    held, level = passive_mode.held_keys(study, *Library), course.level(study)
    return partial(unfamiliar_words, text, study.lexicon, held, level, MOST_OFFERED)


def more(chat: Chat, _argument: str) -> None:
    passage = chat.state.passage
    if passage and (passage.batch + 1) * BATCH < len(passage.words):
        _show(chat, passage, passage.batch + 1)
    else:
        chat.say("没有更多了。发一段英文，我再给你挑生词。", *footers.next_steps(chat))


def turn(chat: Chat, data: str) -> None:
    serial, batch = buttons.PASSAGE_PAGE.read(data)
    _show(chat, _holding(chat, serial, batch * BATCH), batch)


def add(chat: Chat, data: str) -> None:
    serial, place = buttons.KEEP.read(data)
    passage = _holding(chat, serial, place)
    if place in passage.added:
        raise StaleButtonError
    word = passage.words[place]
    libraries.add(chat.study, word.with_its_sentence, guessed=word.guessed)
    passage.added.append(place)
    chat.notice = f"{word.entry.word} 进生词本了，明天考你。"
    _show(chat, passage, place // BATCH)


def _holding(chat: Chat, serial: str, place: int) -> Passage:
    passage = chat.state.passage
    if not passage or str(passage.serial) != serial or place >= len(passage.words):
        raise StaleButtonError
    return passage


def _show(chat: Chat, passage: Passage, batch: int) -> None:
    passage.batch, start = batch, batch * BATCH
    words, left = passage.words[start : start + BATCH], len(passage.words[start + BATCH :])
    listing = [
        f"{bold(word.entry.word)} {brief_meaning(word.entry, 40)}{'（?）' * word.guessed}" for word in words
    ]
    offers = [
        buttons.KEEP.button(
            f"{'✓' if place in passage.added else '＋'} {word.entry.word}", passage.serial, place
        )
        for place, word in enumerate(words, start)
    ]
    turners = (
        *([buttons.PASSAGE_PAGE.button("‹ 上一批", passage.serial, batch - 1)] if batch else []),
        *([buttons.PASSAGE_PAGE.button("更多", passage.serial, batch + 1)] if left else []),
    )
    footer = lines(
        "标（?）的释义是从 CC-CEDICT 反查的，核对一下。" * any(word.guessed for word in words),
        "点哪个加哪个，原句当例句。" + (f"后面还有 {left} 个。" if left else ""),
    )
    chat.redraw(
        paragraphs("这些可能是生词：", lines(*listing), footer),
        *in_rows(offers, 2),
        turners + checking.offer(chat),
    )
