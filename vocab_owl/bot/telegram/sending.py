"""The Bot API call for one message."""

from typing import Any

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest

from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.telegram.rendering import Message
from vocab_owl.bot.telegram.tasks import in_own_thread, stored
from vocab_owl.core.store.tables import SpokenWord

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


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
        await _send_voice(bot, dialogue, message.speech, {"caption": message.html, **options})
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
        except BadRequest:
            pass  # a file id does not outlive a change of bot
    audio = await in_own_thread(lambda: dialogue.speaker.synthesise(speech))
    # The file's name must not spell out a dictated word.
    if voice := (await bot.send_voice(voice=audio, filename="voice.ogg", **options)).voice:
        await stored(lambda: remember(voice.file_id))
