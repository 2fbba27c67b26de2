"""The closed-loop signals as one line of advice, with the buttons that follow it."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Remark, go
from vocab_owl.bot.conversation.rounds import sentences
from vocab_owl.core.trainer import profile
from vocab_owl.core.trainer.planning.signals import signals


def advice(chat: Chat) -> Remark:
    study, found = chat.study, signals(chat.study)
    wrong = [word for word in found.words_to_use if word in found.wrong_words]
    stuck = [word for word in found.words_to_use if word not in found.wrong_words]
    parts = []
    buttons: ButtonRow = sentences.offer_first(chat, found.words_to_use)
    if wrong:
        record = "，也可以让 /ielts 或 /ielts-diagnose 记一笔" if profile.exists(study) else ""
        parts.append(f"{'、'.join(wrong)} 连错三天，拿它造个句{record}")
    if found.low_accuracy:
        parts.append("正确率连续三天不到 70%，先少加新词、多复习")
        if fewer := study.learner.words_a_day // 2:
            buttons += (go(f"新词减到每天 {fewer} 个", f"plan 每天词数 {fewer}"),)
    if stuck:
        parts.append(f"{'、'.join(stuck)} 复习三次还没拿下，换个记法：造个句")
    return Remark(f"💡 建议：{'；'.join(parts)}。", buttons) if parts else Remark()
