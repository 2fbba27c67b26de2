"""Choosing the questions of a round."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import TypeVar

from sqlalchemy import select

from vocab_owl.core.lexicon.bank import Track
from vocab_owl.core.quiz import questions
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Day, Review, Word
from vocab_owl.core.text import has_chinese
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice import day_log, history
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

QUIZ_DAYS = 3
QUIZ_LENGTH = 10
REVIEW_LENGTH = 20
SYNONYM_DRILL_LENGTH = 5
REVIEWS_WITH_IPA = 2
TAP_SHARE = 0.7  # of the time that a question takes on average
CHOICE_REVIEWS = (Kind.PICK_MEANING, Kind.PICK_WORD)
# Scarce kinds choose their words first.
QUIZ_MIX = (*[Kind.COLLOCATION] * 2, *[Kind.SYNONYMS] * 3, *[Kind.SPELLING] * 2, *[Kind.MEANING] * 3)
_TYPED = (Kind.MEANING, Kind.SPELLING, Kind.SYNONYMS, Kind.GAP)
_CAPTURED_PER_QUIZ = 15

Item = TypeVar("Item")


def quiz(study: Study, only: Kind | None = None) -> list[Question]:
    words = _recent_words(study)
    study.rng.shuffle(words)
    if only:
        able = [word for word in words if _can_carry(study, word, only)]
        asked = [question(study, word, only) for word in (able or words)[:QUIZ_LENGTH]]
        if only is Kind.COLLOCATION and words:
            asked = asked if able else []
            cues = {each.cue for each in asked}
            asked += [each for each in collocations(study, 2 * QUIZ_LENGTH) if each.cue not in cues]
        return asked[:QUIZ_LENGTH]
    asked = []
    # A short list is asked in the same proportions, not in the scarce kinds alone.
    mix = QUIZ_MIX if len(words) >= QUIZ_LENGTH else study.rng.sample(QUIZ_MIX, len(words))
    for kind in sorted(mix, key=QUIZ_MIX.index):
        word = next((word for word in words if _can_carry(study, word, kind)), words[-1])
        words.remove(word)
        if kind is Kind.SPELLING and word.captured and _can_carry(study, word, Kind.GAP):
            kind = study.rng.choice((Kind.SPELLING, Kind.GAP))
        asked.append(question(study, word, kind))
    study.rng.shuffle(asked)
    return asked


def review(study: Study, *, past_cap: bool = False) -> list[Question]:
    length = REVIEW_LENGTH if past_cap else min(REVIEW_LENGTH, agenda.agenda(study).today)
    return _reviews_of(study, agenda.due_words(study, length))


def taps(study: Study, words: Sequence[Word]) -> list[Question]:
    return [question(study, word, Kind.PICK_MEANING) for word in words]


def quick_taps(study: Study, minutes: int) -> list[Question]:
    """The most valuable of today's reviews that can be tapped through in that time."""
    fitting = min(
        max(1, int(minutes * 60 / (TAP_SHARE * day_log.seconds_per_question(study)))),
        agenda.agenda(study).today,
    )
    return taps(study, agenda.due_words(study, fitting))


def weakest(study: Study) -> list[Question]:
    return _reviews_of(study, agenda.weakest_words(study, REVIEW_LENGTH))


def difficult(study: Study) -> list[Question]:
    words = [
        word for word in agenda.pool_words(study) if word.complete and not records.is_resting(study, word)
    ]
    words.sort(key=lambda word: word.progress.pool.last_review if word.progress.pool else date.max)
    return _reviews_of(study, words[:REVIEW_LENGTH])


def dictation(study: Study) -> list[Question]:
    words = {word.id: word for word in (*agenda.due_words(study, QUIZ_LENGTH), *_recent_words(study))}
    able = [word for word in words.values() if _can_carry(study, word, Kind.DICTATION)]
    return [
        question(study, word, Kind.DICTATION) for word in study.rng.sample(able, min(QUIZ_LENGTH, len(able)))
    ]


def synonyms(study: Study) -> list[Question]:
    own = {word.key for word in _recent_words(study)}
    groups = [word for word in study.lexicon.bank.words if word.track is Track.PARAPHRASE]
    groups = _drill_order(
        study,
        Mode.SYNONYMS,
        groups,
        lambda word: word.key,
        lambda word: word.topic == "core" or word.key in own,
    )
    return [Question(Kind.SYNONYMS, word.entry) for word in groups[:SYNONYM_DRILL_LENGTH]]


def collocations(study: Study, length: int = QUIZ_LENGTH) -> list[Question]:
    own = {word.key for word in _recent_words(study)}
    items = _drill_order(
        study,
        Mode.COLLOCATIONS,
        study.lexicon.bank.collocations,
        lambda item: item.prompt,
        lambda item: item.topic == "core" or item.word in own,
    )
    return [questions.about_collocation(item, study.rng) for item in items[:length]]


def question(study: Study, word: Word, kind: Kind) -> Question:
    records.replace_guess(study, word)
    kind = kind if _can_carry(study, word, kind) or kind in CHOICE_REVIEWS else Kind.MEANING
    others = _peers(study, word) if kind in CHOICE_REVIEWS and word.language != Language.EN else ()
    missed = history.missed_sense(study, word)
    made = questions.make(kind, word.entry, word.id, study.lexicon, study.rng, others, about=missed)
    return replace(made, by_heart=word.reviews >= REVIEWS_WITH_IPA, guessed=word.unchecked)


def _reviews_of(study: Study, words: Sequence[Word]) -> list[Question]:
    """Grouped, so that a phone's keyboard changes once."""
    return sorted((question(study, word, _review_kind(study, word)) for word in words), key=_keyboard)


def _review_kind(study: Study, word: Word) -> Kind:
    pool = word.progress.pool
    if word.language != Language.CLASSICAL and history.missed_sense(study, word):
        return Kind.GAP
    if history.misses_running(study, word) >= history.STUBBORN_MISSES:
        return Kind.PICK_MEANING
    if word.reviews < len(CHOICE_REVIEWS) and not pool:
        return CHOICE_REVIEWS[word.reviews]
    kinds = [kind for kind in _TYPED if _can_carry(study, word, kind)]
    return kinds[(word.id + (pool.review_count if pool else word.reviews)) % len(kinds)]


def _keyboard(question: Question) -> int:
    """None for a tap, then the Chinese one, then the Latin one."""
    typed = question.entry.word if question.wants_word else question.entry.meaning
    return 0 if question.options else 1 if has_chinese(typed) else 2


def _can_carry(study: Study, word: Word, kind: Kind) -> bool:
    # A captured word's learner was never shown the course's synonyms and collocations.
    if word.captured and kind in (Kind.SYNONYMS, Kind.COLLOCATION):
        return False
    return questions.can_ask(kind, word.entry, study.lexicon)


def _recent_words(study: Study) -> list[Word]:
    recent = days.last_days(study, QUIZ_DAYS, Day.words_pushed != ())
    pushed = records.by_names(study, [name for day in recent for name in day.words_pushed]).values()
    words = {word.id: word for word in pushed if word.complete and word.library == Library.NEW}
    captured = records.own_words(study).where(Word.captured, Word.complete, Word.library == Library.NEW)
    if words:
        since = min(study.today - timedelta(QUIZ_DAYS - 1), *(day.on for day in recent))
        captured = captured.where(Word.started_on >= since)
    # A large import gets the share of one day's words, so that it cannot crowd the course out.
    ids = study.db.scalars(captured.with_only_columns(Word.id).order_by(Word.id.desc()).limit(200)).all()
    chosen = study.rng.sample(ids, min(len(ids), _CAPTURED_PER_QUIZ))
    words |= {word.id: word for word in study.db.scalars(select(Word).where(Word.id.in_(chosen)))}
    return [word for _, word in sorted(words.items()) if not records.is_resting(study, word)]


def _peers(study: Study, word: Word) -> list[Entry]:
    query = select(Word.entry).where(
        Word.learner_id == study.learner.id, Word.language == word.language, Word.complete, Word.id != word.id
    )
    peers = list(study.db.scalars(query.order_by(Word.id.desc()).limit(40)))
    study.rng.shuffle(peers)
    return peers


def _drill_order(
    study: Study,
    mode: Mode,
    items: Sequence[Item],
    name: Callable[[Item], str],
    favoured: Callable[[Item], bool],
) -> list[Item]:
    """Last missed first, then unseen with the favoured ahead, then whatever was passed longest ago."""
    log = select(Review.item, Review.word, Review.correct, Review.id).where(
        Review.learner_id == study.learner.id, Review.mode == mode
    )
    rows = study.db.execute(log.order_by(Review.id))
    last = {item or word: (correct, order) for item, word, correct, order in rows}

    def urgency(item: Item) -> tuple[int, int]:
        if name(item) not in last:
            return 1, not favoured(item)
        correct, order = last[name(item)]
        return (2 if correct else 0), order

    return sorted(study.rng.sample(items, len(items)), key=urgency)
