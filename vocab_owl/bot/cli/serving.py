"""run and chat."""

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app, settings
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError

commands = typer.Typer()
_HOW_TO_GET_A_TOKEN = "get a token from @BotFather and set TELEGRAM_BOT_TOKEN in .env"


def default(context: typer.Context) -> None:
    """An IELTS vocabulary trainer. With no command: run if a token is set, otherwise chat."""
    if context.invoked_subcommand:
        return
    if settings().token:
        run()
    else:
        print(f"Chatting here. For Telegram, {_HOW_TO_GET_A_TOKEN}.\n")
        chat()


@commands.command()
def run() -> None:
    """Serve Telegram."""
    if not settings().token:
        raise OwlError(f"No token: {_HOW_TO_GET_A_TOKEN}.")
    from vocab_owl.bot.telegram import service

    service.run(open_app())


@commands.command()
def chat(learner: LearnerId = LOCAL) -> None:
    """Study in the terminal. Type a number to press a button, @path to send a file, Ctrl-D to leave."""
    from vocab_owl.bot.dialogue import Dialogue
    from vocab_owl.bot.terminal import Terminal

    Terminal(Dialogue(open_app()), learner).run()
