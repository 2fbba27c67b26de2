"""What today asks for: its reviews, its spot checks, and the order that they come in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Select, and_, func, select, update

from vocab_owl.core.scheduling import exam, fsrs
from vocab_owl.core.scheduling.fsrs import Memory
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import days, profile, records
from vocab_owl.core.trainer.study import Study

MAX_WEIGHED = 2000  # so that choosing stays quick in a library of any size
# A word's worth runs from this, if the exam never uses it, to 1 at the use of a common word.
MIN_WORTH, COMMON_USE = 0.85, 0.1

_LATEST_FIRST = func.coalesce(Word.moved_on, Word.started_on).desc().nulls_last(), Word.id


@dataclass(frozen=True, slots=True)
class Agenda:
    today: int  # reviews left today
    spot_checks: int  # left today, in the places that the reviews leave spare


def agenda(study: Study) -> Agenda:
    places = days.review_places_left(study)
    due = records.count(study, records.is_due(study), places)
    spare = 0 if study.learner.uses_fsrs else places - due
    spot_checks = records.count(study, _is_fading(study), spare) if spare else 0
    return Agenda(due, spot_checks)


def due_words(study: Study, limit: int) -> Sequence[Word]:
    """The most valuable first. Captured words that were never reviewed come behind all the others."""
    words = _load(study, _most_valuable_due(study)[:limit])
    backlog = select(Word).where(records.is_due(study), Word.backlog).order_by(Word.due, Word.id)
    return [*words, *study.db.scalars(backlog.limit(limit - len(words)))]


def spot_check_words(study: Study, limit: int) -> Sequence[Word]:
    """Mastered words that are fading. First those most in doubt: a lost one costs a stay in the pool."""
    today, weights = study.today, records.weights(study)

    def doubt(memory: Memory) -> float:
        recall = fsrs.recall(memory, today, weights)
        return recall * (1 - recall)

    if not (wanted := min(limit, agenda(study).spot_checks)):
        return []
    fading = select(Word).where(_is_fading(study)).order_by(Word.check_on.desc(), Word.id)
    return _load(study, _ranked(study, fading, doubt)[:wanted])


def weakest_words(study: Study, limit: int) -> Sequence[Word]:
    """Those least likely to be recalled at the exam, or else tomorrow. Today's answers are left out."""
    then = max(profile.exam_date(study) or date.min, study.today + timedelta(1))
    weights = records.weights(study)
    learning = records.own_words(study).where(
        Word.complete, ~Word.suspended, Word.due.is_not(None), Word.moved_on.is_distinct_from(study.today)
    )
    soonest = learning.order_by(Word.backlog, Word.due, Word.id)
    return _load(
        study, _ranked(study, soonest, lambda memory: 1 - fsrs.recall(memory, then, weights))[:limit]
    )


def put_off_surplus(study: Study) -> None:
    """Under FSRS, a word that finds no place today is not overdue: it is weighed again tomorrow."""
    places = days.review_places_left(study)
    if not study.learner.uses_fsrs or records.count(study, records.is_due(study), places + 1) <= places:
        return
    until = study.today + timedelta(1)
    if until == profile.exam_date(study):
        until += timedelta(1)  # exam day asks for nothing
    kept = _most_valuable_due(study)[:places]
    surplus = update(Word).where(records.is_due(study), ~Word.backlog, Word.id.not_in(kept))
    study.db.execute(surplus.values(due=until))


def comes_tomorrow(study: Study, word: Word) -> bool:
    """Whether the word is due by tomorrow, and tomorrow's cap holds all that will be."""
    tomorrow = study.today + timedelta(1)
    if word.due is None or word.due > tomorrow:
        return False
    day = days.current_day(study)
    still_to_come = 0 if day and day.words_pushed else study.learner.words_a_day
    room = max(0, study.learner.review_cap - still_to_come)
    return records.count(study, records.is_due(study, tomorrow) & ~Word.backlog, room + 1) <= room


def pool_words(study: Study) -> list[Word]:
    return list(study.db.scalars(select(Word).where(_is_pooled(study)).order_by(Word.id)))


def has_pool(study: Study) -> bool:
    return bool(records.count(study, _is_pooled(study), 1))


def _most_valuable_due(study: Study) -> list[int]:
    today, exam_date, weights = study.today, profile.exam_date(study), records.weights(study)
    due = select(Word).where(records.is_due(study), ~Word.backlog).order_by(*_LATEST_FIRST)
    return _ranked(study, due, lambda memory: exam.urgency(memory, today, exam_date, weights))


def _ranked(study: Study, query: Select[Word], need: Callable[[Memory], float]) -> list[int]:
    """The ids of the first words that `query` finds, by their need times their worth."""
    weights, today = records.weights(study), study.today
    columns = query.with_only_columns(Word.id, Word.key, Word.captured, Word.memory, Word.started_on)
    values = {
        word_id: need(records.memory_of(memory, started_on or today, weights))
        * (1 if captured else _worth(study, key))
        for word_id, key, captured, memory, started_on in study.db.execute(columns.limit(MAX_WEIGHED))
    }
    return sorted(values, key=values.__getitem__, reverse=True)


def _worth(study: Study, key: str) -> float:
    """A word from outside the bank is the learner's own choice, and is worth as much as any."""
    listed = study.lexicon.bank.get(key)
    return MIN_WORTH + (1 - MIN_WORTH) * min(1, listed.use / COMMON_USE) if listed else 1


def _load(study: Study, word_ids: Sequence[int]) -> list[Word]:
    words = {word.id: word for word in study.db.scalars(select(Word).where(Word.id.in_(word_ids)))}
    return [words[word_id] for word_id in word_ids]


def _is_fading(study: Study) -> ColumnElement[bool]:
    return and_(
        Word.learner_id == study.learner.id, Word.check_on <= study.today, Word.complete, ~Word.suspended
    )


def _is_pooled(study: Study) -> ColumnElement[bool]:
    return and_(Word.learner_id == study.learner.id, Word.pooled)
