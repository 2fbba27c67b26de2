"""Long polling that confirms an update only after it is stored; the library's own confirms first."""

import asyncio
import logging

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from vocab_owl.bot.telegram.client import backoff, seconds_to_wait
from vocab_owl.bot.telegram.inbox import Inbox

WANTED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY)
POLL_SECONDS = 25
CONFIRM_SECONDS = 1

log = logging.getLogger(__name__)


async def poll(bot: Bot, inbox: Inbox) -> None:
    offset, delays, webhook_gone = None, backoff(), False
    while True:
        try:
            webhook_gone = webhook_gone or await bot.delete_webhook()
            timeout = POLL_SECONDS if offset is None else CONFIRM_SECONDS
            updates = await bot.get_updates(offset, timeout=timeout, allowed_updates=WANTED_UPDATES)
        except InvalidToken:
            raise
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except TelegramError as error:
            cause = (
                "another copy is polling with this token"
                if isinstance(error, Conflict)
                else type(error).__name__
            )
            log.warning("Could not fetch updates (%s). Retrying.", cause)
            await asyncio.sleep(next(delays))
        else:
            await inbox.accept(updates)
            # An offset is dropped once it has confirmed its batch: ids may start over below it.
            offset, delays = (updates[-1].update_id + 1 if updates else None), backoff()
