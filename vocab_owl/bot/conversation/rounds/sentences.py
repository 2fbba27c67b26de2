"""「拿它造个句」: the learner's sentence becomes their own example of the word."""

from collections.abc import Sequence

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, Number
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.replies import Row, bold
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import bare, has_chinese
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.practice import lessons

FLOW = "sentence"
WRITE = Action("sentence", tuple[Number])

LONGEST_SENTENCE = 300
_FEWEST_WORDS = 3
_WORDS_OFFERED = 3


def invite(chat: Chat, names: Sequence[str]) -> Row:
    """Waits for a sentence with any of these words. The button is for a learner who comes back later."""
    words = list(records.by_names(chat.study, names[:_WORDS_OFFERED]).values())
    _await(chat, words)
    return tuple(WRITE.button("造个句", word.id) for word in words[:1])


def write(chat: Chat, data: str) -> None:
    word = records.by_id(chat.study, *WRITE.read(data))
    if word is None:
        raise StaleButtonError
    _await(chat, [word])
    chat.say(f"用 {bold(word.entry.word)} 写一句，发给我。")


def take(chat: Chat, subject: str, text: str) -> bool:
    words = [word for word_id in subject.split() if (word := records.by_id(chat.study, int(word_id)))]
    sentence = " ".join(text.split())
    if len(sentence) > LONGEST_SENTENCE or not any(_is_sentence_for(word, sentence) for word in words):
        return False
    used = [word for word in words if lessons.keep_sentence(chat.study, word, sentence)]
    if not used and (chat.state.round or has_chinese(sentence)):
        return False  # an answer to the open question, or talk
    _await(chat, [word for word in words if word not in used])
    names = "、".join(bold(word.entry.word) for word in used or words)
    kept = f"用上 {names} 了，这句存成你的例句。语法我不判。"
    chat.say(kept if used else f"这句里没找到 {names}，再写一句？", *footers.next_steps(chat))
    return True


def _await(chat: Chat, words: Sequence[Word]) -> None:
    if words:
        chat.await_value(FLOW, " ".join(str(word.id) for word in words))


def _is_sentence_for(word: Word, text: str) -> bool:
    if has_chinese(word.key):
        return len(bare(text)) >= len(word.key) + _FEWEST_WORDS
    latin = [each for each in text.split() if not has_chinese(each)]
    return len(latin) >= max(_FEWEST_WORDS, len(word.key.split()) + 1)
