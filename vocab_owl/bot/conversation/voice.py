"""What the voice is to say of a word, and the 🔊 button."""

from vocab_owl.bot.conversation.buttons import SAY
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Speech, bold
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon import heteronyms
from vocab_owl.core.listening.answers import load_answers
from vocab_owl.core.trainer import records
from vocab_owl.core.words import Entry, Language

NOT_INSTALLED = "还没装语音。请管理员在项目目录运行 pip install '.[voice]'，重启后就能听写。"
DOWNLOADING = "语音还在下载（114 MB），过几分钟再试。别的照常用。"


def is_at_hand(chat: Chat) -> bool:
    return chat.tools.voice.installed and chat.tools.voice.ready


def buttons(chat: Chat, *entries: Entry) -> ButtonRow:
    if not chat.tools.voice.available:
        return ()
    words = (entry.word for entry in entries if entry.language is Language.EN)
    return tuple(button for word in words for button in SAY.if_it_fits(f"🔊 {word}", word))


def speech(chat: Chat, entry: Entry, sentence: str = "") -> Speech:
    """The word alone, or a sentence that holds it."""
    lexicon, answer = chat.study.lexicon, load_answers().get(entry.key)
    if not sentence:
        return Speech(entry.key, lexicon.phonetic_of(entry), shared=bool(lexicon.own_senses(entry.key)))
    if answer and sentence == answer.sentence:
        return Speech(entry.key, sentence=sentence, shared=True)
    listed = lexicon.bank.for_entry(entry)
    is_ours = listed is not None and sentence in (listed.example, listed.second_example)
    ipa = lexicon.phonetic_of(entry) if heteronyms.may_vary(entry.key) else ""
    return Speech(entry.key, ipa, sentence, shared=is_ours)


def prepare(chat: Chat) -> None:
    """Raises why nothing can be said yet, having sent for the voice if that is why."""
    voice = chat.tools.voice
    if not voice.installed:
        raise OwlError(NOT_INSTALLED)
    if not voice.ready:
        voice.fetch()
        raise OwlError(DOWNLOADING)


def say(chat: Chat, word: str) -> None:
    prepare(chat)
    held = records.by_name(chat.study, word)
    is_english = held and held.language == Language.EN
    chat.say(bold(word), speech=speech(chat, held.entry if held and is_english else Entry(word)))
