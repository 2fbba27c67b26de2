"""What is said when a round is over."""

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Row, lines
from vocab_owl.bot.conversation.rounds import sentences
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice.rounds import Mode


def ending(chat: Chat, round: Round) -> tuple[str, Row]:
    if round.mode is Mode.PASSIVE:
        return "", ()
    if round.mode is Mode.LEARN:
        return "今天的新词都学过一遍了。", ()
    recap = (
        (buttons.RECAP.button(f"过一遍错的 {len(round.misses)} 个", round.serial),) if round.misses else ()
    )
    if round.mode is Mode.RECAP:
        return lines("错题过完了。", _misses(round)), recap
    answered = round.right + len(round.misses)
    perfect = "全对，不错嘛。" if answered > 1 and not round.misses else f"对了 {round.right} 题。"
    advice = footers.advice(chat)
    text = lines(
        f"这轮 {answered} 题，{perfect}" if answered else "这轮结束。",
        _misses(round),
        reviews_left(chat) if round.mode is Mode.REVIEW else "",
        advice,
        footers.take_in_folder(chat),
    )
    return text, recap + (sentences.invite(chat, footers.words_advised(chat)) if advice else ())


def reviews_left(chat: Chat) -> str:
    left = agenda.agenda(chat.study)
    waiting = (
        f"每天最多复习 {chat.study.learner.review_cap} 个，还有 {left.waiting} 个排到后面。"
        if left.waiting
        else ""
    )
    return (f"今天还剩 {left.today} 个要复习。" if left.today else "今天的复习清完了。") + waiting


def _misses(round: Round) -> str:
    return f"错的：{'、'.join(round.misses.values())}" if round.misses else ""
