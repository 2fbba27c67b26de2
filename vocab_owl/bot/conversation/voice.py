"""The 🔊 button."""

from vocab_owl.bot.conversation.buttons import SAY
from vocab_owl.bot.conversation.cards import bank_word
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Row, Speech, bold
from vocab_owl.core.errors import OwlError
from vocab_owl.core.words import Entry, Language

NOT_INSTALLED = "还没装语音。请管理员在项目目录运行 pip install '.[voice]'，重启后就能听写。"


def buttons(chat: Chat, *entries: Entry) -> Row:
    if not chat.tools.voice.available:
        return ()
    words = (entry.word for entry in entries if entry.language is Language.EN)
    return tuple(button for word in words for button in SAY.if_it_fits(f"🔊 {word}", word))


def speech(chat: Chat, entry: Entry) -> Speech:
    listed = bank_word(entry, chat.study.lexicon)
    return Speech(entry.key, listed.ipa if listed else "")


def prepare(chat: Chat) -> None:
    voice = chat.tools.voice
    if not voice.installed:
        raise OwlError(NOT_INSTALLED)
    if not voice.ready:
        chat.slowly(
            "fetch voice", voice.fetch, "第一次用语音，先下载（114 MB），稍等。" if voice.available else ""
        )


def say(chat: Chat, word: str) -> None:
    prepare(chat)
    chat.say(bold(word), speech=speech(chat, Entry(word)))
