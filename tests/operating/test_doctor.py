import os
import re

import pytest

from tests.support.bot_api import BotApi
from tests.support.cli import vocab_owl
from tests.support.lexicon import install_ecdict, own_lexicon
from tests.support.model_server import model_server
from vocab_owl.bot.conversation.bilingual import small_talk
from vocab_owl.bot.operating.doctor import Status, examine
from vocab_owl.bot.settings import Settings
from vocab_owl.core import speech
from vocab_owl.core.llm import LanguageModel


@pytest.fixture
def api(monkeypatch):
    own_lexicon(Settings().dictionaries)
    with BotApi() as api:
        monkeypatch.setenv("TELEGRAM_API_URL", api.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", api.token)
        monkeypatch.setenv("OWL_ALLOWED_USERS", "1001")
        yield api


def finding(subject, **settings):
    return next(each for each in examine(Settings(**settings)) if each.subject == subject)


def test_a_sound_set_up_passes_and_what_is_optional_is_only_noted(api, database_url):
    install_ecdict(Settings().dictionaries, ("water", "", "n. 水", 1))
    result = vocab_owl("doctor")
    assert result.code == 0
    assert re.findall(r"^(\w+) +(\w+)", result.out, re.MULTILINE) == [
        *(("ok", subject) for subject in ("token", "network", "database", "OCR", "dictionary")),
        ("note", "voice"),
    ]


def test_every_broken_part_is_named_with_its_remedy_and_the_token_is_not_shown(api, monkeypatch):
    settings = Settings()
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "123456:mistyped")
    (settings.owl_data_dir / "owl.db").write_text("x" * 5000)
    (settings.dictionaries / "ecdict.sqlite").write_text("x" * 5000)
    settings.voices.mkdir()
    for name in speech.model.SHA256:
        (settings.voices / name).write_text("x")
    result = vocab_owl("doctor")
    assert (result.code, result.err) == (1, "To mend: token, database, dictionary, voice.\n")
    for remedy in ("@BotFather", "vocab-owl restore", "dictionary install", "voice install"):
        assert remedy in result.out
    assert "mistyped" not in result.out


def test_an_unreachable_telegram_blames_the_network_and_not_the_token(api):
    api.down = True
    assert finding("token").status is Status.NOTE
    network = finding("network")
    assert network.status is Status.FAIL
    assert "TELEGRAM_PROXY" in network.text
    assert api.token not in network.text


def test_a_bot_that_admits_nobody_is_noted(api):
    assert "OWL_ALLOWED_USERS" in finding("token", owl_allowed_users="").text


def test_a_missing_model_name_is_named_only_where_the_server_needs_one(api):
    with model_server("Lighthouse") as server:
        assert finding("model", owl_llm_url=server.url).status is Status.OK
    with model_server(status=400) as server:
        assert "OWL_LLM_MODEL is not set" in finding("model", owl_llm_url=server.url).text


def test_a_model_that_answers_without_seeing_the_picture_is_noted(api):
    with model_server("The word is apple.") as server:
        found = finding("model", owl_llm_url=server.url)
    assert found.status is Status.NOTE and "did not see" in found.text
    assert "image_url" in server.requests[-1].json["messages"][0]["content"][1]


def test_health_needs_a_recent_heartbeat():
    heartbeat = Settings().heartbeat
    assert vocab_owl("health").code == 1
    heartbeat.parent.mkdir()
    heartbeat.touch()
    assert vocab_owl("health").code == 0
    os.utime(heartbeat, (0, heartbeat.stat().st_mtime - 200))
    assert vocab_owl("health").code == 1


def test_a_self_hosted_server_is_told_what_files_need(api):
    assert "--local" in finding("network").text


def test_the_model_is_tried_as_chat_asks_it_and_its_servers_reason_is_shown(api):
    with model_server(status=400, body=b'{"error": "no system role"}') as server:
        assert "no system role" in finding("model", owl_llm_url=server.url).text
        assert small_talk.model_answer(LanguageModel(server.url, ""), "你好") is None
    doctors, chats = (each.json | {"messages": each.json["messages"][:-1]} for each in server.requests)
    assert doctors == chats
