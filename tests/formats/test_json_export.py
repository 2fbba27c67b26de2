import json
import shutil
import sys
from datetime import time

import pytest
from sqlalchemy import select

from tests.support.cli import vocab_owl
from tests.support.history import live_a_little
from tests.support.owl import Owl
from vocab_owl.core.formats import archive
from vocab_owl.core.store.tables import Base, Review
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.transfer import restoring

# What an export leaves out on purpose. A new column must be restored, or be named here.
NOT_EXPORTED = {
    "learners": {"conversation", "unanswered_pushes", "folder_due", "last_unreadable_day"}
    | {"pool_unwritten", "mastered_unwritten", "chore", "fitted_on", "chosen", "remind_at"}
    | {"evening_time", "next_evening_at", "listening", "failed_chores", "too_rare", "listening_a_day"},
    "words": {"id", "check_on", "suspended", "presumed_known"},
    "days": {"id", "last_active", "free_days_after", "unwritten"},
    "reviews": {
        "id",
        "word_id",
        "reverses",
        "before",
        "language",
        "tapped",
        "slip",
    },  # the two links have a test of their own
    "familiar_words": set(),
}
TABLES_NOT_EXPORTED = {
    "book_words",
    "drafts",
    "draft_pieces",
    "chore_pieces",
    "photos",
    "folder_files",
    "inbox",
    "outbox",
    "spoken_words",
}
RESTORED = {
    "learners": "id joined_at timezone band words_a_day review_cap push_time paused book uses_fsrs exam_date "
    "passive passive_level passive_type answers_by_tap weights next_push_at last_push_date "
    "topic shares_day vocab_size vocab_spread placed_on",
    "words": "learner_id vocab_id short_id entry unchecked field book added_at progress memory reviews "
    "started_on moved_on due key language complete library captured pooled backlog earlier_answers",
    "days": "learner_id number on words_pushed test_total test_correct wrong mastered_today difficult_added "
    "review_due reviews_done seconds notes",
    "reviews": "learner_id word item mode kind answer correct hinted vouched at on day",
    "familiar_words": "learner_id key times",
}


@pytest.fixture
def elsewhere(tmp_path, learner):
    """The same person on another install."""
    owl = Owl(tmp_path / "elsewhere")
    yield owl.learner(learner.id)
    owl.close()


def exported(learner):
    return json.loads(learner.send("/export json").replies[0].attachment.data)


def restore(learner, data):
    with learner.study() as study:
        return restoring.restore(study, archive.parse(data, "export.json"))


def rows(learner):
    with learner.study() as study:
        return {
            name: study.db.execute(
                select(*table.c[tuple(columns.split())]).order_by(*table.primary_key)
            ).all()
            for name, columns in RESTORED.items()
            if (table := Base.metadata.tables[name]) is not None
        }


def files(learner):
    return {path.name: path.read_text(encoding="utf-8") for path in learner.folder.rglob("*.*")}


def test_every_column_is_either_restored_or_left_out_on_purpose():
    assert set(Base.metadata.tables) == {*RESTORED, *TABLES_NOT_EXPORTED}
    for name, columns in RESTORED.items():
        assert set(Base.metadata.tables[name].c.keys()) == {*columns.split(), *NOT_EXPORTED[name]}


@pytest.mark.parametrize("fsrs", [False, True])
def test_an_empty_install_gets_back_every_row_the_folder_and_the_push(owl, learner, elsewhere, fsrs):
    live_a_little(learner, fsrs)
    owl.tick()
    data = exported(learner)
    elsewhere.owl.now = owl.now
    restore(elsewhere, data)
    assert rows(elsewhere) == rows(learner)
    assert exported(elsewhere) == data
    assert files(elsewhere) == files(learner)
    assert not elsewhere.owl.tick()
    for each in (owl, elsewhere.owl):
        each.wait(days=1)
    assert elsewhere.owl.tick()[learner.id].text == owl.tick()[learner.id].text


def test_a_folder_that_outlived_the_database_takes_nothing_from_the_words(learner, elsewhere):
    live_a_little(learner, fsrs=True)
    data = exported(learner)
    shutil.copytree(learner.folder, elsewhere.folder)
    restore(elsewhere, data)
    assert exported(elsewhere)["words"][: len(data["words"])] == data["words"]


def test_a_word_is_its_entry_with_its_id_library_and_due_date(learner):
    live_a_little(learner)
    data, held = exported(learner), learner.words()
    listed = {word["word"]: word for word in data["words"]}
    assert data["version"] == 1 and listed.keys() == held.keys()
    for name, word in held.items():
        due = word.due and word.due.isoformat()
        expected = {**word.entry.to_json(), "vocab_id": word.vocab_id, "library": word.library, "due": due}
        assert expected.items() <= listed[name].items()
    assert time.fromisoformat(data["settings"]["push_time"]) == time(7, 30)
    assert data["passive_familiarity"] == {"river": 2}


def test_an_install_in_use_keeps_its_own_and_a_second_import_changes_nothing(learner, elsewhere):
    live_a_little(learner, fsrs=True)
    data = exported(learner)
    elsewhere.send("/add quokka 短尾矮袋鼠")  # takes a vocab id that the export has too
    elsewhere.send("/add gift 天赋")
    elsewhere.owl.wait(days=10)
    elsewhere.send("/quiz")
    elsewhere.finish()
    own = exported(elsewhere)
    restore(elsewhere, data)
    merged, words = exported(elsewhere), elsewhere.words()
    assert words.keys() == {*learner.words(), "quokka"}
    assert merged["words"][0] == own["words"][0]
    assert words["gift"].entry.meaning == "天赋；礼物"
    assert all(word.due == word.progress.due for word in words.values())
    assert [day["date"] for day in merged["days"]] == [day["date"] for day in data["days"] + own["days"]]
    assert len(merged["log"]) == len(own["log"]) + len(data["log"])
    assert merged["settings"] == own["settings"] | {"band": 7}
    assert restore(elsewhere, data) == restoring.Restored(0, 0, 0, settings=False)
    assert exported(elsewhere) == merged


def test_answers_find_their_word_and_their_miss_under_new_ids(learner, elsewhere):
    live_a_little(learner)
    elsewhere.send("/add quokka 短尾矮袋鼠")
    elsewhere.send("/quiz")
    elsewhere.finish()
    restore(elsewhere, exported(learner))
    keys = {word.id: word.key for word in elsewhere.words().values()}
    with elsewhere.study() as study:
        log = {review.id: review for review in study.db.scalars(select(Review))}
    assert all(
        keys.get(review.word_id) == review.word for review in log.values() if review.word in keys.values()
    )
    (reversal,) = (review for review in log.values() if review.reverses)
    assert (log[reversal.reverses].word, log[reversal.reverses].correct) == (reversal.word, False)


def test_for_a_word_that_both_hold_the_later_answer_wins(owl, learner, elsewhere):
    learner.send("/today")
    older = exported(learner)
    owl.wait(days=1)
    learner.review_all()
    newer = exported(learner)
    restore(learner, older)
    assert exported(learner) == newer
    restore(elsewhere, older)
    restore(elsewhere, newer)
    assert exported(elsewhere) == newer


def test_a_day_does_not_gain_a_word_that_differs_in_case_alone(learner):
    learner.send("/today")
    data, before = exported(learner), learner.day_file(1)
    data["days"][0]["words_pushed"] = [word.upper() for word in data["days"][0]["words_pushed"]]
    restore(learner, data)
    assert learner.day_file(1) == before


def test_a_button_from_before_a_restore_deletes_no_other_word(learner, elsewhere):
    learner.send("/add erode")
    data = exported(learner)
    card = learner.send("/add foster")
    restore(elsewhere, data)
    elsewhere.send("/add derive")
    assert elsewhere.press("删除", card).notice
    assert set(elsewhere.words()) == {"erode", "derive"}


def test_the_command_prints_json_that_it_imports_for_another_learner(learner, tmp_path):
    live_a_little(learner)
    printed = vocab_owl("export", "--learner", learner.id).out
    (tmp_path / "backup.json").write_text(printed, encoding="utf-16")  # as PowerShell's > saves it
    result = vocab_owl("import", "backup.json")
    assert f"{len(learner.words())} words, 3 days" in result.out
    assert vocab_owl("export", "--format", "json").out == printed


@pytest.mark.parametrize(
    ("arguments", "written", "start"),
    [
        (["--output", "a.xlsx"], "a.xlsx", b"PK"),
        (["--output", "a.txt"], "a.txt", b"{"),
        (["--format", "csv"], "vocab-owl-*.csv", b"\xef\xbb\xbfword,"),
        (["--format", "apkg", "--output", "."], "vocab-owl-*.apkg", b"PK"),
        (["--format", "libraries", "--output", "out"], "out/new_words.json", b"["),
    ],
)
def test_the_command_writes_to_a_file_or_into_a_folder(tmp_path, arguments, written, start):
    assert vocab_owl("export", *arguments).code == 0
    (path,) = tmp_path.glob(written)
    assert path.read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(version=2), "Upgrade"),
        (lambda data: data.pop("version"), "no version"),
        (lambda data: data.pop("days"), "days: Field required"),
        (lambda data: data["words"][1].update(due="soon"), "words[1].due"),
        (lambda data: data["words"][1].update(library="known"), "library and mastery disagree"),
        (lambda data: data["words"][1]["ladder"].update(passed=9), "words[1].ladder.passed"),
        (lambda data: data["words"].append(data["words"][0]), "listed twice"),
        (lambda data: data["settings"].update(timezone="Mars"), "settings.timezone"),
        (lambda data: data["log"][0].update(reverses=5), "no earlier answer"),
        (lambda data: data["words"][1].update(word="x" * 201), "words[1].word: past the limit of 200"),
        (lambda data: data["days"][0].update(test_total=1_000_000), "days[0].test_total: past the limit"),
        (lambda data: data["words"].clear(), "missing"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_in_one_line(learner, tmp_path, damage, cause):
    learner.send("/today")
    learner.send("/quiz 释义")
    learner.answer()
    data = exported(learner)
    damage(data)
    (tmp_path / "backup.json").write_text(json.dumps(data))
    result = vocab_owl("import", "backup.json")
    assert result.code == 1 and cause in result.err and result.err.count("\n") == 1
    assert not learner.owl.learner("local").words()


def send_export(learner, data):
    learner.upload(("export.json", json.dumps(data).encode()))
    return learner.press("确认恢复")


@pytest.mark.parametrize("in_use", [False, True])
def test_an_export_restored_in_pieces_gives_what_it_does_at_once(owl, learner, tmp_path, monkeypatch, in_use):
    live_a_little(learner, fsrs=True)
    data, results = exported(learner), []
    monkeypatch.setattr(chores, "PIECE", 3)
    for number, take in enumerate((restore, send_export)):
        other = Owl(tmp_path / str(number))
        other.now, twin = owl.now, other.learner(learner.id)
        if in_use:
            twin.send("/add gift 天赋")
        take(twin, data)
        take(twin, data)
        results.append(exported(twin))
        other.close()
    assert results[0] == results[1] and len(results[1]["log"]) == len(data["log"])


def test_a_restore_that_is_cut_short_is_finished_at_the_next_start(owl, learner, elsewhere, monkeypatch):
    live_a_little(learner)
    data, elsewhere.owl.now = exported(learner), owl.now
    monkeypatch.setattr(chores, "PIECE", 3)
    with monkeypatch.context() as killed:
        killed.setattr(elsewhere.owl.app, "finish_chore", lambda _learner_id: sys.exit())
        with pytest.raises(SystemExit):
            send_export(elsewhere, data)
    elsewhere.owl.restart()
    assert exported(elsewhere) == data
