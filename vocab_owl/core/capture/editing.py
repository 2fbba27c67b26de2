"""What a learner types to correct an entry, such as 「erode 侵蚀」 or 「通假字 阵」."""

import re
from dataclasses import replace

from vocab_owl.core.capture.notation.entry_line import is_word, language_of, parse_line
from vocab_owl.core.capture.notation.senses import split_senses
from vocab_owl.core.capture.notation.side_notes import split_outside_brackets
from vocab_owl.core.capture.notation.synonyms import split_synonyms
from vocab_owl.core.capture.notation.word_classes import (
    clean_part_of_speech,
    is_part_of_speech,
    parts_of_speech,
)
from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, Sense, WordType

_TYPE = re.compile(r"(实词|虚词|通假字?)(?:[\s，,:：]+|$|(?<=字)|(?=本字))(.*)", re.DOTALL)
_ORIGINAL = re.compile(
    rf"(?:本字[是为]?+|[通同](?=.))?+[\s:：]*+(?:[是为](?=.))?\s*+[“\"「]?([{HAN}]{{1,2}})[”\"」]?。?"
)
_FIELD = re.compile(r"(词性|音标|例句|释义|同义词)[\s:：]+(.+)", re.DOTALL)
_SENSE_END = re.compile(r"[；;\n]")
_LANGUAGES = {
    **dict.fromkeys(("英语", "英文"), Language.EN),
    **dict.fromkeys(("中文", "现代汉语"), Language.ZH),
    **dict.fromkeys(("文言文", "文言"), Language.CLASSICAL),
    **dict.fromkeys(("德语", "德文"), Language.DE),
}
_CHINESE = (Language.ZH, Language.CLASSICAL)


def edited(entry: Entry, text: str) -> Entry:
    text = text.strip()
    # Old records have 通假 as a part of speech, so 「通假 同阵，布阵」 is a sense.
    old_style = text.startswith("通假 ") and _is_part(entry, "通假") and not _ORIGINAL.fullmatch(text[3:])
    if has_chinese(entry.word) and not old_style and (typed := _TYPE.fullmatch(text)):
        return _with_type(entry, WordType.LOAN if "通假" in typed[1] else WordType(typed[1]), typed[2])
    if has_chinese(entry.word) and text.startswith("本字"):
        return replace(entry, original_char=_original(text))
    if text in _LANGUAGES:
        return _with_language(entry, _LANGUAGES[text])
    if named := _FIELD.fullmatch(text):
        return _with_field(entry, named[1], named[2].strip())
    if _is_only_part(entry, text):
        return _with_field(entry, "词性", clean_part_of_speech(text))
    return _chinese_rewritten(entry, text) if has_chinese(entry.word) else _latin_rewritten(entry, text)


def _chinese_rewritten(entry: Entry, text: str) -> Entry:
    word, _, meaning = text.partition(" ")
    other_word = has_chinese(word) and len(word) <= len(entry.word) + 1 and not _is_part(entry, word)
    if meaning and (word == entry.word or (other_word and word.isalpha())):
        return _with_meaning(replace(entry, word=word), meaning)
    return _with_meaning(entry, text)


def _latin_rewritten(entry: Entry, text: str) -> Entry:
    line = parse_line(text)
    if line and is_word(line.word) and not has_chinese(line.word):
        phonetic = line.phonetic or (entry.phonetic if line.key == entry.key else "")
        language = entry.language if language_of(line.word) is Language.EN else line.language
        entry = replace(
            entry,
            word=line.word,
            language=language,
            phonetic=phonetic,
            synonyms=line.synonyms or entry.synonyms,
        )
        return _with_senses(entry, line.definitions) if line.definitions else entry
    return _with_meaning(entry, text)


def is_label(text: str) -> bool:
    """Whether it is a language or a word type, which many entries can take at once."""
    return text in _LANGUAGES or text in ("实词", "虚词", "通假字", "通假")


def takes_label(entry: Entry, label: str) -> bool:
    """A Chinese word is never German, and no other word has a word type."""
    return has_chinese(entry.word) == (_LANGUAGES.get(label, Language.CLASSICAL) in _CHINESE)


def _with_language(entry: Entry, language: Language) -> Entry:
    if language is Language.CLASSICAL:
        return replace(entry, language=language)
    return replace(entry, language=language, word_type=None, original_char="")


def _with_type(entry: Entry, word_type: WordType, rest: str) -> Entry:
    """What follows 通假字 is its 本字. What follows another type is an edit of its own."""
    original = entry.original_char if word_type in (WordType.LOAN, entry.word_type) else ""
    entry = replace(entry, language=Language.CLASSICAL, word_type=word_type, original_char=original)
    if rest and word_type is WordType.LOAN:
        return replace(entry, original_char=_original(rest))
    return edited(entry, rest) if rest and not _TYPE.fullmatch(rest) else entry


def _original(text: str) -> str:
    if found := _ORIGINAL.fullmatch(text):
        return found[1]
    raise OwlError("本字是哪个字？这样写：通假字 阵")


def _is_part(entry: Entry, text: str) -> bool:
    own = parts_of_speech(entry.definitions).split("/")
    return bool(text) and (is_part_of_speech(text) or text in own)


def _is_only_part(entry: Entry, text: str) -> bool:
    """「名词」 is the meaning of "noun", and "art" is a word."""
    if (
        not entry.definitions
        or not is_part_of_speech(text)
        or (entry.word.isascii() and is_part_of_speech(entry.word))
    ):
        return False
    return text.endswith(("词", ".")) or has_chinese(entry.word)


def _with_field(entry: Entry, name: str, value: str) -> Entry:
    match name:
        case "音标":
            return replace(entry, phonetic=value.strip("/[]"))
        case "同义词":
            return replace(entry, synonyms=() if value == "无" else split_synonyms(entry.word, value))
        case "词性":
            senses = tuple(replace(sense, part_of_speech=value) for sense in entry.definitions)
            return replace(entry, part_of_speech=value, definitions=senses)
        case "例句":
            if not entry.definitions:
                raise OwlError("先写释义，例句才有地方放。")
            first, *rest = entry.definitions
            return replace(entry, definitions=(replace(first, examples=(*first.examples, value)), *rest))
    return _with_meaning(entry, value)


def _with_meaning(entry: Entry, meaning: str) -> Entry:
    senses = _chinese_senses(entry, meaning) if has_chinese(entry.word) else split_senses(meaning)
    if not senses:
        raise OwlError("没看到释义。这样写：erode 侵蚀")
    return _with_senses(entry, senses)


def _chinese_senses(entry: Entry, meaning: str) -> tuple[Sense, ...]:
    """Reads `形 危急；副 大概`, as the preview writes it."""
    pieces = [piece.strip() for piece in split_outside_brackets(_SENSE_END, meaning) if piece.strip()]
    one_each = len(pieces) == len(entry.definitions)
    labelled: list[tuple[str, list[str]]] = []
    for piece in pieces:
        part, _, text = piece.partition(" ")
        if text and _is_part(entry, part):
            labelled.append((part, [text]))
        elif one_each or not labelled or f"\n{piece}" in meaning:
            labelled.append(("", [piece]))
        else:
            labelled[-1][1].append(piece)
    return tuple(sense for part, texts in labelled for sense in split_senses("；".join(texts), part))


def _with_senses(entry: Entry, senses: tuple[Sense, ...]) -> Entry:
    """A sense that stays keeps its examples. So do reworded ones, if there are as many as before."""
    old = {sense.text: sense for sense in entry.definitions}
    if len(senses) == len(entry.definitions):
        texts = {new.text for new in senses}
        reworded = (sense for sense in entry.definitions if sense.text not in texts)
        old |= zip([new.text for new in senses if new.text not in old], reworded, strict=False)
    senses = tuple(
        Sense(new.text, new.part_of_speech or old[new.text].part_of_speech, old[new.text].examples)
        if new.text in old
        else new
        for new in senses
    )
    return replace(entry, definitions=senses, part_of_speech=parts_of_speech(senses) or entry.part_of_speech)
