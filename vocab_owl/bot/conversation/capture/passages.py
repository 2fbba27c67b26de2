"""An English passage: the words that this learner probably lacks."""

import re
from dataclasses import replace

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.capture.state import Passage
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.library.lookup import LONGEST_PHRASE
from vocab_owl.bot.conversation.replies import bold, in_rows, lines, paragraphs
from vocab_owl.core.passive.passage import unfamiliar_words
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import HAN
from vocab_owl.core.trainer import passive_mode
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.planning import course

_ENGLISH_SENTENCE = re.compile(r"\b[A-Z][a-z]*(?:,?\s[A-Za-z'’-]+){5,60}[.!?]")


def is_english(text: str) -> bool:
    words = len(re.findall("[A-Za-z]+", text))
    # A translation beside it has about two characters to the word.
    allowance = 3 if _ENGLISH_SENTENCE.search(text) else 1
    return words > LONGEST_PHRASE and allowance * words > len(re.findall(f"[{HAN}]", text))


def reply(chat: Chat, text: str) -> None:
    study, worker = chat.study, chat.tools.text_worker
    held, level = passive_mode.held_keys(study, *Library), course.level(study)
    words = chat.slowly(lambda: worker(unfamiliar_words, text, study.lexicon, held, level))
    if not words:
        chat.say("这段没挑出生词。哪个不认识，单独发给我。", *footers.next_steps(chat))
        return
    chat.state.passage = Passage(chat.state.next_serial(), words)
    _show(chat, chat.state.passage)


def add(chat: Chat, data: str) -> None:
    serial, place = buttons.KEEP.read(data)
    passage = chat.state.passage
    if not passage or str(passage.serial) != serial or place in passage.added or place >= len(passage.words):
        raise StaleButtonError
    word = passage.words[place]
    first, *rest = word.entry.definitions
    entry = replace(word.entry, definitions=(replace(first, examples=(word.sentence,)), *rest))
    libraries.add(chat.study, entry, guessed=word.guessed)
    passage.added.append(place)
    chat.notice = f"{entry.word} 进生词本了，明天考你。"
    _show(chat, passage)


def _show(chat: Chat, passage: Passage) -> None:
    listing = [
        f"{bold(word.entry.word)} {brief_meaning(word.entry, 40)}{'（?）' * word.guessed}"
        for word in passage.words
    ]
    offers = [
        buttons.KEEP.button(
            f"{'✓' if place in passage.added else '＋'} {word.entry.word}", passage.serial, place
        )
        for place, word in enumerate(passage.words)
    ]
    guesses = "标（?）的释义是从 CC-CEDICT 反查的，核对一下。" * any(word.guessed for word in passage.words)
    footer = lines(guesses, "点哪个加哪个，原句当例句。")
    chat.redraw(paragraphs("这些可能是生词：", lines(*listing), footer), *in_rows(offers, 2))
