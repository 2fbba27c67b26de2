"""What the owl says to everything that is not vocabulary."""

import re

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go
from vocab_owl.core.text import fold, simplified
from vocab_owl.core.trainer import profile

_OTHER_SKILLS = re.compile("写作|作文|阅读|writing|reading|essay")
_WRITING = re.compile("写作|作文|writing|essay")
_CHARTS = re.compile("图表|画.*图|趋势图|曲线|dashboard")


def is_other_skill(text: str) -> bool:
    return _OTHER_SKILLS.search(simplified(fold(text))) is not None


def reply(chat: Chat, text: str) -> None:
    # The other skills' commands are dead links unless the learner uses them, which a profile shows.
    has_skills, text = profile.exists(chat.study), simplified(fold(text))
    if _CHARTS.search(text):
        chat.say(
            "看图表 /ielts-dashboard，背词进度看 /stats" if has_skills else "看图表 /stats",
            (go("统计", "stats"),),
        )
        return
    if is_other_skill(text):
        words = (
            "这个找 /ielts-writing 或 /ielts-reading，我只管背词" if has_skills else "这个帮不了，我只管背词"
        )
    else:
        words = "我这只背词。" + ("有学习规划问题找 /ielts" if has_skills else "来几个？")
    if _WRITING.search(text):
        offers = (go("查用词", "check"), go("练写作用词", "write"))
        chat.say(f"{words}。作文里的用词我能查。", offers, *footers.next_steps(chat))
    else:
        chat.say(words, *footers.next_steps(chat))


def unsupported(chat: Chat) -> None:
    chat.say("这个我看不懂。发文字、单词照片或词表都行。", *footers.next_steps(chat))
