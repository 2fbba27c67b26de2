"""Merging two entries of one word, sense by sense."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from vocab_owl.core.capture.notation.synonyms import MAX_SYNONYMS, distinct_synonyms
from vocab_owl.core.capture.notation.word_classes import parts_of_speech
from vocab_owl.core.classical import content_part, loan_meaning, loan_original, marked_senses
from vocab_owl.core.draft import Candidate
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.words import Entry, Language, Sense, WordType

_ARTICLES = ("der", "die", "das")
_WORDING = re.compile(r"(?:\([^()]*\)|[^;,、。\n])+")
_CHINESE_GAP = re.compile(r"(?<=[一-鿿]) (?=[一-鿿])")

Wordings = frozenset[tuple[str | None, str]]  # each with the 本字 that it stands for, if any
Name = tuple[str, str]  # a key and a language


@dataclass(frozen=True, slots=True)
class Merge:
    entry: Entry  # may differ from the held one with nothing added: a new example, a missing phonetic
    added: tuple[Sense, ...]
    known: tuple[Sense, ...]
    retyped: bool  # the word type changes, which the learner has to confirm
    widening: tuple[Sense, ...] = ()  # those of `added` that take the place of a narrower sense
    changed: bool = True  # `entry` differs from the held one
    synonyms: tuple[str, ...] = ()  # those that are new
    misspelling: str = ""  # if it is new

    @property
    def needs_confirming(self) -> bool:
        return bool(self.added or self.retyped or self.synonyms or self.misspelling)


def merge(held: Entry, new: Entry) -> Merge:
    """Adds what `new` knows and `held` does not. Either order ends with the same wordings and type."""
    word_type = _merged_type(held, new)
    stays_loan = word_type is WordType.LOAN
    original = held.original_char or new.original_char
    same_loan = stays_loan and new.original_char in ("", original)
    read_apart = held.phonetic != new.phonetic
    senses, added, known, widening = _merged_senses(
        held.definitions if stays_loan else marked_senses(held, with_reading=read_apart),
        new.definitions if same_loan else marked_senses(new, with_reading=read_apart),
        original if stays_loan else None,
    )
    # A 通假字's phonetic is that of its 本字; in a mixed record the sense carries it.
    leaves_loan = held.word_type is WordType.LOAN and not stays_loan
    gains_loan = new.word_type is WordType.LOAN and not stays_loan
    # The noun "record" is not said as the verb is.
    said_alike = not gains_loan and all(map(parts_agree, held.definitions[:1], new.definitions[:1]))
    named = new if _noun_of(new) == held.key else held  # a noun gains its article
    listed = set(map(fold, held.synonyms))
    unlisted = (each for each in new.synonyms if fold(each) not in listed)
    synonyms = distinct_synonyms(held.word, unlisted)[: max(0, MAX_SYNONYMS - len(held.synonyms))]
    entry = replace(
        held,
        word=named.word,
        language=named.language,
        definitions=tuple(senses),
        phonetic=new.phonetic if leaves_loan else held.phonetic or (new.phonetic if said_alike else ""),
        part_of_speech=_merged_parts(held, new, added),
        word_type=word_type,
        original_char=original,
        synonyms=held.synonyms + synonyms,
        misspelling=new.misspelling or held.misspelling,
        own_sentences=tuple(dict.fromkeys(held.own_sentences + new.own_sentences)),
    )
    retyped = held.word_type not in (None, word_type)
    misspelling = "" if new.misspelling == held.misspelling else new.misspelling
    return Merge(
        entry, tuple(added), tuple(known), retyped, tuple(widening), entry != held, synonyms, misspelling
    )


def _merged_senses(
    held: Iterable[Sense], new: Iterable[Sense], implied_original: str | None
) -> tuple[list[Sense], list[Sense], list[Sense], list[Sense]]:
    """All the senses; then those of `new` that are added, that were known, and that widen a held one."""
    senses = list(held)
    wordings = [_wordings(sense, implied_original) for sense in senses]
    held_wordings = frozenset().union(*wordings)
    added, known, widening = [], [], []
    for sense in new:
        offered = _wordings(sense, implied_original)
        if all(wording in held_wordings or _is_bare_loan(wording, held_wordings) for wording in offered):
            known.append(sense)
            home = max(range(len(senses)), key=lambda at: _fit(senses[at], wordings[at], sense, offered))
            senses[home] = _joined(senses[home], sense)
            continue
        added.append(sense)
        narrower = (
            at
            for at, old in enumerate(senses)
            if _is_narrower(wordings[at], offered) and parts_agree(old, sense)
        )
        if (place := next(narrower, None)) is None:
            senses.append(sense)
            wordings.append(offered)
        else:
            senses[place], wordings[place] = replace(_joined(senses[place], sense), text=sense.text), offered
            widening.append(sense)
    return senses, added, known, widening


def without_meanings(entry: Entry) -> Entry:
    """What is the learner's own in an entry that the dictionary filled in."""
    return replace(entry, definitions=(), phonetic="", part_of_speech="")


def other_noun_keys(entry: Entry) -> list[str]:
    """Schloss and das Schloss are one word. A noun has a capital, so essen is not das Essen."""
    if noun := _noun_of(entry):
        return [noun]
    is_bare_noun = entry.word.istitle() and entry.word.isalpha()
    return [f"{article} {entry.key}" for article in _ARTICLES] if is_bare_noun else []


def one_for_each_word(candidates: Iterable[Candidate]) -> list[Candidate]:
    """In the order in which each word first comes."""
    merged: list[Candidate] = []
    places: dict[Name, int] = {}
    for candidate in candidates:
        entry = candidate.entry
        place = places.get((entry.key, entry.language))
        if place is None and entry.language is Language.DE:
            others = (places.get((key, entry.language)) for key in other_noun_keys(entry))
            # der See and die See stay two, even once See has joined one of them.
            alike = (at for at in others if at is not None and entry.key in other_noun_keys(merged[at].entry))
            place = next(alike, None)
        if place is None:
            place = len(merged)
            merged.append(candidate)
        else:
            merged[place] = _merged_candidates(merged[place], candidate)
        places[entry.key, entry.language] = place
    return merged


def parts_agree(one: Sense, other: Sense) -> bool:
    """Whether two senses may have the same part of speech."""
    return len({_part_family(sense.part_of_speech) for sense in (one, other)} - {""}) < 2


def _part_family(part_of_speech: str) -> str:
    """形 and 形容词 are one, and so are v., vt. and vi."""
    return "v." if part_of_speech in ("vt.", "vi.") else part_of_speech.removesuffix("词").removesuffix("容")


def _merged_candidates(first: Candidate, second: Candidate) -> Candidate:
    """A meaning that the learner gave takes the place of the dictionary's."""
    main, other = (second, first) if first.filled and second.entry.definitions else (first, second)
    return replace(
        main,
        entry=merge(main.entry, without_meanings(other.entry) if other.filled else other.entry).entry,
        sources=tuple(dict.fromkeys(first.sources + second.sources)),
        progress=first.progress or second.progress,
        unit=first.unit or second.unit,
    )


def _noun_of(entry: Entry) -> str:
    """The key of a German noun without its article, if it has one."""
    article, _, noun = entry.key.partition(" ") if entry.language is Language.DE else ("", "", "")
    return noun if article in _ARTICLES else ""


def _is_bare_loan(wording: tuple[str | None, str], fuller: Wordings) -> bool:
    """「通“阵”」 says nothing that 「同阵，布阵」 does not."""
    original, meaning = wording
    return bool(original) and not meaning and any(original == each for each, _ in fuller)


def _is_narrower(held: Wordings, offered: Wordings) -> bool:
    return held != offered and all(each in offered or _is_bare_loan(each, offered) for each in held)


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
    shared = sum(each in wordings or _is_bare_loan(each, wordings) for each in offered)
    return shared, held.part_of_speech == new.part_of_speech, wordings == offered


def _joined(held: Sense, new: Sense) -> Sense:
    seen = {fold(example) for example in held.examples}
    examples = (*held.examples, *(example for example in new.examples if fold(example) not in seen))
    return Sense(held.text, held.part_of_speech or new.part_of_speech, examples)
