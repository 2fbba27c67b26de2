"""What the owl proposes about the plan, each thing once: a date, a lighter load, life after the exam."""

from datetime import timedelta
from typing import NamedTuple

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Row, go, in_rows
from vocab_owl.core.trainer import preferences, profile
from vocab_owl.core.trainer.planning import agenda, standing

FLOW = "exam_date"
SHORTEST_BREAK = 3  # days missed in a row
LASTING_BACKLOG = 3  # days
QUIET_AFTER_OFFER = timedelta(days=14)  # a backlog that comes and goes is not news each time


class Proposal(NamedTuple):
    text: str = ""
    rows: tuple[Row, ...] = ()


def propose(chat: Chat) -> None:
    """Says what is `pending` in a message of its own."""
    text, rows = pending(chat)
    if text:
        chat.say(text, *rows)


def pending(chat: Chat) -> Proposal:
    """What to offer after the exam, a break or a lasting backlog. Each is offered once."""
    exam = standing.past_exam(chat.study)
    if exam is None:
        return _relief(chat)
    return Proposal() if exam == chat.state.coaching.exam_closed else after_exam(chat)


def after_exam(chat: Chat) -> Proposal:
    exam = profile.exam_date(chat.study)
    if exam and exam <= chat.study.today:
        chat.state.coaching.exam_closed = exam
    choices = (
        go("定新的考试日期", "plan 考试日期"),
        go("慢慢复习，保持住", "plan 保持"),
        go("先休息", "plan 暂停"),
    )
    return Proposal("🎉 考完了，辛苦。接下来怎么安排？", in_rows(choices, 2))


def exam_question(chat: Chat) -> Proposal:
    """Asked under the first day's words."""
    coaching = chat.state.coaching
    if coaching.first_words_on != chat.study.today or coaching.exam_skipped or profile.exam_date(chat.study):
        return Proposal()
    if chat.study.learner.passive:  # where a bare date is otherwise material
        chat.await_value(FLOW)
    months = tuple(go(f"{count} 个月后", f"plan 考试日期 {count}个月后") for count in (1, 2, 3))
    return Proposal(
        "📅 哪天考试？点一个或者直接说，我照着它排复习。",
        (months, (go("填考试日期", "plan 考试日期"), go("还没定，跳过", "plan 跳过"))),
    )


def _relief(chat: Chat) -> Proposal:
    study, coaching = chat.study, chat.state.coaching
    due, offered, last = agenda.agenda(study), coaching.relief_offered, standing.last_studied(study)
    coaching.behind_since = min(coaching.behind_since or study.today, study.today) if due.waiting else None
    since, missed = coaching.behind_since, (study.today - last).days - 1 if last else 0
    if last and missed >= SHORTEST_BREAK and due.today and (offered is None or offered <= last):
        news = f"歇了 {missed} 天，攒了 {due.today + due.waiting} 个复习。"
    elif (
        since
        and (study.today - since).days + 1 >= LASTING_BACKLOG
        and (offered is None or offered + QUIET_AFTER_OFFER < since)
    ):
        news = f"复习连着几天做不完，积压了 {due.waiting} 个。"
    else:
        return Proposal()
    coaching.relief_offered = study.today
    rows = _relief_rows(chat, due.waiting)
    return Proposal(f"💡 {news}{'要不要调一下？不调也行，' if rows else ''}我先考最要紧的。", rows)


def _relief_rows(chat: Chat, waiting: int) -> tuple[Row, ...]:
    learner, offers = chat.study.learner, []
    if footers.offers_new_words(chat):
        offers.append(go("今天只复习", "today 只复习"))
    if learner.words_a_day and standing.follows_course(chat.study) and not standing.is_closing(chat.study):
        fewer = learner.words_a_day // 2
        offers.append(go(f"新词减到每天 {fewer} 个", f"plan 每天词数 {fewer}"))
    higher = min(learner.review_cap + max(10, learner.review_cap // 2), preferences.REVIEW_CAP[-1])
    if waiting and higher > learner.review_cap:
        offers.append(go(f"复习上限提到 {higher}", f"plan 复习上限 {higher}"))
    return in_rows(offers, 2)
