"""Turning a plain request into a command line, or into guesses for the learner to choose from."""

import re
from dataclasses import dataclass

from vocab_owl.bot.conversation.requests import about_a_word
from vocab_owl.bot.conversation.requests.intents import CHINESE_WORD, ENGLISH_WORD, Intent, matcher
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech
from vocab_owl.core.capture.sources.pasted import looks_like_word_list
from vocab_owl.core.lexicon import reverse
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, fold, has_chinese, simplified

MAX_REQUEST_LENGTH = 60
SURE = 0.5
CERTAIN = 0.9  # for where the message has another good reading
_MIN_CHANCE_OFFERED = 0.1
_MAX_OFFERED = 3
# How much of a message has to be worded as the request's examples are.
_MIN_FAMILIAR_SHARE = 0.35
_MIN_FAMILIAR_SHARE_IF_DOUBTFUL = 0.6  # it is in English, or could be an entry
_ABOUT_WORDS = ("compare", "example", "lookup")
_MAX_TERM_LENGTH = 8
_MAX_MEANING_LENGTH = 5  # 「quiz 小测验」 is an entry, and 「excel能不能导进来」 is not
_MIN_PAIRS_IF_ENTRY = 4  # of characters that it shares with the request's examples
_ENGLISH_RUN = re.compile(r"[a-z]+(?:[ '-][a-z]+)*")
_ENTRY_MARKS = re.compile(r"[;/\[]|[a-z]\.")  # 侵蚀；腐蚀, a phonetic, v.
_CHINESE_RUN = re.compile(f"[{HAN}]+")


@dataclass(frozen=True, slots=True)
class Request:
    label: str
    command: str
    argument: str
    chance: float

    def beats_a_value(self, text: str) -> bool:
        """Whether it is meant even where the owl has asked for a word or a meaning, such as 测验."""
        if self.command in _ABOUT_WORDS:
            return self.chance >= SURE
        return self.chance >= CERTAIN and len(text) > _MAX_MEANING_LENGTH and has_chinese(text)


def may_be_one(text: str) -> bool:
    return len(text) <= MAX_REQUEST_LENGTH and "\n" not in text and (has_chinese(text) or " " in text)


def readings(text: str, lexicon: Lexicon) -> list[Request]:
    """Likeliest first, and none for what is a word list, a phrase to look up, or not about vocabulary."""
    text = simplified(fold(text))
    if _is_entry_or_phrase(text, lexicon):
        return []
    if about_a_word.read(text):
        return [Request("查词", "lookup", text, chance=1)]
    guesses = matcher().guesses(text)[:_MAX_OFFERED]
    likeliest, its_chance = guesses[0]
    if not likeliest.command and its_chance >= SURE:
        return []
    found = (
        Request(intent.label, intent.command, _argument(intent, text, lexicon), chance)
        for intent, chance in guesses
        if intent.command and chance >= _MIN_CHANCE_OFFERED and _is_worded_like(text, intent)
    )
    return list(found)


def _is_entry_or_phrase(text: str, lexicon: Lexicon) -> bool:
    """A phrase such as "no more", or a word with its meaning, such as 「example 例句」."""
    if not has_chinese(text):
        return lexicon.exact(text) is not None
    _head, *fields = text.split()
    if len(fields) > 1 and is_part_of_speech(fields[0]) and has_chinese(text[0]):  # 于 介词 表示比较
        return True
    english, chinese = _ENGLISH_RUN.match(text), _CHINESE_RUN.search(text)
    if not english or not chinese:
        return False
    if _ENTRY_MARKS.search(text) or english[0] in reverse.english_for(chinese[0], lexicon):
        return True
    found = lexicon.exact(english[0])
    return found is not None and chinese[0] in _CHINESE_RUN.findall(found.entry.meaning)


def _is_worded_like(text: str, intent: Intent) -> bool:
    chinese = sum(map(len, _CHINESE_RUN.findall(text)))
    may_be_entry = 0 < chinese <= _MAX_MEANING_LENGTH and text[0].isascii() and looks_like_word_list(text)
    if intent.argument == CHINESE_WORD:  # most of such a message is the word that it asks about
        return len(_pairs_of(intent) & _pairs(text)) >= (_MIN_PAIRS_IF_ENTRY if may_be_entry else 1)
    if may_be_entry and not intent.english_words:
        return False
    least = _MIN_FAMILIAR_SHARE_IF_DOUBTFUL if may_be_entry or not chinese else _MIN_FAMILIAR_SHARE
    return matcher().familiar_share(text, intent) >= least


def _argument(intent: Intent, text: str, lexicon: Lexicon) -> str:
    if intent.argument == ENGLISH_WORD:
        phrases = _ENGLISH_RUN.findall(text) if has_chinese(text) else []
        words = matcher().english_words(text)
        if intent.english_words == 1:
            return phrases[0] if phrases else " ".join(words)
        return ", ".join(phrases if len(phrases) > 1 else [word for word in words if word != "vs"])
    if intent.argument == CHINESE_WORD:
        return _chinese_term(intent, text, lexicon)
    return intent.argument.replace("*", text)


def _chinese_term(intent: Intent, text: str, lexicon: Lexicon) -> str:
    """The dictionary word that covers most of what is not the request's own wording."""
    worded = _pairs_of(intent)
    is_wording = [bool(worded & _pairs(text[max(0, at - 1) : at + 2])) for at in range(len(text))]
    spans = [
        (start, end)
        for run in _CHINESE_RUN.finditer(text)
        for start in range(*run.span())
        for end in range(start + 1, min(start + _MAX_TERM_LENGTH, run.end()) + 1)
    ]
    spans.sort(key=lambda span: (2 * sum(is_wording[slice(*span)]) - (span[1] - span[0]), span[0] - span[1]))
    terms = [text[start:end] for start, end in spans if end - start > 1 or not is_wording[start]]
    return next((term for term in terms if reverse.english_for(term, lexicon)), terms[0] if terms else text)


def _pairs_of(intent: Intent) -> set[str]:
    return {pair for wording in intent.wordings for pair in _pairs(wording)}


def _pairs(text: str) -> set[str]:
    return {text[at : at + 2] for at in range(len(text) - 1)}
