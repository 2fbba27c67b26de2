"""The Bot API client."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from vocab_owl.bot.settings import Settings
from vocab_owl.bot.telegram.updates import WANTED_UPDATES

T = TypeVar("T")
MAX_BACKOFF_SECONDS = 10
TIMEOUT_SECONDS = 20  # long, because retrying a message that did arrive would repeat it

log = logging.getLogger(__name__)


class Client(Bot):
    async def raw_updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """`get_updates` would raise for a whole batch, for ever, if it could not parse one update."""
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": WANTED_UPDATES}
        updates: list[dict[str, Any]] = await self._post(
            "getUpdates", parameters, read_timeout=seconds + TIMEOUT_SECONDS
        )
        return updates


def make_bot(settings: Settings) -> Client:
    proxy = settings.telegram_proxy
    return Client(
        settings.token,
        base_url=f"{settings.telegram_api_url}/bot",
        base_file_url=f"{settings.telegram_api_url}/file/bot",
        request=HTTPXRequest(
            64,
            proxy=proxy,
            read_timeout=TIMEOUT_SECONDS,
            write_timeout=TIMEOUT_SECONDS,
            pool_timeout=TIMEOUT_SECONDS,
            media_write_timeout=120,
        ),
        get_updates_request=HTTPXRequest(1, proxy=proxy),
    )


def backoff() -> Iterator[float]:
    """Seconds to wait before each further try."""
    delay = 0.25
    while True:
        yield delay
        delay = min(2 * delay, MAX_BACKOFF_SECONDS)


def seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the attribute is on its way from a number to a timedelta
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def pause_after(error: TelegramError, delays: Iterator[float]) -> None:
    await asyncio.sleep(seconds_to_wait(error) if isinstance(error, RetryAfter) else next(delays))


async def until_answered(call: Callable[[], Awaitable[T]]) -> T:
    delays = backoff()
    while True:
        try:
            return await call()
        except (BadRequest, InvalidToken):
            raise
        except TelegramError as error:
            log.warning(
                "Cannot reach Telegram (%s); is TELEGRAM_PROXY needed? Retrying.", type(error).__name__
            )
            await pause_after(error, delays)


async def is_reachable(bot: Bot) -> bool:
    try:
        await bot.get_me()
    except TelegramError:
        return False
    return True
