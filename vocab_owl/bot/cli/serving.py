"""run and chat."""

from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app, settings
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError

commands = typer.Typer()
_HOW_TO_GET_A_TOKEN = "get a token from @BotFather and set TELEGRAM_BOT_TOKEN in .env"


def default(context: typer.Context) -> None:
    """An IELTS vocabulary trainer for Chinese speakers.

    With no command it serves Telegram if a token is set, and otherwise chats here.
    """
    if context.invoked_subcommand:
        return
    if settings().token:
        run()
    else:
        print(f"Chatting here. For Telegram, {_HOW_TO_GET_A_TOKEN}.\n")
        chat()


@commands.command()
def run(
    wait: Annotated[
        bool, typer.Option("--wait", help="If PostgreSQL is away, wait instead of failing.")
    ] = False,
) -> None:
    """Serve Telegram until stopped."""
    loaded = settings()
    if not loaded.token:
        raise OwlError(f"No token: {_HOW_TO_GET_A_TOKEN}.")
    from vocab_owl.bot.operating.standby import run_alone
    from vocab_owl.bot.telegram import service

    run_alone(loaded, service.run, wait_for_server=wait)


@commands.command()
def chat(learner: LearnerId = LOCAL) -> None:
    """Study in the terminal. Type a number to press a button, @path to send a file, Ctrl-D to leave."""
    from vocab_owl.bot.dialogue import Dialogue
    from vocab_owl.bot.terminal import Terminal

    Terminal(Dialogue(open_app()), learner).run()
