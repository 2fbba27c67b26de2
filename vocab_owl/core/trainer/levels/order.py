"""The order of the course: first what the learner probably lacks, and will most often meet."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp
from operator import itemgetter

from vocab_owl.core.lexicon.bank import Bank, BankWord, Track
from vocab_owl.core.lexicon.difficulty import chance_known, rank_with_base
from vocab_owl.core.lexicon.usage import ByPaper, is_often_tested, judged_use
from vocab_owl.core.trainer.levels import estimate
from vocab_owl.core.trainer.study import Study

PROBABLY_KNOWN = 0.6
_BENEFIT_OF_DOUBT = 0.8  # in standard deviations of the estimate
# Above 1, a word that the learner surely lacks beats a commoner one that they may know.
_NEED_WEIGHT = 1.5
_PAPERS_BY_TRACK = {
    Track.AWL: ByPaper(passages=0.7, transcripts=0.25, essays=3),
    Track.LISTENING: ByPaper(passages=0.5, transcripts=1, essays=1, answers=1),
    Track.PARAPHRASE: ByPaper(passages=1.3, transcripts=0.3, essays=1.3),
}
_NEVER_HEARD_DISCOUNT = 0.5
_OFTEN_TESTED_WEIGHT = 5  # of a second sense, against the others of its level
# Each 「太偏了」 makes use count for this much more against need.
_USE_WEIGHT_PER_COMPLAINT = 0.15
_MAX_COMPLAINTS_WEIGHED = 6
# Nobody counted second senses and phrases, so they come at a steady pace: once in this many of a track.
_SECOND_SENSE_EVERY = 11
_PHRASE_EVERY = 25


@dataclass(frozen=True, slots=True)
class Order:
    by_track: dict[Track, tuple[BankWord, ...]]
    needed: frozenset[str]  # the words that the learner probably lacks

    def merged(self) -> list[BankWord]:
        """All tracks in one list, each keeping its order."""
        places = ((place, word) for words in self.by_track.values() for place, word in enumerate(words))
        return [word for _, word in sorted(places, key=itemgetter(0))]


def for_learner(study: Study) -> Order:
    size = max(100, round(estimate.current(study).size, -2))
    return _order(study.lexicon.bank, size, min(len(study.learner.too_rare), _MAX_COMPLAINTS_WEIGHED))


def probably_known(study: Study, words: Iterable[BankWord]) -> set[str]:
    """The rougher the estimate, the more words get the benefit of the doubt: their taps then sharpen it."""
    current = estimate.current(study)
    size = current.size * exp(_BENEFIT_OF_DOUBT * current.spread)
    first_senses = (word for word in words if not word.is_second_sense)
    return {word.key for word in first_senses if chance_known(rank_with_base(word), size) >= PROBABLY_KNOWN}


@lru_cache(maxsize=64)
def _order(bank: Bank, size: float, complaints: int) -> Order:
    use_weight = 1 + _USE_WEIGHT_PER_COMPLAINT * complaints
    scored = [
        (word, known, use**use_weight * (1 - known) ** _NEED_WEIGHT)
        for word, word_rank, use in _ranks_and_uses(bank)
        for known in [chance_known(word_rank, size)]
    ]
    # A word has one record, so it is taught in one sense: the second, if the learner knows the first.
    lacks_first = {
        word.key for word, known, _ in scored if not word.is_second_sense and known < PROBABLY_KNOWN
    }
    taught = [
        (word, known)
        for word, known, _ in sorted(scored, key=itemgetter(2), reverse=True)
        if not bank.second_sense(word.key) or word.is_second_sense != (word.key in lacks_first)
    ]
    return Order(
        {track: _paced(word for word, _ in taught if word.track is track) for track in Track},
        frozenset(word.key for word, known in taught if known < PROBABLY_KNOWN or word.is_second_sense),
    )


@cache
def _ranks_and_uses(bank: Bank) -> list[tuple[BankWord, float, float]]:
    return [(word, rank_with_base(word), _use_in_track(word)) for word in (*bank.words, *bank.second_senses)]


def _use_in_track(word: BankWord) -> float:
    # The counts are of a word's first sense, so a second sense goes by its level and by judgement.
    usage = word.usage
    use = sum(
        weight * share for weight, share in zip(_PAPERS_BY_TRACK[word.track], usage.shares, strict=True)
    )
    if word.is_second_sense:
        return float(use * _OFTEN_TESTED_WEIGHT if is_often_tested(word.key) else use)
    if word.track is Track.LISTENING and not (usage.texts.transcripts or usage.texts.answers):
        use *= _NEVER_HEARD_DISCOUNT
    return judged_use(word.key, use)


def _paced(words: Iterable[BankWord]) -> tuple[BankWord, ...]:
    """The same words, with second senses and phrases spread evenly among the others."""
    by_pace: dict[int, list[BankWord]] = {}
    for word in words:
        is_phrase = " " in word.key and word.track is Track.PARAPHRASE
        pace = _SECOND_SENSE_EVERY if word.is_second_sense else _PHRASE_EVERY if is_phrase else 1
        by_pace.setdefault(pace, []).append(word)
    places = ((pace * (turn + 0.4), word) for pace, kind in by_pace.items() for turn, word in enumerate(kind))
    return tuple(word for _, word in sorted(places, key=itemgetter(0)))
