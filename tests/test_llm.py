import socket

import pytest

from tests.support.model_server import model_server
from vocab_owl.core.llm import MAX_REPLY_BYTES, LanguageModel, LanguageModelError, private_addresses

TEXT = [{"role": "user", "content": "你好"}]
IMAGE = [
    {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:image/jpeg;base64,"}}]}
]


# The rule is a pure function of the resolver's answer, so these tests connect to nothing.
@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "::1", "10.1.2.3", "172.16.0.9", "192.168.1.20", "fd12::7", "::ffff:192.168.1.20"],
)
def test_loopback_and_private_networks_may_see_images(address):
    assert private_addresses("model", lambda _: [address]) == [address]


@pytest.mark.parametrize(
    "addresses",
    [
        ["203.0.113.5"],
        ["172.32.0.1"],
        ["2001:db8::1"],
        ["169.254.7.7"],
        ["fe80::1"],
        ["fd00:ec2::7"],
        ["100.64.0.7"],
        ["0.0.0.0"],
        ["::ffff:169.254.7.7"],
        ["192.168.1.20", "203.0.113.5"],
        ["not an address"],
        [],
    ],
)
def test_one_public_link_local_or_metadata_address_rules_a_host_out(addresses):
    assert not private_addresses("model", lambda _: addresses)


def test_a_host_that_does_not_resolve_is_not_private():
    def fail(_):
        raise socket.gaierror

    assert not private_addresses("model", fail)


def test_a_host_that_is_not_private_gets_text_but_no_image():
    with model_server("好") as server:
        model = LanguageModel(server.url, "m", resolve=lambda _: [])
        with pytest.raises(LanguageModelError, match="private network"):
            model.complete(IMAGE, timeout=5)
        assert not server.requests
        assert model.complete(TEXT, timeout=5) == "好"


def test_the_request_goes_to_the_address_that_was_checked():
    asked = []
    with model_server("好") as server:
        host = f"model.invalid:{server.server_port}"
        model = LanguageModel(f"http://{host}", "m", resolve=lambda name: asked.append(name) or ["127.0.0.1"])
        assert model.complete(IMAGE, timeout=5) == "好"
    assert asked == ["model.invalid"]
    assert server.requests[0].headers["Host"] == host


def test_proxy_variables_do_not_divert_an_image(monkeypatch):
    with model_server("direct") as server, model_server("proxied") as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert LanguageModel(server.url, "m").complete(IMAGE, timeout=5) == "direct"
    assert not proxy.requests


def test_a_redirect_is_not_followed():
    with (
        model_server("好") as elsewhere,
        model_server(status=307, headers={"Location": elsewhere.url}) as server,
        pytest.raises(LanguageModelError, match="307"),
    ):
        LanguageModel(server.url, "m").complete(IMAGE, timeout=5)
    assert not elsewhere.requests


@pytest.mark.parametrize(
    ("given", "root"),
    [("", "/v1"), ("/", "/v1"), ("/v1/", "/v1"), ("/v1/chat/completions", "/v1"), ("/api/v4", "/api/v4")],
)
def test_the_address_works_with_or_without_its_version(given, root):
    with model_server("好") as server:
        LanguageModel(server.url + given, "m").complete(TEXT, timeout=5)
    assert server.requests[0].path == f"{root}/chat/completions"
    assert "Authorization" not in server.requests[0].headers


def test_the_key_is_sent_and_never_shown():
    with model_server("<think>hm</think> 好") as server:
        model = LanguageModel(server.url, "qwen", "secret")
        assert model.complete(TEXT, timeout=5, max_tokens=9) == "好"
    assert server.requests[0].headers["Authorization"] == "Bearer secret"
    assert server.requests[0].json == {"model": "qwen", "messages": TEXT, "max_tokens": 9}
    assert "secret" not in repr(model)


@pytest.mark.parametrize(
    "behaviour",
    [
        {"status": 500},
        {"body": b"<html>"},
        {"body": b'{"choices": []}'},
        {"reply": None},
        {"reply": " "},
        {"reply": "x" * MAX_REPLY_BYTES},
        {"silent": True},
    ],
)
def test_every_failure_is_one_error_type(behaviour):
    with model_server(**behaviour) as server, pytest.raises(LanguageModelError):
        LanguageModel(server.url, "m").complete(TEXT, timeout=0.3)


@pytest.mark.parametrize("url", ["", "model:11434", "http://", "http://[", "ftp://model"])
def test_a_malformed_address_is_the_same_error(url):
    with pytest.raises(LanguageModelError):
        LanguageModel(url, "m", resolve=lambda _: []).complete(IMAGE, timeout=1)


def answer(content, finish_reason):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}


@pytest.mark.parametrize("first", [answer(None, "length"), answer("", "length"), answer("<think>hm", "stop")])
def test_a_model_that_only_thinks_gets_one_larger_budget_and_its_thoughts_are_never_shown(first):
    with model_server("好", script=[first]) as server:
        assert LanguageModel(server.url, "m").complete(TEXT, timeout=5, max_tokens=400) == "好"
    assert [each.json["max_tokens"] for each in server.requests] == [400, 4496]
    with model_server(script=[first] * 3) as server, pytest.raises(LanguageModelError, match="thinking"):
        LanguageModel(server.url, "m").complete(TEXT, timeout=5)
    assert len(server.requests) == 2


def test_a_server_that_wants_max_completion_tokens_gets_it():
    refusal = 400, {"error": {"message": "'max_tokens' is not supported. Use 'max_completion_tokens'."}}
    with model_server("好", script=[refusal]) as server:
        assert LanguageModel(server.url, "m").complete(TEXT, timeout=5, max_tokens=9) == "好"
    assert server.requests[1].json == {"model": "m", "messages": TEXT, "max_completion_tokens": 9}


@pytest.mark.parametrize(
    "shape",
    [lambda why: {"error": {"message": why}}, lambda why: {"error": why}, lambda why: {"message": why}],
)
def test_the_servers_reason_is_logged_without_the_key_or_the_learners_text(shape, caplog):
    script = [(429, shape("No quota left for sk-123 to answer '你好'"))]
    with model_server(script=script) as server, pytest.raises(LanguageModelError):
        LanguageModel(server.url, "m", "sk-123").complete(TEXT, timeout=5)
    assert "No quota left" in caplog.text and "sk-123" not in caplog.text and "你好" not in caplog.text
