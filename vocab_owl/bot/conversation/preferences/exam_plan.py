"""What an exam date means for the learner: the days left, the pace, and how much of the course fits."""

from datetime import date

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences import exam_dates
from vocab_owl.bot.conversation.replies import Button, go, in_rows, lines
from vocab_owl.bot.conversation.study import proposals
from vocab_owl.core.scheduling.exam import teaching_days
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.study import Study


def asks_first(chat: Chat, text: str) -> bool:
    """「今天有考试」 is mostly talk, so a sentence sets today or tomorrow only through a button."""
    day = exam_dates.read(text, chat.study.today) if exam_dates.is_statement(text) else None
    if day is None or (day - chat.study.today).days > 1:
        return False
    differs = day != preferences.exam_date(chat.study)
    offer = (go(f"雅思就在 {day}", f"plan 考试日期 {day}"),) if differs else ()
    chat.say(
        f"稳住。{'是雅思的话点一下，我改考试日期。' if differs else ''}", offer, *footers.next_steps(chat)
    )
    return True


def show(chat: Chat, exam: date, replaced: date | None = None) -> None:
    study, learner = chat.study, chat.study.learner
    pace, offers = _pace(study, exam)
    if learner.uses_fsrs:
        scheduler = "备考计划已开启：用 FSRS，按考试那天记得最牢来排复习。想换回来：/settings 复习算法"
    else:
        scheduler = "换成 FSRS，我就按考试那天记得最牢来排复习。"
        offers.append(go("用 FSRS", "plan 复习算法 FSRS"))
    if replaced and replaced != exam:
        offers.append(chat.undoable(go(f"改回 {replaced}", f"plan 考试日期 {replaced}")))
    if learner.paused:
        offers.append(go("恢复推送", "plan 恢复"))
    band = f"目标 {learner.band:g} 分。" if learner.band else ""
    countdown = f"{exam} 考试，还有 {(exam - study.today).days} 天。{band}"
    chat.say(
        lines(countdown, scheduler, pace, proposals.last_stretch_notice(chat)),
        footers.next_steps(chat)[0][:1],
        *in_rows([*offers, go("改日期", "plan 考试日期")], 2),
    )


def _pace(study: Study, exam: date) -> tuple[str, list[Button]]:
    days, pace = teaching_days(study.today, exam), preferences.pace_for_exam(study)
    if pace is None:
        return "" if days else "最后几天不上新词，专补最弱的。", []
    learner, left = study.learner, course.words_left(study)
    offers = [] if pace == learner.words_a_day else [go(f"改成每天 {pace} 个", f"plan 每天词数 {pace}")]
    if pace * days >= left:
        return f"每天 {pace} 个新词，考前能学完全部 {left} 个。", offers
    chosen = learner.words_a_day or pace
    if chosen > pace:
        return (
            f"复习上限 {learner.review_cap} 带得动每天 {pace} 个新词，考前能学约 {pace * days} 个。",
            offers,
        )
    order = "" if learner.book else "，先挑最有用的"
    return f"每天 {chosen} 个新词，考前能学约 {chosen * days} 个{order}。", offers
