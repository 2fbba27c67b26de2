"""An answer in the placement round: a brief verdict, and then the next question or the result."""

from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, lines, paragraphs
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.levels import placement


def take_answer(chat: Chat, round: Round, answer: str) -> str:
    """Moves the round on or closes it, and gives what to say first."""
    question = round.question
    mark = "✓" if answer == question.solution else "✗"
    verdict = f"{mark} {question.entry.word}：{brief_meaning(question.entry)}"
    round.picks.append(answer)
    answers = list(zip(round.questions, round.picks, strict=True))
    if len(answers) < round.length:
        round.questions.append(placement.next_question(chat.study, answers))
        round.last = Answered(round.token)
        round.position += 1
        return verdict
    chat.state.round = None
    least, most = placement.finish(chat.study, answers).likely_range
    day = days.current_day(chat.study)
    since = "明天起" if day and day.words_pushed else "从今天起"
    result = lines(
        f"测完了。你的词汇量估计在 {bold(f'{least}–{most}')} 之间。",
        f"只是估计，{len(answers)} 道题数不清你的脑子。",
        f"{since}，课程先给你多半不会、又常碰到的词；之后边背边校准。",
    )
    return paragraphs(verdict, result)


def take_back(chat: Chat, round: Round) -> None:
    """The next question depends on the answer, so it goes too, and a new serial retires its buttons."""
    round.picks.pop()
    round.questions.pop()
    round.serial, round.last = chat.state.next_serial(), None
    round.go_to(round.position - 1)
