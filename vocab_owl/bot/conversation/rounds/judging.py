"""The learner as the judge: of a doubtful answer, or of their own recall once they have seen the answer."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Row, lines
from vocab_owl.bot.conversation.rounds.state import Judgement, Round
from vocab_owl.bot.conversation.rounds.verdicts import solution
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.quiz.remarks import gives_up
from vocab_owl.core.text import shorten

_TYPED = {
    Judgement.RIGHT: ("对", "对的", "算对", "答对", "是", "是的", "没错", "想起来", "记得", "y", "yes"),
    Judgement.WRONG: ("没对", "不对", "错", "算错", "答错", "没答对", "不是", "没想起来", "n", "no"),
    Judgement.NO_ANSWER: ("不是答案", "这不是答案", "那不是答案", "不算", "不是在答题"),
}


def request(chat: Chat, round: Round) -> tuple[str, Row]:
    """The text and the buttons that ask for the judgement."""
    shown = solution(round.question, chat.study.lexicon)

    def button(label: str, judgement: Judgement) -> Row:
        return (buttons.JUDGE.button(label, round.token, judgement),)

    if not round.judging:
        row = button("想起来了", Judgement.RIGHT) + button("没想起来", Judgement.WRONG)
        return lines(f"答案：{shown}", "想起来了吗？"), row
    no_answer = chat.undoable(*button("不是答案", Judgement.NO_ANSWER))
    row = (*button("对了", Judgement.RIGHT), *button("没对", Judgement.WRONG), no_answer)
    return lines(f"「{shorten(round.judging, 60)}」我拿不准。", shown, "你对了吗？"), row


def typed_judgement(text: str) -> Judgement | None:
    judgement = next((each for each, words in _TYPED.items() if is_whole_message(text, words)), None)
    # Asking for the answer gives up only while the answer is hidden.
    return judgement or (Judgement.WRONG if gives_up(text) and "答案" not in text else None)
