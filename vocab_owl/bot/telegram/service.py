"""`vocab-owl run`: starts everything, and stops it cleanly."""

import asyncio
import gc
import logging
import os
import signal
import threading
from contextlib import suppress

from telegram import Bot, BotCommand
from telegram.error import BadRequest, InvalidToken

from vocab_owl.bot import workers
from vocab_owl.bot.app import App
from vocab_owl.bot.conversation.commands import MENU
from vocab_owl.bot.conversation.preferences.welcome import DESCRIPTION
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.operating import dictionaries
from vocab_owl.bot.settings import Settings
from vocab_owl.bot.telegram.client import Client, make_bot, until_answered
from vocab_owl.bot.telegram.inbox import Inbox
from vocab_owl.bot.telegram.outbox import Outbox
from vocab_owl.bot.telegram.periodic_jobs import Upkeep
from vocab_owl.bot.telegram.polling import poll
from vocab_owl.bot.telegram.tasks import Background
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.lexicon import Lexicon

MAX_STOP_SECONDS = 8

log = logging.getLogger(__name__)


def run(app: App) -> None:
    try:
        asyncio.run(_until_signalled(app))
    except InvalidToken:
        raise OwlError(
            "TELEGRAM_BOT_TOKEN was rejected by Telegram; copy it again from @BotFather."
        ) from None
    finally:
        workers.end_all()


async def _until_signalled(app: App) -> None:
    serving = asyncio.create_task(serve(app))

    def stop() -> None:
        if not serving.cancelling():
            serving.cancel()
            # A thread that waits on the database cannot be cancelled, and its work is safe to abandon.
            deadline = threading.Timer(MAX_STOP_SECONDS, os._exit, [0])
            deadline.daemon = True
            deadline.start()

    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await serving


async def serve(app: App) -> None:
    """Runs until cancelled."""
    dialogue, bot, background = Dialogue(app, ProcessWorker), make_bot(app.settings), Background()
    outbox = Outbox(bot, dialogue)
    inbox = Inbox(bot, dialogue, outbox)
    upkeep = Upkeep(dialogue, inbox, outbox)
    try:
        background.start(upkeep.keep_time())
        await _connect(bot)
        preload(app.lexicon)
        threading.Thread(target=dictionaries.prepare, args=[app], daemon=True).start()
        await upkeep.tidy()
        await outbox.resume()
        await inbox.resume()
        background.start(outbox.feed_pushes())
        background.start(upkeep.work())
        await _receive(app.settings, bot, inbox)
    finally:
        await background.stop()
        await inbox.stop()
        await outbox.stop()
        await bot.shutdown()


def preload(lexicon: Lexicon) -> None:
    """The bank lives until exit. Each search of it for garbage would stop every learner for a moment."""
    _ = lexicon.bank
    gc.freeze()


async def _connect(bot: Bot) -> None:
    try:
        await until_answered(bot.initialize)
    except BadRequest as error:
        raise OwlError(f"TELEGRAM_API_URL does not answer as the Bot API does: {error.message}.") from None
    menu = [BotCommand(command.name, command.summary) for command in MENU]
    try:
        await until_answered(lambda: bot.set_my_commands(menu))
        await until_answered(lambda: bot.set_my_description(DESCRIPTION))
    except BadRequest as error:
        log.warning("Telegram refused the command menu or the description: %s", error.message)


async def _receive(settings: Settings, bot: Client, inbox: Inbox) -> None:
    running = f"Running as @{bot.username}." + (
        "" if settings.owl_allowed_users else " OWL_ALLOWED_USERS is empty."
    )
    if settings.telegram_webhook_url:
        from vocab_owl.bot.telegram.webhook import Webhook

        webhook = Webhook(settings, settings.telegram_webhook_url)
        with webhook.listening(inbox):
            await webhook.register(bot)
            log.info(running)
            await webhook.watch(bot)
    else:
        log.info(running)
        await poll(bot, inbox)
