"""Which Chinese wordings an English word may stand in for.

Its lists in data/ are model-written. safe.tsv gives the wordings that nearly always mean a bank word;
ambiguous.txt gives those with too many meanings to trust on the strength of a definition alone;
prepositions.tsv gives the verbs that need a preposition where the Chinese verb takes its object directly.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.bank import Bank, BankWord
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.passive.data_files import DATA, rows_of, words_of
from vocab_owl.core.passive.grammar import WordClass
from vocab_owl.core.text import HAN, fold, simplified
from vocab_owl.core.words import Entry, Language

# A longer definition is a dictionary's, with rare senses: past its first wording, CC-CEDICT has to agree.
MAX_PLAIN_WORDINGS = 3
MAX_CEDICT_GLOSSES = 3

_PARTS = {
    "n": WordClass.NOUN,
    "noun": WordClass.NOUN,
    "名词": WordClass.NOUN,
    "v": WordClass.VERB,
    "vt": WordClass.VERB,
    "vi": WordClass.VERB,
    "verb": WordClass.VERB,
    "动词": WordClass.VERB,
    "a": WordClass.ADJECTIVE,
    "adj": WordClass.ADJECTIVE,
    "adjective": WordClass.ADJECTIVE,
    "形容词": WordClass.ADJECTIVE,
    "ad": WordClass.ADVERB,
    "adv": WordClass.ADVERB,
    "adverb": WordClass.ADVERB,
    "副词": WordClass.ADVERB,
}
_ADJECTIVE_ENDINGS = ("al", "ic", "ous", "ive", "ary", "ar", "ant", "ent", "an", "ile")
_LABEL = re.compile(rf"(?<![a-z])(?:{'|'.join(_PARTS)})(?![a-z])")
_LABELS = re.compile(rf"((?:{_LABEL.pattern}[\s./&,]*)+)")
_NOTE = re.compile(r"[(\[【<][^()\[\]【】<>]*[)\]】>]")
# What follows these is about other words: an example, an opposite, a derivative.
_ASIDE = re.compile(
    rf"(?:[反近同]义词?|例句?|例如|搭配|派生|词根|助记) ?[:\]】]|\[[反近同例]\]|【[反近同例]】"
    rf"|(?<=[{HAN}])[^{HAN}(]*?[a-z]{{4}}"
)
_WORDING = re.compile(f"[{HAN}…~]+")
_HEADWORD = re.compile(r"[a-zà-ÿ]+(?:[ '-][a-zà-ÿ]+){0,3}")
_PLACEHOLDER = re.compile(r"\b(?:sb|sth|somebody|something|one's)\b")


@dataclass(frozen=True, slots=True)
class Gloss:
    chinese: str
    word: str
    parts: frozenset[WordClass]  # empty when nobody says


@cache
def bank_glosses(bank: Bank) -> list[tuple[BankWord, Gloss]]:
    return [
        (word, Gloss(chinese, word.word, _parts_of(word.pos, word.family)))
        for word in bank.words
        for chinese in _safe().get(word.word, ())
    ]


def gloss_of(chinese: str, word: str, pos: str) -> Gloss:
    return Gloss(chinese, word, _parts_of(pos))


def preposition_for(gloss: Gloss) -> str:
    """What the verb takes before its object in this sense, or "" if nothing."""
    for row in _prepositions():
        is_this_sense = not row["only_for"] or gloss.chinese in row["only_for"].split()
        if row["verb"] in spellings(gloss.word) and is_this_sense:
            return row["preposition"]
    return ""


def own_glosses(entry: Entry, lexicon: Lexicon, present: Container[str]) -> Iterator[Gloss]:
    """The wordings among `present` that a learner's word may replace, by the safe list or its definition."""
    if entry.language != Language.EN or not _HEADWORD.fullmatch(entry.key) or _PLACEHOLDER.search(entry.key):
        return
    listed = next(filter(None, map(lexicon.bank.get, spellings(entry.key))), None)
    listed_parts = _parts(listed.pos if listed else "")
    safe = _safe().get(listed.word, ()) if listed else ()
    for chinese in safe:
        if chinese in present:
            yield Gloss(chinese, entry.word, listed_parts)
    if listed and entry.meaning == listed.meaning:
        return  # the safe list has already judged these wordings
    definition = list(_definition(entry))
    for place, (chinese, parts) in enumerate(definition):
        if len(chinese) < 2 or chinese not in present or chinese in _ambiguous():
            continue
        is_plain = (place == 0 or len(definition) <= MAX_PLAIN_WORDINGS) and not _is_ecdicts(entry, lexicon)
        if is_plain or entry.key in lexicon.cedict.english_for(chinese)[:MAX_CEDICT_GLOSSES]:
            yield Gloss(chinese, entry.word, parts or listed_parts)


def spellings(word: str) -> tuple[str, ...]:
    key = fold(word)
    return key, *other_spellings(key)


def _is_ecdicts(entry: Entry, lexicon: Lexicon) -> bool:
    """Its wordings are loose: "fend" is first of all 保护."""
    published = lexicon.ecdict.entry(entry.key)
    return published is not None and published.meaning == entry.meaning


def _definition(entry: Entry) -> Iterator[tuple[str, frozenset[WordClass]]]:
    """Each wording with its part of speech, from text such as 「vt. ①侵蚀（岩石），削弱 n. …」."""
    for sense in entry.definitions:
        text = _NOTE.sub(_label_in_note, _ASIDE.split(fold(simplified(sense.text)))[0])
        pieces = [sense.part_of_speech or entry.part_of_speech, *_LABELS.split(text)]
        for label, piece in zip(pieces[::2], pieces[1::2], strict=True):
            for wording in _WORDING.findall(piece):
                parts = _parts(label)
                if len(wording) > 2 and wording.endswith("的"):
                    wording, parts = wording[:-1], frozenset({WordClass.ADJECTIVE})
                elif len(wording) > 2 and wording.endswith("地") and entry.key.endswith("ly"):
                    wording, parts = wording[:-1], frozenset({WordClass.ADVERB})
                yield wording, parts


def _label_in_note(note: re.Match[str]) -> str:
    inside = note[0][1:-1]
    return f" {inside} " if _LABELS.fullmatch(inside) else ""


def _parts_of(label: str, family: tuple[str, ...] = ()) -> frozenset[WordClass]:
    parts = _parts(label)
    has_adjective = any(relative.endswith(_ADJECTIVE_ENDINGS) for relative in family)
    return parts | {WordClass.MODIFIER} if WordClass.NOUN in parts and not has_adjective else parts


@cache
def _parts(label: str) -> frozenset[WordClass]:
    return frozenset(_PARTS[name] for name in _LABEL.findall(label.lower()))


@cache
def _safe() -> dict[str, list[str]]:
    rows = (line.split("\t") for line in (DATA / "safe.tsv").read_text(encoding="utf-8").splitlines())
    return {word: wordings.split() for word, wordings in rows}


@cache
def _prepositions() -> list[dict[str, str]]:
    return rows_of("prepositions.tsv")


@cache
def _ambiguous() -> frozenset[str]:
    return words_of("ambiguous.txt")
