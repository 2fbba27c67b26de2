"""Whether the learner is asked by ear today."""

from contextlib import suppress

from vocab_owl.bot.conversation import voice
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.core.errors import OwlError

NO_VOICE = "（还没装语音，听力题先不出，听力词改用看的。管理员装好语音就有，只说这一次。）"


def hears(chat: Chat) -> bool:
    return voice.is_at_hand(chat) and not chat.state.day_of(chat.study.today).by_eye


def get_ready(chat: Chat) -> str:
    """Sends for the voice if it can be had. Where it cannot, gives what is missed, once."""
    if voice.is_at_hand(chat):
        return ""
    if chat.tools.voice.available:
        with suppress(OwlError):  # the last download failed, and the operator has the reason in the log
            chat.tools.voice.fetch()
            return ""
    was_told, chat.state.told_of_no_voice = chat.state.told_of_no_voice, True
    return "" if was_told else NO_VOICE
