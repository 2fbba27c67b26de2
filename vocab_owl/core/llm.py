"""The client for an OpenAI-compatible chat server, such as Ollama or llama.cpp."""

import json
import logging
import re
import socket
import time
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING, Any

from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import shorten

if TYPE_CHECKING:
    import httpx

ModelMessage = Mapping[str, Any]
Resolver = Callable[[str], Sequence[str]]

MAX_REPLY_BYTES = 2 * 1024 * 1024
CONNECT_SECONDS = 5
THINKING_TOKENS = 4096  # added for a second try
MAX_REASON_LENGTH = 300
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

log = logging.getLogger(__name__)

# Listed by name: `is_private` also admits link-local addresses, where clouds keep their metadata.
_PRIVATE = tuple(
    map(ip_network, ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"))
)
_CLOUD_METADATA = tuple(map(ip_network, ("fd00:ec2::/32", "fd20:ce::/32", "fd00:c1::/32")))


class LanguageModelError(OwlError):
    """The server gave no usable answer, or may not be asked. The message never holds the key."""


class _StillThinkingError(LanguageModelError):
    pass


def resolve_host(host: str) -> list[str]:
    return list(dict.fromkeys(str(info[4][0]) for info in socket.getaddrinfo(host, None)))


def private_addresses(host: str, resolve: Resolver) -> Sequence[str]:
    """The host's addresses if every one is on this machine or a private network, otherwise none."""
    try:
        addresses = resolve(host)
        return addresses if all(map(_is_private, addresses)) else ()
    except (OSError, ValueError):
        return ()


def _is_private(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    return any(address in net for net in _PRIVATE) and not any(address in net for net in _CLOUD_METADATA)


@dataclass(frozen=True, slots=True)
class LanguageModel:
    url: str  # with or without /v1
    model: str
    key: str = field(default="", repr=False)
    resolve: Resolver = field(default=resolve_host, repr=False, compare=False)

    def complete(
        self,
        messages: Sequence[ModelMessage],
        *,
        timeout: float,
        max_tokens: int = 1024,
        schema: Mapping[str, Any] | None = None,
    ) -> str:
        """The reply's text. Messages that hold anything but text go to a private address only."""
        body: dict[str, Any] = {"model": self.model, "messages": list(messages)}
        if schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": schema},
            }
        deadline, limit, budget = time.monotonic() + timeout, "max_tokens", max_tokens
        while True:
            try:
                return self._ask({**body, limit: budget}, deadline)
            except LanguageModelError as error:
                if limit == "max_tokens" and "max_completion_tokens" in str(error):
                    limit = "max_completion_tokens"
                elif "enable_thinking" in str(error) and "enable_thinking" not in body:
                    body["enable_thinking"] = False  # Alibaba's Qwen3 wants it, and OpenAI refuses it
                elif isinstance(error, _StillThinkingError) and budget == max_tokens:
                    budget += THINKING_TOKENS
                else:
                    log.warning("%s", error)
                    raise

    def _ask(self, body: dict[str, Any], deadline: float) -> str:
        import httpx

        try:
            url = self._endpoint()
            addresses = private_addresses(url.host, self.resolve)
            if not addresses and not all(map(_is_text, body["messages"])):
                raise LanguageModelError("Images go only to a model on this machine or a private network.")
            # Connecting to the checked address leaves no second look-up to answer differently.
            for address in addresses[:-1]:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return self._post(url, address, body, deadline)
            return self._post(url, addresses[-1] if addresses else None, body, deadline)
        except httpx.TimeoutException as error:
            raise LanguageModelError("The model did not answer in time.") from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise LanguageModelError(f"The model could not be reached ({type(error).__name__}).") from error

    def _endpoint(self) -> "httpx.URL":
        import httpx

        url = httpx.URL(self.url.strip())
        if url.scheme not in ("http", "https") or not url.host:
            raise LanguageModelError("The model's address must start with http:// or https://.")
        root = url.path.rstrip("/").removesuffix("/chat/completions")
        versioned = any(part[:1] == "v" and part[1:2].isdigit() for part in root.split("/"))
        return url.copy_with(path=f"{root}{'' if versioned else '/v1'}/chat/completions")

    def _post(self, url: "httpx.URL", address: str | None, body: dict[str, Any], deadline: float) -> str:
        import httpx

        timeout = max(deadline - time.monotonic(), 0.001)
        headers = {"Host": url.netloc.decode()} | (
            {"Authorization": f"Bearer {self.key}"} if self.key else {}
        )
        # A transport of our own ignores the proxy variables, which would carry the request elsewhere.
        transport = httpx.HTTPTransport() if address else None
        with (
            httpx.Client(transport=transport, follow_redirects=False) as client,
            client.stream(
                "POST",
                url.copy_with(host=address) if address else url,
                json=body,
                headers=headers,
                timeout=httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
                extensions={"sni_hostname": url.host},
            ) as response,
        ):
            reply = bytearray()
            for chunk in response.iter_bytes():
                reply += chunk
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("The reply is still trickling in.")
                if len(reply) > MAX_REPLY_BYTES:
                    raise LanguageModelError("The model's reply is too long.")
        if not response.is_success:
            raise LanguageModelError(self._refusal(response.status_code, _reason_in(reply), body["messages"]))
        return _text_of(reply)

    def _refusal(self, status: int, reason: str, messages: Sequence[ModelMessage]) -> str:
        # It is logged, and a server may quote the key or what the learner wrote.
        for private in (self.key, *(message["content"] for message in messages)):
            if private and isinstance(private, str):
                reason = re.sub(rf"(?<![A-Za-z_]){re.escape(private)}(?![A-Za-z_])", "…", reason)
        reason = reason and f" ({shorten(' '.join(reason.split()), MAX_REASON_LENGTH)})"
        # llama.cpp needs no model's name, so only the server can tell that one is missing.
        unnamed = ", and OWL_LLM_MODEL is not set" if not self.model and status in (400, 404, 422) else ""
        return f"The model's server answered HTTP {status}{reason}{unnamed}."


def with_picture(prompt: str, jpeg: bytes) -> ModelMessage:
    picture = {"url": "data:image/jpeg;base64," + b64encode(jpeg).decode()}
    return {
        "role": "user",
        "content": [{"type": "text", "text": prompt}, {"type": "image_url", "image_url": picture}],
    }


def _is_text(message: ModelMessage) -> bool:
    content = message["content"]
    return isinstance(content, str) or all(part["type"] == "text" for part in content)


def _text_of(reply: bytearray) -> str:
    with suppress(*_MISSHAPEN):
        choice = json.loads(reply)["choices"][0]
        # A reasoning model may think aloud first, and be cut off before it is done.
        text, unclosed, _ = (
            (choice["message"].get("content") or "").rpartition("</think>")[2].partition("<think>")
        )
        if text.strip():
            return str(text.strip())
        if unclosed or choice.get("finish_reason") == "length":
            raise _StillThinkingError("The model spent all its tokens on thinking. Use one that thinks less.")
    raise LanguageModelError("The model's reply holds no text.")


def _reason_in(reply: bytearray) -> str:
    """OpenAI and llama.cpp give an error with a message, Ollama may give a string, and vLLM a message."""
    with suppress(*_MISSHAPEN):
        answer = json.loads(reply)
        error = answer.get("error", answer)
        return error if isinstance(error, str) else str(error["message"])
    return ""
