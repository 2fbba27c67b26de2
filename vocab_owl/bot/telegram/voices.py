"""Sending speech, and uploading each recording only once."""

import logging
from hashlib import sha256
from typing import Any

from sqlalchemy import select
from telegram import Bot
from telegram import Message as SentMessage
from telegram.error import BadRequest

from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.telegram.tasks import in_own_thread, retry_during_outage
from vocab_owl.core.errors import OwlError
from vocab_owl.core.store.tables import SpokenWord

NO_SOUND = "🔇 这条语音没发出来，先看文字吧。"
VOICE_FORBIDDEN = "🔇 你的 Telegram 不收语音。想听的话，在「设置 › 隐私 › 语音消息」里把我加进例外。"

log = logging.getLogger(__name__)


class Voices:
    """Only the product's own texts have their file ids stored, so /forget has nothing to find among them."""

    def __init__(self, bot: Bot, dialogue: Dialogue) -> None:
        self._bot, self._speaker, self._database = bot, dialogue.speaker, dialogue.app.database

    async def send(self, speech: Speech, html: str, options: dict[str, Any]) -> SentMessage:
        """The text may hold a question, so it goes out even when the sound cannot."""
        try:
            return await self._send_sound(speech, {"caption": html, **options})
        except (BadRequest, OwlError) as error:
            log.warning("Could not send a word's sound: %s", error)
            why = VOICE_FORBIDDEN if _forbids_voice(error) else NO_SOUND
            return await self._bot.send_message(text=f"{html}\n\n{why}", **options)

    async def make_ahead(self, speech: Speech) -> None:
        if not await self._file_id(speech):
            await in_own_thread(lambda: self._speaker.make_ahead(speech))

    async def _send_sound(self, speech: Speech, options: dict[str, Any]) -> SentMessage:
        try:
            return await self._send_voice(speech, options)
        except BadRequest as error:
            if not _forbids_voice(error):
                raise
            audio = await in_own_thread(lambda: self._speaker.as_mp3(speech))
            try:
                return await self._bot.send_audio(audio=audio, filename="voice.mp3", **options)
            except BadRequest:
                raise error from None

    async def _send_voice(self, speech: Speech, options: dict[str, Any]) -> SentMessage:
        if file_id := await self._file_id(speech):
            try:
                return await self._bot.send_voice(voice=file_id, **options)
            except BadRequest as error:  # a file id does not outlive a change of bot
                if _forbids_voice(error):
                    raise
        audio = await in_own_thread(lambda: self._speaker.synthesise(speech))
        # The file's name must not spell out a dictated word.
        sent = await self._bot.send_voice(voice=audio, filename="voice.ogg", **options)
        if speech.shared and (voice := sent.voice):
            await retry_during_outage(lambda: self._store_file_id(speech, voice.file_id))
        return sent

    async def _file_id(self, speech: Speech) -> str | None:
        def read() -> str | None:
            with self._database.snapshot() as connection:
                return connection.scalar(select(SpokenWord.file_id).where(SpokenWord.word == _key(speech)))

        return await retry_during_outage(read) if speech.shared else None

    def _store_file_id(self, speech: Speech, file_id: str) -> None:
        with self._database.transaction() as db:
            db.merge(SpokenWord(word=_key(speech), file_id=file_id))


def _key(speech: Speech) -> str:
    return sha256(repr((speech.word, speech.ipa, speech.sentence, speech.slow)).encode()).hexdigest()


def _forbids_voice(error: Exception) -> bool:
    """A privacy setting of Telegram Premium, which lets music files through."""
    return "voice_messages_forbidden" in str(error).lower()
