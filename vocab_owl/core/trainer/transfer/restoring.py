"""Taking in a JSON export, as a chore. It only adds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, func, select, update

from vocab_owl.core.formats import ielts
from vocab_owl.core.formats.archive import Archive, ArchivedAnswer, ArchivedDay
from vocab_owl.core.listening.scores import ListScores
from vocab_owl.core.store import copying
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.store.tables import SETTINGS, Day, FamiliarWord, Review, Word
from vocab_owl.core.trainer import bulk, chores, days, records
from vocab_owl.core.trainer.planning import memory, mornings
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.transfer import folder, folder_import, merging, restoring_words
from vocab_owl.core.trainer.transfer.archiving import DAY_COLUMNS
from vocab_owl.core.trainer.transfer.restore_plan import KeyAndLanguage, RestorePiece, RestorePlan, Totals

_CHORE = "restore export"
_SCHEDULER_SETTINGS = {"uses_fsrs", "weights", "exam_date"}
_IDENTITY = ("at", "word", "mode", "kind", "item", "answer", "correct")  # alike in these, it is one answer
# For exports from before 0.2.0, which say neither of these things.
_TAPPED_KINDS, _ENGLISH_KINDS = ("pick_meaning", "pick_word", "collocation"), ("synonyms", "collocation")


@dataclass(frozen=True, slots=True)
class _Before:
    """How things stood when the restore began. It is stored with the chore."""

    last_own_id: int  # a word with a greater id came with the export
    answers: int = 0
    scheduler_differs: bool = False


def begin(study: Study, plan: RestorePlan) -> bool:
    """Once this commits, all gets restored, even if the process is killed.

    True if the learner keeps a setting that they chose here, where the export has another.
    """
    is_fresh = not days.latest_number(study) and not records.holds_any(study)
    copying.retire_ids(study.db.connection(), study.now)
    taken, kept = _take_settings(study, plan.profile)
    _take_profile(study, plan.profile)
    if is_fresh:
        study.learner.joined_at, study.learner.fitted_on = plan.profile.joined_at, plan.profile.fitted_on
    else:
        folder.take_in(study)  # while its day numbers still mean what they did
        folder_import.make_room(study, plan.day_dates)
    before = _Before(
        study.db.scalar(select(func.max(Word.id))) or 0,
        _count(study, Review),
        not _SCHEDULER_SETTINGS.isdisjoint(kept if is_fresh else taken),
    )
    meets_another = not is_fresh or before.scheduler_differs or ielts.present_files(study.folder)
    pieces = (*plan.additions, *(plan.merges if meets_another else ()))
    folder.request_write(study)
    chores.begin(study, _CHORE, adapter(_Before).dump_json(before).decode(), pieces)
    return bool(kept)


def totals(study: Study) -> Totals:
    return Totals(_count(study, Word), _count(study, Day), _count(study, Review))


@chores.for_each_piece(_CHORE)
def _restore_piece(study: Study, subject: str, data: bytes) -> None:
    before, piece = adapter(_Before).validate_json(subject), RestorePiece.from_bytes(data)
    if piece.days:
        _add_days(study, piece.days)
    if piece.to_add:
        restoring_words.add(study, piece.to_add)
    if piece.to_merge:
        folder.take_in(study)  # a folder that outlived its database says less, and must not win a tie later
        restoring_words.merge(study, piece.to_merge, before.last_own_id)
    if piece.log:
        _add_answers(study, piece.log, piece.names)
    if piece.is_last and _histories_met(study, before):
        memory.replay(study)


def _histories_met(study: Study, before: _Before) -> bool:
    """Whether memories and due dates need working out again, from both logs and under one scheduler."""
    own = select(func.count()).where(Word.learner_id == study.learner.id, Word.id <= before.last_own_id)
    own_words = study.db.scalar(own)
    gained = own_words != _count(study, Word) or before.answers != _count(study, Review)
    return before.scheduler_differs or bool(own_words and gained)


def _count(study: Study, table: type[Word | Day | Review]) -> int:
    return study.db.execute(select(func.count()).where(table.learner_id == study.learner.id)).scalar_one()


def _take_settings(study: Study, archive: Archive) -> tuple[set[str], set[str]]:
    """Gives the settings that differed: those taken over, and those kept because they were chosen here."""
    learner, chosen = study.learner, study.learner.chosen
    offered = archive.settings.model_fields_set.intersection(SETTINGS)
    differing = {name for name in offered if getattr(archive.settings, name) != getattr(learner, name)}
    taken = differing.difference(chosen)
    for name in taken:
        setattr(learner, name, getattr(archive.settings, name))
    learner.chosen = chosen  # a restored setting is no choice
    return taken, differing - taken


def _take_profile(study: Study, archive: Archive) -> None:
    learner = study.learner
    learner.last_push_date = max(filter(None, (learner.last_push_date, archive.last_push_date)), default=None)
    mornings.plan_push(learner, study.now)
    learner.too_rare = tuple(dict.fromkeys((*learner.too_rare, *archive.too_rare)))
    scores = adapter(ListScores).validate_json(learner.listening)
    scores.by_name = archive.listening.by_name | scores.by_name
    learner.listening = adapter(ListScores).dump_json(scores, exclude_defaults=True).decode()
    familiar = study.db.scalars(select(FamiliarWord).where(FamiliarWord.learner_id == learner.id))
    held = {each.key: each for each in familiar}
    for key, times in archive.passive_familiarity.items():
        if key in held:
            held[key].times = max(held[key].times, times)
        else:
            study.db.add(FamiliarWord(learner_id=learner.id, key=key, times=times))


def _add_days(study: Study, archived: Sequence[ArchivedDay]) -> None:
    numbered = Day.number.in_([each.day for each in archived])
    held = {
        day.number: day
        for day in study.db.scalars(select(Day).where(Day.learner_id == study.learner.id, numbered))
    }
    rows = []
    for each in archived:
        if day := held.get(each.day):
            merging.merge_day(day, each)
            day.unwritten |= study.db.is_modified(day)
        else:
            columns = {column.key: getattr(each, name) for name, column in DAY_COLUMNS.items()}
            rows.append({"learner_id": study.learner.id, **columns})
    bulk.insert_rows(study.db.connection(), Day, rows)


def _add_answers(study: Study, log: Sequence[ArchivedAnswer], names: dict[str, KeyAndLanguage]) -> None:
    connection, learner_id = study.db.connection(), study.learner.id
    word_ids = restoring_words.ids_by_name(study, names.values())
    ids = _logged_already(study, log)
    new = [answer for answer in log if answer["number"] not in ids]
    rows = []
    for answer in new:
        name, kind = names.get(answer["vocab_id"] or ""), answer["kind"]
        language = name[1] if name else "en" if kind in _ENGLISH_KINDS else ""
        defaults = {"hinted": False, "vouched": False, "tapped": kind in _TAPPED_KINDS, "slip": ""}
        row: dict[str, Any] = {"learner_id": learner_id, "language": language, **defaults, **answer}
        row["on"], row["word_id"] = row.pop("date"), word_ids.get(name) if name else None
        del row["number"], row["vocab_id"], row["reverses"]
        rows.append(row)
    last_id = connection.scalar(select(func.max(Review.id))) or 0
    bulk.insert_rows(connection, Review, rows)
    if reversals := [(each["number"], miss) for each in new if (miss := each["reverses"])]:
        # The owner is compared here, or SQLite would walk all their rows in place of the few new ones.
        added = connection.execute(
            select(Review.id, Review.learner_id).where(Review.id > last_id).order_by(Review.id)
        )
        own_ids = [row_id for row_id, owner in added if owner == learner_id]
        ids |= zip((answer["number"] for answer in new), own_ids, strict=True)
        connection.execute(
            update(Review).where(Review.id == bindparam("row")),
            [{"row": ids[number], "reverses": ids[miss]} for number, miss in reversals],
        )


def _logged_already(study: Study, log: Sequence[ArchivedAnswer]) -> dict[int, int]:
    """The row ids of the answers that the learner's log holds, by their numbers in the export."""
    query = select(Review.id, *(getattr(Review, name) for name in _IDENTITY)).where(
        Review.learner_id == study.learner.id, Review.on.in_({answer["date"] for answer in log})
    )
    held = defaultdict(list)
    for row_id, *identity in study.db.connection().execute(query):
        held[tuple(identity)].append(row_id)
    return {
        answer["number"]: same.pop(0)
        for answer in log
        if (same := held.get(tuple(map(answer.get, _IDENTITY))))
    }
