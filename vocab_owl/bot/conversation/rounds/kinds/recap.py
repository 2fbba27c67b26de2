"""A round's misses once more. Nothing is logged."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, lines
from vocab_owl.bot.conversation.rounds.kinds.base import Attempt, RoundKind, list_of_misses, recap_button
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.bot.conversation.rounds.wording.table import wording_of
from vocab_owl.core.trainer.practice.answers import Effect


class Recap(RoundKind):
    offers_known = False

    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        return Effect(review_id=0)

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        question, wording = round.question, wording_of(round.question)
        if attempt.grade.correct:
            return Remark(wording.right(chat, question, attempt.grade, attempt.answer))
        correction = wording.wrong(chat, question, attempt.grade, attempt.answer, consequence="")
        return Remark(lines(correction, wording.example(chat, question)))

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        return True

    def ending(self, chat: Chat, round: Round) -> Remark:
        return Remark(lines("错题过完了。", list_of_misses(round)), recap_button(round))
