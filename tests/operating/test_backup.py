import errno
import os
import sqlite3
import stat
import time
from contextlib import closing
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from sqlalchemy import select

from tests.support.bot_api import BotApi
from tests.support.bot_process import BotProcess
from tests.support.cli import vocab_owl
from tests.support.owl import Owl
from vocab_owl.bot.operating import backup, restore
from vocab_owl.bot.operating.backup import prune_automatic
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.store import queues
from vocab_owl.core.store.tables import Base

BACKUP = Path("backup.zip")


def state(owl):
    """Every record and file that a learner would miss."""
    with owl.app.database.snapshot() as db:
        tables = [Base.metadata.tables[name] for name in ("words", "days", "reviews")]
        rows = [db.execute(select(table).order_by(table.c.id)).all() for table in tables]
    root = owl.settings.owl_data_dir
    paths = [*root.glob("learners/**/*"), *root.glob("images/**/*")]
    return rows, {path.relative_to(root): path.read_bytes() for path in paths if path.is_file()}


def study_a_day(learner):
    learner.send("/today")
    learner.send("/quiz")
    learner.finish(miss=[learner.question.entry.word])
    write_atomically(learner.owl.settings.images / learner.id / f"{learner.owl.now:%d}.jpg", b"photo")


@pytest.fixture
def backed_up(owl, learner):
    """The state in the backup. The learner has studied another day since."""
    study_a_day(learner)
    backup.write(owl.app, BACKUP)
    then = state(owl)
    owl.wait(days=1)
    study_a_day(learner)
    return then


def test_records_images_and_folders_go_back_and_the_safety_copy_undoes_it(owl, learner, backed_up):
    owl.learner("1002").send("/today")
    later = state(owl)
    restored = restore.restore(owl.app, BACKUP)
    assert state(owl) == backed_up
    assert restore.restore(owl.app, restored.safety_copy).safety_copy != restored.safety_copy
    assert state(owl) == later


def test_the_newer_files_are_not_taken_in_again(owl, learner, backed_up):
    restore.restore(owl.app, BACKUP)
    assert "Day 2" in learner.send("/today")
    assert len(learner.words()) == 30


def test_an_outside_edit_is_in_the_safety_copy_and_other_files_stay(owl, learner, backed_up):
    day = learner.folder / "vocab/days/day01.md"
    day.write_bytes(day.read_bytes() + b"my note\n")
    others = [learner.folder / "profile.md", learner.folder / "vocab/days/day09.md"]
    for path in others:
        path.write_text("---\n[unfinished\n---\n")
    with ZipFile(restore.restore(owl.app, BACKUP).safety_copy) as safety:
        assert b"my note" in safety.read("ielts/1001/vocab/days/day01.md")
    assert b"my note" not in day.read_bytes()
    assert all(path.exists() for path in others)


def test_a_backup_moves_to_another_installation_and_back(owl, learner, backed_up, tmp_path):
    elsewhere = Owl(tmp_path / "elsewhere")  # always SQLite
    elsewhere.now = owl.now
    restore.restore(elsewhere.app, BACKUP)
    assert state(elsewhere) == backed_up
    for learner_id in ("1001", "1002", "1003"):
        study_a_day(elsewhere.learner(learner_id))
    backup.write(elsewhere.app, BACKUP)
    restore.restore(owl.app, BACKUP)
    assert state(owl) == state(elsewhere)
    elsewhere.close()
    owl.wait(days=1)
    study_a_day(learner)  # new rows get ids past the restored ones
    assert len(learner.words()) == 45


def test_old_messages_are_not_replayed_and_waiting_ones_are_not_lost(owl, learner):
    def queue(name):
        with owl.app.database.transaction() as db:
            incoming = queues.receive(db, name, learner.id, name, owl.now)
            return incoming, queues.post(db, learner.id, name, None, False, owl.now)

    incoming, outgoing = queue("old")
    backup.write(owl.app, BACKUP)
    with owl.app.database.transaction() as db:
        queues.mark_handled(db, [incoming])
        queues.mark_sent(db, outgoing)
    queue("new")
    restore.restore(owl.app, BACKUP)
    with owl.app.database.transaction() as db:
        assert [row.payload for row in (*queues.unhandled(db), *queues.unsent(db))] == ["new", "new"]


def test_this_mornings_push_is_not_sent_again(owl, learner, backed_up):
    assert learner.id in owl.tick()
    restore.restore(owl.app, BACKUP)
    assert not owl.tick()
    owl.wait(days=1)
    assert learner.id in owl.tick()


def test_a_button_from_after_the_backup_confirms_nothing_new(owl, learner):
    learner.send("/today")
    backup.write(owl.app, BACKUP)
    old_question = learner.send("/forget")
    restore.restore(owl.app, BACKUP)
    learner.send("/forget")
    assert learner.press("全部删除", old_question).notice
    assert len(learner.words()) == 15


def test_a_disk_that_fills_during_a_restore_leaves_everything_as_it_was(owl, backed_up, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = state(owl)
    monkeypatch.setattr(restore, "write_atomically", full)
    assert vocab_owl("restore", BACKUP).err == "vocab-owl: No space left on device\n"
    assert state(owl) == before


def with_member(name):
    def spoil():
        with ZipFile(BACKUP, "a") as archive:
            archive.writestr(name.format(here=Path.cwd()), "x")

    return spoil


def with_sql(statement):
    def spoil():
        with ZipFile(BACKUP) as archive:
            archive.extract("owl.db")
        with closing(sqlite3.connect("owl.db")) as db:
            db.executescript(statement)
        with ZipFile(BACKUP, "w") as archive:
            archive.write("owl.db")

    return spoil


def only(name, data):
    def spoil():
        with ZipFile(BACKUP, "w") as archive:
            archive.writestr(name, data)

    return spoil


SPOILED = {
    "cut short": (lambda: BACKUP.write_bytes(BACKUP.read_bytes()[:-200]), "damaged"),
    "a changed image": (
        lambda: BACKUP.write_bytes(BACKUP.read_bytes().replace(b"photo", b"phot0")),
        "damaged",
    ),
    "another zip": (only("notes.txt", "x"), "not a Vocab Owl backup"),
    "an empty database": (only("owl.db", ""), "not a Vocab Owl backup"),
    "not a database": (only("owl.db", "x" * 5000), "damaged"),
    "a missing table": (with_sql("DROP TABLE reviews"), "damaged"),
    "words without a learner": (with_sql("DELETE FROM learners"), "damaged"),
    "climbing out": (with_member("images/../../escaped"), "outside"),
    "an absolute path": (with_member("{here}/escaped"), "outside"),
    "a learner who is a path": (with_sql("UPDATE learners SET id = '../../escaped'"), "outside"),
    "a file that is a path": (with_sql("UPDATE folder_files SET name = '../' || name"), "outside"),
    "newer": (with_sql("UPDATE alembic_version SET version_num = '9999'"), "newer"),
}


def test_a_spoiled_backup_is_refused_in_one_line_and_changes_nothing(owl, backed_up):
    whole, before = BACKUP.read_bytes(), state(owl)
    for name, (spoil, reason) in SPOILED.items():
        BACKUP.write_bytes(whole)
        spoil()
        result = vocab_owl("restore", BACKUP)
        assert (result.code, result.err.count("\n")) == (1, 1), name
        assert reason in result.err, name
        assert state(owl) == before, name
    assert not list(Path().rglob("escaped"))
    assert not list(owl.settings.owl_data_dir.glob("backups/*"))


def test_a_changed_byte_is_refused_or_makes_no_difference(owl, backed_up):
    whole, rng, expected = BACKUP.read_bytes(), Random(1), state(owl)
    for place in [*rng.sample(range(len(whole)), 5), *range(whole.index(b"PK\x01\x02", -200), len(whole))]:
        BACKUP.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            restore.restore(owl.app, BACKUP)
            expected = backed_up
        except OwlError:
            pass
        assert state(owl) == expected, place


def test_a_backup_is_private_and_overwrites_nothing_but_a_backup(owl):
    assert vocab_owl("backup").code == 0
    [made] = owl.settings.owl_data_dir.glob("backups/*")
    assert stat.S_IMODE(made.stat().st_mode) == 0o600
    assert vocab_owl("backup", made).code == 0
    Path("notes.txt").write_text("mine")
    assert vocab_owl("backup", "notes.txt").code == 1
    assert Path("notes.txt").read_text() == "mine"


def test_both_work_while_the_bot_runs_and_a_quiz_goes_on_from_the_backup(tmp_path, database_url):
    with BotApi() as api, BotProcess(api, tmp_path, OWL_DATABASE_URL=database_url):
        ann = api.user(1001)
        ann.send("/today")
        ann.say("/quiz", "1/10")
        assert vocab_owl("backup", BACKUP).code == 0
        ann.say("不会", "2/10")
        ann.say("不会", "3/10")
        assert vocab_owl("restore", BACKUP).code == 0
        assert ann.say("不会").place == "2/10"
        assert ann.catch_up() == []


def test_automatic_copies_are_pruned_by_number_and_by_age_and_the_operators_are_not(owl):
    def copy(name, days):
        (path := owl.settings.owl_data_dir / name).parent.mkdir(exist_ok=True)
        path.touch()
        os.utime(path, (0, time.time() - days * 86400))
        return path

    recent = [copy(f"backups/before-restore-{days}.zip", days) for days in range(1, 6)]
    own, migrated = copy("backups/vocab-owl-1.zip", 400), copy("owl.db.format-0001.bak", 31)
    prune_automatic(owl.app)
    assert [path.exists() for path in recent] == [True, True, True, False, False]
    assert own.exists() and migrated.exists() == (owl.app.database.file is None)
