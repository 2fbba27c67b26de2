"""A round of phrases, on its own or as a part of the day."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, go
from vocab_owl.bot.conversation.rounds.kinds.base import Opening, RoundKind
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.study.part import Part
from vocab_owl.core.trainer.practice import writing_questions
from vocab_owl.core.trainer.practice.modes import Mode


class PhraseRound(RoundKind):
    can_be_skipped = True

    def ending(self, chat: Chat, round: Round) -> Remark:
        usual = super().ending(chat, round)
        return Remark(usual.text, (*usual.buttons, go("再写几个", "write"), go("按话题练", "write 话题")))


def _todays_round(chat: Chat) -> Opening | None:
    questions = writing_questions.for_today(chat.study)
    return Opening(Round(Mode.WRITE, questions), "把学过的词写进短语。") if questions else None


IN_USE = Part(
    "写短语", Mode.WRITE, lambda chat: len(writing_questions.for_today(chat.study)), _todays_round, effort=2
)
