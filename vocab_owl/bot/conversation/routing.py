"""How a feature lists its commands, its buttons and the values that it asks for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from vocab_owl.bot.conversation.buttons import Action
from vocab_owl.bot.conversation.chat import Chat

Flow = Callable[[Chat, str], None]
# Given the prompt's subject and the text; False if the text is no value for it.
ValueTaker = Callable[[Chat, str, str], bool]


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    run: Flow
    summary: str = ""  # for /help and the menu
    triggers: tuple[str, ...] = ()
    argument: str = ""  # what its triggers pass
    phrasing: str = ""  # a pattern for other ways to say it; a group in it gives the argument


@dataclass(frozen=True, slots=True)
class Routes:
    commands: tuple[Command, ...]
    buttons: Mapping[Action[Any], Flow]
    prompts: Mapping[str, ValueTaker] = field(default_factory=dict)
