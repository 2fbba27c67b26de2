"""run and chat."""

from threading import Thread
from typing import Annotated

import typer

from vocab_owl.bot.app import App
from vocab_owl.bot.cli.common import LearnerId, online_settings, settings
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError

commands = typer.Typer()
_HOW_TO_GET_A_TOKEN = "get a token from @BotFather and set TELEGRAM_BOT_TOKEN in .env"


def run_or_chat() -> None:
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
    loaded = online_settings()
    if not loaded.token:
        raise OwlError(f"No token: {_HOW_TO_GET_A_TOKEN}.")
    from vocab_owl.bot.operating.standby import run_alone
    from vocab_owl.bot.telegram import service

    run_alone(loaded, service.run, wait_for_server=wait)


@commands.command()
def chat(learner: LearnerId = LOCAL) -> None:
    """Study in the terminal. Type a number to press a button, @path to send a file, Ctrl-D to leave."""
    from vocab_owl.bot import workers
    from vocab_owl.bot.operating import backup, dictionaries

    app = App(online_settings())
    Thread(target=dictionaries.prepare, args=[app], daemon=True).start()  # while the conversation loads
    from vocab_owl.bot.dialogue import Dialogue
    from vocab_owl.bot.terminal import Terminal

    try:
        backup.prune_automatic(app)
        Terminal(Dialogue(app), learner).run()
    finally:
        workers.end_all()
