"""Keeping the plan true to the learner: the weekly fitting, and proposals when reviews pile up."""

from vocab_owl.bot.conversation.chat import Chat


def refresh(chat: Chat) -> None:
    """Fits the memory model to the learner's answers, if a week has passed."""


def propose(chat: Chat) -> None:
    """Offers relief once, after a break or a lasting backlog."""
