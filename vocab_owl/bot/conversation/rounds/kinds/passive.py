"""The one question of an exam in bilingual mode."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark
from vocab_owl.bot.conversation.rounds.kinds.base import RoundKind
from vocab_owl.bot.conversation.rounds.state import Round


class PassiveExam(RoundKind):
    opens_unasked = True

    def ending(self, chat: Chat, round: Round) -> Remark:
        return Remark()
