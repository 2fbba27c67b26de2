"""「拿它造个句」: the learner's sentence is checked for its words, and kept as theirs."""

from collections.abc import Sequence

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.cards import example_lines
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, bold, lines
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import bare, has_chinese
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning.signals import signals
from vocab_owl.core.trainer.practice import lessons

FLOW = "sentence"

MAX_SENTENCE_LENGTH = 300
_MIN_WORDS = 3


def invite(chat: Chat, names: Sequence[str]) -> None:
    """Waits for a sentence with any of these words."""
    _await(chat, list(records.by_names(chat.study, names).values()))


def offer_first(chat: Chat, names: Sequence[str]) -> ButtonRow:
    word = records.by_name(chat.study, names[0]) if names else None
    return offer(word.id) if word else ()


def offer(word_id: int | None) -> ButtonRow:
    return (buttons.WRITE_SENTENCE.button("造个句", word_id),) if word_id else ()


def write(chat: Chat, data: str) -> None:
    word = records.by_id(chat.study, *buttons.WRITE_SENTENCE.read(data))
    if word is None:
        raise StaleButtonError
    _await(chat, [word])
    chat.say(f"用 {bold(word.entry.word)} 写一句，发给我。")


def take(chat: Chat, subject: str, text: str) -> bool:
    words = [word for word_id in subject.split() if (word := records.by_id(chat.study, int(word_id)))]
    if _keep(chat, words, text):
        return True
    # With a question open it may be an answer, and in Chinese it is talk.
    if chat.state.round or has_chinese(text) or not any(_is_sentence_for(word, text) for word in words):
        return False
    _await(chat, words)
    chat.say(f"这句里没找到 {_names(words)}，再写一句？不想写就说「算了」。", *footers.next_steps(chat))
    return True


def take_advised(chat: Chat, text: str) -> bool:
    """The advice also stands in /stats and the morning push, and its sentence may come hours later."""
    if has_chinese(text) or len(text.split()) < _MIN_WORDS:
        return False
    advised = records.by_names(chat.study, signals(chat.study).words_to_use)
    return _keep(chat, list(advised.values()), text)


def _keep(chat: Chat, words: Sequence[Word], text: str) -> bool:
    sentence = " ".join(text.split())
    used = [
        word
        for word in words
        if _is_sentence_for(word, text) and lessons.keep_sentence(chat.study, word, sentence)
    ]
    if used:
        _await(chat, [word for word in words if word not in used])
        reply = lines(
            f"用上 {_names(used)} 了，这句给你存着。语法我不判。",
            *checking.sentence_lines(chat, sentence),
            *(_model_sentence(chat, word) for word in used),
        )
        chat.say(reply, *footers.next_steps(chat))
    return bool(used)


def _model_sentence(chat: Chat, word: Word) -> str:
    example = example_lines(word.entry, chat.study.lexicon)
    return example and f"对照着看，{example}"


def _names(words: Sequence[Word]) -> str:
    return "、".join(bold(word.entry.word) for word in words)


def _await(chat: Chat, words: Sequence[Word]) -> None:
    if words:
        chat.await_value(FLOW, " ".join(str(word.id) for word in words))


def _is_sentence_for(word: Word, text: str) -> bool:
    if len(text) > MAX_SENTENCE_LENGTH or "\n" in text:
        return False
    if has_chinese(word.key):
        return len(bare(text)) >= len(word.key) + _MIN_WORDS
    latin = [each for each in text.split() if not has_chinese(each)]
    return len(latin) >= max(_MIN_WORDS, len(word.key.split()) + 1)
