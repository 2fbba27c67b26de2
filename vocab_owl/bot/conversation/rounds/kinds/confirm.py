"""One tap on each new word that is probably known. A right one spares it the card and the ladder."""

from dataclasses import replace

from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, bold
from vocab_owl.bot.conversation.rounds.kinds.base import Attempt, RoundKind
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.levels import confirming
from vocab_owl.core.trainer.practice.answers import Effect


class Confirm(RoundKind):
    offers_known = False
    why_no_hint = "这题没有提示，拿不准就点「不会」。"

    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        effect, word = super().record(chat, round, attempt), records.by_id(chat.study, round.question.word_id)
        if word is None or not attempt.grade.correct:
            return effect
        confirming.pass_over(chat.study, word)
        return replace(effect, now_known=word.id)

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        entry = round.question.entry
        if attempt.grade.correct:
            word = records.by_id(chat.study, effect.now_known)
            later = "过几天再抽查一次。" if word and word.due else ""
            return Remark(f"✓ {entry.word} 你会，跳过它。{later}")
        return Remark(f"✗ {bold(entry.word)} 是 {brief_meaning(entry)}。待会儿学它。")
