"""What the commands share."""

import logging
from typing import Annotated

import typer

from vocab_owl.bot import logs
from vocab_owl.bot.app import App
from vocab_owl.bot.settings import Settings, drop_unusable_proxies, learner_id, load_settings


def _checked_learner(text: str) -> str:
    try:
        return learner_id(text)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.") from None


LearnerId = Annotated[
    str, typer.Option("--learner", help="A Telegram id, or local.", callback=_checked_learner)
]


def settings() -> Settings:
    loaded = load_settings()
    logs.configure(loaded.token, logging.INFO)
    return loaded


def online_settings() -> Settings:
    """For a command that may use the network."""
    loaded = settings()
    drop_unusable_proxies()
    return loaded


def open_app() -> App:
    return App(settings())
