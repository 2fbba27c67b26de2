"""「我认识 erode」: naming words for the known library."""

import re

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.study import today
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold, shorten, simplified
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry

_NAMES = r"[a-z][a-z' ,、/和-]{0,200}?"
_CLAIM = re.compile(rf"我都?认识\s*({_NAMES})[\s.。!]*|({_NAMES})[\s,]*我都?认识[\s.。!]*")


def claimed_words(text: str) -> str | None:
    match = _CLAIM.fullmatch(simplified(fold(text))) if len(text) <= 220 else None
    return (match[1] or match[2]) if match else None


def command(chat: Chat, argument: str) -> None:
    """With no word named, it opens the list of today's words."""
    study = chat.study
    names = [name for part in re.split("[,，、/和]", argument[:200]) if (name := part.strip())]
    if not names:
        today.open_ticks(chat, "")
        return
    held = set(records.by_names(study, [*names, *" ".join(names).split()]))
    found = chat.slowly(
        "headwords", lambda: [pair for name in names for pair in _headwords(name, held, study.lexicon)]
    )
    if strangers := [typed for typed, headword in found if headword is None]:
        chat.say(f"没查到 {shorten('、'.join(strangers), 60)}，拼对了吗？", *footers.next_steps(chat))
        return
    headwords = dict.fromkeys(headword for _, headword in found if headword)
    today.declare_known(
        chat, [records.by_name(study, each) or libraries.add(study, Entry(each))[0] for each in headwords]
    )


def _headwords(name: str, held: set[str], lexicon: Lexicon) -> list[tuple[str, str | None]]:
    """What was typed, and the word that it names. Words that make no phrase are taken one by one."""
    if fold(name) in held:
        return [(name, name)]
    if found := lexicon.lookup(name):
        return [(name, found.entry.word)]
    if " " in name:
        return [pair for word in name.split() for pair in _headwords(word, held, lexicon)]
    return [(name, name if lexicon.is_word(name) else None)]
