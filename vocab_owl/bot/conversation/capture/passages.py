"""An English passage: the words that this learner probably lacks."""

import re
from collections.abc import Callable
from functools import partial

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture.state import Passage
from vocab_owl.bot.conversation.cards import brief_meaning, sense_text
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, bold, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.passive.passage import BATCH, Unfamiliar, in_passage, unfamiliar_words
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import HAN, shorten
from vocab_owl.core.trainer import passive_mode, records
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.study import Study

MAX_OFFERED = 5 * BATCH  # they are stored with the conversation, which every message reads

_MIN_WORDS = 5  # fewer are a phrase to look up
_MAX_IN_TEXT_WORKER = 10_000  # characters
_MAX_SENSES_SHOWN = 4
_GUESSED = "标（?）的释义是从 CC-CEDICT 反查的，核对一下。"
_ENGLISH_SENTENCE = re.compile(r"\b[A-Z][a-z]*(?:,?\s[A-Za-z'’-]+){5,60}[.!?]")


def is_english(text: str) -> bool:
    words = len(re.findall("[A-Za-z]+", text))
    # A translation beside it has about two characters to the word.
    allowance = 3 if _ENGLISH_SENTENCE.search(text) else 1
    return words >= _MIN_WORDS and allowance * words > len(re.findall(f"[{HAN}]", text))


def reply(chat: Chat, text: str) -> None:
    # The text worker also serves other learners' short messages, which a book must not hold up.
    worker = chat.tools.file_worker if len(text) > _MAX_IN_TEXT_WORKER else chat.tools.text_worker
    words = chat.slowly_after("hard words", lambda: partial(worker, picker(chat.study, text)))
    has_faults = checking.take_pasted(chat, text)
    if words:
        chat.state.passage = Passage(chat.state.next_serial(), words)
        _show(chat, chat.state.passage, 0)
    elif not has_faults:
        chat.say("这段没挑出生词。哪个不认识，单独发给我。", checking.offer(chat), *footers.next_steps(chat))


def picker(study: Study, text: str) -> Callable[[], list[Unfamiliar]]:
    held, level = passive_mode.held_keys(study, *Library), estimate.level(study)
    return partial(unfamiliar_words, text, study.lexicon, held, level, MAX_OFFERED)


def explain(chat: Chat, name: str) -> bool:
    """「address 在这里什么意思」. False if the last passage lacks the word."""
    state = chat.state
    # Of a text too long to keep, the sentences of its hard words remain.
    picked = [word.sentence for word in state.passage.words] if state.passage else []
    text = state.essay.text if state.essay else "\n\n".join(picked)
    find = partial(chat.tools.text_worker, in_passage, name, text, chat.study.lexicon)
    word = chat.slowly(("in passage", name), find) if text else None
    if word is None:
        return False
    senses = [shorten(sense_text(sense), 80) for sense in word.entry.definitions[:_MAX_SENSES_SHOWN]]
    told = (
        f"在这里多半是：{senses[0]}" if len(senses) == 1 else lines("在这里是哪个意思，我拿不准：", *senses)
    )
    offers: ButtonRow = ()
    if not records.by_name(chat.study, word.entry.word):
        passage = state.passage = state.passage or Passage(state.next_serial(), [])
        if word not in passage.words:
            passage.words.append(word)
        offers = (buttons.KEEP.button(f"＋ {word.entry.word}", passage.serial, passage.words.index(word)),)
    chat.say(
        lines(
            f"{bold(word.entry.word)} {told}",
            f"原句：{word.sentence}",
            "释义是从 CC-CEDICT 反查的，核对一下。" if word.guessed else "",
        ),
        offers + buttons.GO.if_it_fits("看词卡", f"lookup {word.entry.word}"),
    )
    return True


def more(chat: Chat, _argument: str) -> None:
    passage = chat.state.passage
    if passage and (passage.batch + 1) * BATCH < len(passage.words):
        _show(chat, passage, passage.batch + 1)
    else:
        chat.say("没有更多了。发一段英文，我再给你挑生词。", *footers.next_steps(chat))


def turn(chat: Chat, data: str) -> None:
    serial, batch = buttons.PASSAGE_PAGE.read(data)
    _show(chat, _still_open(chat, serial, batch * BATCH), batch)


def add(chat: Chat, data: str) -> None:
    serial, place = buttons.KEEP.read(data)
    passage = _still_open(chat, serial, place)
    if place in passage.added:
        raise StaleButtonError
    word = passage.words[place]
    libraries.add(chat.study, word.with_its_sentence, guessed=word.guessed)
    passage.added.append(place)
    chat.notice = f"{word.entry.word} 进生词本了，明天考你。"
    _show(chat, passage, place // BATCH)


def _still_open(chat: Chat, serial: str, place: int) -> Passage:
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
        _GUESSED if any(word.guessed for word in words) else "",
        "点哪个加哪个，原句当例句。" + (f"后面还有 {left} 个。" if left else ""),
    )
    chat.redraw(
        paragraphs("这些可能是生词：", lines(*listing), footer),
        *in_rows(offers, 2),
        turners + checking.offer(chat),
    )
