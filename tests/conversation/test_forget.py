import shutil
import sys

import pytest
from sqlalchemy import select

from tests.support.cli import vocab_owl
from tests.support.history import live_a_little
from vocab_owl.bot.conversation.events import Press
from vocab_owl.core.store import queues
from vocab_owl.core.store.tables import Base, Incoming
from vocab_owl.core.trainer.transfer import erasure

YES = "全部删除"


def forget(learner):
    learner.send("/forget")
    return learner.press(YES)


def rows_of(learner):
    """By table, for those that have any."""
    found = {}
    with learner.owl.app.database.transaction() as db:
        for name, table in Base.metadata.tables.items():
            owner = table.c.id if name == "learners" else table.c.get("learner_id")
            if owner is not None and (rows := db.execute(select(table).where(owner == learner.id)).all()):
                found[name] = rows
    return found


def paths_of(learner):
    data = learner.owl.settings.owl_data_dir
    return {path for path in data.rglob("*") if learner.id in path.relative_to(data).parts}


def test_it_asks_first_offers_the_export_and_no_changes_nothing(learner):
    learner.send("/today")
    question = learner.send("/forget")
    assert learner.press("先导出").replies[0].attachment.name.endswith(".json")
    learner.press("算了", question)
    assert learner.press(YES, question).notice
    assert len(learner.words()) == 15


def test_every_row_and_file_of_that_learner_goes_and_no_push_follows(owl, learner):
    other = owl.learner("1002")
    other.send("/today")
    live_a_little(learner)
    learner.send("/capture erode 侵蚀")
    for folder in (owl.settings.images / learner.id, owl.settings.sent_files(learner.id)):
        folder.mkdir(parents=True)
        (folder / "kept").write_bytes(b"x")
    others = rows_of(other), paths_of(other)
    question = learner.send("/forget")
    learner.press("先导出")
    assert "删干净了" in learner.press(YES, question)
    assert learner.press(YES, question).notice
    owl.restart()
    owl.app.write_due_folders()
    assert (rows_of(other), paths_of(other)) == others
    owl.wait(days=1)
    assert set(owl.tick()) == {other.id}
    assert not rows_of(learner) and not paths_of(learner)


def test_waiting_messages_go_but_the_reply_and_the_done_mark_are_made(owl, learner):
    button = learner.send("/forget").button(YES)
    with owl.app.database.transaction() as db:
        press = queues.receive(db, "1", learner.id, "the press", owl.now)
        queues.receive(db, "2", learner.id, "a later text", owl.now)
        queues.receive(db, "3", "1002", "someone else's", owl.now)
        queues.post(db, learner.id, "an unsent push", None, True, owl.now)

    def deliver(chat):
        assert queues.mark_handled(chat.study.db, [press])
        queues.post(chat.study.db, chat.study.learner.id, "the reply", None, False, owl.now)

    owl.dialogue.attempt(learner.id, Press(button.data), [], deliver)
    with owl.app.database.transaction() as db:
        assert [row.payload for row in queues.unsent(db)] == ["the reply"]
        assert [row.payload for row in queues.unhandled(db)] == ["someone else's"]
        assert list(db.scalars(select(Incoming.key).order_by(Incoming.id))) == ["1", "2", "3"]


def test_a_shared_folder_loses_only_what_the_bot_wrote(owl, learner, tmp_path):
    folder = tmp_path / ".ielts"
    theirs = {
        "profile.md": "---\ngoal_band: 7\n---\n",
        "coach_notes.md": "notes",
        "writing/essay.md": "essay",
        "vocab/days/day01.md": "---\ndate: 2027-02-20\nwords_pushed: [erode]\n---\n",
        "vocab/days/day02.md": "unreadable",
    }
    for name, text in theirs.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    owl.restart(owl_ielts_dir=folder, owl_owner=learner.id)
    learner.send("/today")
    with (folder / "vocab/days/day03.md").open("a") as written:
        written.write("\nA note of my own.\n")
    learner.send("/today")
    assert "不是我写的" in forget(learner)
    assert {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.*")} == theirs


def test_a_crash_leaves_no_files_that_could_be_adopted_and_the_press_can_be_replayed(owl, learner):
    learner.send("/today")
    question = learner.send("/forget")

    def crash(_chat):
        raise SystemExit

    with pytest.raises(SystemExit):
        owl.dialogue.attempt(learner.id, Press(question.button(YES).data), [], crash)
    assert not paths_of(learner) and "words" in rows_of(learner)
    learner.press(YES, question)
    assert not rows_of(learner)


def test_a_file_that_cannot_be_deleted_keeps_the_records(owl, learner, monkeypatch):
    def refuse(_path):
        raise PermissionError(13, "Permission denied")

    learner.send("/today")
    monkeypatch.setattr(shutil, "rmtree", refuse)
    assert "删不掉" in forget(learner)
    assert len(learner.words()) == 15


def test_a_later_message_starts_afresh_and_old_buttons_stay_dead(owl, learner):
    learner.send("/today")
    old = learner.send("/forget")
    learner.press(YES)
    owl.wait(seconds=1)
    assert "Day 1" in learner.send("/today")
    learner.send("/forget")
    assert learner.press(YES, old).notice
    assert len(learner.words()) == 15


def test_leaving_the_terminal_afterwards_recreates_nothing(owl):
    result = vocab_owl("chat", stdin="/today\n/export csv\n/forget\n2\n")
    assert "删干净了" in result.out
    assert not rows_of(owl.learner("local")) and not paths_of(owl.learner("local"))


def test_a_large_library_goes_in_pieces_and_a_kill_between_them_spares_nothing(owl, learner, monkeypatch):
    monkeypatch.setattr(erasure, "ROWS_PER_PIECE", 4)
    learner.send("/today")
    learner.send("/forget")
    with monkeypatch.context() as killed, pytest.raises(SystemExit):
        killed.setattr(owl.app, "finish_chore", sys.exit)
        learner.press(YES)
    assert len(rows_of(learner)["words"]) == 11
    owl.restart()
    owl.wait(days=1)
    assert not owl.tick()
    assert "还是空的" in learner.send("/words")
