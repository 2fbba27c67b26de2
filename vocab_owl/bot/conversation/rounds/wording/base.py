"""The wording that most kinds of question share. A kind that differs overrides what it must."""

from vocab_owl.bot.conversation.cards import example_lines
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Speech
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.wording import hints, prompts, verdicts
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.text import shorten


class Wording:
    def prompt(self, chat: Chat, round: Round) -> str:
        return prompts.prompt(round, chat.study.lexicon)

    def speech(self, chat: Chat, question: Question) -> Speech | None:
        return None

    def buttons(self, chat: Chat, round: Round) -> ButtonRow:
        """Any that it has beyond its options and the usual ways out."""
        return ()

    def hint(self, chat: Chat, question: Question) -> str:
        return hints.hint(question, chat.study.lexicon)

    def solution(self, chat: Chat, question: Question) -> str:
        """For a learner who is to judge their own answer."""
        return verdicts.solution(question, chat.study.lexicon)

    def right(self, chat: Chat, question: Question, grade: Grade, answer: str) -> str:
        """It starts with ✓."""
        return verdicts.right(chat.study, question, grade, answer)

    def wrong(self, chat: Chat, question: Question, grade: Grade, answer: str, consequence: str) -> str:
        """It starts with ✗. `answer` is empty after 不会."""
        return verdicts.wrong(question, grade, answer, consequence, chat.study.lexicon)

    def example(self, chat: Chat, question: Question) -> str:
        """What follows the correction of a miss."""
        return example_lines(question.entry, chat.study.lexicon)

    def in_brief(self, question: Question) -> str:
        """How a list of misses names it."""
        return f"{question.short_name} {shorten(question.entry.gist(1), 12)}".strip()
