"""What an exam date means for the learner: the days left, the pace, and how much of the course fits."""

from datetime import date

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, go, in_rows, lines
from vocab_owl.core.scheduling.exam import teaching_days
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.study import Study


def show(chat: Chat, exam: date) -> None:
    study, learner = chat.study, chat.study.learner
    pace, offers = _pace(study, exam)
    if learner.uses_fsrs:
        scheduler = "备考计划已开启：用 FSRS，按考试那天记得最牢来排复习。想换回来：/settings 复习算法"
    else:
        scheduler = "换成 FSRS，我就按考试那天记得最牢来排复习。"
        offers.append(go("用 FSRS", "plan 复习算法 FSRS"))
    if learner.paused:
        offers.append(go("恢复推送", "plan 恢复"))
    chat.say(
        lines(f"{exam} 考试，还有 {(exam - study.today).days} 天。", scheduler, pace),
        *in_rows([*offers, go("改日期", "plan 考试日期")], 2),
        *footers.next_steps(chat)[:1],
    )


def _pace(study: Study, exam: date) -> tuple[str, list[Button]]:
    days, pace = teaching_days(study.today, exam), preferences.pace_for_exam(study)
    if pace is None:
        return "" if days else "最后几天不上新词，专补最弱的。", []
    learner, left = study.learner, course.words_left(study)
    offers = [] if pace == learner.words_a_day else [go(f"改成每天 {pace} 个", f"plan 每天词数 {pace}")]
    if pace * days >= left:
        return f"还剩 {left} 个新词，每天 {pace} 个能在考前背完。", offers
    return (
        f"还剩 {left} 个新词，考前背不完。复习上限 {learner.review_cap} 带得动每天 {pace} 个，"
        f"考前能学 {pace * days} 个，先挑最有用的。",
        [*offers, go("调复习上限", "plan 复习上限")],
    )
