import json
import socket
import sys

import pytest

from tests.support.bot_api import post_update
from tests.support.loopback import free_port, until
from tests.support.proxies import Proxy
from vocab_owl.bot.settings import load_settings
from vocab_owl.core.errors import OwlError


def webhook_on(port):
    return {"TELEGRAM_WEBHOOK_URL": f"http://127.0.0.1:{port}/owl/", "OWL_WEBHOOK_PORT": port}


@pytest.mark.skipif(sys.platform != "linux", reason="uses prlimit")
def test_a_webhook_checks_its_secret_and_confirms_only_what_is_stored(own_bot):
    api, ann, settings = own_bot.api, own_bot.api.user(1), webhook_on(free_port())
    own_bot.start(**settings)
    url, random_secret = api.webhook["url"], api.webhook["secret_token"]
    assert url == settings["TELEGRAM_WEBHOOK_URL"]
    assert len(random_secret) >= 32
    unsigned = json.dumps({"update_id": 1, "message": ann.message(text="/help")})
    assert [post_update(url, unsigned, secret) for secret in (None, "wrong", "é")] == [403] * 3
    assert post_update(url, "{", random_secret) == 400
    assert not ann.catch_up()

    until(lambda: not api.pending)
    with own_bot.full_disk():
        update = ann.send("/start")
        own_bot.wait_for_log("is the disk full")
        assert list(api.pending) == [update]
        own_bot.process.kill()
    own_bot.process.wait()
    own_bot.start(TELEGRAM_WEBHOOK_SECRET="chosen_secret-1")
    assert "雅思目标" in ann.read("雅思目标")
    assert post_update(url, json.dumps(update), "chosen_secret-1") == 200
    assert not ann.catch_up()
    assert not api.calls["getUpdates"]
    assert own_bot.stop() == 0


def test_a_webhook_that_another_program_deletes_is_set_again(own_bot):
    own_bot.prelude = "from vocab_owl.bot.telegram import webhook; webhook.CHECK_SECONDS = 0.1"
    own_bot.start(**webhook_on(free_port())).api.webhook = None
    assert "雅思目标" in own_bot.api.user(1).say("/start")


def test_a_taken_port_gets_one_line(own_bot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert own_bot.launch(**webhook_on(taken.getsockname()[1])).process.wait(90) == 1
    (line,) = own_bot.log.splitlines()
    assert "OWL_WEBHOOK_PORT" in line


def test_a_refused_webhook_address_gets_one_line(own_bot):
    own_bot.api.fail("setWebhook", 400)
    assert own_bot.launch(**webhook_on(free_port())).process.wait(90) == 1
    (line,) = own_bot.log.splitlines()
    assert line.startswith("TELEGRAM_WEBHOOK_URL")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_WEBHOOK_URL", "owl.example"),
        ("TELEGRAM_WEBHOOK_SECRET", "a b"),
        ("OWL_WEBHOOK_PORT", "70000"),
    ],
)
def test_a_bad_webhook_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(OwlError, match=f"^{name} must"):
        load_settings()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_calls_polling_and_downloads_go_through_the_proxy(own_bot, scheme):
    ann = own_bot.api.user(1)
    with Proxy(scheme, own_bot.api.port) as proxy:
        own_bot.start(TELEGRAM_PROXY=proxy.url)
        ann.send_document("words.csv", "erode,侵蚀".encode())
        assert "erode" in ann.read()
    for request in (b"/getMe ", b"/getUpdates ", b"/sendMessage ", b"/file/bot"):
        assert request in proxy.carried
