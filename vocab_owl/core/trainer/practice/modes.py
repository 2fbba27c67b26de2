"""The kinds of round, as the log names them."""

from enum import StrEnum


class Mode(StrEnum):
    QUIZ = "quiz"
    REVIEW = "review"
    SPOT_CHECK = "spot_check"
    DIFFICULT = "difficult"
    DICTATION = "dictation"
    PASSIVE = "passive"
    SYNONYMS = "synonyms"
    COLLOCATIONS = "collocations"
    CONFIRM = "confirm"  # one tap on a new word that is probably known
    LEARN = "learn"
    PLACEMENT = "placement"
    RECAP = "recap"  # a round's misses once more
    LISTENING = "listening"  # the day's listening answers
    LIST_DICTATION = "list_dictation"
    NUMBERS = "numbers"
    WRITE = "write"

    @property
    def is_free_drill(self) -> bool:
        """It stays out of the day's test."""
        return self not in _SCORED

    @property
    def moves_words(self) -> bool:
        return self in _SCORED or self is Mode.LISTENING

    @property
    def counts_towards_cap(self) -> bool:
        return self in (Mode.REVIEW, Mode.SPOT_CHECK)


_SCORED = (
    Mode.QUIZ,
    Mode.REVIEW,
    Mode.SPOT_CHECK,
    Mode.DIFFICULT,
    Mode.DICTATION,
    Mode.LIST_DICTATION,
    Mode.PASSIVE,
)
