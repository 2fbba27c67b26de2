"""What differs from host to host."""

import os
import sqlite3
import time
from unittest.mock import Mock

import httpx
import pytest

from tests.support.cli import vocab_owl
from tests.support.model_server import model_server
from vocab_owl.bot.settings import Settings, drop_unusable_proxies
from vocab_owl.bot.telegram.gate import Gate
from vocab_owl.bot.telegram.updates import Arrival, RemoteFile
from vocab_owl.core.llm import LanguageModel


def test_an_old_sqlite_is_refused_in_one_line_before_anything_is_written(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = vocab_owl("add", "erode")
    assert (result.code, result.err.count("\n")) == (1, 1) and "3.34.1" in result.err and "3.35" in result.err
    assert not list(Settings().owl_data_dir.iterdir())


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("localhost, [::1],127.0.0.1", "localhost,::1,127.0.0.1"),
        ("fd00::/8,::1/128,10.0.0.0/8,[fe80::]/10", "::1,10.0.0.0/8"),
        ("[::1]:8080,.lan:8080,*.example.org,<local>,a:b,,", "::1,.lan:8080,*.example.org"),
        ("*", "*"),
    ],
)
def test_no_entry_of_no_proxy_stops_a_client_from_starting(monkeypatch, written, kept):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, written)
    drop_unusable_proxies()
    assert os.environ["NO_PROXY"] == os.environ["no_proxy"] == kept
    httpx.Client().close()


def test_a_server_that_wants_thinking_turned_off_gets_that():
    reason = "parameter.enable_thinking must be set to false for non-streaming calls"
    with model_server("好", script=[(400, {"error": {"message": reason}})]) as server:
        answer = LanguageModel(server.url, "qwen3").complete([{"role": "user", "content": "你好"}], timeout=5)
    assert answer == "好" and [each.json.get("enable_thinking") for each in server.requests] == [None, False]


@pytest.mark.parametrize(("seconds_apart", "admitted"), [(60, 30), (-60, 30), (0, 20)])
def test_files_that_arrive_at_once_count_by_when_they_were_sent(seconds_apart, admitted):
    gate, first = Gate(Settings(owl_allowed_users="*"), Mock()), int(time.time()) - 7200
    file = RemoteFile("id", "照片", 1)
    backlog = [Arrival(str(n), "1", file=file, sent_at=first + n * seconds_apart) for n in range(30)]
    assert sum(map(gate.admits, backlog)) == admitted
