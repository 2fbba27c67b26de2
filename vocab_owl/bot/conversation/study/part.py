"""What /study needs to know about one part of the day."""

from collections.abc import Callable
from dataclasses import dataclass

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.rounds.kinds.base import Opening
from vocab_owl.core.trainer.practice.modes import Mode


@dataclass(frozen=True, slots=True)
class Part:
    """Both functions go by what is stored, so that the day resumes wherever it stopped."""

    name: str
    mode: Mode
    left: Callable[[Chat], int]  # how many questions it has still to ask today
    next_round: Callable[[Chat], Opening | None]  # None once it is done; a lead is said only at its start
    effort: int = 1  # how many ordinary questions each of its own is worth in time
