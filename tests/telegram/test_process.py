import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random

import pytest

from tests.support.drills import Student, kill_drill
from tests.support.loopback import until
from vocab_owl.bot.telegram.gate import SLOW_DOWN

PHOTO = Path(__file__).parents[1] / "capture/pages/list.png"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and prlimit")


def test_kills_lose_no_update_and_apply_none_twice(own_bot):
    students = kill_drill(own_bot.start(), 4, Random(1), learners=2)
    assert all(student.answers and student.words for student in students)


def test_a_bad_token_gets_one_line_that_does_not_show_it(own_bot):
    assert own_bot.launch(TELEGRAM_BOT_TOKEN="123456:not_the_secret").process.wait(90) == 1
    (line,) = own_bot.log.splitlines()
    assert "TELEGRAM_BOT_TOKEN" in line
    assert "not_the_secret" not in line


def test_it_waits_for_telegram_at_start_up_and_ends_when_the_token_is_revoked(own_bot):
    api, ann = own_bot.api, own_bot.api.user(1)
    api.down = True
    ann.send("/start")
    own_bot.launch().wait_for_log("Cannot reach Telegram")
    until((own_bot.data_dir / "heartbeat").exists)
    assert own_bot.stop() == 0

    own_bot.launch().wait_for_log("Cannot reach Telegram")
    api.down = False
    assert "雅思目标" in ann.read()
    secret, api.token = api.token.partition(":")[2], "123456:another"
    ann.send("/help")
    assert own_bot.process.wait(90) == 1
    assert own_bot.log.splitlines()[-1].startswith("TELEGRAM_BOT_TOKEN")
    assert secret not in own_bot.log


@linux_only
def test_a_photo_outlives_a_sigterm_and_a_crash_of_its_worker(own_bot):
    ann = own_bot.start().api.user(1)
    ann.send_photo(PHOTO.read_bytes())
    (worker,) = until(own_bot.workers)
    os.kill(worker, signal.SIGSTOP)
    assert own_bot.stop() == 0
    assert "Traceback" not in own_bot.log
    until(lambda: not Path(f"/proc/{worker}/exe").exists(), "the worker to end")

    own_bot.start()
    os.kill(until(own_bot.workers)[0], signal.SIGKILL)
    (preview,) = [message for message in ann.catch_up() if "收到" not in message]
    assert "harbour" in preview


@linux_only
def test_a_full_disk_is_waited_out_and_loses_nothing(own_bot):
    own_bot.start()
    student = Student(own_bot.api.user(1))
    student.enrol()
    length = student.begin_quiz()
    with own_bot.full_disk():
        for _ in range(length):
            student.answer()
        own_bot.wait_for_log("is the disk full")
        assert len(own_bot.api.pending) >= length
    for _ in range(length):
        student.read_verdict()
    student.check_effects(own_bot)

    assert own_bot.stop() == 0
    own_bot.prelude = "from resource import *; setrlimit(RLIMIT_FSIZE, (4096, 4096))"
    assert own_bot.launch().process.wait(90) == 1
    (line,) = own_bot.log.splitlines()
    assert "disk" in line
    student.check_effects(own_bot)


def test_sigterm_ends_it_even_while_a_thread_waits_for_the_database(own_bot):
    own_bot.prelude = "from vocab_owl.bot.telegram import service; service.MAX_STOP_SECONDS = 1"
    api = own_bot.start().api
    fault = api.fail("sendMessage", 500, times=inf)
    api.user(1).send("/start")
    until(lambda: fault.hits)
    with closing(sqlite3.connect(own_bot.data_dir / "owl.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        fault.times = 0
        api.user(1).read()
        assert own_bot.stop() == 0


def test_a_flood_is_told_to_slow_down_and_another_learner_goes_ahead_of_it(own_bot):
    api = own_bot.api
    api.rate, api.chat_rate = 30, 5
    texter, snapper, bob = api.user(1), api.user(2), api.user(3)
    for _ in range(60):
        texter.send("/help")
    for _ in range(30):
        snapper.send(photo=[{"file_id": "photo", "file_size": 2**30}])
    bob.send("/start")
    own_bot.start(OWL_SEND_RATE=30)
    assert "雅思目标" in bob.read()
    assert len(texter.messages) < 30
    for flooder in (texter, snapper):
        flooder.read(SLOW_DOWN)
    assert own_bot.stop() == 0
    assert [sum(SLOW_DOWN in each for each in user.messages) for user in (texter, snapper, bob)] == [1, 1, 0]


def test_the_bot_works_when_the_dictionary_download_fails(own_bot):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        own_bot.prelude = f"import vocab_owl.core.lexicon.ecdict_install as e; e.ECDICT_URL = '{address}'"
        own_bot.start(OWL_DOWNLOADS="on", HTTPS_PROXY=address)  # no HTTPS request can leave this machine
        own_bot.wait_for_log("Could not download ECDICT")
    assert "Day 1" in own_bot.api.user(1).say("/today")
