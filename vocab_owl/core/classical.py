"""The rules of classical Chinese words: 实词, 虚词 and 通假字."""

import re
from dataclasses import replace

from vocab_owl.core.text import HAN
from vocab_owl.core.words import Entry, Language, Sense, WordType

_ORDINARY = "意样时一类等情伴辈党伙事学行盟乡"  # 同意，赞成 is no loan
_LOAN_PREFIX = re.compile(
    rf"[同通]\s*(?:[“\"「‘']([{HAN}]{{1,2}})[”\"」’']|(?<=同)(?![{_ORDINARY}])([{HAN}])(?=\s*[，,（(]))[\s，,：:]*"
)
_READING = re.compile(r"[（(]音([^()（）]*+)[)）]")
_CONTENT_PART = re.compile(r"[名形数量]|\b(?:n|adj|num|noun|adjective)\b")
_FUNCTION_PART = re.compile(r"(?:(?:[代介连助副叹兼]|语气助?)词?/?)++")
_USUAL_FUNCTION_WORDS = frozenset("而何乎乃其且所焉也以于则者之矣哉")


def problem(entry: Entry) -> str | None:
    """What the learner must mend before the entry can be saved."""
    if entry.word_type is WordType.LOAN and not entry.original_char:
        return "通假字要写本字"
    if entry.word_type is WordType.FUNCTION and (part := content_part(entry)):
        return f"虚词的词性不能是「{part}」，请用代词、介词、连词、助词、副词、叹词或动词"
    return None


def content_part(entry: Entry) -> str | None:
    """A part of speech of the entry that no 虚词 has."""
    parts = (
        sense.part_of_speech or entry.part_of_speech
        for sense in entry.definitions
        if not loan_original(sense)
    )
    return next((part for part in parts if _CONTENT_PART.search(part)), None)


def loan_original(sense: Sense) -> str | None:
    """The 本字 of a sense written as 「同阵，布阵」."""
    found = _LOAN_PREFIX.match(sense.text)
    return found[1] or found[2] if found else None


def loan_meaning(sense: Sense) -> str:
    """The text of a sense without its 「同X，」 and its reading."""
    found = _LOAN_PREFIX.match(sense.text)
    return _READING.sub("", sense.text[found.end() :] if found else sense.text).strip()


def loan_reading(sense: Sense) -> str:
    """The reading in 「同阵，布阵（音 zhèn）」."""
    found = _READING.search(sense.text)
    return found[1].strip() if found else ""


def marked_senses(entry: Entry, *, with_reading: bool) -> tuple[Sense, ...]:
    """An entry's senses, those of a 通假字 written so that they name their 本字 in any record."""
    if entry.word_type is not WordType.LOAN or not entry.original_char:
        return entry.definitions
    reading = f"（音 {entry.phonetic}）" if entry.phonetic and with_reading else ""
    return tuple(
        sense
        if loan_original(sense)
        else replace(sense, text=f"同{entry.original_char}，{sense.text}{reading}")
        for sense in entry.definitions
    )


def with_word_type(entry: Entry) -> Entry:
    """Gives a classical word that names no type the likely one, for the learner to confirm."""
    if entry.language is not Language.CLASSICAL or entry.word_type:
        return entry
    parts = [part for part in entry.part_of_speech.split("/") if part]
    function_parts = sum(bool(_FUNCTION_PART.fullmatch(part)) for part in parts)
    if entry.word in _USUAL_FUNCTION_WORDS and not parts:
        return replace(entry, word_type=WordType.FUNCTION)
    # 之 is a verb too, but a 虚词 is never a noun or an adjective.
    enough = 1 if entry.word in _USUAL_FUNCTION_WORDS else len(parts) // 2 + 1
    functional = function_parts >= enough and not _CONTENT_PART.search(entry.part_of_speech)
    return replace(entry, word_type=WordType.FUNCTION if functional else WordType.CONTENT)
