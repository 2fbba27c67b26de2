"""A request made while a question is open: 「erode 什么意思」, 「污染 英文」."""

import re

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.library import lookup
from vocab_owl.bot.conversation.replies import Reply, styled
from vocab_owl.bot.conversation.requests import plain
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.grading import Grade, Verdict
from vocab_owl.core.quiz.marking.spelling import without_article
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.text import fold, has_chinese, simplified

# These only read, so their replies can be withdrawn.
_ABOUT_WORDS = {"lookup": lookup.command, "example": lookup.example, "compare": lookup.compare}
_ASKING = re.compile(r".英[文语]|怎么说|^(?:what|how)\b| vs ")
_ENGLISH_WORD = re.compile("[a-z]{2}")


def sure_request(chat: Chat, text: str, grade: Grade) -> plain.Request | None:
    """Reading a request is slow, so a text with no sign of being one is not read."""
    said, lexicon = simplified(fold(text)).rstrip("啊呀"), chat.study.lexicon
    is_mixed = has_chinese(said) and _ENGLISH_WORD.search(said)
    if not plain.may_be_one(text) or not (is_mixed or _ASKING.search(said)):
        return None
    if is_mixed and (word := lookup.asked_word(text)):
        return plain.Request("查词", "lookup", word, chance=1)
    needed = (
        plain.CERTAIN if grade.verdict is Verdict.HALF_RIGHT else plain.SURE
    )  # 「clear和obvious」 may be two synonyms
    guesses = chat.slowly(("requests", text), lambda: plain.readings(text, lexicon))
    return guesses[0] if guesses and guesses[0].chance >= needed else None


def serve(chat: Chat, question: Question, request: plain.Request) -> str:
    """Answers a request about other words. Gives what to say before the question is put again."""
    if request.command not in _ABOUT_WORDS or not request.argument:
        return "这句不算答案，题还在。做完再说这个。"
    start = len(chat.replies)
    _ABOUT_WORDS[request.command](chat, request.argument)
    if any(_gives_away(reply, question, chat.study.lexicon) for reply in chat.replies[start:]):
        del chat.replies[start:]
        return "这一查就漏答案了，答完再查。题还在。"
    return "查完了，题还在。"


def _gives_away(reply: Reply, question: Question, lexicon: Lexicon) -> bool:
    entry, listed = question.entry, synonym_group(question.entry, lexicon)
    synonyms = listed.synonyms if listed and question.kind is Kind.SYNONYMS else ()
    secrets = (without_article(entry.word), *wordings(entry.meaning), *synonyms)
    shown = " ".join([styled(reply.text), *(button.label for row in reply.rows for button in row)])
    return any(find_word(secret, shown) for secret in secrets)
