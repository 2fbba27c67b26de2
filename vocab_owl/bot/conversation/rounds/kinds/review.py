"""Reviews of what is due, and spot checks of mastered words."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.rounds.kinds.base import RoundKind
from vocab_owl.core.trainer.planning import agenda


class Review(RoundKind):
    def what_is_left(self, chat: Chat) -> str:
        left = agenda.agenda(chat.study).today
        return f"今天还剩 {left} 个要复习。" if left else "今天的复习清完了。"


class SpotCheck(RoundKind):
    can_be_skipped = True
