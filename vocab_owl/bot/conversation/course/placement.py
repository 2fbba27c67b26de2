"""/placement: starting the test of a learner's vocabulary size."""

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.trainer.levels import placement
from vocab_owl.core.trainer.practice.modes import Mode


def command(chat: Chat, _argument: str) -> None:
    if chat.state.round and chat.state.round.mode is Mode.PLACEMENT:
        asking.ask(chat, "接着测。")
        return
    lead = f"测词汇量：{placement.LENGTH} 题，点就行。不认识就点「不会」，别蒙；错了不进难词池。"
    first = placement.next_question(chat.study, ())
    asking.begin(chat, Round(Mode.PLACEMENT, [first], length=placement.LENGTH), lead)
