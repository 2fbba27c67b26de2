"""The words around a word: its look-alikes (adapt and adopt), its synonyms and its family."""

from functools import cache

from vocab_owl.core.lexicon.bank import Bank, BankWord, Track
from vocab_owl.core.lexicon.inflection import derivations, inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Entry

MIN_LIKENESS = 0.7  # the share of both words' letters that they have in common, in order
MAX_WORDS_OF_ONE_MEANING = 3


def look_alikes(key: str, bank: Bank) -> list[BankWord]:
    """The bank words that it lists as confused with `key`, then those spelt most like it."""
    from rapidfuzz import process
    from rapidfuzz.distance import Indel

    word = bank.get(key)
    similar = process.extract(
        key, _keys(bank), scorer=Indel.normalized_similarity, score_cutoff=MIN_LIKENESS, limit=None
    )
    relatives = family(key, bank)
    names = [*(word.confused_with if word else ()), *(name for name, *_ in similar if name not in relatives)]
    return [other for name in dict.fromkeys(names) if (other := bank.get(name.lower()))]


def looks_like(other: str, key: str, bank: Bank) -> bool:
    from rapidfuzz.distance import Indel

    word = bank.get(key)
    if word and other in word.confused_with:
        return True
    return Indel.normalized_similarity(other, key) >= MIN_LIKENESS and other not in family(key, bank)


def synonym_circle(key: str, bank: Bank) -> set[str]:
    word = bank.get(key)
    return {key, *word.synonyms, *word.other_synonyms} if word else {key}


def synonym_group(entry: Entry, lexicon: Lexicon) -> BankWord | None:
    """The word with the synonyms that it can be asked. The learner's own lead, and the bank's count too."""
    listed = lexicon.bank.for_entry(entry)
    if listed and not lexicon.holds_sense(entry, listed):
        listed = None
    if not entry.synonyms:
        return listed if listed and listed.synonyms else None
    return BankWord(
        entry.word,
        Track.AWL,
        topic="",
        level=listed.level if listed else 1,
        ipa=entry.phonetic,
        pos=entry.part_of_speech,
        meaning=entry.gist(2),
        other_meanings=(),
        example="",
        synonyms=entry.synonyms,
        other_synonyms=(*listed.synonyms, *listed.other_synonyms) if listed else (),
    )


def meaning_fits_many(listed: BankWord, bank: Bank) -> bool:
    """「非常；极其」 names no one word."""
    holders = _words_by_wording(bank)
    fitting = set.intersection(*(holders.get(wording, set()) for wording in listed.meaning.split("；")))
    return len(fitting) > MAX_WORDS_OF_ONE_MEANING


def family(key: str, bank: Bank) -> set[str]:
    word = bank.get(key)
    return {*inflections(key), *derivations(key), *(word.family if word else ())}


@cache
def _keys(bank: Bank) -> list[str]:
    return [word.key for word in bank.words]


@cache
def _words_by_wording(bank: Bank) -> dict[str, set[str]]:
    holders: dict[str, set[str]] = {}
    for word in bank.words:
        for wording in (*word.meaning.split("；"), *word.other_meanings):
            holders.setdefault(wording, set()).add(word.key)
    return holders
