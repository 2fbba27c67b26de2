"""Taking in a JSON export. It only adds, and for a word that both sides hold the later date wins."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select

from vocab_owl.core.capture.merging import merge
from vocab_owl.core.formats.archive import Archive, ArchivedAnswer, ArchivedDay, ArchivedWord
from vocab_owl.core.formats.ielts import DayRecord
from vocab_owl.core.scheduling.fsrs import Answer, Memory
from vocab_owl.core.scheduling.ladder import Ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.progress import Mastery, Progress
from vocab_owl.core.scheduling.sm2 import Sm2
from vocab_owl.core.store import copying
from vocab_owl.core.store.tables import Day, FamiliarWord, Review, Word
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import memory, mornings
from vocab_owl.core.trainer.records import NewWord
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder, folder_import, merging

Name = tuple[str, str]  # a word's key and language


@dataclass(frozen=True, slots=True)
class Restored:
    words: int
    days: int
    answers: int
    settings: bool  # they were taken over, because the learner had nothing yet


@dataclass(frozen=True, slots=True)
class Beginning:
    fresh: bool  # the learner had nothing yet
    days_added: int
    last_own_id: int  # a word with a greater id came with the export


def restore(study: Study, archive: Archive) -> Restored:
    """All at once. `sent_exports` takes the same steps in pieces."""
    begun = begin(study, archive)
    words_added = len(add_words(study, archive.words))
    moved = merge_words(study, archive.words, begun.last_own_id)
    answers_added = len(add_answers(study, archive.log, names_by_id(archive)))
    if not begun.fresh and (moved or answers_added):  # two histories have met, perhaps under two schedulers
        memory.replay(study)
    return Restored(words_added, begun.days_added, answers_added, begun.fresh)


def begin(study: Study, archive: Archive) -> Beginning:
    """Takes all but the words and the log."""
    fresh = not days.latest_number(study) and not records.holds_any(study)
    copying.retire_ids(study.db.connection(), study.now)
    _take_settings(study, archive, fresh)
    if not fresh:
        folder.take_in(study)  # while its day numbers still mean what they did
    days_added = _take_days(study, archive.days)
    _take_familiarity(study, archive.passive_familiarity)
    folder.request_write(study)
    return Beginning(fresh, days_added, study.db.scalar(select(func.max(Word.id))) or 0)


def merge_words(study: Study, words: Sequence[ArchivedWord], last_own_id: int) -> list[Word]:
    """Once all the export's words are added. Gives those whose schedule was taken over."""
    folder.take_in(study)  # a folder that outlived its database says less, and must not win a tie later
    entries = [archived.entry for archived in words]
    held, moved = _held(study, [entry.key for entry in entries]), []
    for archived, entry in zip(words, entries, strict=True):
        word = held[entry.key, entry.language]
        if word.entry != entry:
            word.unchecked = word.unchecked if word.complete else archived.meaning_guessed
            records.set_entry(study, word, merge(word.entry, entry).entry)
        came_with_it = word.id > last_own_id and word.moved_on in (None, archived.moved_on)
        if came_with_it or _is_ahead(archived, word):
            _take_schedule(study, word, archived)
            moved.append(word)
    return moved


def names_by_id(archive: Archive) -> dict[str, Name]:
    return {word.vocab_id: ((entry := word.entry).key, entry.language) for word in archive.words}


def _held(study: Study, keys: Sequence[str]) -> dict[Name, Word]:
    return {(word.key, word.language): word for word in records.by_keys(study, set(keys))}


def bring_back(study: Study, archived: ArchivedWord, word_id: int) -> Word | None:
    """Undoes a deletion, under the id that the log knows. None if the word has been added again since."""
    if not (added := add_words(study, [archived])):
        return None
    word = study.db.scalars(records.own_words(study).where(Word.vocab_id.in_(added))).one()
    if study.db.get(Word, word_id) is None:
        word.id = word_id
    _take_schedule(study, word, archived)
    folder.request_write(study)
    return word


def _take_settings(study: Study, archive: Archive, fresh: bool) -> None:
    learner = study.learner
    if fresh:
        for name, value in archive.settings:
            setattr(learner, name, value)
        learner.joined_at, learner.last_push_date = archive.joined_at, archive.last_push_date
        mornings.plan_push(learner, study.now)
    else:
        learner.band = learner.band or archive.settings.band


def _take_days(study: Study, archived: Sequence[ArchivedDay]) -> int:
    folder_import.make_room(study, [DayRecord(day=each.day, date=each.date) for each in archived])
    held = {day.number: day for day in folder_import.own_days(study)}
    added = [Day(learner_id=study.learner.id, number=each.day, on=each.date) for each in archived]
    added = [day for day in added if day.number not in held]
    study.db.add_all(added)
    study.db.flush()
    held |= {day.number: day for day in added}
    for each in archived:
        merging.merge_day(held[each.day], each)
        held[each.day].unwritten = True
    return len(added)


def add_words(study: Study, archived: Sequence[ArchivedWord], *, renumbering: bool = True) -> set[str]:
    """Gives the new records' vocab ids. A word keeps its own; if another has it, it takes `renumbering`."""
    columns = select(Word.key, Word.language, Word.vocab_id).where(Word.learner_id == study.learner.id)
    held = {(key, language): vocab_id for key, language, vocab_id in study.db.execute(columns)}
    taken = set(held.values())
    new = [
        NewWord(
            entry,
            _progress(each),
            each.started_on,
            each.book,
            each.field,
            each.meaning_guessed,
            reviews=each.reviews,
            earlier_answers=tuple(Answer(*answer) for answer in each.earlier_answers),
            short_id=each.short_id,
            added_at=each.added_at,
            vocab_id="" if each.vocab_id in taken else each.vocab_id,
        )
        for each in archived
        if ((entry := each.entry).key, entry.language) not in held
    ]
    # Fresh ids are counted on from the stored ones, so those that are kept go in first.
    kept = records.create(study, [each for each in new if each.vocab_id])
    return {*kept, *records.create(study, [each for each in new if renumbering and not each.vocab_id])}


def _is_ahead(archived: ArchivedWord, word: Word) -> bool:
    still_waits = word.moved_on is None and word.started_on is None
    return merging.is_later(archived.moved_on, word) or (still_waits and archived.started_on is not None)


def _take_schedule(study: Study, word: Word, archived: ArchivedWord) -> None:
    word.reviews, word.started_on, word.moved_on = archived.reviews, archived.started_on, archived.moved_on
    records.set_progress(study, word, _progress(archived))
    word.memory = Memory(**dict(archived.fsrs)) if archived.fsrs else None
    word.due = archived.due


def _progress(word: ArchivedWord) -> Progress:
    return Progress(
        ladder=Ladder(**dict(word.ladder)) if word.ladder else None,
        sm2=Sm2(**dict(word.sm2)) if word.sm2 else None,
        pool=Pool(**dict(word.pool)) if word.pool else None,
        mastery=Mastery(**dict(word.mastery)) if word.mastery else None,
    )


def add_answers(study: Study, log: Sequence[ArchivedAnswer], names: dict[str, Name]) -> list[Review]:
    if not log:
        return []
    words, held = _held(study, [key for key, _ in names.values()]), defaultdict(list)
    meanwhile = Review.at.between(min(each.at for each in log), max(each.at for each in log))
    for review in study.db.scalars(select(Review).where(Review.learner_id == study.learner.id, meanwhile)):
        held[_identity(review)].append(review)
    rows: dict[int, Review] = {}
    added = []
    for answer in log:
        if same := held.get(_identity(answer)):
            rows[answer.number] = same.pop(0)
            continue
        if answer.reverses:
            study.db.flush()  # gives the miss its id
        rows[answer.number] = Review(
            **answer.model_dump(exclude={"number", "date", "vocab_id", "reverses"}),
            learner_id=study.learner.id,
            word_id=words[names[answer.vocab_id]].id if answer.vocab_id else None,
            on=answer.date,
            reverses=rows[answer.reverses].id if answer.reverses else None,
        )
        study.db.add(rows[answer.number])
        added.append(rows[answer.number])
    return added


def _identity(answer: Review | ArchivedAnswer) -> tuple[object, ...]:
    return answer.at, answer.word, answer.mode, answer.kind, answer.item, answer.answer, answer.correct


def _take_familiarity(study: Study, familiarity: dict[str, int]) -> None:
    familiar = study.db.scalars(select(FamiliarWord).where(FamiliarWord.learner_id == study.learner.id))
    held = {each.key: each for each in familiar}
    for key, times in familiarity.items():
        if key in held:
            held[key].times = max(held[key].times, times)
        else:
            study.db.add(FamiliarWord(learner_id=study.learner.id, key=key, times=times))
