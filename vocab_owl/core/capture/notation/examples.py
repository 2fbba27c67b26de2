"""Tells a sentence or phrase that shows a word in use from the word's meaning."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from vocab_owl.core.capture.notation.phonetics import has_ipa
from vocab_owl.core.capture.notation.side_notes import outside_brackets
from vocab_owl.core.capture.notation.word_classes import PART_MARKER
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Sense

# How many words make a sentence: with a full stop, with only a capital, and with neither.
_CLOSED_WORDS, _CAPITALISED_WORDS, _PLAIN_WORDS = 3, 5, 8
_MAX_START, _MAX_STARTS = 500, 8  # how far into a sense an example is looked for, and how often

_MAX_PHRASE_WORDS = 4

_LABEL = rf"""(?x:
    (?: [【\[(（] 例句? [】\])）] [:：]?                                     # 【例】
      | (?: (?<![{HAN}])例[句如]? | 例句 | \b[Ee]\.?[Gg] | \b[Ee]xample ) [.:：]++ ,?  # 例： but not 比例：
    ) \s*+
)"""
_LEADING_LABEL = re.compile(_LABEL)
_START = re.compile(
    rf"""(?P<label>{_LABEL})
      | (?:^|(?<=[\s；;。，])) (?: 如[:：]\s*+ | (?=[A-Z]) )  # 如：or a sentence's capital
      | (?<=[{HAN})）]) [\s；;。，:：]++ (?P<phrase>(?=[a-z]))  # 嗓音的 vocal training""",
    re.VERBOSE,
)
_MAY_HOLD_ONE = re.compile(r"[A-Za-z] [A-Za-z]|例|如[:：]")
_TRANSLATION = re.compile(f"[(（]?[{HAN}]")
_TITLE_CASE = re.compile(r"[A-Z]\S*+(?: (?:[a-z&]{1,4}+ ){0,2}[A-Z]\S*+)++")
_HIGHLIGHT = re.compile(r"\[\[|\]\]|==|`")


def lift_examples(word: str, senses: Iterable[Sense]) -> tuple[Sense, ...]:
    """Moves a sentence that uses the word out of the meaning, into the examples of its sense."""
    lifted: list[Sense] = []
    after_example = False
    for sense in senses:
        if (
            after_example
            and sense.part_of_speech == lifted[-1].part_of_speech
            and _is_translation(sense.text)
        ):
            after_example = False
            continue
        may_hold = _MAY_HOLD_ONE.search(sense.text)
        starts = islice(outside_brackets(_START, sense.text[:_MAX_START]), _MAX_STARTS) if may_hold else ()
        start = next((found for found in starts if _opens_example(found, sense.text, word)), None)
        meaning = sense.text[: start.start()].rstrip(" \t；;。，,—-|") if start else ""
        after_example = bool(start and (meaning or lifted)) and not has_chinese(
            sense.text[len(meaning) :][-2:]
        )
        if start is None or not (meaning or lifted):
            lifted.append(sense)
            continue
        owner = replace(sense, text=meaning) if meaning else lifted.pop()
        lifted.append(replace(owner, examples=(*owner.examples, clean_example(sense.text[start.end() :]))))
    return tuple(lifted)


def _opens_example(start: re.Match[str], sense: str, word: str) -> bool:
    """After 「例：」 anything will do. Without a label it takes a sentence, or a phrase with the word."""
    text = sense[start.end() :]
    if start["label"]:
        return bool(text)
    if has_chinese(word):
        return start[0].startswith("如") and word in text
    if start["phrase"] is None:
        return is_example(text, word)
    return _is_longer_phrase(english_opening(text), word)


def shows_use(text: str, word: str) -> bool:
    """Whether a text is a sentence or a translated phrase with the word in it, and so not its meaning."""
    english = english_opening(text)
    if not english[:1].isascii() or has_chinese(word):
        return False
    if english == text or _is_translation(text[len(english) :].lstrip()):
        return english[:1].isupper() and is_example(text, word)
    words = english.lower().split()
    is_phrase = len(words) <= _MAX_PHRASE_WORDS and all(each.isalpha() for each in words)
    return is_phrase and len(words) > len(word.split()) and word.lower() in words and words[0] != "to"


def _is_longer_phrase(english: str, word: str) -> bool:
    return len(english.split()) > len(word.split()) and mentions(english, word)


def clean_example(text: str) -> str:
    """Without `e.g.` before it, and without the marks that pick out the word."""
    label = _LEADING_LABEL.match(text)
    return _HIGHLIGHT.sub("", text[label.end() :] if label else text).strip()


def is_example(text: str, word: str) -> bool:
    """Whether a text is an English sentence that uses the word, with or without a translation."""
    english = english_opening(text)
    if not (is_sentence(english) and mentions(english, word)):
        return False
    defining = (
        "[" in english or has_ipa(english) or PART_MARKER.search(text if has_chinese(text) else text[:-1])
    )
    phrase = english != text and english[:1].islower() and not english.endswith((".", "!", "?"))
    return not phrase and not defining


def is_sentence(text: str) -> bool:
    """Whether English text is an example rather than a phrase to learn."""
    words = len(text.split())
    closed = text.rstrip("\"”'’").endswith((".", "!", "?", "。")) and not text.endswith(("sb.", "sth.", ".."))
    if closed:
        return words >= _CLOSED_WORDS
    opens_sentence = text[:1].isupper() and not is_title_case(text)
    return words >= (_CAPITALISED_WORDS if opens_sentence else _PLAIN_WORDS)


def is_title_case(text: str) -> bool:
    """`Return on Gross Investment`."""
    return _TITLE_CASE.fullmatch(text) is not None


def mentions(text: str, word: str) -> bool:
    """Whether a text uses the word, perhaps inflected."""
    longest = max(re.findall(r"[^\W\d]+", word.lower()), key=len, default=word)
    stem = longest[:3] if len(longest) <= 4 else longest[: max(4, len(longest) - 2)]  # mak, deca, analy
    return stem in text if has_chinese(stem) else f" {stem}" in re.sub(r"\W", " ", f" {text.lower()}")


def _is_translation(text: str) -> bool:
    return has_chinese(text[:1]) and text.endswith(tuple("。！？"))


def english_opening(text: str) -> str:
    return _TRANSLATION.split(text, maxsplit=1)[0].strip()
