"""Keeping a learner's .ielts folder in step with the database."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from sqlalchemy import select

from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import ielts
from vocab_owl.core.formats.ielts import DayRecord, DayTest, DifficultRow, MasteredRow, ReviewDue
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Day, FolderFile, Word
from vocab_owl.core.trainer import adoption, agenda, days, profile
from vocab_owl.core.trainer.adoption import Contents
from vocab_owl.core.trainer.study import Study


@dataclass(frozen=True, slots=True)
class Adopted:
    latest_day: int
    words_added: int
    unreadable: dict[str, str]


def take_in(study: Study) -> dict[str, str]:
    """Adopts what others changed or added. Gives the files that cannot be parsed, with the cause."""
    return _take_in(study).unreadable | profile.unreadable(study)


def request_write(study: Study) -> None:
    """Files must never run ahead of the database, so `write_out` follows in a transaction of its own."""
    study.learner.folder_due = True


def write_out(study: Study) -> None:
    unreadable = _take_in(study).unreadable
    learner, present = study.learner, ielts.present_files(study.folder)
    (study.folder / ielts.DAYS).mkdir(parents=True, exist_ok=True)
    names = {ielts.day_number(name): name for name in present}
    listed = study.db.execute(
        select(Day.id, Day.number, Day.unwritten).where(Day.learner_id == learner.id)
    ).all()
    for day_id, number, unwritten in listed:
        name = names.get(number, ielts.day_file(number))
        if (unwritten or number not in names) and name not in unreadable:
            day = study.db.get_one(Day, day_id)
            _write(study, name, ielts.render_day(day_record(day)))
            day.unwritten = False
    if (learner.pool_unwritten or ielts.DIFFICULT not in present) and ielts.DIFFICULT not in unreadable:
        _write(study, ielts.DIFFICULT, ielts.render_rows(_difficult_rows(study)))
        learner.pool_unwritten = False
    if (learner.mastered_unwritten or ielts.MASTERED not in present) and ielts.MASTERED not in unreadable:
        _write(study, ielts.MASTERED, ielts.render_rows(_mastered_rows(study)))
        learner.mastered_unwritten = False
    learner.folder_due = False


def snapshot(study: Study) -> dict[str, bytes]:
    """The folder's files by name, as the database has them now, with the two that others write."""
    texts = {
        ielts.day_file(day.number): ielts.render_day(day_record(day)) for day in adoption.own_days(study)
    }
    texts[ielts.DIFFICULT] = ielts.render_rows(_difficult_rows(study))
    texts[ielts.MASTERED] = ielts.render_rows(_mastered_rows(study))
    others = [path for name in (ielts.PROFILE, ielts.COACH_NOTES) if (path := study.folder / name).is_file()]
    return {name: text.encode() for name, text in texts.items()} | {
        path.name: path.read_bytes() for path in others
    }


def import_folder(study: Study, source: Path) -> Adopted:
    source = source.parent if source.name == "vocab" and not (source / "vocab").is_dir() else source
    names = ielts.present_files(source)
    if not names:
        raise OwlError(
            f"{source} is not an .ielts folder: it has no vocab/days, difficult.yaml or mastered.yaml."
        )
    request_write(study)
    own = _take_in(study)
    if source.resolve() == study.folder.resolve():
        return own
    contents, unreadable = Contents(), {}
    for name in names:
        try:
            _collect(contents, name, ielts.read(source / name), previous=None)
        except ielts.MalformedError as error:
            unreadable[name] = str(error)
    adoption.make_room(study, contents.days)
    added = adoption.adopt(study, contents, edited_in_place=False)
    _reserve_days(study, unreadable)
    goals = profile.read(source)
    study.learner.band = study.learner.band or goals.goal_band
    study.learner.exam_date = study.learner.exam_date or goals.exam_date
    return Adopted(days.latest_number(study), added, unreadable)


def day_record(day: Day) -> DayRecord:
    return DayRecord(
        day=day.number,
        date=day.on,
        words_pushed=day.words_pushed,
        test=DayTest(total=day.test_total, correct=day.test_correct, wrong=day.wrong)
        if day.test_total
        else None,
        mastered_today=day.mastered_today,
        difficult_added=day.difficult_added,
        review_due=tuple(ReviewDue(from_day=number, count=due) for number, due in day.review_due.items()),
        duration_min=ceil(day.seconds / 60),
        notes=day.notes,
    )


def _take_in(study: Study) -> Adopted:
    query = select(FolderFile.name, FolderFile.stamp).where(FolderFile.learner_id == study.learner.id)
    stamps = dict(study.db.execute(query).all())
    contents, unreadable = Contents(), {}
    for name in ielts.present_files(study.folder):
        stamp = _stamp(study.folder / name)
        if stamps.get(name) == stamp:
            continue
        known = study.db.get(FolderFile, (study.learner.id, name))
        try:
            text = ielts.read(study.folder / name)
            _collect(contents, name, text, known.text if known else None)
        except ielts.MalformedError as error:
            unreadable[name] = str(error)
            continue
        study.db.merge(FolderFile(learner_id=study.learner.id, name=name, stamp=stamp, text=text))
        if name in (ielts.DIFFICULT, ielts.MASTERED):  # it may have lost rows, or gained stale ones
            study.learner.pool_unwritten = study.learner.mastered_unwritten = True
    added = adoption.adopt(study, contents, edited_in_place=True) if contents != Contents() else 0
    _reserve_days(study, unreadable)
    return Adopted(days.latest_number(study), added, unreadable)


def _collect(contents: Contents, name: str, text: str, previous: str | None) -> None:
    """Adds what is new since `previous`. The rest may be older than the database, and must not return."""
    if name == ielts.DIFFICULT:
        contents.difficult += _new_rows(text, previous, DifficultRow)
    elif name == ielts.MASTERED:
        contents.mastered += _new_rows(text, previous, MasteredRow)
    else:
        number = ielts.day_number(name) or 0
        record = ielts.parse_day(text, number)
        if previous is not None:
            old = ielts.parse_day(previous, number)
            news: dict[str, object] = {
                field: tuple(word for word in getattr(record, field) if word not in getattr(old, field))
                for field in ("words_pushed", "mastered_today", "difficult_added")
            }
            record = record.model_copy(
                update={**news, "test": None if record.test == old.test else record.test}
            )
        contents.days.append(record)


def _new_rows(text: str, previous: str | None, row: type[ielts.Row]) -> list[ielts.Row]:
    old = set(ielts.parse_rows(previous or "", row))
    return [each for each in ielts.parse_rows(text, row) if each not in old]


def _reserve_days(study: Study, unreadable: dict[str, str]) -> None:
    numbers = [ielts.day_number(name) or 0 for name in unreadable]
    study.learner.last_unreadable_day = max([study.learner.last_unreadable_day, *numbers])


def _write(study: Study, name: str, text: str) -> None:
    path = study.folder / name
    known = study.db.get(FolderFile, (study.learner.id, name))
    if known and known.text == text and path.exists():
        known.written = True  # it may have been written just before a crash, and then taken in
    else:
        write_atomically(path, text.encode())
        study.db.merge(
            FolderFile(learner_id=study.learner.id, name=name, stamp=_stamp(path), text=text, written=True)
        )


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_ino}:{status.st_ctime_ns}:{status.st_mtime_ns}:{status.st_size}"


def _difficult_rows(study: Study) -> list[DifficultRow]:
    return [
        DifficultRow(
            word=word.entry.word,
            added_day=pool.added_day,
            review_count=pool.review_count,
            last_correct=pool.last_correct,
            last_review=pool.last_review,
        )
        for word in agenda.pool_words(study)
        if (pool := word.progress.pool)
    ]


def _mastered_rows(study: Study) -> list[MasteredRow]:
    known = select(Word.entry, Word.progress).where(
        Word.learner_id == study.learner.id, Word.library == Library.KNOWN
    )
    return [
        MasteredRow(word=entry.word, mastered_day=mastery.day, mastered_at=mastery.on, source=mastery.source)
        for entry, progress in study.db.execute(known.order_by(Word.id))
        if (mastery := progress.mastery)
    ]
