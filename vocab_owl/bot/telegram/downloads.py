"""Fetching a file that a learner sent."""

import asyncio
from itertools import islice

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from vocab_owl.bot.telegram.client import backoff
from vocab_owl.bot.telegram.updates import RemoteFile
from vocab_owl.core.capture.uploads import MAX_FILE_BYTES, SentFile

TRIES = 7


async def fetch(bot: Bot, file: RemoteFile) -> SentFile:
    """Without its data if it cannot be had; the learner is then asked to send it again."""
    for delay in islice(backoff(), TRIES if file.size <= MAX_FILE_BYTES else 0):
        try:
            data = bytes(await (await bot.get_file(file.file_id)).download_as_bytearray())
            return SentFile(file.name, len(data), data)
        except BadRequest as error:
            return SentFile(
                file.name, MAX_FILE_BYTES + 1 if "too big" in error.message.lower() else file.size, None
            )
        except InvalidToken:  # how the library reports a 404
            break
        except TelegramError:
            await asyncio.sleep(delay)
    return SentFile(file.name, file.size, None)
