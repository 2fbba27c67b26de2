"""`vocab-owl run`: starts everything, and stops it cleanly."""

import asyncio
import logging
import multiprocessing
import signal
import threading
from contextlib import suppress
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram import Bot, BotCommand
from telegram.error import InvalidToken, TelegramError

from vocab_owl.bot.app import App, utc_now
from vocab_owl.bot.conversation.commands import MENU
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.push import push_next
from vocab_owl.bot.telegram.client import backoff, make_bot
from vocab_owl.bot.telegram.inbox import Inbox
from vocab_owl.bot.telegram.outbox import Letter, Outbox, post
from vocab_owl.bot.telegram.polling import poll
from vocab_owl.bot.telegram.tasks import stored
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon import ecdict_install
from vocab_owl.core.lexicon.lexicon import Lexicon

GRACE_SECONDS = 3

log = logging.getLogger(__name__)


def run(app: App) -> None:
    try:
        asyncio.run(_until_signalled(app))
    except InvalidToken:
        raise OwlError(
            "TELEGRAM_BOT_TOKEN was rejected by Telegram; copy it again from @BotFather."
        ) from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()


async def _until_signalled(app: App) -> None:
    serving = asyncio.create_task(serve(app))
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    with suppress(asyncio.CancelledError):
        await serving


async def serve(app: App) -> None:
    """Runs until cancelled."""
    dialogue, bot = Dialogue(app, ProcessWorker), make_bot(app.settings)
    outbox = Outbox(bot, dialogue)
    inbox = Inbox(bot, dialogue, outbox)
    minute = asyncio.Event()
    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(_ring, "cron", [minute], second=0, next_run_time=utc_now(), misfire_grace_time=None)
    await _connect(bot)
    threading.Thread(target=_prepare_dictionaries, args=[app], daemon=True).start()
    try:
        await stored(app.write_due_folders)
        await outbox.resume()
        await inbox.resume()
        scheduler.start()
        log.info(
            "Running as @%s.%s",
            bot.username,
            "" if app.settings.owl_allowed_users else " OWL_ALLOWED_USERS is empty.",
        )
        await asyncio.gather(poll(bot, inbox), outbox.feed_pushes(), _tick(minute, dialogue, inbox, outbox))
    finally:
        if scheduler.running:
            scheduler.shutdown(wait=False)
        await inbox.stop(GRACE_SECONDS)
        await outbox.stop(GRACE_SECONDS)
        await bot.shutdown()


async def _connect(bot: Bot) -> None:
    for delay in backoff():
        try:
            await bot.initialize()
            await bot.set_my_commands([BotCommand(command.name, command.summary) for command in MENU])
            return
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning(
                "Cannot reach Telegram (%s); is TELEGRAM_PROXY needed? Retrying.", type(error).__name__
            )
            await asyncio.sleep(delay)


async def _ring(minute: asyncio.Event) -> None:
    minute.set()


async def _tick(minute: asyncio.Event, dialogue: Dialogue, inbox: Inbox, outbox: Outbox) -> None:
    def claim_one() -> list[Letter] | None:
        letters: list[Letter] = []
        return letters if push_next(dialogue, lambda chat: letters.extend(post(chat, is_push=True))) else None

    while await minute.wait():
        minute.clear()
        while (letters := await stored(claim_one)) is not None:
            outbox.submit(letters)
        inbox.gate.forget_idle()
        outbox.pacer.chats.forget_idle()


def _prepare_dictionaries(app: App) -> None:
    worker = ProcessWorker(idle_seconds=0)
    try:
        worker(app.lexicon.prepare)
        if app.settings.owl_downloads and not app.lexicon.has_ecdict:
            log.info(
                "Installed ECDICT: %d words.",
                worker(_download_ecdict, app.lexicon, app.settings.telegram_proxy),
            )
    except OwlError as error:
        log.warning("%s The bot works without it; `vocab-owl dictionary install` tries again.", error)


def _download_ecdict(lexicon: Lexicon, proxy: str | None) -> int:
    return ecdict_install.download_and_install(lexicon.folder, lambda _done, _total: None, proxy=proxy)
