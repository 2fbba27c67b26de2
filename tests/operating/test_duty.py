from contextlib import ExitStack

import pytest
from sqlalchemy import make_url

from tests.support import postgres
from tests.support.bot_api import BotApi
from tests.support.bot_process import BotProcess
from tests.support.cli import vocab_owl
from tests.support.loopback import until


@pytest.fixture
def api():
    with BotApi() as api:
        yield api


@pytest.fixture
def launch(api, tmp_path, database_url):
    """Starts one more `run` on the test's database, with a data folder of its own."""
    url = database_url or f"sqlite:///{tmp_path / 'shared.db'}"
    with ExitStack() as stack:

        def launch(name, logs):
            (tmp_path / name).mkdir()
            bot = BotProcess(api, tmp_path / name, OWL_DATABASE_URL=url)
            stack.callback(bot.kill)
            bot.launch().wait_for_log(logs)
            return bot

        yield launch


def is_healthy(bot, monkeypatch):
    monkeypatch.setenv("OWL_DATA_DIR", str(bot.data_dir))
    return vocab_owl("health").code == 0


@postgres.sqlite_only
def test_a_second_run_on_sqlite_is_refused_until_the_first_is_gone(api, launch, monkeypatch):
    first = launch("first", "Running as")
    second = launch("second", "already serving")
    assert (second.process.wait(60), second.log.count("\n")) == (1, 1)
    assert api.user(1001).say("/start")
    assert is_healthy(first, monkeypatch)
    assert not is_healthy(second, monkeypatch)
    first.kill()
    assert second.start().stop() == 0


@postgres.needed
def test_a_second_run_on_postgres_stands_by_and_takes_over_mid_quiz(api, launch, monkeypatch):
    first = launch("first", "Running as")
    second, third = launch("second", "Standing by"), launch("third", "Standing by")
    ann = api.user(1001)
    ann.send("/today")
    ann.say("/quiz", "1/10")
    until(lambda: is_healthy(second, monkeypatch))
    assert api.calls["setMyCommands"] == 1
    assert third.stop() == 0
    first.kill()
    assert ann.say("不会", "2/10")
    assert "Taking over" in second.log


@postgres.needed
def test_a_process_that_loses_its_lock_stops_serving_until_it_has_it_again(api, launch, database_url):
    import psycopg

    bot = launch("only", "Running as")
    here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    with psycopg.connect(database_url, autocommit=True) as rival:
        pid, key = rival.execute(
            f"SELECT pid, objid FROM pg_locks WHERE locktype = 'advisory' AND {here}"
        ).fetchone()
        rival.execute(f"SELECT pg_terminate_backend({pid}), pg_advisory_lock({key})")
        bot.wait_for_log("Standing by")
        api.user(1001).send("/start")
        assert not api.user(1001).messages
    assert api.user(1001).read()
    assert bot.log.count("Running as") == 2


@postgres.needed
def test_the_bot_outlives_a_server_that_goes_away(api, launch, database_url):
    bot, name = launch("only", "Running as"), make_url(database_url).database
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    api.user(1001).send("/start")
    bot.wait_for_log("Waiting for it")
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert "雅思" in api.user(1001).read()
    assert bot.stop() == 0
