"""Once a week: what was gained, and the weakest kind of question."""

from datetime import timedelta

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.slip_names import slip_of_the_week
from vocab_owl.bot.conversation.replies import Remark, go, lines
from vocab_owl.core.scheduling.study_day import study_date
from vocab_owl.core.trainer.planning import report
from vocab_owl.core.trainer.planning.report import Skill

_PRACTICE = {
    Skill.MEANING: "quiz 释义",
    Skill.SPELLING: "quiz 拼写",
    Skill.PARAPHRASE: "synonyms",
    Skill.COLLOCATION: "collocations",
    Skill.LISTENING: "dictation",
    Skill.WRITING: "write",
}


def if_due(chat: Chat) -> Remark:
    study = chat.study
    eve_of_joining = study_date(study.learner.joined_at, study.learner.zone) - timedelta(1)
    if (study.today - (chat.state.week_told_on or eve_of_joining)).days < report.WEEK_DAYS:
        return Remark()
    chat.state.week_told_on = study.today
    week = report.week(study)
    mastered = f"，背熟 {week.mastered} 个" if week.mastered else ""
    new_words = f"，新词 {week.new_words} 个" if week.new_words else ""
    gains = f"📈 这周学了 {week.days_studied} 天{new_words}{mastered}。"
    if week.weakest is None:
        return Remark(lines(gains, slip_of_the_week(chat)))
    skill = week.weakest.skill
    return Remark(
        lines(gains, f"最弱的是{skill}，对了 {week.weakest.share:.0%}。", slip_of_the_week(chat)),
        (go(f"练{skill}", _PRACTICE[skill]),),
    )
