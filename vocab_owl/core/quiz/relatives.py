"""The words around a word: its look-alikes (adapt and adopt), its synonyms and its family."""

from functools import cache

from vocab_owl.core.lexicon.bank import Bank, BankWord
from vocab_owl.core.lexicon.inflection import derivations, inflections

LEAST_LIKENESS = 0.7  # the share of both words' letters that they have in common, in order


def look_alikes(key: str, bank: Bank) -> list[BankWord]:
    """The bank words that it lists as confused with `key`, then those spelt most like it."""
    from rapidfuzz import process
    from rapidfuzz.distance import Indel

    word = bank.get(key)
    similar = process.extract(
        key, _keys(bank), scorer=Indel.normalized_similarity, score_cutoff=LEAST_LIKENESS, limit=None
    )
    relatives = family(key, bank)
    names = [*(word.confused_with if word else ()), *(name for name, *_ in similar if name not in relatives)]
    return [other for name in dict.fromkeys(names) if (other := bank.get(name.lower()))]


def looks_like(other: str, key: str, bank: Bank) -> bool:
    from rapidfuzz.distance import Indel

    word = bank.get(key)
    if word and other in word.confused_with:
        return True
    return Indel.normalized_similarity(other, key) >= LEAST_LIKENESS and other not in family(key, bank)


def synonym_circle(key: str, bank: Bank) -> set[str]:
    word = bank.get(key)
    return {key, *word.synonyms, *word.other_synonyms} if word else {key}


def family(key: str, bank: Bank) -> set[str]:
    word = bank.get(key)
    return {*inflections(key), *derivations(key), *(word.family if word else ())}


@cache
def _keys(bank: Bank) -> list[str]:
    return [word.key for word in bank.words]
