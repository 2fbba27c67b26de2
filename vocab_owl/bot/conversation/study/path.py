"""/study: the one path through a day."""

import re
from dataclasses import replace

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening import hearing
from vocab_owl.bot.conversation.preferences.numerals import in_digits
from vocab_owl.bot.conversation.replies import Remark, bold, lines
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.kinds.base import Opening
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study import day_end, day_plan, parts, proposals
from vocab_owl.bot.conversation.study.part import Part
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.modes import Mode

_MINUTES = re.compile(r"([1-9]\d{0,2})\s*(?:分钟?|min(?:ute)?s?)?")


def command(chat: Chat, argument: str) -> None:
    """An argument is the minutes that the learner has."""
    minutes = _MINUTES.fullmatch(in_digits(argument))
    if chat.state.round and chat.state.round.in_day and not minutes:
        asking.ask(chat, "接着来。")
        return
    asking.close(chat)
    warning = footers.take_in_folder(chat)
    day_plan.prepare(chat)
    proposals.propose(chat)
    chat.state.pushed, chat.state.undo = None, ""
    chat.state.day_of(chat.study.today).stopped = False
    if minutes and (taps := rounds.quick_taps(chat.study, int(minutes[1]))):
        lead = f"{minutes[1]} 分钟，点最要紧的 {len(taps)} 个，剩下的回头再说。"
        asking.begin(chat, Round(Mode.REVIEW, taps), lines(warning, lead))
        return
    left = parts.questions_left(chat)
    outline = f"今天：{parts.outline(chat, left)}。" if left else ""
    if minutes and left:
        outline += f"没有急着复习的。做 {minutes[1]} 分钟就走，剩下的给你留着。"
    go_on(chat, Remark(lines(warning, outline, hearing.get_ready(chat))))


def resume(chat: Chat, _argument: str) -> None:
    if chat.state.round:
        asking.ask(chat)
    else:
        command(chat, "")


def skip(chat: Chat, round: Round) -> None:
    asking.close(chat)
    chat.state.day_of(chat.study.today).skipped.append(round.mode)
    go_on(chat, Remark("行，这段跳过。"))


def stop(chat: Chat, _argument: str) -> None:
    asking.close(chat)
    chat.state.day_of(chat.study.today).stopped = True
    chat.say("行，明天见")


def go_on(chat: Chat, verdict: Remark, after: Round | None = None) -> None:
    """Says `verdict`, and under it the first question of what is left, or the day's ending."""
    for part in parts.still_to_do(chat):
        if opening := part.next_round(chat):
            chat.state.day_of(chat.study.today).finished = False
            asking.follow_with(chat, verdict, _in_day(chat, part, opening, after))
            return
    day_end.show(chat, verdict)


def _in_day(chat: Chat, part: Part, opening: Opening, after: Round | None) -> Opening:
    """A part of several rounds is counted as one, unless each has its own cards."""
    round = opening.round
    round.in_day, round.has_typed = True, bool(after and after.has_typed)
    if opening.cards:
        return opening
    round.asked_before = (
        after.asked_before + len(after.questions) if after and after.mode is round.mode else 0
    )
    round.length = round.asked_before + part.left(chat)
    return replace(opening, lead="" if round.asked_before else f"{bold(f'【{part.name}】')}{opening.lead}")
