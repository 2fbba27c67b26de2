"""Opening and closing a round, and showing its open question."""

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import (
    ButtonRow,
    PlaceInRound,
    Remark,
    Reply,
    Speech,
    Style,
    go,
    in_rows,
    lines,
    paragraphs,
)
from vocab_owl.bot.conversation.rounds import judging
from vocab_owl.bot.conversation.rounds.kinds.base import Opening
from vocab_owl.bot.conversation.rounds.kinds.table import kind_of
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.wording.table import wording_of
from vocab_owl.core.text import has_chinese
from vocab_owl.core.trainer.transfer import folder

_MAX_SHORT_OPTION_WIDTH = 18  # in letters; a Chinese character is about as wide as two


def begin(chat: Chat, round: Round, lead: str = "") -> None:
    """Closes any open round, and asks this one's first question."""
    if not kind_of(round).opens_unasked:
        chat.state.undo = ""
    follow_with(chat, Remark(), Opening(round, lead))


def follow_with(chat: Chat, verdict: Remark, opening: Opening) -> None:
    """Begins a round under the verdict that ended the last, which 「撤销」 still reaches."""
    close(chat)
    chat.state.round = numbered(chat, opening.round)
    if opening.cards:
        show_closing(chat, paragraphs(verdict.text, opening.cards), verdict.buttons, *opening.card_rows)
        verdict = Remark()
    ask(chat, paragraphs(verdict.text, opening.lead), verdict.buttons)


def numbered(chat: Chat, round: Round) -> Round:
    round.serial, round.on = chat.state.next_serial(), chat.study.today
    return round


def close(chat: Chat) -> None:
    if chat.state.round:
        chat.state.round, chat.state.last_round = None, chat.state.round
        folder.request_write(chat.study)


def expire(chat: Chat) -> bool:
    """Closes a round from an earlier study day, and says whether there was one."""
    state, today = chat.state, chat.study.today
    lapsed = state.round is not None and state.round.on != today
    if lapsed:
        close(chat)
    if state.last_round and state.last_round.on != today:
        state.last_round = None
    return lapsed


def ask(chat: Chat, lead: str = "", extra: ButtonRow = ()) -> None:
    """Shows the open question after `lead`, or else the next steps."""
    round = chat.state.round
    if round is None:
        chat.say(lead or "现在没有题。接下来？", extra, *footers.next_steps(chat))
    elif round.awaits_judgement:
        request = judging.request(chat, round)
        _show(chat, PlaceInRound.QUESTION, paragraphs(lead, request.text), request.buttons, extra)
    else:
        following = round.questions[round.position + 1 : round.position + 2]
        _show(
            chat,
            PlaceInRound.QUESTION,
            paragraphs(lead, question_text(chat, round)),
            *_question_buttons(chat, round),
            extra,
            speech=wording_of(round.question).speech(chat, round.question),
            upcoming=tuple(filter(None, (wording_of(each).speech(chat, each) for each in following))),
        )


def show_closing(chat: Chat, text: str, *rows: ButtonRow) -> None:
    """What takes the last question's place, where no other does."""
    _show(chat, PlaceInRound.CLOSING, text, *rows)


def question_text(chat: Chat, round: Round) -> str:
    wording = wording_of(round.question)
    text = f"{round.place} {wording.prompt(chat, round)}"
    if is_self_marked(chat, round):
        return lines(text, f"看答案：{Style.SPOILER.around(wording.solution(chat, round.question))}")
    return text


def option_rows(round: Round) -> tuple[ButtonRow, ...]:
    options = round.question.options
    widest = max((len(option) * (2 if has_chinese(option) else 1) for option in options), default=0)
    per_row = 1 if widest > _MAX_SHORT_OPTION_WIDTH else 3 if len(options) == 3 else 2
    picks = [buttons.PICK.button(option, round.token, index) for index, option in enumerate(options)]
    return in_rows(picks, per_row)


def is_self_marked(chat: Chat, round: Round) -> bool:
    """A question that is otherwise typed, put to a learner who only taps."""
    by_tap = chat.study.learner.answers_by_tap or kind_of(round).always_by_tap
    return by_tap and not round.question.options


def _question_buttons(chat: Chat, round: Round) -> tuple[ButtonRow, ...]:
    question, kind, token = round.question, kind_of(round), round.token
    ways_out = []
    if not (round.hinted or kind.why_no_hint):
        ways_out.append(buttons.HINT.button("提示", token))
    if question.word_id and kind.offers_known:
        ways_out.append(buttons.KNOW.button("我认识", token))
    if round.in_day and kind.can_be_skipped:
        ways_out.append(buttons.SKIP_PART.button("跳过这段", token))
    own = wording_of(question).buttons(chat, round) + kind.buttons(chat, round)
    if is_self_marked(chat, round):
        return judging.recall_buttons(round), own, tuple(ways_out)
    may_be_stuck = not (question.options or round.has_typed or kind.opens_unasked)
    to_taps = (go("改用点选", "plan 答题方式 点选"),) if may_be_stuck else ()
    return *option_rows(round), (buttons.GIVE_UP.button("不会", token), *ways_out), own, to_taps


def _show(
    chat: Chat,
    role: PlaceInRound,
    text: str,
    *rows: ButtonRow,
    speech: Speech | None = None,
    upcoming: tuple[Speech, ...] = (),
) -> None:
    """A tap on the question edits its message. Anything else gets a new one."""
    in_place = chat.pressed_question and not chat.replies
    chat.replies.append(
        Reply(text, tuple(filter(None, rows)), in_place, speech=speech, upcoming=upcoming, role=role)
    )
