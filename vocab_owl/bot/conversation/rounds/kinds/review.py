"""Reviews of what is due, and spot checks of mastered words."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, go
from vocab_owl.bot.conversation.rounds.kinds.base import RoundKind
from vocab_owl.core.trainer.planning import agenda


class DueReview(RoundKind):
    def what_is_left(self, chat: Chat) -> Remark:
        return reviews_left(chat)


def reviews_left(chat: Chat) -> Remark:
    if left := agenda.agenda(chat.study).today:
        return Remark(f"今天还剩 {left} 个要复习。", (go(f"复习 {left} 个", "review"),))
    more = (go("再复习一轮", "review 加量"),) if agenda.due_words(chat.study, 1) else ()
    return Remark("今天的复习清完了。", more)


class SpotCheck(RoundKind):
    can_be_skipped = True
