"""Keeping a learner's .ielts folder in step with the database."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import undefer

from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import ielts
from vocab_owl.core.formats.ielts import DifficultRow, MasteredRow
from vocab_owl.core.store.tables import Day, FolderFile, Review
from vocab_owl.core.trainer import days, profile
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder_import, folder_texts
from vocab_owl.core.trainer.transfer.folder_import import Contents

MAX_DAY_FILES_AT_ONCE = 100  # in one transaction, which other learners wait for
# Ends the stored stamp of a file with comments or values that the database lacks, and a rewrite would lose.
_HAS_EXTRAS = "+"


@dataclass(frozen=True, slots=True)
class Adopted:
    latest_day: int
    words_added: int
    unreadable: dict[str, str]
    left_behind: tuple[Path, ...] = ()  # files that count only in the learner's own folder


@dataclass(frozen=True, slots=True)
class OtherFolder:
    """An .ielts folder that is to be imported."""

    path: Path
    contents: Contents
    unreadable: dict[str, str]


def take_in(study: Study) -> dict[str, str]:
    """Adopts what others changed or added. Gives the files that cannot be parsed, with the cause."""
    return _take_in(study, ielts.stamps(study.folder)).unreadable | profile.unreadable(study)


def request_write(study: Study) -> None:
    """Files must never run ahead of the database, so `write_out` follows in a transaction of its own."""
    study.learner.folder_due = True


def write_out(study: Study) -> None:
    """Writes a few day files, or else the two lists. `folder_due` stays set until all is written."""
    learner, present = study.learner, ielts.stamps(study.folder)
    unreadable = _take_in(study, present).unreadable
    (study.folder / ielts.DAYS).mkdir(parents=True, exist_ok=True)
    names = {ielts.day_number(name): name for name in present}
    listed = select(Day.id, Day.number, Day.unwritten).where(Day.learner_id == learner.id)
    due = {
        day_id: name
        for day_id, number, unwritten in study.db.execute(listed).all()
        if (unwritten or number not in names)
        and (name := names.get(number) or ielts.day_file(number)) not in unreadable
    }
    some_days = study.db.scalars(select(Day).where(Day.id.in_(list(due)[:MAX_DAY_FILES_AT_ONCE]))).all()
    _write(study, {due[day.id]: folder_texts.render_day(day) for day in some_days})
    for day in some_days:
        day.unwritten = False
    if len(some_days) == MAX_DAY_FILES_AT_ONCE:
        return
    if (learner.pool_unwritten or ielts.DIFFICULT not in present) and ielts.DIFFICULT not in unreadable:
        _write(study, {ielts.DIFFICULT: folder_texts.render(study, ielts.DIFFICULT)})
        learner.pool_unwritten = False
    if (learner.mastered_unwritten or ielts.MASTERED not in present) and ielts.MASTERED not in unreadable:
        _write(study, {ielts.MASTERED: folder_texts.render(study, ielts.MASTERED)})
        learner.mastered_unwritten = False
    learner.folder_due = False


def drop_day_if_empty(study: Study, day: Day) -> None:
    """For after an undo: a day with no words, answers or notes was never studied. Its file goes too."""
    answer = select(Review.id).where(Review.learner_id == study.learner.id, Review.on == day.on).limit(1)
    if day.words_pushed or day.test_total or day.mastered_today or day.notes or study.db.scalar(answer):
        return
    name = ielts.day_file(day.number)
    known, path = study.db.get(FolderFile, (study.learner.id, name)), study.folder / name
    if path.exists() and not (known and known.written and known.stamp == ielts.stamp(path)):
        return  # somebody else wrote in it
    path.unlink(missing_ok=True)  # after a rollback, a missing file is written again
    if known:
        study.db.delete(known)
    study.db.delete(day)
    study.db.flush()


def snapshot(study: Study) -> dict[str, bytes]:
    """The folder's files by name, as the database has them now, with the two that others write."""
    texts = {
        ielts.day_file(day.number): folder_texts.render_day(day) for day in folder_import.own_days(study)
    }
    texts |= {name: folder_texts.render(study, name) for name in (ielts.DIFFICULT, ielts.MASTERED)}
    return {name: text.encode() for name, text in texts.items()} | {
        path.name: path.read_bytes() for path in profile.files(study.folder)
    }


def read_other(source: Path) -> OtherFolder:
    """Parsing takes long, so it comes before the transaction."""
    source = source.parent if source.name == "vocab" and not (source / "vocab").is_dir() else source
    names = ielts.present_files(source)
    if not names:
        raise OwlError(
            f"{source} is not an .ielts folder: it has no vocab/days, difficult.yaml or mastered.yaml."
        )
    other = OtherFolder(source, Contents(), {})
    for name in names:
        try:
            _collect(other.contents, name, ielts.read(source / name), previous=None)
        except ielts.MalformedError as error:
            other.unreadable[name] = str(error)
    return other


def import_folder(study: Study, other: OtherFolder) -> Adopted:
    request_write(study)
    own = _take_in(study, ielts.stamps(study.folder))
    if other.path.resolve() == study.folder.resolve():
        return own
    folder_import.make_room(study, {record.day: record.date for record in other.contents.days})
    added = folder_import.adopt(study, other.contents, edited_in_place=False)
    _reserve_days(study, other.unreadable)
    goals = profile.read(other.path)
    study.learner.band = study.learner.band or goals.goal_band
    study.learner.exam_date = study.learner.exam_date or goals.exam_date
    return Adopted(days.latest_number(study), added, other.unreadable, profile.files(other.path))


def _take_in(study: Study, present: dict[str, str]) -> Adopted:
    own = FolderFile.learner_id == study.learner.id
    stamps = dict(study.db.connection().execute(select(FolderFile.name, FolderFile.stamp).where(own)).all())
    touched = [
        name for name, stamp in present.items() if stamps.get(name, "").removesuffix(_HAS_EXTRAS) != stamp
    ]
    texts = select(FolderFile.name, FolderFile.text).where(own, FolderFile.name.in_(stamps.keys() & touched))
    known = dict(study.db.connection().execute(texts).all()) if touched else {}
    contents, unreadable, changed, restamped = Contents(), {}, [], []
    for name in touched:
        stamp = present[name] + (_HAS_EXTRAS if stamps.get(name, "").endswith(_HAS_EXTRAS) else "")
        try:
            text = ielts.read(study.folder / name)
            if text == known.get(name):  # as after a copy, a sync or a checkout
                restamped.append({"learner_id": study.learner.id, "name": name, "stamp": stamp})
                continue
            _collect(contents, name, text, known.get(name))
        except ielts.MalformedError as error:
            unreadable[name] = str(error)
            continue
        changed.append(FolderFile(learner_id=study.learner.id, name=name, stamp=stamp, text=text))
        if name in (ielts.DIFFICULT, ielts.MASTERED):  # it may have lost rows, or gained stale ones
            study.learner.pool_unwritten = study.learner.mastered_unwritten = True
    if restamped:
        study.db.execute(update(FolderFile), restamped)
    added = folder_import.adopt(study, contents, edited_in_place=True) if contents != Contents() else 0
    for file in changed:
        if not file.stamp.endswith(_HAS_EXTRAS) and _has_extras(study, file, known.get(file.name)):
            file.stamp += _HAS_EXTRAS
        study.db.merge(file)
    _reserve_days(study, unreadable)
    return Adopted(days.latest_number(study), added, unreadable)


def _has_extras(study: Study, file: FolderFile, previous: str | None) -> bool:
    """Whether the edit added anything that was not adopted. Ask before answers change the records."""
    news = ielts.statements(file.name, file.text)
    if previous is not None:
        news -= ielts.statements(file.name, previous)
    return bool(news and news - ielts.statements(file.name, folder_texts.render(study, file.name)))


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


def _new_rows(text: str, previous: str | None, row: type[ielts.ListRow]) -> list[ielts.ListRow]:
    old = set(ielts.parse_rows(previous or "", row))
    return [each for each in ielts.parse_rows(text, row) if each not in old]


def _reserve_days(study: Study, unreadable: dict[str, str]) -> None:
    """No new day gets the number of a file that cannot be parsed."""
    numbers = [ielts.day_number(name) or 0 for name in unreadable]
    study.learner.last_unreadable_day = max([study.learner.last_unreadable_day, *numbers])


def _write(study: Study, texts: dict[str, str]) -> None:
    rows = select(FolderFile).where(FolderFile.learner_id == study.learner.id, FolderFile.name.in_(texts))
    known = {file.name: file for file in study.db.scalars(rows.options(undefer(FolderFile.text)))}
    for name, text in texts.items():
        path, file = (
            study.folder / name,
            known.get(name) or FolderFile(learner_id=study.learner.id, name=name),
        )
        is_there = name in known and path.exists()
        if not is_there or file.text != text:
            if is_there and file.stamp.endswith(_HAS_EXTRAS):
                _keep_copy(study, path)
            write_atomically(path, text.encode())
            file.stamp, file.text = ielts.stamp(path), text
        file.written = True  # even if unchanged: it may have been written just before a crash, and taken in
        study.db.add(file)


def _keep_copy(study: Study, path: Path) -> None:
    """Named by its content, so that no copy replaces another, and with a suffix that no reader looks for."""
    data = path.read_bytes()
    name = f"{path.name}.{study.today}.{sha256(data).hexdigest()[:8]}.bak"
    write_atomically(study.folder / ielts.REPLACED / name, data)
