"""Fetching a file that a learner sent."""

import logging
from dataclasses import replace

from telegram import Bot
from telegram.error import BadRequest, RetryAfter, TelegramError

from vocab_owl.bot.settings import TELEGRAMS_OWN_API
from vocab_owl.bot.telegram.client import backoff, is_reachable, pause_after
from vocab_owl.bot.telegram.updates import RemoteFile
from vocab_owl.core.capture.uploads import MAX_FILE_BYTES, SentFile

TRIES = 6
OWN_SERVER_ADVICE = (
    "A self-hosted Bot API server serves no files: start it with --local, "
    "and let the bot read its folder at the same path."
)

log = logging.getLogger(__name__)


async def fetch(bot: Bot, file: RemoteFile) -> SentFile:
    """Waits out an outage. Without its data if Telegram is up and will not give this file."""
    missing = SentFile(file.name, file.size, None, file.caption)
    if file.size > MAX_FILE_BYTES:
        return missing
    try:
        data = await _download(bot, file.file_id)
    except (TelegramError, OSError) as error:
        if "too big" in str(error).lower():
            return replace(missing, size=MAX_FILE_BYTES + 1)
        advice = "" if bot.base_url.startswith(TELEGRAMS_OWN_API) else OWN_SERVER_ADVICE
        log.warning("Could not download a learner's file (%s). %s", error, advice)
        return missing
    return replace(missing, size=len(data), data=data)


async def _download(bot: Bot, file_id: str) -> bytes:
    delays, tries = backoff(), 0
    while True:
        try:
            return bytes(await (await bot.get_file(file_id)).download_as_bytearray())
        except BadRequest:
            raise
        except TelegramError as error:
            if not isinstance(error, RetryAfter) and await is_reachable(bot):
                tries += 1
            if tries == TRIES:
                raise
            await pause_after(error, delays)
