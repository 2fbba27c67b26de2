"""The free drills, on the bank's paraphrases and collocations. They put no word of the learner's at stake."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from sqlalchemy import select

from vocab_owl.core.lexicon.bank import Track
from vocab_owl.core.quiz import questions
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.spotting import spottings
from vocab_owl.core.store.tables import Review
from vocab_owl.core.trainer import profile
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

TYPED_SYNONYMS, SPOTTED_SYNONYMS = 3, 2
MAX_BAND_FOR_BASICS = 6
MAX_BASIC_LEVEL = 2

T = TypeVar("T")


def synonyms(study: Study, own: Collection[str]) -> list[Question]:
    """`own` are the words that the learner has lately studied."""
    groups = [word for word in study.lexicon.bank.words if word.track is Track.PARAPHRASE and word.synonyms]
    priority, history = _priority(study, own), _history(study, Mode.SYNONYMS)
    groups = sorted(study.rng.sample(groups, len(groups)), key=lambda word: priority(word.key, word.topic))
    groups = _in_turn(groups, lambda word: word.key, history)
    typed = groups[:TYPED_SYNONYMS]
    spotted = [word for word in groups[TYPED_SYNONYMS:] if word.rewording][:SPOTTED_SYNONYMS]
    return [
        *(Question(Kind.SYNONYMS, word.entry) for word in typed),
        *(question for word in spotted for question in spottings(word, study.lexicon)[:1]),
    ]


def collocations(study: Study, own: Collection[str], length: int) -> list[Question]:
    items, priority = study.lexicon.bank.collocations, _priority(study, own)
    items = sorted(study.rng.sample(items, len(items)), key=lambda item: priority(item.word, item.topic))
    items = _in_turn(items, lambda item: item.prompt, _history(study, Mode.COLLOCATIONS))
    return [questions.about_collocation(item, study.rng) for item in items[:length]]


def _priority(study: Study, own: Collection[str]) -> Callable[[str, str], int]:
    """Of an item by its word and topic, lowest first. The basics lead up to band 6, and trail above it."""
    wants_basics = (study.learner.band or profile.read(study.folder).goal_band or 0) <= MAX_BAND_FOR_BASICS

    def priority(key: str, topic: str) -> int:
        if key in own or (topic == "core" and wants_basics):
            return 0
        listed = study.lexicon.bank.get(key)
        is_basic = topic == "core" or listed is None or listed.level <= MAX_BASIC_LEVEL
        return 1 if is_basic == wants_basics else 2

    return priority


def _history(study: Study, mode: Mode) -> dict[str, tuple[bool, int]]:
    """By an item's name, whether it was last answered right, and that answer's place in the log."""
    log = select(Review.item, Review.word, Review.correct, Review.id).where(
        Review.learner_id == study.learner.id, Review.mode == mode
    )
    rows = study.db.execute(log.order_by(Review.id))
    return {word if mode is Mode.SYNONYMS else item: (correct, place) for item, word, correct, place in rows}


def _in_turn(items: Sequence[T], name: Callable[[T], str], history: dict[str, tuple[bool, int]]) -> list[T]:
    """Last missed first, then the unseen in their order, then whatever was passed longest ago."""

    def urgency(item: T) -> tuple[int, int]:
        correct, place = history.get(name(item), (None, 0))
        return {False: 0, None: 1, True: 2}[correct], place

    return sorted(items, key=urgency)
