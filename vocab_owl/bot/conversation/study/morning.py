"""The push: one message that holds the day's first question. It opens no day and no round."""

from itertools import chain

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.hearing import hears
from vocab_owl.bot.conversation.replies import ButtonRow, go, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study import parts, proposals
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.by_ear import listening
from vocab_owl.core.trainer.planning import agenda, standing
from vocab_owl.core.trainer.planning.mornings import MORNINGS_BEFORE_REST, Push
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.transfer import folder

_MAX_CANDIDATES = 10  # for the first question
_GREETINGS = ("到点了。", "咕咕，是我。", "别装没看见。", "词不会自己进脑子。")
_MORNING_GREETINGS = ("早。", "醒了没？", "又是新的一天。")


def push(chat: Chat, kind: Push) -> None:
    """A reminder says nothing once the day is done or given up."""
    study, start = chat.study, go("开始学习", "study")
    asking.expire(chat)
    folder.take_in(study)
    if kind is Push.FAREWELL:
        chat.say(
            f"🦉 叫了你 {MORNINGS_BEFORE_REST} 天都没回，我先不吵了。进度都在，想学了随时喊我。", (start,)
        )
        return
    left, day = parts.questions_left(chat), chat.state.day_of(study.today)
    if kind is Push.REMINDER:
        if left and not (day.finished or day.stopped):
            _ask_first(
                chat, f"🦉 说好叫你的。还剩：{parts.outline(chat, left)}。", (footers.study_button(chat),)
            )
        return
    is_over = standing.past_exam(study)
    if is_over and (proposal := proposals.pending(chat)).text:
        chat.say(proposal.text, *proposal.rows)
    elif not left:
        chat.say(
            lines(f"{_greeting(chat)}今天没有要做的，测几个？", footers.countdown(chat)),
            (go("考我", "quiz"),),
        )
    else:
        news = "有空就复习一轮，不赶。" if is_over else f"今天：{parts.outline(chat, left)}。"
        offers_plan = not study.learner.uses_fsrs and preferences.exam_date(study)
        _ask_first(
            chat,
            lines(_greeting(chat) + news, footers.countdown(chat), footers.reminders(chat)),
            (start, go("晚点", "later"), *((go("按考试安排", "plan"),) if offers_plan else ())),
        )


def _ask_first(chat: Chat, news: str, steps: ButtonRow) -> None:
    study = chat.study
    due = agenda.agenda(study).today
    # One who stays away is not shown the same word every morning.
    passed_over = max(0, min(due, study.learner.unanswered_pushes) - 1)
    words = agenda.due_words(study, min(due, passed_over + _MAX_CANDIDATES))[passed_over:]
    # A tap would use up the review of a word that is to be heard, so such a word comes last.
    by_eye = (word for word in words if not (hears(chat) and listening.question_for(study, word)))
    taps = (question for word in chain(by_eye, words) for question in rounds.taps(study, [word]))
    first = next((question for question in taps if question.options), None)
    if first is None:
        chat.say(news, steps)
        return
    round = chat.state.pushed = asking.numbered(chat, Round(Mode.REVIEW, [first], in_day=True, length=due))
    chat.say(
        paragraphs(news, asking.question_text(chat, round)),
        *asking.option_rows(round),
        (buttons.GIVE_UP.button("不会", round.token), *steps),
    )


def _greeting(chat: Chat) -> str:
    """Rotating by date, no two mornings in a row read the same."""
    early = 4 <= chat.study.now.astimezone(chat.study.learner.zone).hour < 11
    greetings = _GREETINGS + (_MORNING_GREETINGS if early else ())
    return f"🦉 {greetings[chat.study.today.toordinal() % len(greetings)]}"
