"""What closes a message: the next step, and anything that needs saying."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, ButtonRow, go, lines
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days, preferences, profile, records
from vocab_owl.core.trainer.planning import agenda, standing
from vocab_owl.core.trainer.transfer import folder


def next_steps(chat: Chat) -> tuple[ButtonRow, ...]:
    """One obvious button, and a way to all the rest."""
    if chat.state.round:
        return ((go("继续做题", "resume"),),)
    return ((study_button(chat), go("更多", "help")),)


def study_button(chat: Chat) -> Button:
    day = chat.state.day_of(chat.study.today)
    if day.finished:
        return go("考我一轮", "quiz")
    return go("继续学习" if days.current_day(chat.study) else "开始学习", "study")


def review_button(chat: Chat) -> ButtonRow:
    due = agenda.agenda(chat.study).today
    return (go(f"复习 {due} 个", "review"),) if due else ()


def offers_new_words(chat: Chat) -> bool:
    study, day = chat.study, days.current_day(chat.study)
    declined = not study.learner.words_a_day or chat.state.coaching.no_new_words_on == study.today
    if declined or (day and day.words_pushed):
        return False
    return standing.follows_course(study) and not (standing.is_closing(study) and records.holds_any(study))


def countdown(chat: Chat) -> str:
    exam = preferences.exam_date(chat.study)
    if exam is None:
        return ""
    left = (exam - chat.study.today).days
    return f"⏳ 离考试还有 {left} 天。" if left else "⏳ 今天考试，稳住。"


def reminders(chat: Chat) -> str:
    return lines(*(f"📌 教练提醒：{shorten(note, 120)}" for note in profile.reminders(chat.study)[:2]))


def take_in_folder(chat: Chat) -> str:
    """Takes in outside edits, and names the files that could not be read."""
    causes = "、".join(f"{name}（{cause}）" for name, cause in folder.take_in(chat.study).items())
    return f"⚠ {shorten(causes, 300)}读不懂，我没动它。改好了我再读。" if causes else ""
