"""How a question that is heard is put and judged. It shows no Chinese until it is answered."""

from vocab_owl.bot.conversation import voice
from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.buttons import BY_EYE, HEAR_AGAIN
from vocab_owl.bot.conversation.listening.slip_names import SLIP_NAMES
from vocab_owl.bot.conversation.replies import ButtonRow, Speech, bold, lines
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.wording import hints, verdicts
from vocab_owl.bot.conversation.rounds.wording.base import Wording
from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.listening.slips import Slip
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Question, hide_word
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.practice.modes import Mode


class HeardWord(Wording):
    def prompt(self, chat: Chat, round: Round) -> str:
        question = round.question
        return f"🎧 {question.cue or ' '.join(GAP for _ in question.solution.split())}"

    def speech(self, chat: Chat, question: Question) -> Speech | None:
        return voice.speech(chat, question.entry, question.spoken)

    def buttons(self, chat: Chat, round: Round) -> ButtonRow:
        again = HEAR_AGAIN.button("再听", round.token, 0), HEAR_AGAIN.button("慢一点", round.token, 1)
        was_asked_for = round.mode in (Mode.DICTATION, Mode.LIST_DICTATION)
        return again if was_asked_for else (*again, BY_EYE.button("现在不方便听", round.token))

    def hint(self, chat: Chat, question: Question) -> str:
        meaning = hide_word(question.entry, brief_meaning(question.entry))
        return meaning if question.entry.definitions else hints.hint(question, chat.study.lexicon)

    def solution(self, chat: Chat, question: Question) -> str:
        return lines(self._answer(question), self.example(chat, question))

    def right(self, chat: Chat, question: Question, grade: Grade, answer: str) -> str:
        return f"✓ {self._answer(question)}"

    def wrong(self, chat: Chat, question: Question, grade: Grade, answer: str, consequence: str) -> str:
        slip = f"{SLIP_NAMES[Slip(grade.slip)]}：你写的是 {shorten(answer, 40)}" if grade.slip else ""
        return lines(
            f"{verdicts.miss_opening(grade, answer)}答案是 {self._answer(question)}。{consequence}", slip
        )

    def example(self, chat: Chat, question: Question) -> str:
        return f"原句：{question.spoken}" if question.spoken else ""

    def _answer(self, question: Question) -> str:
        return f"{bold(question.solution)} {shorten(question.entry.gist(2), 30)}".rstrip()


class HeardNumber(HeardWord):
    def buttons(self, chat: Chat, round: Round) -> ButtonRow:
        return super().buttons(chat, round)[:2]

    def wrong(self, chat: Chat, question: Question, grade: Grade, answer: str, consequence: str) -> str:
        return super().wrong(chat, question, grade, answer, consequence="")

    def in_brief(self, question: Question) -> str:
        return question.solution

    def _answer(self, question: Question) -> str:
        return bold(question.solution)
