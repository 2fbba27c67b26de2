"""The end of a day, in three lines."""

from datetime import timedelta

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, bold, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.study import advice, proposals, weekly_lines
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days, preferences, records
from vocab_owl.core.trainer.practice import day_log
from vocab_owl.core.trainer.writing import has_no_meaning_of_its_own
from vocab_owl.core.words import Entry

_MAX_MISSES_GLOSSED = 12
_QUIET_AFTER_ADVICE = timedelta(weeks=1)


def show(chat: Chat, verdict: Remark) -> None:
    study, progress = chat.study, chat.state.day_of(chat.study.today)
    day, tally = days.current_day(study), day_log.tally(study)
    is_exam_day = preferences.exam_date(study) == study.today
    goodbye = footers.countdown(chat) + ("" if is_exam_day else "明天见。")
    if day and tally.answered:
        minutes = max(1, round(day.seconds / 60))
        title = f"🎉 {bold(f'Day {day.number}')} 完成：{tally.answered} 题，{minutes} 分钟。"
        summary = lines(title, _misses(chat, tally.missed), goodbye)
    else:
        summary = lines("今天没有要做的，算完成。", goodbye)
    was_finished, progress.finished = progress.finished, True
    asking.show_closing(chat, paragraphs(verdict.text, summary), verdict.buttons, *footers.next_steps(chat))
    if not was_finished:
        _afterword(chat)


def _misses(chat: Chat, keys: list[str]) -> str:
    if not keys:
        return "没留下错题，不错嘛。"
    held = records.by_names(chat.study, keys[:_MAX_MISSES_GLOSSED])
    return f"错的：{'、'.join(_glossed(held[key].entry) if key in held else key for key in keys)}"


def _glossed(entry: Entry) -> str:
    return entry.word if has_no_meaning_of_its_own(entry) else f"{entry.word} {shorten(entry.gist(1), 12)}"


def _afterword(chat: Chat) -> None:
    """At most one more message, and on most days none."""
    if (question := proposals.exam_question(chat)).text:
        chat.say(question.text, *question.rows)
    elif (remark := _weekly_lines_or_advice(chat)).text:
        chat.say(remark.text, remark.buttons)


def _weekly_lines_or_advice(chat: Chat) -> Remark:
    if (week := weekly_lines.if_due(chat)).text:
        return week
    state, today = chat.state, chat.study.today
    if state.advised_on and today - state.advised_on < _QUIET_AFTER_ADVICE:
        return Remark()
    tip = advice.advice(chat)
    state.advised_on = today if tip.text else state.advised_on
    return tip
