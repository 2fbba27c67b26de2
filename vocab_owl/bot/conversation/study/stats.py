"""/stats: one picture, and what it cannot say without a Chinese font."""

from collections.abc import Callable

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Attachment, bold, lines, paragraphs
from vocab_owl.bot.conversation.study import day_plan
from vocab_owl.bot.conversation.study.advice import advice
from vocab_owl.core.formats import chart
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.planning import course, report, standing, statistics
from vocab_owl.core.trainer.planning.statistics import WeakWord


def command(chat: Chat, _argument: str) -> None:
    study = chat.study
    unreadable = footers.take_in_folder(chat)
    day_plan.prepare(chat)

    # The reading is shared between two transactions, so that neither holds up other learners for long.
    def gather() -> Callable[[], tuple[chart.Chart, str, bytes]]:
        values, progress = statistics.chart(study), _course(chat)
        return lambda: (values, progress, chat.tools.file_worker(chart.render, values))

    values, progress, picture = chat.slowly_after("chart", gather)
    tip = advice(chat)
    counts, weakest = statistics.counts(study), statistics.weakest(study)
    waiting = f" · 词书里还有 {counts.waiting}" if counts.waiting else ""
    chat.say(
        paragraphs(
            lines(
                _streak(chat, values),
                f"在学 {counts.learning} · 难词 {counts.difficult} · 熟词 {counts.known}{waiting}",
                _recalled(chat),
                _accuracy(chat),
                progress,
                footers.countdown(chat),
                "图从上到下：打卡日历、正确率、已经排上的复习。",
            ),
            lines("最不熟的：", *map(_weak_line, weakest)) if weakest else "",
            lines(tip.text, unreadable),
        ),
        tip.buttons,
        *footers.next_steps(chat),
        attachment=Attachment("stats.png", picture, is_picture=True),
    )


def _streak(chat: Chat, values: chart.Chart) -> str:
    streak, total = statistics.streak(chat.study), values.days_studied
    is_free_day = not (chat.study.learner.words_a_day or values.reviews_ahead[0])
    if not total:
        return "🦉 还没开张。背一天，图上就有东西了。"
    if not streak:
        return f"🦉 连续 0 天，一共学了 {total} 天。今天重新开始？"
    nudge = "" if values.today in values.effort or is_free_day else "今天还没学，别断了。"
    return f"🔥 {bold(f'连续 {streak} 天')}，一共学了 {total} 天。{nudge}"


def _recalled(chat: Chat) -> str:
    found = statistics.recalled(chat.study)
    if found.words is not None:
        return f"🧠 今天估计记得 {found.words} 个，学过 {found.studied} 个。"
    return f"🧠 学过 {found.studied} 个。记住了多少，等我多看你一阵再估。" if found.studied else ""


def _accuracy(chat: Chat) -> str:
    skills = report.accuracy_by_skill(chat.study, statistics.RECENT_DAYS)
    shares = " · ".join(f"{each.skill} {each.share:.0%}" for each in skills)
    return f"🎯 近四周正确率：{shares}" if skills else ""


def _course(chat: Chat) -> str:
    if not standing.follows_course(chat.study):
        return ""
    (given, total), name = course.progress(chat.study), course.source_name(chat.study)
    return f"📖 {f'《{name}》' if name else '课程'}进度 {given}/{total}" if total else ""


def _weak_line(weak: WeakWord) -> str:
    record = f"（{weak.answers} 次错 {weak.misses} 次）" if weak.misses else ""
    return f"{bold(shorten(weak.entry.word, 40))} {brief_meaning(weak.entry, 16)}{record}"
