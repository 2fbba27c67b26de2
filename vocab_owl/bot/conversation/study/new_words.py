"""The day's new words as parts of /study: a tap on those that are probably known, then cards and lessons."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, paragraphs
from vocab_owl.bot.conversation.rounds.kinds.base import Opening
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study import today
from vocab_owl.bot.conversation.study.part import Part
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import day_log, lessons, rounds
from vocab_owl.core.trainer.practice.modes import Mode


def _words_left(chat: Chat) -> int:
    if footers.offers_new_words(chat):
        return chat.study.learner.words_a_day
    return 0 if chat.state.coaching.no_new_words_on == chat.study.today else len(lessons.unlearnt(chat.study))


def _confirm(chat: Chat) -> Opening | None:
    if footers.offers_new_words(chat):
        today.give(chat)
    questions = lessons.confirmations(chat.study) if _words_left(chat) else []
    return (
        Opening(Round(Mode.CONFIRM, questions), "这几个你可能认识，点对就跳过；别蒙。") if questions else None
    )


def _lesson(chat: Chat) -> Opening | None:
    study = chat.study
    words = lessons.unlearnt(study) if _words_left(chat) else []
    if not words:
        return None
    group, total = words[: lessons.GROUP_SIZE], len(course.todays_words(study))
    first = total - len(words) + 1
    title = (
        f"{bold(f'Day {days.latest_number(study)}')} · 新词 {first}–{first + len(group) - 1}，共 {total} 个"
    )
    return Opening(
        Round(Mode.LEARN, rounds.taps(study, group)),
        lead="看完点一下，错了不扣分。",
        cards=paragraphs(title, today.cards(chat, group, explains_each=False)),
        card_rows=today.sound_rows(chat, group),
    )


CONFIRM = Part("认一认", Mode.CONFIRM, lambda _chat: 0, _confirm)
LESSON = Part("新词", Mode.LEARN, _words_left, _lesson, effort=day_log.NEW_WORD_EFFORT)
