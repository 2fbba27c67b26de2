"""What a learner types to correct an entry, such as 「erode 侵蚀」 or 「通假字 阵」."""

import re
from dataclasses import replace

from vocab_owl.core.capture.lines import is_word, language_of, parse_line, parts_of_speech, split_senses
from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, Sense, WordType

_TYPE = re.compile(rf"(实词|虚词|通假字?)(?:[\s，,]*(?:本字)?[\s:：]*([{HAN}]{{1,2}}))?")
_FIELD = re.compile(r"(本字|词性|音标|例句|释义)[\s:：]+(.+)", re.DOTALL)
_LANGUAGES = {"英语": Language.EN, "中文": Language.ZH, "文言文": Language.CLASSICAL, "德语": Language.DE}


def edited(entry: Entry, text: str) -> Entry:
    text = text.strip()
    if has_chinese(entry.word) and (typed := _TYPE.fullmatch(text)):
        word_type = WordType.LOAN if typed[1].startswith("通假") else WordType(typed[1])
        original = typed[2] or entry.original_char
        return replace(entry, language=Language.CLASSICAL, word_type=word_type, original_char=original)
    if text in _LANGUAGES:
        return replace(entry, language=_LANGUAGES[text])
    if named := _FIELD.fullmatch(text):
        return _with_field(entry, named[1], named[2].strip())
    if has_chinese(entry.word):
        word, _, meaning = text.partition(" ")
        names_word = (
            meaning and has_chinese(word) and not word.endswith("词") and len(word) <= len(entry.word) + 1
        )
        return _with_meaning(replace(entry, word=word), meaning) if names_word else _with_meaning(entry, text)
    line = parse_line(text)
    if line and is_word(line.word) and not has_chinese(line.word):
        same = line.key == entry.key
        language = entry.language if language_of(line.word) is Language.EN else line.language
        entry = replace(
            entry, word=line.word, language=language, phonetic=line.phonetic or entry.phonetic * same
        )
        return _with_senses(entry, line.definitions) if line.definitions else entry
    return _with_meaning(entry, text)


def _with_field(entry: Entry, name: str, value: str) -> Entry:
    match name:
        case "本字":
            return replace(entry, original_char=value)
        case "音标":
            return replace(entry, phonetic=value.strip("/[]"))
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
    senses = split_senses(meaning)
    if not senses:
        raise OwlError("没看到释义。这样写：erode 侵蚀")
    return _with_senses(entry, senses)


def _with_senses(entry: Entry, senses: tuple[Sense, ...]) -> Entry:
    """A sense that stays keeps its examples, and so does an only sense that is reworded."""
    old = {sense.text: sense for sense in entry.definitions}
    if len(senses) == len(entry.definitions) == 1:
        old[senses[0].text] = entry.definitions[0]
    senses = tuple(
        Sense(new.text, new.part_of_speech or old[new.text].part_of_speech, old[new.text].examples)
        if new.text in old
        else new
        for new in senses
    )
    return replace(entry, definitions=senses, part_of_speech=parts_of_speech(senses) or entry.part_of_speech)
