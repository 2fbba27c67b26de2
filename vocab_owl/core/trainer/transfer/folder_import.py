"""Taking in what another tool or a person wrote in .ielts files. It only adds, and the later date wins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from sqlalchemy import bindparam, select, update

from vocab_owl.core.formats.archive import ArchivedDay
from vocab_owl.core.formats.ielts import DayRecord, DayTest, DifficultRow, MasteredRow
from vocab_owl.core.scheduling import ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.progress import Mastery, Progress, day_name
from vocab_owl.core.store.tables import Day, Review
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.records import COURSE_BOOK, NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import merging


@dataclass(slots=True)
class Contents:
    days: list[DayRecord] = field(default_factory=list)
    difficult: list[DifficultRow] = field(default_factory=list)
    mastered: list[MasteredRow] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Listed:
    """A row of either list. One without a date is given today's."""

    word: str
    place: Pool | Mastery
    on: date
    dated: bool


def adopt(study: Study, contents: Contents, *, edited_in_place: bool) -> int:
    """Gives the number of words added. A file that was edited in place wins a tie, and owns its notes."""
    held_days = {day.number: day for day in own_days(study)}
    for record in contents.days:
        _take_day(study, held_days.get(record.day), record, edited_in_place)
    listed = _listed(study, contents)
    added = _add_words(study, contents.days, listed)
    _apply_lists(study, listed, edited_in_place)
    return added


def own_days(study: Study) -> Sequence[Day]:
    return study.db.scalars(select(Day).where(Day.learner_id == study.learner.id).order_by(Day.number)).all()


def make_room(study: Study, dates: dict[int, date]) -> None:
    """Where both sides have a different day of one number, the incoming `dates` keep their numbers."""
    own = select(Day.number, Day.on).where(Day.learner_id == study.learner.id)
    if all(dates.get(number, on) == on for number, on in study.db.execute(own)):
        return
    held, free = own_days(study), {on: number for number, on in dates.items()}
    numbers, last = {}, max(dates)
    for day in held:
        if day.on not in free:
            last += 1
        numbers[day.number] = free.pop(day.on, last)
        day.number = -day.number - 1  # out of the way of the unique index
    study.db.flush()
    for day in held:
        day.number, day.unwritten = numbers[-day.number - 1], True
        day.review_due = {numbers.get(number, number): due for number, due in day.review_due.items()}
    study.db.connection().execute(
        update(Review).where(Review.learner_id == study.learner.id, Review.on == bindparam("date")),
        [{"date": day.on, "day": day.number} for day in held],
    )
    for word in study.db.scalars(records.own_words(study)):
        records.set_progress(study, word, _renumbered(word.progress, numbers))


def _renumbered(progress: Progress, numbers: dict[int, int]) -> Progress:
    rung, pool, mastery = progress.ladder, progress.pool, progress.mastery
    if rung:
        rung = replace(rung, from_day=numbers.get(rung.from_day, rung.from_day))
    if pool:
        pool = replace(pool, added_day=numbers.get(pool.added_day, pool.added_day))
    if mastery and mastery.day in numbers:
        mastery = replace(mastery, day=numbers[mastery.day], source=day_name(numbers[mastery.day]))
    return replace(progress, ladder=rung, pool=pool, mastery=mastery)


def _take_day(study: Study, day: Day | None, record: DayRecord, edited_in_place: bool) -> None:
    if day is None:
        day = Day(
            learner_id=study.learner.id, number=record.day, on=record.date, unwritten=not edited_in_place
        )
        study.db.add(day)
        study.db.flush()
    elif not edited_in_place:
        day.unwritten = True
    test = record.test or DayTest()
    merging.merge_day(
        day,
        ArchivedDay(
            **record.model_dump(include={"day", "date", "words_pushed", "mastered_today", "difficult_added"}),
            test_total=test.total,
            test_correct=test.correct,
            wrong=test.wrong,
            review_due={due.from_day: due.count for due in record.review_due},
            reviews_done=0,
            seconds=record.duration_min * 60,
            notes=record.notes,
        ),
    )
    if edited_in_place:
        day.on, day.notes = record.date, record.notes


def _add_words(study: Study, pushes: Sequence[DayRecord], listed: Sequence[_Listed]) -> int:
    tests = defaultdict(list)  # by the day whose words were due in them
    for day in own_days(study):
        missed = {fold(name) for name in (*day.wrong, *day.difficult_added)}
        for number in day.review_due if day.test_total else ():
            tests[number].append((day.on, missed))
    wanted: dict[str, tuple[str, Progress, date]] = {}
    for record in pushes:
        for name in record.words_pushed:
            passed = [on for on, missed in tests[record.day] if fold(name) not in missed]
            wanted.setdefault(fold(name), (name, _replay_ladder(record, passed), record.date))
    for row in listed:
        wanted.setdefault(fold(row.word), (row.word, Progress(), row.on))
    held = records.by_names(study, wanted)
    new = []
    for key, (name, progress, on) in wanted.items():
        if key not in held:
            entry, unchecked = records.from_lexicon(study, name)
            reviews = progress.ladder.passed if progress.ladder else 0
            new.append(NewWord(entry, progress, on, COURSE_BOOK, unchecked=unchecked, reviews=reviews))
    records.create(study, new)
    return len(new)


def _replay_ladder(pushed: DayRecord, passed: Iterable[date]) -> Progress:
    """A day does not say which words its test asked, so the last review stays due: only a row masters."""
    rung = ladder.start(pushed.day, pushed.date)
    for on in passed:
        rung = ladder.climb(rung, on) or rung
    return Progress(ladder=rung)


def _listed(study: Study, contents: Contents) -> list[_Listed]:
    listed, latest, today = [], days.latest_number(study), study.today
    for row in contents.difficult:
        day, on = latest if row.added_day is None else row.added_day, row.last_review or today
        pool = Pool(day, row.review_count, row.last_correct, on)
        listed.append(_Listed(row.word, pool, on, dated=row.last_review is not None))
    for known in contents.mastered:
        day, on = latest if known.mastered_day is None else known.mastered_day, known.mastered_at or today
        mastery = Mastery(day, on, known.source or day_name(day))
        listed.append(_Listed(known.word, mastery, on, dated=known.mastered_at is not None))
    return listed


def _apply_lists(study: Study, listed: Sequence[_Listed], edited_in_place: bool) -> None:
    latest = {fold(row.word): row for row in sorted(listed, key=lambda row: row.on)}
    for key, word in records.by_names(study, latest).items():
        row = latest[key]
        # An undated row of another folder would otherwise be news at every import.
        counts = row.dated or edited_in_place or word.moved_on is None
        if counts and merging.is_later(row.on, word, wins_a_tie=edited_in_place):
            pool, mastery = (row.place, None) if isinstance(row.place, Pool) else (None, row.place)
            records.set_progress(
                study, word, replace(word.progress, pool=pool, mastery=mastery), moved_on=row.on
            )
