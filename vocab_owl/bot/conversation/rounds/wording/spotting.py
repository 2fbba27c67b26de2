"""How a paraphrase to spot is worded."""

from vocab_owl.bot.conversation.cards import bank_word, brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.wording import verdicts
from vocab_owl.bot.conversation.rounds.wording.base import Wording
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Question


class Spotting(Wording):
    def prompt(self, chat: Chat, round: Round) -> str:
        before, key, after = _split(round.question)
        return lines(
            f"原文里哪个说的是 {bold(key)}？",
            f"题目：{before}{bold(key)}{after}" if before or after else "",
            f"原文：{round.question.cue}",
        )

    def right(self, chat: Chat, question: Question, grade: Grade, answer: str) -> str:
        return f"✓ 对。{_pair(question)}"

    def wrong(self, chat: Chat, question: Question, grade: Grade, answer: str, consequence: str) -> str:
        return f"{verdicts.miss_opening(grade, answer)}{_pair(question)}。{consequence}"

    def example(self, chat: Chat, question: Question) -> str:
        listed = bank_word(question.entry, chat.study.lexicon)
        if listed and question.cue == listed.second_example:
            return lines(f"例：{question.cue}", f"译：{listed.second_translation}")
        return super().example(chat, question)


def _pair(question: Question) -> str:
    return f"{_split(question)[1]} = {bold(question.solution)}（{brief_meaning(question.entry)}）"


def _split(question: Question) -> tuple[str, str, str]:
    """The wording before, inside and after its brackets."""
    before, _, rest = question.wording.partition("[")
    key, _, after = rest.partition("]")
    return before, key, after
