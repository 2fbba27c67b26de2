"""The parts of a day, in their order."""

from math import ceil

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.hearing import hears
from vocab_owl.bot.conversation.listening.kinds import BY_EAR
from vocab_owl.bot.conversation.rounds.kinds.base import Opening
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study import new_words
from vocab_owl.bot.conversation.study.part import Part
from vocab_owl.bot.conversation.writing.phrase_round import IN_USE
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice import day_log, rounds
from vocab_owl.core.trainer.practice.modes import Mode


def _reviews(chat: Chat) -> Opening | None:
    questions = rounds.review(chat.study, hears(chat))
    return Opening(Round(Mode.REVIEW, questions)) if questions else None


def _spot_checks(chat: Chat) -> Opening | None:
    questions = rounds.spot_checks(chat.study, hears(chat))
    return Opening(Round(Mode.SPOT_CHECK, questions), "背熟过的，看看还在不在。") if questions else None


REVIEWS = Part("复习", Mode.REVIEW, lambda chat: agenda.agenda(chat.study).today, _reviews)
SPOT_CHECKS = Part("抽查", Mode.SPOT_CHECK, lambda chat: agenda.agenda(chat.study).spot_checks, _spot_checks)
PARTS = (REVIEWS, new_words.CONFIRM, new_words.LESSON, SPOT_CHECKS, BY_EAR, IN_USE)


def still_to_do(chat: Chat) -> list[Part]:
    if preferences.exam_date(chat.study) == chat.study.today:
        return []
    skipped = chat.state.day_of(chat.study.today).skipped
    return [part for part in PARTS if part.mode not in skipped]


def questions_left(chat: Chat) -> dict[Part, int]:
    return {part: left for part in still_to_do(chat) if (left := part.left(chat))}


def outline(chat: Chat, left: dict[Part, int]) -> str:
    """复习 24 · 新词 15，约 12 分钟"""
    effort = sum(part.effort * count for part, count in left.items())
    minutes = ceil(effort * day_log.seconds_per_question(chat.study) / 60)
    return f"{' · '.join(f'{part.name} {count}' for part, count in left.items())}，约 {minutes} 分钟"
