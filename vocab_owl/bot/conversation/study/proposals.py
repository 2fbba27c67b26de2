"""What the owl proposes about the plan, each thing once: a date, another pace, life after the exam."""

from datetime import timedelta
from math import ceil
from typing import NamedTuple

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, go, in_rows
from vocab_owl.core.scheduling.exam import LAST_STRETCH_DAYS, teaching_days
from vocab_owl.core.trainer import days, preferences, profile
from vocab_owl.core.trainer.planning import agenda, standing
from vocab_owl.core.trainer.practice import day_log

FLOW = "exam_date"
MIN_BREAK_DAYS = 3  # missed in a row
MIN_FULL_DAYS = 3  # in a row, before a lighter load is offered
QUIET_AFTER_OFFER = timedelta(days=14)  # what comes and goes is not news each time
NOTICE_DAYS = 7


class Proposal(NamedTuple):
    text: str = ""
    rows: tuple[ButtonRow, ...] = ()


def propose(chat: Chat) -> None:
    """Says what is `pending` in a message of its own."""
    text, rows = pending(chat)
    if text:
        chat.say(text, *rows)


def pending(chat: Chat) -> Proposal:
    """The first thing that there is to say. Each is said once."""
    exam = standing.past_exam(chat.study)
    if exam is None:
        return _make_up(chat) or _relief(chat) or _last_stretch(chat) or Proposal()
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


def last_stretch_notice(chat: Chat) -> str:
    """Once for each exam, from a week before its last stretch."""
    study, coaching = chat.study, chat.state.coaching
    exam, cap = preferences.exam_date(study), study.learner.review_cap
    if not (exam and study.learner.uses_fsrs) or exam in (study.today, coaching.last_stretch_announced):
        return ""
    days_to_go = (exam - study.today).days - LAST_STRETCH_DAYS
    if days_to_go > NOTICE_DAYS or _is_full(chat):
        return ""
    coaching.last_stretch_announced = exam
    start = f"{days_to_go} 天后进入考前冲刺" if days_to_go > 0 else "已经是考前冲刺了"
    minutes = ceil(cap * day_log.seconds_per_question(study) / 60)
    return f"{start}，复习会一天天多起来，最多每天 {cap} 个，约 {minutes} 分钟。"


def _last_stretch(chat: Chat) -> Proposal | None:
    notice = last_stretch_notice(chat)
    return Proposal(f"📅 {notice}", ((go("调复习上限", "plan 复习上限"),),)) if notice else None


def _make_up(chat: Chat) -> Proposal | None:
    """A quicker pace, for the new words of skipped days, as far as the cap carries it."""
    study, coaching = chat.study, chat.state.coaching
    exam, pace, offered = preferences.exam_date(study), study.learner.words_a_day, coaching.make_up_offered
    is_quiet = offered and study.today - offered <= QUIET_AFTER_OFFER
    if is_quiet or not (exam and pace and (missed := standing.days_missed(study))):
        return None
    possible = preferences.pace_for_exam(study) or 0
    if possible <= pace:
        return None
    needed = pace + ceil(missed * pace / teaching_days(study.today, exam))
    coaching.make_up_offered = coaching.relief_offered = study.today
    quicker, share = min(needed, possible), "" if needed <= possible else "一部分"
    return Proposal(
        f"💡 歇了 {missed} 天，没事。每天学 {quicker} 个新词，考前就能补回来{share}。不补也行。",
        ((go(f"补上，每天 {quicker} 个", f"plan 每天词数 {quicker}"),),),
    )


def _relief(chat: Chat) -> Proposal | None:
    """A lighter load, after a break or after days that filled the cap."""
    study, coaching = chat.study, chat.state.coaching
    offered, missed, is_full = coaching.relief_offered, standing.days_missed(study), _is_full(chat)
    since = coaching.behind_since = (
        min(coaching.behind_since or study.today, study.today) if is_full else None
    )
    is_new_break = missed >= MIN_BREAK_DAYS and (offered is None or (study.today - offered).days > missed)
    if is_new_break and agenda.agenda(study).today:
        news = f"歇了 {missed} 天，没事。"
    elif (
        since
        and (study.today - since).days + 1 >= MIN_FULL_DAYS
        and (offered is None or offered + QUIET_AFTER_OFFER < since)
    ):
        news = "复习连着几天都排满了。"
    else:
        return None
    coaching.relief_offered = study.today
    rows = _relief_rows(chat, is_full)
    return Proposal(f"💡 {news}{'要不要调一下？不调也行，' if rows else ''}我先考最要紧的。", rows)


def _is_full(chat: Chat) -> bool:
    day = days.current_day(chat.study)
    reviews = day.reviews_planned if day else agenda.agenda(chat.study).today
    return reviews >= chat.study.learner.review_cap


def _relief_rows(chat: Chat, is_full: bool) -> tuple[ButtonRow, ...]:
    learner, offers = chat.study.learner, []
    if footers.offers_new_words(chat):
        offers.append(go("今天只复习", "today 只复习"))
    if learner.words_a_day and standing.follows_course(chat.study) and not standing.is_closing(chat.study):
        fewer = learner.words_a_day // 2
        offers.append(go(f"新词减到每天 {fewer} 个", f"plan 每天词数 {fewer}"))
    higher = min(learner.review_cap + max(10, learner.review_cap // 2), preferences.REVIEW_CAP[-1])
    if is_full and higher > learner.review_cap:
        offers.append(go(f"复习上限提到 {higher}", f"plan 复习上限 {higher}"))
    return in_rows(offers, 2)
