"""The learner as the judge: of a doubtful answer, or of their own recall once they have seen the answer."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Remark, lines
from vocab_owl.bot.conversation.rounds.state import Judged, Judgement, Round
from vocab_owl.bot.conversation.rounds.wording.table import wording_of
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.quiz.remarks import gives_up
from vocab_owl.core.text import shorten

_TYPED = {
    Judgement.RIGHT: ("对", "对的", "算对", "答对", "是", "是的", "没错", "想起来", "记得", "y", "yes"),
    Judgement.WRONG: ("没对", "不对", "错", "算错", "答错", "没答对", "不是", "没想起来", "n", "no"),
    Judgement.NO_ANSWER: ("不是答案", "这不是答案", "那不是答案", "不算", "不是在答题"),
}


def request(chat: Chat, round: Round) -> Remark:
    shown = wording_of(round.question).solution(chat, round.question)
    if not isinstance(round.stage, Judged):
        return Remark(lines(f"答案：{shown}", "想起来了吗？"), recall_buttons(round))
    choices = (
        buttons.JUDGE.button("对了", round.token, Judgement.RIGHT),
        buttons.JUDGE.button("没对", round.token, Judgement.WRONG),
        chat.undoable(buttons.JUDGE.button("不是答案", round.token, Judgement.NO_ANSWER)),
    )
    return Remark(lines(f"「{shorten(round.stage.answer, 200)}」我拿不准。", shown, "你对了吗？"), choices)


def recall_buttons(round: Round) -> ButtonRow:
    return (
        buttons.JUDGE.button("想起来了", round.token, Judgement.RIGHT),
        buttons.JUDGE.button("没想起来", round.token, Judgement.WRONG),
    )


def typed_judgement(text: str) -> Judgement | None:
    judgement = next((each for each, words in _TYPED.items() if is_whole_message(text, words)), None)
    # Asking for the answer gives up only while the answer is hidden.
    return judgement or (Judgement.WRONG if gives_up(text) and "答案" not in text else None)
