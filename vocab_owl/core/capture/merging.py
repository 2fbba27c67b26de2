"""Merging two entries of one word, sense by sense."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from vocab_owl.core.capture.notation.word_classes import parts_of_speech
from vocab_owl.core.classical import content_part, loan_meaning, loan_original, marked_senses
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.words import Entry, Sense, WordType

_WORDING = re.compile(r"(?:\([^()]*\)|[^;,、。\n])+")
_CHINESE_GAP = re.compile(r"(?<=[一-鿿]) (?=[一-鿿])")

Wordings = frozenset[tuple[str | None, str]]


@dataclass(frozen=True, slots=True)
class Merge:
    entry: Entry  # may differ from the held one with nothing added: a new example, a missing phonetic
    added: tuple[Sense, ...]
    known: tuple[Sense, ...]
    retyped: bool  # the word type changes, which the learner has to confirm
    widening: tuple[Sense, ...] = ()  # those of `added` that take the place of a narrower sense
    changed: bool = True  # `entry` differs from the held one


def merge(held: Entry, new: Entry) -> Merge:
    """Adds what `new` knows and `held` does not. Either order ends with the same wordings and type."""
    word_type = _merged_type(held, new)
    stays_loan = word_type is WordType.LOAN
    same_loan = stays_loan and new.original_char in ("", held.original_char or new.original_char)
    original = held.original_char or new.original_char
    read_apart = held.phonetic != new.phonetic
    senses = list(held.definitions if stays_loan else marked_senses(held, with_reading=read_apart))
    implied = original if stays_loan else None
    wordings = [_wordings(sense, implied) for sense in senses]
    held_wordings = frozenset().union(*wordings)
    added, known, widening = [], [], []
    for sense in new.definitions if same_loan else marked_senses(new, with_reading=read_apart):
        offered = _wordings(sense, implied)
        if offered <= held_wordings:
            known.append(sense)
            home = max(range(len(senses)), key=lambda at: _fit(senses[at], wordings[at], sense, offered))
            senses[home] = _joined(senses[home], sense)
            continue
        added.append(sense)
        narrower = (at for at, old in enumerate(senses) if wordings[at] < offered and _agree(old, sense))
        if (place := next(narrower, None)) is None:
            senses.append(sense)
            wordings.append(offered)
        else:
            senses[place], wordings[place] = replace(_joined(senses[place], sense), text=sense.text), offered
            widening.append(sense)
    # A 通假字's phonetic is that of its 本字; in a mixed record the sense carries it.
    leaves_loan = held.word_type is WordType.LOAN and not stays_loan
    gains_loan = new.word_type is WordType.LOAN and not stays_loan
    entry = replace(
        held,
        definitions=tuple(senses),
        phonetic=new.phonetic if leaves_loan else held.phonetic or ("" if gains_loan else new.phonetic),
        part_of_speech=_merged_parts(held, new, added),
        word_type=word_type,
        original_char=original,
    )
    retyped = held.word_type not in (None, word_type)
    return Merge(entry, tuple(added), tuple(known), retyped, tuple(widening), changed=entry != held)


def _merged_type(held: Entry, new: Entry) -> WordType | None:
    if new.word_type in (None, held.word_type) or not new.definitions:
        return held.word_type or new.word_type
    if held.word_type is None:
        return WordType.CONTENT if new.word_type is WordType.LOAN and held.definitions else new.word_type
    if new.word_type is WordType.LOAN:
        return held.word_type
    # The same senses under another label change nothing.
    own = frozenset().union(*map(_wordings, held.definitions))
    if all(loan_original(sense) or _wordings(sense) <= own for sense in new.definitions):
        return held.word_type
    if held.word_type is WordType.LOAN:
        return new.word_type
    return WordType.CONTENT if content_part(held) or content_part(new) else WordType.FUNCTION


def _merged_parts(held: Entry, new: Entry, added: list[Sense]) -> str:
    if not held.part_of_speech:
        return new.part_of_speech
    return parts_of_speech([Sense("", held.part_of_speech), *added])


def _wordings(sense: Sense, implied_original: str | None = None) -> Wordings:
    return _wordings_in(sense.text, implied_original)


@lru_cache(maxsize=4096)  # a word on many rows is merged once a row, with all its senses so far
def _wordings_in(written: str, implied_original: str | None) -> Wordings:
    """侵蚀；腐蚀 has two. Those of a loan sense carry the 本字, so they equal no ordinary sense."""
    sense = Sense(written)
    original = loan_original(sense) or implied_original
    text = _CHINESE_GAP.sub(";", fold(loan_meaning(sense)))
    pieces = (
        re.sub(r"[\s.]+", "" if has_chinese(piece) else " ", piece).strip()
        for piece in _WORDING.findall(text)
    )
    return frozenset((original, piece) for piece in pieces if piece) or frozenset([(original, text)])


def _fit(held: Sense, wordings: Wordings, new: Sense, offered: Wordings) -> tuple[int, bool, bool]:
    return len(wordings & offered), held.part_of_speech == new.part_of_speech, wordings == offered


def _agree(one: Sense, other: Sense) -> bool:
    """形 and 形容词 are one part of speech."""
    return (
        len({sense.part_of_speech.removesuffix("词").removesuffix("容") for sense in (one, other)} - {""}) < 2
    )


def _joined(held: Sense, new: Sense) -> Sense:
    seen = {fold(example) for example in held.examples}
    examples = (*held.examples, *(example for example in new.examples if fold(example) not in seen))
    return Sense(held.text, held.part_of_speech or new.part_of_speech, examples)
