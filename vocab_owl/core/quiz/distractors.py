"""Wrong options for a multiple choice: believable, and never arguably right."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import TypeVar

from vocab_owl.core.lexicon.bank import Bank, BankWord, Track
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.answer_key import AnswerKey, answer_key
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.words import Entry, Language

MOST_TRIES = 60

# The bank has too few of any one kind of function word to fill a question.
_FUNCTION_PARTS = ("conj.", "prep.", "det.", "adv.")
_PART_NAMES = {
    "vt": "v",
    "vi": "v",
    "verb": "v",
    "noun": "n",
    "a": "adj",
    "adjective": "adj",
    "ad": "adv",
    "adverb": "adv",
}
_Item = TypeVar("_Item")


def distractors(
    entry: Entry, lexicon: Lexicon, rng: Random, count: int = 3, others: Sequence[Entry] = ()
) -> list[Entry]:
    """Up to `count` entries with the same part of speech: bank words for English, else from `others`."""
    if entry.language is Language.EN:
        pools = _bank_pools(lexicon.bank, _english_part(entry, lexicon))
        candidates: Iterator[Entry] = (word.entry for pool in pools for word in _shuffled(pool, rng))
    else:
        alike = [
            other for other in others if (other.language, _part(other)) == (entry.language, _part(entry))
        ]
        candidates = (other for other in _shuffled(alike, rng) if other.definitions)
    chosen: list[Entry] = []
    for candidate in candidates:
        if len(chosen) == count:
            break
        if not any(_look_alike(candidate, option) for option in (entry, *chosen)) and not _could_be_right(
            candidate, entry, lexicon
        ):
            chosen.append(candidate)
    return chosen


def _look_alike(one: Entry, other: Entry) -> bool:
    return one.key == other.key or not set(wordings(one.meaning)).isdisjoint(wordings(other.meaning))


def _could_be_right(candidate: Entry, entry: Entry, lexicon: Lexicon) -> bool:
    if not _synonym_circle(candidate, lexicon.bank).isdisjoint(_synonym_circle(entry, lexicon.bank)):
        return True
    if _share_a_subject(candidate, entry, lexicon.bank):
        return True
    key, candidate_key = answer_key(entry, lexicon), answer_key(candidate, lexicon)
    return (
        not key.wordings.isdisjoint(candidate_key.wordings)
        or _comes_close(key, candidate)
        or _comes_close(candidate_key, entry)
    )


def _comes_close(key: AnswerKey, entry: Entry) -> bool:
    """The bank is large enough to pass over 抵押贷款 for loan on one shared character; a library is not."""
    return any(map(key.neighbours if entry.language is Language.EN else key.accepts, wordings(entry.meaning)))


def _share_a_subject(one: Entry, other: Entry, bank: Bank) -> bool:
    """Within a listening topic, one word is often a kind of another: a tortoise is a reptile."""
    first, second = bank.get(one.key), bank.get(other.key)
    return bool(first and second and first.track is Track.LISTENING and first.topic == second.topic)


def _synonym_circle(entry: Entry, bank: Bank) -> set[str]:
    word = bank.get(entry.key)
    return {entry.key, *word.synonyms, *word.other_synonyms} if word else {entry.key}


def _part(entry: Entry) -> str:
    """The first part of speech that the entry names: vt./n. is v."""
    labels = " ".join([entry.part_of_speech, *(sense.part_of_speech for sense in entry.definitions)])
    name: str = next(iter(re.findall(r"\w+", labels.lower())), "")
    return _PART_NAMES.get(name, name)


def _english_part(entry: Entry, lexicon: Lexicon) -> str:
    """Lists often leave the part of speech out; then the meaning's ending or a dictionary tells."""
    if part := _part(entry):
        return part
    if re.match(r"\w+的(?!\w)", entry.meaning):
        return "adj"
    if entry.key.endswith("ly") and re.match(r"\w+地(?!\w)", entry.meaning):
        return "adv"
    found = lexicon.exact(entry.word)
    return _part(found.entry) if found else ""


@cache
def _bank_pools(bank: Bank, part: str) -> list[list[BankWord]]:
    """With no part of speech to match, nouns and verbs, whose Chinese gives no class away."""
    parts = (f"{part}.",) if part not in ("", "phr", "phrase") else ("n.", "v.")
    reserve = () if parts[0] in ("n.", "v.", "adj.") else _FUNCTION_PARTS
    return [[word for word in bank.words if word.pos in pool] for pool in (parts, reserve)]


def _shuffled(items: Sequence[_Item], rng: Random) -> Iterator[_Item]:
    return iter(rng.sample(items, min(len(items), MOST_TRIES)))
