"""The Bot API client."""

import warnings
from collections.abc import Iterator
from datetime import timedelta

from telegram import Bot
from telegram.error import RetryAfter
from telegram.request import HTTPXRequest

from vocab_owl.bot.settings import Settings

LONGEST_BACKOFF_SECONDS = 10


def make_bot(settings: Settings) -> Bot:
    proxy = settings.telegram_proxy
    return Bot(
        settings.token,
        base_url=f"{settings.telegram_api_url}/bot",
        base_file_url=f"{settings.telegram_api_url}/file/bot",
        # A long read timeout, because retrying a message that did arrive would repeat it.
        request=HTTPXRequest(
            64, proxy=proxy, read_timeout=20, write_timeout=20, pool_timeout=20, media_write_timeout=120
        ),
        get_updates_request=HTTPXRequest(1, proxy=proxy),
    )


def backoff() -> Iterator[float]:
    """Seconds to wait before each further try."""
    delay = 0.25
    while True:
        yield delay
        delay = min(2 * delay, LONGEST_BACKOFF_SECONDS)


def seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the attribute is on its way from a number to a timedelta
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
