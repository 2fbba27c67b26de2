"""The wording of the morning push. It opens no day and adds no words."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, lines
from vocab_owl.bot.conversation.rounds import answering
from vocab_owl.core.trainer import days, preferences
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.planning.mornings import MORNINGS_BEFORE_REST, Push
from vocab_owl.core.trainer.transfer import folder

_WORDS_NAMED = 3
_GREETINGS = ("到点了。", "咕咕，是我。", "别装没看见。", "词不会自己进脑子。")
_MORNING_GREETINGS = ("早。", "醒了没？", "又是新的一天。")
_NUDGES = ("还认得吗？", "在等你。", "快忘了，救一下。", "今天轮到它们。", "先从这几个来。")


def push(chat: Chat, kind: Push) -> None:
    study = chat.study
    answering.expire(chat)
    folder.take_in(study)
    day = days.current_day(study)
    has_words = bool(day and day.words_pushed)
    next_step = go("考我", "quiz") if has_words else go("今天的新词", "today")
    if kind is Push.FAREWELL:
        chat.say(
            f"🦉 叫了你 {MORNINGS_BEFORE_REST} 天都没回，我先不吵了。进度都在，想学了随时喊我。", (next_step,)
        )
        return
    # Rotating by date, no two mornings in a row read the same.
    turn = study.today.toordinal()
    early = 4 <= study.now.astimezone(study.learner.zone).hour < 11
    greetings = _GREETINGS + (_MORNING_GREETINGS if early else ())
    greeting, due = f"🦉 {greetings[turn % len(greetings)]}", agenda.agenda(study)
    if due.today:
        words = "、".join(word.entry.word for word in agenda.due_words(study, min(_WORDS_NAMED, due.today)))
        waiting = f"（另有 {due.waiting} 个排到后面）" if due.waiting else ""
        news = lines(f"今天有 {due.today} 个词要复习{waiting}。", f"{words}……{_NUDGES[turn % len(_NUDGES)]}")
    else:
        news = f"今天没有要复习的，{'测测今天的词？' if has_words else '直接上新词。'}"
    chat.say(
        lines(greeting + news, _countdown(chat), footers.advice(chat), footers.reminders(chat)),
        (go(f"复习 {due.today} 个", "review"), next_step) if due.today else (next_step,),
        (go("按考试安排", "settings 备考"),) if _should_offer_plan(chat) else (),
    )


def _countdown(chat: Chat) -> str:
    exam = preferences.exam_date(chat.study)
    if exam is None:
        return ""
    left = (exam - chat.study.today).days
    return f"⏳ 离考试还有 {left} 天。" if left else "⏳ 今天考试，稳住。"


def _should_offer_plan(chat: Chat) -> bool:
    return not chat.study.learner.uses_fsrs and preferences.exam_date(chat.study) is not None
