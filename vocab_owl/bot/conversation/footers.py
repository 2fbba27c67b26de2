"""What closes a message: the next step, and anything that needs saying."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Row, go, in_rows, lines
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer import days, preferences, profile, records
from vocab_owl.core.trainer.planning import agenda, standing
from vocab_owl.core.trainer.planning.signals import signals
from vocab_owl.core.trainer.practice.rounds import REVIEW_LENGTH
from vocab_owl.core.trainer.transfer import folder

_WORDS_NAMED = 3
_STEPS_OFFERED = 5


def next_steps(chat: Chat) -> tuple[Row, ...]:
    if chat.state.round:
        return ((go("继续做题", "resume"),),)
    study = chat.study
    buttons = list(review_button(chat))
    if standing.lesson_is_open(study):
        buttons.append(go("学新词", "learn"))
    if offers_new_words(chat):
        buttons.append(go("今天的新词", "today"))
    elif records.holds_any(study):
        buttons.append(go("考我", "quiz"))
    if agenda.has_pool(study):
        buttons.append(go("复习难词", "difficult"))
    if standing.follows_course(study):
        buttons += [go("练同义替换", "synonyms"), go("练搭配", "collocations")]
    else:
        buttons += [go("录入词表", "capture"), go("我的词库", "words")]
    return in_rows([*buttons[:_STEPS_OFFERED], go("更多", "help")], 2)


def review_button(chat: Chat) -> Row:
    """Today's reviews or, at the cap, a round of those that wait."""
    due = agenda.agenda(chat.study)
    if due.today:
        return (go(f"复习 {due.today} 个", "review"),)
    return (go(f"再复习 {min(due.waiting, REVIEW_LENGTH)} 个", "review 加量"),) if due.waiting else ()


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


def advice(chat: Chat) -> str:
    """The closed-loop signals, as one line."""
    found = signals(chat.study)
    stuck = [word for word in found.stuck_words if word not in found.wrong_words]
    parts = []
    if found.wrong_words:
        record = "，也可以让 /ielts 或 /ielts-diagnose 记一笔" if profile.exists(chat.study) else ""
        parts.append(f"{'、'.join(found.wrong_words[:_WORDS_NAMED])} 连错三天，拿它造个句{record}")
    if found.low_accuracy:
        parts.append("正确率连续三天不到 70%，先少加新词、多复习")
    if stuck:
        parts.append(f"{'、'.join(stuck[:_WORDS_NAMED])} 复习三次还没拿下，换个记法：造个句")
    return f"💡 建议：{'；'.join(parts)}。" if parts else ""


def words_advised(chat: Chat) -> list[str]:
    """Those that the advice wants a sentence for."""
    found = signals(chat.study)
    stuck = [word for word in found.stuck_words if word not in found.wrong_words]
    return [*found.wrong_words[:_WORDS_NAMED], *stuck[:_WORDS_NAMED]]


def reminders(chat: Chat) -> str:
    return lines(*(f"📌 教练提醒：{shorten(note, 120)}" for note in profile.reminders(chat.study)[:2]))


def take_in_folder(chat: Chat) -> str:
    """Takes in outside edits, and names the files that could not be read."""
    causes = "、".join(f"{name}（{cause}）" for name, cause in folder.take_in(chat.study).items())
    return f"⚠ {shorten(causes, 300)}读不懂，我没动它。改好了我再读。" if causes else ""
