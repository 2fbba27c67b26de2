"""Looking a word up, and answering a question about it."""

import re

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.capture import passages
from vocab_owl.bot.conversation.cards import brief_meaning, full_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.library import word_card
from vocab_owl.bot.conversation.library.word_answers import WordAnswers
from vocab_owl.bot.conversation.replies import ButtonRow, bold, go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.requests import about_a_word
from vocab_owl.bot.conversation.requests.about_a_word import MAX_PHRASE_WORDS, Aspect, WordQuestion
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.lexicon import reverse
from vocab_owl.core.lexicon.lexicon import Found, Lexicon, Source
from vocab_owl.core.text import fold, has_chinese, shorten, simplified
from vocab_owl.core.trainer import records, writing
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry
from vocab_owl.core.writing.overuse import plain_words

FLOW = "lookup"
_MAX_COMPARED = 4
_MAX_TRANSLATIONS = 6
_PHRASE = rf"[a-zà-ÿ][a-zà-ÿ'-]*(?: [a-zà-ÿ'-]+){{0,{MAX_PHRASE_WORDS - 1}}}"
_REQUEST = re.compile(
    rf"(?:查一下|查查|查|什么是|啥是)?\s*({_PHRASE})\s*"
    r"(?:是?(?:什么|啥)(?:意思)?)?[啊呀]?[\s.?!。]*"
)
_DEGREE = re.compile("^(?:very|really|so|too|quite|extremely) ")
_FOLLOW_UPS = (Aspect.PARTNERS, Aspect.SYNONYMS, Aspect.SENTENCE, Aspect.MEMORY)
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
    if held := libraries.named(chat.study, typed):
        word_card.show(chat, held)
    elif question := about_a_word.read(argument):
        _answer(chat, question)
    else:
        _show_card(chat, asked_word(argument) or typed, typed)


def _show_card(chat: Chat, name: str, typed: str) -> None:
    lexicon = chat.study.lexicon
    if held := records.by_name(chat.study, name):
        word_card.show(chat, held)
        return
    if has_chinese(name):
        _from_chinese(chat, name)
        return
    # The first look-up loads the lemmatiser and the spelling list.
    found, near = chat.slowly(("search", name), lambda: _search(lexicon, name))
    if found is None and " " in name and not has_chinese(typed) and checking.take_pasted(chat, typed):
        return  # "I am agree" is in no dictionary, and the checker has said why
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
    entries = {shorten(name, 60): _entry(chat, shorten(name, 60)) for name in names[:_MAX_COMPARED]}
    cards = (
        full_card(entry, chat.study.lexicon) if entry else f"没查到 {name}。"
        for name, entry in entries.items()
    )
    chat.say(
        paragraphs("放一起看，留意各自的例句：", *cards),
        *in_rows([each for entry in filter(None, entries.values()) for each in _add_button(chat, entry)], 2),
    )


def example(chat: Chat, argument: str) -> None:
    """With no word, it is for a learner who cannot read the examples."""
    if argument.strip():
        _answer(chat, WordQuestion(shorten(argument.strip(), 60), Aspect.SENTENCE))
        return
    chat.say(
        lines(
            "看不懂不丢人。课程的例句都有中文：点开卡片下的「例句翻译」，或者发我「erode 例句」。",
            "词本身太难，就测一下词汇量，我从你的水平教起。",
        ),
        (go("测词汇量", "placement"),),
        *footers.next_steps(chat),
    )


def take_value(chat: Chat, _subject: str, text: str) -> bool:
    if chat.state.round and asked_word(text) is None:  # then it is an answer
        return False
    command(chat, text)
    return True


def _answer(chat: Chat, question: WordQuestion) -> None:
    name, aspect, study = question.word, question.aspect, chat.study
    if aspect is Aspect.SENSE_IN_PASSAGE:
        if passages.explain(chat, name):
            return
        chat.say(f"没看到带 {name} 的原文。把那句发给我再问，先看词卡：")
    if aspect in (Aspect.BETTER_WORD, Aspect.SYNONYMS):
        name = _DEGREE.sub("", name)  # what replaces "very important" is a stronger word for important
    entry = _entry(chat, name)
    if entry is None and aspect is Aspect.BETTER_WORD and any(each.word == name for each in plain_words()):
        entry = Entry(name)  # such as "more and more", which no dictionary lists
    if entry is None or aspect in (Aspect.MEANING, Aspect.SENSE_IN_PASSAGE):
        _show_card(chat, name, name)
        return
    answers = WordAnswers(entry, study.lexicon, writing.studied_keys(study))
    text, answerable = chat.slowly(
        ("answers", name),
        lambda: (
            answers.to(aspect) or answers.instead_of(aspect),
            [each for each in _FOLLOW_UPS if each is not aspect and answers.to(each)],
        ),
    )
    chat.say(
        lines(f"{bold(entry.word)} {brief_meaning(entry, 40)}".strip(), text),
        tuple(
            button
            for each in answerable
            for button in buttons.GO.if_it_fits(each.value, f"lookup {entry.word} {each}")
        ),
        (_add_button(chat, entry) if entry.definitions else ()) + voice.buttons(chat, entry),
    )


def _from_chinese(chat: Chat, chinese: str) -> None:
    lexicon = chat.study.lexicon
    words = chat.slowly(("english", chinese), lambda: reverse.english_for(chinese, lexicon))[
        :_MAX_TRANSLATIONS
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


def _add_button(chat: Chat, entry: Entry) -> ButtonRow:
    held = records.by_name(chat.study, entry.word)
    return () if held else buttons.ADD.if_it_fits(f"＋ {entry.word}", entry.word)


def _search(lexicon: Lexicon, name: str) -> tuple[Found | None, list[str]]:
    found = _find(lexicon, name)
    return found, [] if found else lexicon.near(name)


def _find(lexicon: Lexicon, name: str) -> Found | None:
    """A word that no dictionary has may belong to the family of one in the course."""
    relative = lexicon.bank.relative_of(fold(name))
    return lexicon.lookup(name) or (Found(relative.entry, Source.BANK) if relative else None)
