import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from sqlalchemy import func, select

from tests.support.cli import vocab_owl
from vocab_owl.bot.conversation.events import Text
from vocab_owl.core.store.tables import Learner, Word
from vocab_owl.core.trainer import learners
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry, Sense

SAVER = """
import sys
from vocab_owl.bot.app import App
from vocab_owl.bot.settings import Settings
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry, Sense
print(flush=True)
input()
app = App(Settings())
for number in range(10):
    with app.study("local") as study:
        libraries.add(study, Entry(f"{sys.argv[1]}{number}", (Sense("词"),)))
"""


def add(study, word):
    libraries.add(study, Entry(word, (Sense("词"),)))


def test_a_use_case_that_fails_leaves_no_row_and_no_file(owl, learner):
    with pytest.raises(ZeroDivisionError), learner.study() as study:
        add(study, "erode")
        study.learner.folder_due = True
        study.db.flush()
        raise ZeroDivisionError
    with owl.app.database.transaction() as db:
        assert learners.find(db, learner.id) is None
        assert db.scalar(select(func.count(Word.id))) == 0
    assert not learner.folder.exists()


def test_a_snapshot_holds_up_no_writer_and_does_not_see_it(owl, learner):
    with owl.app.database.snapshot() as snapshot:
        assert snapshot.scalar(select(func.count(Learner.id))) == 0
        learner.send("/today")
        assert snapshot.scalar(select(func.count(Word.id))) == 0


def test_threads_that_enrol_and_save_at_once_get_distinct_ids(owl):
    together = Barrier(4, timeout=60)

    def save(name):
        for learner_id in "12345":
            together.wait()
            with owl.app.study(learner_id) as study:
                add(study, name)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save, "abcd"))
    for learner_id in "12345":
        ids = sorted(word.vocab_id for word in owl.learner(learner_id).words().values())
        assert ids == [f"vocab_20270301_{number:03d}" for number in range(1, 5)]


@pytest.mark.usefixtures("database_url")
def test_processes_that_create_the_database_enrol_and_save_at_once_lose_nothing():
    savers = [
        subprocess.Popen([sys.executable, "-c", SAVER, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for name in "abc"
    ]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.write(b"\n")
        saver.stdin.flush()
    for saver in savers:
        saver.communicate()
    assert [saver.returncode for saver in savers] == [0, 0, 0]
    assert len(vocab_owl("list").out.splitlines()) == 30  # the table refuses a repeated vocab id


def test_a_replayed_first_message_enrols_the_learner_at_the_same_moment(owl):
    """Serials count from the enrolment and name slow work, which would otherwise be asked for without end."""
    began = owl.now

    def wait(_note):
        owl.wait(seconds=1)
        assert owl.now - began < timedelta(seconds=10)

    chat = owl.dialogue.converse("1", Text("erode 侵蚀\nfoster 培养"), wait)
    assert owl.now > began == chat.study.learner.joined_at
