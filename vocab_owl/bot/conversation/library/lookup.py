"""Looking a word up."""

import re

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.cards import bank_word, full_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.library import word_card
from vocab_owl.bot.conversation.replies import Row, bold, go, in_rows, lines, paragraphs
from vocab_owl.core.lexicon import reverse
from vocab_owl.core.lexicon.lexicon import Found, Lexicon, Source
from vocab_owl.core.text import fold, has_chinese, shorten, simplified
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry

FLOW = "lookup"
LONGEST_PHRASE = 4
_MOST_COMPARED = 4
_MOST_TRANSLATIONS = 6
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
    typed = shorten(argument.strip(), 60)
    name, lexicon = asked_word(argument) or typed, chat.study.lexicon
    if held := libraries.named(chat.study, typed) or records.by_name(chat.study, name):
        word_card.show(chat, held)
        return
    if has_chinese(name):
        _from_chinese(chat, name)
        return
    # The first look-up loads the lemmatiser and the spelling list.
    found, near = chat.slowly(("search", name), lambda: _search(lexicon, name))
    if found is None:
        offers = [go(word, f"lookup {word}") for word in near]
        advice = "是不是想查这些？" if near else f"想记它就连释义一起发：{name} 释义"
        chat.say(f"没查到 {name}。{advice}", *(in_rows(offers, 3) or footers.next_steps(chat)))
        return
    relative = lexicon.bank.relative_of(fold(name))
    is_relative = relative is not None and relative.word == found.entry.word
    lead = f"{name} 是 {found.entry.word} 的同族词。" if is_relative else ""
    if held := records.by_name(chat.study, found.entry.word):
        word_card.show(chat, held, lead)
        return
    kin = (
        (go(f"同族 {relative.word}", f"lookup {relative.word}"),)
        if relative and found.source is not Source.BANK
        else ()
    )
    chat.say(
        paragraphs(lead, lines(full_card(found.entry, lexicon), _CREDITS[found.source])),
        buttons.ADD.if_it_fits("＋ 加入生词本", found.entry.word) + voice.buttons(chat, found.entry),
        kin,
    )


def compare(chat: Chat, argument: str) -> None:
    """The cards of several words, one under the other."""
    names = [
        name
        for part in re.split("[,，、]" if re.search("[,，、]", argument) else " ", argument)
        if (name := part.strip())
    ]
    if len(names) < 2:
        chat.say("比哪两个？这样说：affect 和 effect 的区别")
        return
    entries = {shorten(name, 60): _entry(chat, shorten(name, 60)) for name in names[:_MOST_COMPARED]}
    cards = (
        full_card(entry, chat.study.lexicon) if entry else f"没查到 {name}。"
        for name, entry in entries.items()
    )
    chat.say(
        paragraphs("放一起看，留意各自的例句：", *cards),
        *in_rows([each for entry in filter(None, entries.values()) for each in _add_button(chat, entry)], 2),
    )


def example(chat: Chat, argument: str) -> None:
    """A word's card has its examples, so this only adds what is missing."""
    entry = _entry(chat, shorten(argument.strip(), 60))
    if entry and not entry.examples and not bank_word(entry, chat.study.lexicon):
        chat.say(f"{entry.word} 我没有例句，也不瞎编。先看释义：")
    command(chat, argument)


def take_value(chat: Chat, _subject: str, text: str) -> bool:
    if chat.state.round and asked_word(text) is None:  # then it is an answer
        return False
    command(chat, text)
    return True


def _from_chinese(chat: Chat, chinese: str) -> None:
    lexicon = chat.study.lexicon
    words = chat.slowly(("english", chinese), lambda: reverse.english_for(chinese, lexicon))[
        :_MOST_TRANSLATIONS
    ]
    if not words:
        chat.say(f"没查到「{chinese}」的英文。换个短点的说法试试？", *footers.next_steps(chat))
        return
    listed = {word: lexicon.bank.get(fold(word)) for word in words}
    chat.say(
        lines(
            f"「{chinese}」可以说：",
            *(
                f"{bold(word)} {each.pos} {each.meaning}" if each else bold(word)
                for word, each in listed.items()
            ),
            "" if all(listed.values()) else "没写释义的来自 CC-CEDICT（CC BY-SA 4.0）。",
        ),
        *in_rows([each for word in words for each in buttons.GO.if_it_fits(word, f"lookup {word}")], 3),
    )


def _entry(chat: Chat, name: str) -> Entry | None:
    if held := records.by_name(chat.study, name):
        return held.entry
    lexicon = chat.study.lexicon
    found = chat.slowly(("find", name), lambda: _find(lexicon, name))
    return found.entry if found else None


def _add_button(chat: Chat, entry: Entry) -> Row:
    held = records.by_name(chat.study, entry.word)
    return () if held else buttons.ADD.if_it_fits(f"＋ {entry.word}", entry.word)


def _search(lexicon: Lexicon, name: str) -> tuple[Found | None, list[str]]:
    found = _find(lexicon, name)
    return found, [] if found else lexicon.near(name)


def _find(lexicon: Lexicon, name: str) -> Found | None:
    """A word that no dictionary has may belong to the family of one in the course."""
    relative = lexicon.bank.relative_of(fold(name))
    return lexicon.lookup(name) or (Found(relative.entry, Source.BANK) if relative else None)
