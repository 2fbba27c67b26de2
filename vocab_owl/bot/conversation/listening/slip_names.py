"""What the learner is told about a slip."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.listening.slips import Slip
from vocab_owl.core.trainer.by_ear import listening

SLIP_NAMES = {
    Slip.MISSING_S: "漏了词尾的 -s",
    Slip.EXTRA_S: "多写了 -s",
    Slip.WRONG_FORM: "词形不对",
    Slip.DOUBLED_LETTER: "双写错了",
    Slip.SPACING: "连写、分写错了",
    Slip.HOMOPHONE: "写成了同音词",
    Slip.SWAPPED_LETTERS: "字母顺序反了",
    Slip.VOWEL: "元音字母拼错",
    Slip.SPELLING: "听出来了，没拼对",
    Slip.MISHEARD: "没听准",
    Slip.TEEN_OR_TY: "-teen 和 -ty 听混了",
    Slip.BEFORE_CORRECTION: "记了改口之前的",
}


def slip_of_the_week(chat: Chat) -> str:
    commonest = listening.commonest_slip(chat.study, days=7)
    return f"听力最常丢分：{SLIP_NAMES[commonest[0]]}（{commonest[1]} 次）。" if commonest else ""
