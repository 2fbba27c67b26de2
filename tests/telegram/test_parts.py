import asyncio
import logging
import os
import time
from datetime import timedelta

import pytest
from sqlalchemy import select

from vocab_owl.bot import logs
from vocab_owl.bot.telegram import pacing
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.errors import OwlError
from vocab_owl.core.store import pruning, queues
from vocab_owl.core.store.tables import Incoming, Outgoing


def test_finished_rows_are_pruned_after_two_days_and_unfinished_ones_after_two_weeks(owl):
    with owl.app.database.transaction() as db:
        for days in (1, 3, 15):
            for finished in (True, False):
                name, then = f"{days} {'finished' if finished else 'waiting'}", owl.now - timedelta(days)
                incoming = queues.receive(db, name, "1", "{}", then)
                outgoing = queues.post(db, "1", name, None, False, then)
                if finished:
                    queues.mark_handled(db, [incoming])
                    queues.set_aside(db, outgoing)
        pruning.prune(db, owl.now)
        for column in (Incoming.key, Outgoing.payload):
            assert set(db.scalars(select(column))) == {"1 finished", "1 waiting", "3 waiting"}


def test_chats_get_the_scarce_slots_in_the_order_they_asked(monkeypatch):
    monkeypatch.setattr(pacing, "WINDOW_SECONDS", 0.02)
    pacer, served = pacing.Pacer(2), []

    async def chat(name):
        for _ in range(3):
            await pacer.before_send(name)
            served.append(name)

    async def all_chats():
        await asyncio.gather(*map(chat, "abcdef"))

    asyncio.run(all_chats())
    assert "".join(served) == "abcdef" * 3


@pytest.mark.parametrize(("job", "argument"), [(os._exit, 1), (time.sleep, 600)], ids=["crash", "hang"])
def test_a_job_that_always_kills_its_worker_is_refused_and_the_next_one_runs(job, argument):
    worker = ProcessWorker(idle_seconds=0, job_seconds=0.5)
    with pytest.raises(OwlError):
        worker(job, argument)
    assert worker(abs, -1) == 1


def test_the_log_hides_the_token_and_gives_a_warning_once(monkeypatch, capsys):
    monkeypatch.setattr(logging.root, "handlers", [])
    logs.configure("123:very_secret", logging.INFO)
    for _ in range(3):
        logging.getLogger("httpx").warning("POST %s", "/bot123%3Avery_secret/getMe")
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("POST /bot123%3A<token>/getMe")
