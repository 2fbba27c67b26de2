"""The commands that start a round."""

from collections.abc import Callable

from vocab_owl.bot.conversation import footers, voice
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, lines
from vocab_owl.bot.conversation.rounds import answering
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import bare
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.trainer.study import Study

QUIZ_KINDS = {"释义": Kind.MEANING, "拼写": Kind.SPELLING, "同义": Kind.SYNONYMS, "搭配": Kind.COLLOCATION}
_NO_WORDS = "还没有词可考。先背几个？"


def quiz(chat: Chat, argument: str) -> None:
    asked = bare(argument)
    kind = next((kind for name, kind in QUIZ_KINDS.items() if name in asked or asked == kind), None)
    if asked and kind is None:
        chat.say("想考哪种？", tuple(go(name, f"quiz {name}") for name in QUIZ_KINDS))
    else:
        _start(chat, Mode.QUIZ, lambda study: rounds.quiz(study, kind), _NO_WORDS)


def review(chat: Chat, _argument: str) -> None:
    waiting = agenda.agenda(chat.study).waiting
    standing = answering.reviews_left(chat) if waiting else ""
    _start(chat, Mode.REVIEW, rounds.review, standing or "现在没有到期的词。", standing)


def difficult(chat: Chat, _argument: str) -> None:
    _start(chat, Mode.DIFFICULT, rounds.difficult, "难词池是空的，挺好。")


def synonyms(chat: Chat, _argument: str) -> None:
    _start(chat, Mode.SYNONYMS, rounds.synonyms)


def collocations(chat: Chat, _argument: str) -> None:
    _start(chat, Mode.COLLOCATIONS, rounds.collocations)


def dictation(chat: Chat, _argument: str) -> None:
    voice.prepare(chat)
    _start(chat, Mode.DICTATION, rounds.dictation, _NO_WORDS)


def resume(chat: Chat, _argument: str) -> None:
    answering.ask(chat)


def _start(
    chat: Chat, mode: Mode, choose: Callable[[Study], list[Question]], if_none: str = "", lead: str = ""
) -> None:
    if chat.pressed and chat.state.round and chat.state.round.mode is mode:
        answering.ask(chat)  # a double tap must not throw the round away
        return
    warning = footers.take_in_folder(chat)
    if questions := choose(chat.study):
        answering.begin(chat, mode, questions, lines(warning, lead))
    else:
        chat.say(lines(if_none, warning), *footers.next_steps(chat))
