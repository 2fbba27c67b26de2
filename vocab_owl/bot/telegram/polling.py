"""Long polling that confirms an update only after it is stored; the library's own confirms first."""

import asyncio
import logging

from telegram.error import Conflict, InvalidToken, TelegramError

from vocab_owl.bot.telegram.client import Client, backoff, pause_after
from vocab_owl.bot.telegram.inbox import Inbox

POLL_SECONDS = 25
CONFIRM_SECONDS = 1

log = logging.getLogger(__name__)


async def poll(bot: Client, inbox: Inbox) -> None:
    offset, delays, webhook_gone = None, backoff(), False
    while True:
        try:
            webhook_gone = webhook_gone or await bot.delete_webhook()
            updates = await bot.raw_updates(offset, POLL_SECONDS if offset is None else CONFIRM_SECONDS)
            await inbox.accept(updates)
            # An offset is dropped once it has confirmed its batch: ids may start over below it.
            offset, delays = (updates[-1]["update_id"] + 1 if updates else None), backoff()
        except Conflict:
            log.warning("Another program is using this token. Retrying.")
            webhook_gone = False
            await asyncio.sleep(next(delays))
        except TelegramError as error:
            # The library calls a gateway's passing 404 an invalid token too.
            if isinstance(error, InvalidToken) and "unauthorized" in error.message.lower():
                raise
            log.warning("Could not fetch updates (%s). Retrying.", type(error).__name__)
            await pause_after(error, delays)
        except Exception:
            log.exception("Could not take in updates. Retrying.")
            await asyncio.sleep(next(delays))
