"""One line of a word list: `12. word [phonetic] pos.释义`, or the meaning and then the word."""

import re
from dataclasses import replace
from itertools import islice

from vocab_owl.core.capture.notation.examples import is_example
from vocab_owl.core.capture.notation.german import is_german, take_german_head
from vocab_owl.core.capture.notation.headwords import headword
from vocab_owl.core.capture.notation.markup import (
    LATIN,
    ORNAMENTS,
    POINTER,
    SEPARATORS,
    strip_numbering,
    tidy,
    without_emphasis,
)
from vocab_owl.core.capture.notation.misspellings import take_misspelling
from vocab_owl.core.capture.notation.phonetics import (
    take_late_phonetic,
    take_phonetic,
)
from vocab_owl.core.capture.notation.senses import refined, split_senses
from vocab_owl.core.capture.notation.side_notes import without_references
from vocab_owl.core.capture.notation.synonyms import take_synonyms
from vocab_owl.core.capture.notation.token_patterns import WORD_CHARACTER
from vocab_owl.core.capture.notation.tokens import TokenKind, scan, shape_of
from vocab_owl.core.capture.notation.word_classes import (
    BRACKETED_PARTS,
    NAMED_PARTS,
    PARTS,
    PLAIN_PARTS,
    clean_part_of_speech,
    is_part_of_speech,
    opens_with_part,
    parts_of_speech,
)
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, Sense

MAX_WORD_LENGTH = 120  # school lists hold whole sentences
MAX_LINE_LENGTH = 2000

_LEADER = re.compile(rf"^(?:[\s。{ORNAMENTS}]|～(?=[{HAN}])|{POINTER})++")
_MARKED_WORD = re.compile(  # `erode`, 【erode】, [[erode]]
    r"^(?:[`“\"「【]|==|\[\[)([A-Za-z][A-Za-z' -]*+)(?:[`”\"」】]|==|\]\])(?!\s*+[a-z]{4})"
)
_STRESSED = re.compile("[A-Za-z]++['ˈ][A-Za-z]++")  # e'rode: a phonetic only if it follows a word
_BROKEN_WORD = re.compile(r"(?:\d++|(?![ainv]))([a-z]) ([a-z]{2,}+)\b")  # 10m elon, as a PDF is copied
_WIDE_OPTIONAL_WORD = re.compile(r"(?<=[a-z]) ?（([a-z ]++)） ?(?=[a-z]{2,}+(?!\.))")  # pay（close）heed
_WORD = re.compile(rf"[{LATIN}0-9(.…'‘\"“-]{WORD_CHARACTER}*+")
_LETTER = re.compile(f"[{LATIN}]")
_GRAMMAR_LABEL = (
    "link|linking|modal|aux|auxiliary|phrasal|(?:un)?count(?:able)?|plural|(?:in)?transitive|also"
)
_REST_OF_PHRASE = re.compile(
    rf"""[ ]? (?!{PARTS}|(?:{_GRAMMAR_LABEL}|{NAMED_PARTS})\b)
    ( [a-z]{{2,}}+ (?P<second>[ ](?!{PARTS})[a-z]{{2,}}+)? )  # ferry /ˈferi/ boat
    (?: [ ][/\[][^/\[\]]++[/\]] )?                          # its own phonetic
    (?= [ ][ ]? (?: {PARTS}[ ]?[({HAN}（] | (?(second)(?!)|(?!的)[{HAN}]) ) )  # two words alone define it""",
    re.VERBOSE,
)
_SENTENCE_THEN_WORD = re.compile(r"([A-Z][^.!?]++[.!?]) ([a-z][a-z -]++)")  # Bees forage here. forage
_DOTLESS_PART = re.compile(
    rf"""(?<=[a-z]{{5}}) [ ] (ad?) [ ] (?=[{HAN}]{{1,8}}[的地])        # gradual a 逐步的
      | - ( (?:{PLAIN_PARTS}) (?:/(?:{PLAIN_PARTS}))* ) - (?![a-z])  # erode-v-侵蚀""",
    re.VERBOSE,
)
_BRACKETED_ENDING = re.compile(
    rf"(?!{BRACKETED_PARTS})[(（]([{LATIN}][^()（）{HAN}]*+)[)）]$"
)  # 侵蚀（erode）
_BRACKETED_MEANING = re.compile(r"^[(（]([^()（）]++)[)）][；，,、。]?$")
_REMARK = re.compile(rf"[(（][{HAN}]++[)）]")  # 父亲 father（正式）
_WORD_LAST = re.compile("C[^CWA]*?(N?W)[^C]*+$")


def parse_line(text: str) -> Entry | None:
    """The entry on a line whose word is in Latin letters, before or after its meaning, or alone."""
    if len(text) > MAX_LINE_LENGTH or not _LETTER.search(text := tidy(text)):
        return None
    text = _plainly_written(text)
    letter = _LETTER.search(text)
    meaning = text[: letter.start()] if letter else ""
    misspelling, from_word = take_misspelling(text[len(meaning) :])
    text = meaning + from_word
    if german := take_german_head(from_word):
        word, forms, rest = german
        return with_forms(replace(entry_of(word, meaning + rest), language=Language.DE), forms)
    found = _word_first(text) or _meaning_first(text)
    if not found:
        return None
    word, rest = found
    if (noted := _SENTENCE_THEN_WORD.fullmatch(word)) and is_example(noted[1], noted[2]):
        word, rest = noted[2], f"{rest} 例：{noted[1]}"
    entry = entry_of(word, rest)
    return replace(entry, misspelling=misspelling) if misspelling else entry


def _plainly_written(text: str) -> str:
    """Without its number and its marks, and with the slips of typing and copying mended."""
    text = strip_numbering(without_emphasis(text))
    if (broken := _BROKEN_WORD.match(text)) and broken[1] + broken[2] in ranks():
        text = broken[1] + text[broken.start(2) :]
    text = _MARKED_WORD.sub(r"\1 ", text)
    return _DOTLESS_PART.sub(r" \1\2. ", _WIDE_OPTIONAL_WORD.sub(r" (\1) ", text))


def is_explained(entry: Entry) -> bool:
    """Whether its line gave more than the word: a meaning, synonyms or a misspelling."""
    return bool(entry.definitions or entry.synonyms or entry.misspelling)


def with_forms(entry: Entry, forms: str) -> Entry:
    """A German word's plural or tenses are kept as a note to its first sense."""
    first = [replace(sense, text=sense.text + forms) for sense in entry.definitions[:1]]
    return replace(entry, definitions=(*first, *entry.definitions[1:]))


def is_word(text: str) -> bool:
    """Whether a text could be a headword in Latin letters: a word, a phrase or a short sentence."""
    return len(text) <= MAX_WORD_LENGTH and bool(_WORD.fullmatch(text) and _LETTER.search(text))


def language_of(word: str) -> Language:
    if word.isascii() and " " not in word:
        return Language.EN
    if has_chinese(word):
        return Language.ZH
    return Language.DE if is_german(word) else Language.EN


def entry_of(word: str, rest: str, part_of_speech: str = "") -> Entry:
    """`rest` is all that is written of the word: its phonetic, its senses and its synonyms."""
    synonyms, rest = take_synonyms(word, rest)
    phonetic, rest = take_phonetic(_LEADER.sub("", rest).lstrip(SEPARATORS))
    if phonetic and (more := _REST_OF_PHRASE.match(rest)) and more[1] not in word.split():
        word, phonetic, rest = f"{word} {more[1]}", "", rest[more.end() :]
    late, rest = take_late_phonetic(rest)
    rest = rest.strip(SEPARATORS)
    if is_part_of_speech(rest) and not has_chinese(rest):
        senses, part = tuple[Sense, ...](), clean_part_of_speech(rest)
    else:
        senses = refined(word, split_senses(_BRACKETED_MEANING.sub(r"\1", rest), part_of_speech))
        part = parts_of_speech(senses) or part_of_speech
    return Entry(word, senses, phonetic or late, part, language_of(word), synonyms=synonyms)


def _word_first(text: str) -> tuple[str, str] | None:
    """The word that opens a text, and the rest. A part of speech may stand before the word."""
    for token in islice(scan(text), 2):
        after = text[token.end :]
        if token.kind is TokenKind.WORD or text == "e.g.":  # alone, it labels nothing
            return _cut_word(text, token.end)
        if _STRESSED.fullmatch(token.text):
            return _cut_word(text.replace("ˈ", "'", token.text.count("ˈ")), token.end)
        if token.kind in (TokenKind.ASIDE, TokenKind.PHONETIC) or has_chinese(token.text):
            return None
        if token.kind is TokenKind.NUMBER and after.startswith(" "):
            return _word_first(after.lstrip())
        if opens_with_part(token.text) and not token.text.isalpha():
            found = _word_first(after.lstrip())
            return found and (found[0], _with_part(token.text, found[1]))
        # Anything else opens the word: 3D printer, (be) able to, prep school.
    return None


def _cut_word(text: str, end: int) -> tuple[str, str] | None:
    cut = _before_abbreviation(text, end)
    word, rest = " ".join(text[:cut].strip(SEPARATORS.replace("-", "") + "*~").split()), text[cut:]
    if not is_word(word):
        return None
    if len(word) <= 3 and word.isupper() and has_chinese(text[len(word) :][:1]) and _meaning_first(text):
        return None  # in 「T恤 T-shirt」 the first letter belongs to the meaning
    word = re.sub(r" (?:\?++|/)$", "", word)
    word, part = headword(word, may_hold_part=word.endswith("."))
    return word, _with_part(part, rest) if part else rest


def _before_abbreviation(text: str, cut: int) -> int:
    """In `ATM ATM机` and `compact disc CD光盘` the capitals open the meaning. Not in `watch TV看电视`."""
    word, _, last = text[:cut].rpartition(" ")
    if not word or last == last.lower() or not has_chinese(text[cut : cut + 1]):
        return cut
    initials = "".join(part[0] for part in word.split())
    return len(word) if last == initials.upper() or word.lower().startswith(last.lower()) else cut


def _with_part(part: str, rest: str) -> str:
    phonetic, meaning = take_phonetic(rest.lstrip(SEPARATORS))
    return f"[{phonetic}] {part} {meaning}" if phonetic else f"{part} {meaning}"


def _meaning_first(text: str) -> tuple[str, str] | None:
    text = _BRACKETED_ENDING.sub(r" \1", without_references(text))
    tokens = [token for token in scan(text) if not (token.start and _REMARK.fullmatch(token.text))]
    if not (ending := _WORD_LAST.search(shape_of(tokens))):
        return None
    start = tokens[ending.start(1)].start
    meaning, found = text[:start], _word_first(text[start:])
    if not found:
        return None
    word, rest = found
    if _REMARK.fullmatch(rest.strip()):
        return word, meaning.rstrip(SEPARATORS) + rest.strip()
    return word, f"{rest} {meaning}"
