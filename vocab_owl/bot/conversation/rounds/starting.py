"""The commands that start a round."""

from collections.abc import Callable
from functools import partial

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.hearing import hears
from vocab_owl.bot.conversation.replies import go, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.kinds import lesson
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study import day_plan, proposals, today
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import bare
from vocab_owl.core.trainer.planning import agenda, course
from vocab_owl.core.trainer.practice import lessons, rounds
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

QUIZ_KINDS = {"释义": Kind.MEANING, "拼写": Kind.SPELLING, "同义": Kind.SYNONYMS, "搭配": Kind.COLLOCATION}
_NOTHING_DUE = "现在没有到期的词。"
_NO_WORDS = "还没有词可考。先背几个？"


def quiz(chat: Chat, argument: str) -> None:
    asked = bare(argument)
    kind = next((kind for name, kind in QUIZ_KINDS.items() if name in asked or asked == kind), None)
    if asked and kind is None:
        chat.say("想考哪种？", tuple(go(name, f"quiz {name}") for name in QUIZ_KINDS))
    else:
        start(chat, Mode.QUIZ, lambda study: rounds.quiz(study, kind), _NO_WORDS)


def any_review(chat: Chat, argument: str) -> None:
    """加量 goes on past the daily cap, and 最弱 takes the weakest words, due or not."""
    if bare(argument) == "最弱":
        start(chat, Mode.REVIEW, partial(rounds.weakest, by_ear=hears(chat)), _NO_WORDS)
    elif bare(argument) == "加量":
        start(chat, Mode.REVIEW, partial(rounds.review, by_ear=hears(chat), past_cap=True), _NOTHING_DUE)
    else:
        review(chat, argument)


def review(chat: Chat, _argument: str) -> None:
    proposals.propose(chat)
    start(chat, Mode.REVIEW, partial(rounds.review, by_ear=hears(chat)), _NOTHING_DUE)


def learn(chat: Chat, _argument: str) -> None:
    round = chat.state.round
    if round and round.mode is Mode.LEARN:
        asking.ask(chat)
    elif not course.todays_words(chat.study):
        today.show(chat, "")
    elif opening := lesson.first_group(chat.study, lessons.words_to_learn(chat.study)):
        asking.begin(chat, opening.round, paragraphs("学新词：点一下就行，错了不扣分。", opening.lead))
    else:
        chat.say("今天的词你都认识了。", *footers.next_steps(chat))


def recap(chat: Chat, serial: str) -> None:
    """Goes over the last round's misses. A typed request names no serial."""
    last = chat.state.last_round
    if last and last.missed and serial in ("", str(last.serial)):
        asking.begin(chat, Round(Mode.RECAP, last.missed), "再过一遍，不计分。")
    elif serial:
        raise StaleButtonError
    else:
        asking.ask(chat, "上一轮没有错题可过。")


def difficult(chat: Chat, _argument: str) -> None:
    if_none = "难词池里的词在休息，过几天再来。" if agenda.has_pool(chat.study) else "难词池是空的，挺好。"
    start(chat, Mode.DIFFICULT, partial(rounds.difficult, by_ear=hears(chat)), if_none)


def synonyms(chat: Chat, _argument: str) -> None:
    start(chat, Mode.SYNONYMS, rounds.synonyms)


def collocations(chat: Chat, _argument: str) -> None:
    start(chat, Mode.COLLOCATIONS, rounds.collocations)


def start(chat: Chat, mode: Mode, choose: Callable[[Study], list[Question]], if_none: str = "") -> None:
    """Begins a round of the questions that `choose` gives, or says `if_none`."""
    if chat.pressed and chat.state.round and chat.state.round.mode is mode:
        asking.ask(chat)  # a double tap must not throw the round away
        return
    warning = footers.take_in_folder(chat)
    day_plan.prepare(chat)
    if questions := choose(chat.study):
        asking.begin(chat, Round(mode, questions), warning)
    else:
        chat.say(lines(if_none, warning), *footers.next_steps(chat))
