"""The end of a day, in three lines."""

from datetime import date, timedelta

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, bold, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.study import advice, proposals
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.practice import day_log

_MAX_MISSES_GLOSSED = 12


def show(chat: Chat, verdict: Remark) -> None:
    study, progress = chat.study, chat.state.day_of(chat.study.today)
    day, tally = days.current_day(study), day_log.tally(study)
    if day and tally.answered:
        minutes = max(1, round(day.seconds / 60))
        title = f"🎉 {bold(f'Day {day.number}')} 完成：{tally.answered} 题，{minutes} 分钟。"
        summary = lines(title, _misses(chat, tally.missed), f"{footers.countdown(chat)}明天见。")
    else:
        summary = lines("今天没有要做的，算完成。", f"{footers.countdown(chat)}明天见。")
    was_finished, progress.finished = progress.finished, True
    asking.show_closing(chat, paragraphs(verdict.text, summary), verdict.buttons, *footers.next_steps(chat))
    if not was_finished:
        _afterword(chat)


def _misses(chat: Chat, keys: list[str]) -> str:
    if not keys:
        return "没留下错题，不错嘛。"
    held = records.by_names(chat.study, keys[:_MAX_MISSES_GLOSSED])
    named = (
        f"{held[key].entry.word} {shorten(held[key].entry.gist(1), 12)}" if key in held else key
        for key in keys
    )
    return f"错的：{'、'.join(named)}"


def _is_due(chat: Chat, last_said: date | None) -> bool:
    return last_said is None or chat.study.today - last_said >= timedelta(weeks=1)


def _afterword(chat: Chat) -> None:
    """At most one more message, and on most days none."""
    question = proposals.exam_question(chat)
    if question.text:
        chat.say(question.text, *question.rows)
    elif _is_due(chat, chat.state.advised_on) and (tip := advice.advice(chat)).text:
        chat.state.advised_on = chat.study.today
        chat.say(tip.text, tip.buttons)
