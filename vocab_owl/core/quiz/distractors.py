"""Wrong options for a multiple choice: believable, and never arguably right."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from random import Random
from typing import TypeVar

from vocab_owl.core.lexicon.bank import Bank, BankWord, Track
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.answer_key import AnswerKey, answer_key
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.relatives import look_alikes, synonym_circle
from vocab_owl.core.text import has_chinese
from vocab_owl.core.words import Entry, Language

MAX_TRIES = 60
USUAL_LEVEL = 3  # of a word that the bank lacks

# The bank has too few of any one kind of function word to fill a question.
_FUNCTION_CLASSES = ("conj.", "prep.", "det.", "adv.")
_CLASS_NAMES = {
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
    """Up to `count` entries. `others` are the learner's words, without which the right one would stand out.

    English gets a look-alike, then some of `others`, then bank words of its kind.
    """
    peers = [other for other in others if other.language is entry.language and other.definitions]
    if entry.language is not Language.EN:
        alike = [peer for peer in peers if _word_class(peer) == _word_class(entry)]
        return _topped_up([], _shuffled(alike, rng), count, entry, lexicon)
    word_class, listed = _english_word_class(entry, lexicon), lexicon.bank.for_entry(entry)
    chosen = list(islice(_fair_look_alikes(entry, word_class, lexicon), min(count, 1)))
    look_alike_count = len(chosen)
    peers = [peer for peer in peers if has_chinese(peer.meaning) == has_chinese(entry.meaning)]
    alike = [peer for peer in peers if _stated_word_class(peer) in (word_class, "")]
    chosen = _topped_up(chosen, _shuffled(alike, rng), count, entry, lexicon)
    if len(chosen) == look_alike_count:  # one of another class is better than none of their own
        chosen = _topped_up(chosen, _shuffled(peers, rng), min(count, len(chosen) + 1), entry, lexicon)
    pools = _bank_pools(lexicon.bank, word_class, " " in entry.key, listed.level if listed else USUAL_LEVEL)
    return _topped_up(
        chosen, (word.entry for pool in pools for word in _shuffled(pool, rng)), count, entry, lexicon
    )


def _topped_up(
    chosen: list[Entry], candidates: Iterator[Entry], count: int, entry: Entry, lexicon: Lexicon
) -> list[Entry]:
    chosen = list(chosen)
    while len(chosen) < count and (candidate := next(candidates, None)):
        is_repeat = any(_same_option(candidate, option) for option in (entry, *chosen))
        if not (is_repeat or _could_be_right(candidate, entry, lexicon)):
            chosen.append(candidate)
    return chosen


def _fair_look_alikes(entry: Entry, word_class: str, lexicon: Lexicon) -> Iterator[Entry]:
    """A listed confusion is meant to be close, and may be of any part of speech: affect and effect."""
    listed = lexicon.bank.get(entry.key)
    for other in look_alikes(entry.key, lexicon.bank):
        if listed and other.word in listed.confused_with:
            fair = not _mean_the_same(other.entry, entry, lexicon)
        else:
            fair = word_class in ("", _word_class(other.entry)) and not _could_be_right(
                other.entry, entry, lexicon
            )
        if fair:
            yield other.entry


def _same_option(one: Entry, other: Entry) -> bool:
    return one.key == other.key or not set(wordings(one.meaning)).isdisjoint(wordings(other.meaning))


def _could_be_right(candidate: Entry, entry: Entry, lexicon: Lexicon) -> bool:
    return (
        _share_a_subject(candidate, entry, lexicon.bank)
        or _mean_the_same(candidate, entry, lexicon)
        or _comes_close(answer_key(entry, lexicon), candidate)
        or _comes_close(answer_key(candidate, lexicon), entry)
    )


def _mean_the_same(one: Entry, other: Entry, lexicon: Lexicon) -> bool:
    """They share a synonym or a wording, or one's meaning would be accepted for the other."""
    if not synonym_circle(one.key, lexicon.bank).isdisjoint(synonym_circle(other.key, lexicon.bank)):
        return True
    key, other_key = answer_key(one, lexicon), answer_key(other, lexicon)
    return (
        not key.wordings.isdisjoint(other_key.wordings)
        or any(map(key.accepts, wordings(other.meaning)))
        or any(map(other_key.accepts, wordings(one.meaning)))
    )


def _comes_close(key: AnswerKey, entry: Entry) -> bool:
    """The bank is large enough to pass over 抵押贷款 for loan on one shared character; a library is not."""
    return entry.language is Language.EN and any(map(key.neighbours, wordings(entry.meaning)))


def _share_a_subject(one: Entry, other: Entry, bank: Bank) -> bool:
    """Within a listening topic, one word is often a kind of another: a tortoise is a reptile."""
    first, second = bank.get(one.key), bank.get(other.key)
    return bool(first and second and first.track is Track.LISTENING and first.topic == second.topic)


def _word_class(entry: Entry) -> str:
    """The first part of speech that the entry names: vt./n. is v."""
    labels = " ".join([entry.part_of_speech, *(sense.part_of_speech for sense in entry.definitions)])
    name: str = next(iter(re.findall(r"\w+", labels.lower())), "")
    return _CLASS_NAMES.get(name, name)


def _stated_word_class(entry: Entry) -> str:
    """Lists often leave the part of speech out; then the meaning's ending may tell."""
    if word_class := _word_class(entry):
        return word_class
    if re.match(r"\w+的(?!\w)", entry.meaning):
        return "adj"
    return "adv" if entry.key.endswith("ly") and re.match(r"\w+地(?!\w)", entry.meaning) else ""


def _english_word_class(entry: Entry, lexicon: Lexicon) -> str:
    if word_class := _stated_word_class(entry):
        return word_class
    found = lexicon.exact(entry.word)
    return _word_class(found.entry) if found else ""


@cache
def _bank_pools(bank: Bank, word_class: str, is_phrase: bool, level: int) -> list[list[BankWord]]:
    """The best pool first: the same part of speech, then phrases for a phrase, then the nearest level."""
    # With no part of speech to match, nouns and verbs, whose Chinese gives no class away.
    classes = (f"{word_class}.",) if word_class not in ("", "phr", "phrase") else ("n.", "v.")
    reserve = () if classes[0] in ("n.", "v.", "adj.") else _FUNCTION_CLASSES

    def distance(word: BankWord) -> tuple[bool, bool, int]:
        return word.pos not in classes, (" " in word.word) != is_phrase, abs(word.level - level)

    words = sorted((word for word in bank.words if word.pos in (*classes, *reserve)), key=distance)
    return [list(pool) for _, pool in groupby(words, distance)]


def _shuffled(items: Sequence[_Item], rng: Random) -> Iterator[_Item]:
    return iter(rng.sample(items, min(len(items), MAX_TRIES)))
