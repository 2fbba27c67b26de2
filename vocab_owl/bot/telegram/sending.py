"""The Bot API call for one message."""

import logging
from typing import Any

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest

from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.telegram.rendering import Message
from vocab_owl.bot.telegram.tasks import in_own_thread, stored
from vocab_owl.core.errors import OwlError
from vocab_owl.core.store.tables import SpokenWord

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
NO_SOUND = "🔇 这条语音没发出来，先看文字吧。"
VOICE_FORBIDDEN = "🔇 你的 Telegram 不收语音。想听的话，在「设置 › 隐私 › 语音消息」里把我加进例外。"

log = logging.getLogger(__name__)


async def send(
    bot: Bot, dialogue: Dialogue, chat_id: int, message: Message, attachment: bytes | None
) -> None:
    rows = [
        [InlineKeyboardButton(button.label, callback_data=button.data) for button in row]
        for row in message.rows
    ]
    options: dict[str, Any] = {
        "chat_id": chat_id,
        "parse_mode": ParseMode.HTML,
        "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
    }
    if message.speech:
        await _send_speech(bot, dialogue, message.speech, message.html, options)
    elif attachment and message.is_picture:
        await bot.send_photo(photo=attachment, filename=message.file_name, caption=message.html, **options)
    elif attachment:
        await bot.send_document(
            document=attachment, filename=message.file_name, caption=message.html, **options
        )
    else:
        await _send_text(
            bot, message.replaces, {"text": message.html, "link_preview_options": _NO_PREVIEW, **options}
        )


async def _send_text(bot: Bot, replaces: int | None, options: dict[str, Any]) -> None:
    if replaces:
        try:
            await bot.edit_message_text(message_id=replaces, **options)
            return
        except BadRequest as error:  # otherwise it is gone, too old or a picture, and a new one will do
            if "not modified" in error.message.lower():
                return
    await bot.send_message(**options)


async def _send_speech(
    bot: Bot, dialogue: Dialogue, speech: Speech, html: str, options: dict[str, Any]
) -> None:
    """The text may hold a question, so it goes out even when the sound cannot."""
    try:
        await _send_sound(bot, dialogue, speech, {"caption": html, **options})
    except (BadRequest, OwlError) as error:
        log.warning("Could not send a word's sound: %s", error)
        why = VOICE_FORBIDDEN if _forbids_voice(error) else NO_SOUND
        await bot.send_message(text=f"{html}\n\n{why}", **options)


async def _send_sound(bot: Bot, dialogue: Dialogue, speech: Speech, options: dict[str, Any]) -> None:
    try:
        await _send_voice(bot, dialogue, speech, options)
    except BadRequest as error:
        if not _forbids_voice(error):
            raise
        audio = await in_own_thread(lambda: dialogue.speaker.as_mp3(speech))
        try:
            await bot.send_audio(audio=audio, filename="voice.mp3", **options)
        except BadRequest:
            raise error from None


def _forbids_voice(error: Exception) -> bool:
    """A privacy setting of Telegram Premium, which lets music files through."""
    return "voice_messages_forbidden" in str(error).lower()


async def _send_voice(bot: Bot, dialogue: Dialogue, speech: Speech, options: dict[str, Any]) -> None:
    database = dialogue.app.database

    def recall() -> SpokenWord | None:
        with database.transaction() as db:
            return db.get(SpokenWord, speech.word)

    def remember(file_id: str) -> None:
        with database.transaction() as db:
            db.merge(SpokenWord(word=speech.word, file_id=file_id))

    if known := await stored(recall):
        try:
            await bot.send_voice(voice=known.file_id, **options)
            return
        except BadRequest as error:  # a file id does not outlive a change of bot
            if _forbids_voice(error):
                raise
    audio = await in_own_thread(lambda: dialogue.speaker.synthesise(speech))
    # The file's name must not spell out a dictated word.
    if voice := (await bot.send_voice(voice=audio, filename="voice.ogg", **options)).voice:
        await stored(lambda: remember(voice.file_id))
