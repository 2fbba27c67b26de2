"""Fetching a file that a learner sent."""

from telegram import Bot
from telegram.error import BadRequest, RetryAfter, TelegramError

from vocab_owl.bot.telegram.client import backoff, is_reachable, pause_after
from vocab_owl.bot.telegram.updates import RemoteFile
from vocab_owl.core.capture.uploads import MAX_FILE_BYTES, SentFile

TRIES = 6


async def fetch(bot: Bot, file: RemoteFile) -> SentFile:
    """Waits out an outage. Without its data if Telegram is up and will not give this file."""
    delays, tries = backoff(), 0
    while file.size <= MAX_FILE_BYTES and tries < TRIES:
        try:
            data = bytes(await (await bot.get_file(file.file_id)).download_as_bytearray())
            return SentFile(file.name, len(data), data)
        except BadRequest as error:
            too_big = "too big" in error.message.lower()
            return SentFile(file.name, MAX_FILE_BYTES + 1 if too_big else file.size, None)
        except TelegramError as error:
            if not isinstance(error, RetryAfter) and await is_reachable(bot):
                tries += 1
            await pause_after(error, delays)
    return SentFile(file.name, file.size, None)
