"""Looking a word up."""

import re

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.cards import full_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.library import word_card
from vocab_owl.bot.conversation.replies import go, in_rows, lines
from vocab_owl.core.lexicon.lexicon import Found, Lexicon, Source
from vocab_owl.core.text import fold, shorten, simplified
from vocab_owl.core.trainer import records

FLOW = "lookup"
LONGEST_PHRASE = 4
_PHRASE = rf"[a-zà-ÿ][a-zà-ÿ'-]*(?: [a-zà-ÿ'-]+){{0,{LONGEST_PHRASE - 1}}}"
_REQUEST = re.compile(
    rf"(?:查一下|查查|查|什么是|啥是)?\s*({_PHRASE})\s*"
    r"(?:是?(?:什么|啥)(?:意思)?|的(?:意思|同义词|例句|用法|音标)|怎么[读用])?[啊呀]?[\s.?!。]*"
)
_CREDITS = {
    Source.BANK: "",
    Source.ECDICT: "来源：ECDICT（MIT）",
    Source.CEDICT: "释义是从 CC-CEDICT（CC BY-SA 4.0）反查的，仅供参考，核对一下。",
}


def asked_word(text: str) -> str | None:
    """The word in "erode" or 「erode 是什么意思」."""
    match = _REQUEST.fullmatch(simplified(fold(text))) if len(text) <= 80 else None
    return match[1] if match else None


def command(chat: Chat, argument: str) -> None:
    if not argument.strip():
        chat.await_value(FLOW)
        chat.say("查哪个词？直接发给我。")
        return
    name = asked_word(argument) or shorten(argument.strip(), 60)
    lexicon = chat.study.lexicon
    if held := records.by_name(chat.study, name):
        word_card.show(chat, held)
        return
    # The first look-up loads the lemmatiser and the spelling list.
    found, near = chat.slowly(lambda: _search(lexicon, name))
    if found is None:
        offers = [go(word, f"lookup {word}") for word in near]
        advice = "是不是想查这些？" if near else f"想记它就连释义一起发：{name} 释义"
        chat.say(f"没查到 {name}。{advice}", *(in_rows(offers, 3) or footers.next_steps(chat)))
    elif held := records.by_name(chat.study, found.entry.word):
        word_card.show(chat, held)
    else:
        chat.say(
            lines(full_card(found.entry, lexicon), _CREDITS[found.source]),
            buttons.ADD.if_it_fits("＋ 加入生词本", found.entry.word) + voice.buttons(chat, found.entry),
        )


def take_value(chat: Chat, _subject: str, text: str) -> bool:
    if chat.state.round and asked_word(text) is None:  # then it is an answer
        return False
    command(chat, text)
    return True


def _search(lexicon: Lexicon, name: str) -> tuple[Found | None, list[str]]:
    found = lexicon.lookup(name)
    return found, [] if found else lexicon.near(name)
