"""The client for an OpenAI-compatible chat server, such as Ollama or llama.cpp."""

import json
import socket
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING, Any

from vocab_owl.core.errors import OwlError

if TYPE_CHECKING:
    import httpx

Message = Mapping[str, Any]
Resolver = Callable[[str], Sequence[str]]

MAX_REPLY_BYTES = 2 * 1024 * 1024
CONNECT_SECONDS = 5

# Listed by name: `is_private` also admits link-local addresses, where clouds keep their metadata.
_PRIVATE = tuple(
    map(ip_network, ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"))
)
_CLOUD_METADATA = tuple(map(ip_network, ("fd00:ec2::/32", "fd20:ce::/32", "fd00:c1::/32")))


class LanguageModelError(OwlError):
    """The server gave no usable answer, or may not be asked. The message never holds the key."""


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
        messages: Sequence[Message],
        *,
        timeout: float,
        max_tokens: int = 1024,
        schema: Mapping[str, Any] | None = None,
    ) -> str:
        """The reply's text. Messages that hold anything but text go to a private address only."""
        import httpx

        body = {"model": self.model, "messages": list(messages), "max_tokens": max_tokens}
        if schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": schema},
            }
        try:
            url = self._endpoint()
            addresses = private_addresses(url.host, self.resolve)
            if not addresses and not all(map(_is_text, messages)):
                raise LanguageModelError("Images go only to a model on this machine or a private network.")
            # Connecting to the checked address leaves no second look-up to answer differently.
            for address in addresses[:-1]:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return self._post(url, address, body, timeout)
            return self._post(url, addresses[-1] if addresses else None, body, timeout)
        except httpx.TimeoutException as error:
            raise LanguageModelError("The model did not answer in time.") from error
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise LanguageModelError(f"The model could not be reached ({type(error).__name__}).") from error

    def _endpoint(self) -> "httpx.URL":
        import httpx

        url = httpx.URL(self.url.strip())
        if url.scheme not in ("http", "https") or not url.host:
            raise LanguageModelError("The model's address must start with http:// or https://.")
        root = url.path.rstrip("/").removesuffix("/chat/completions")
        versioned = any(part[:1] == "v" and part[1:2].isdigit() for part in root.split("/"))
        return url.copy_with(path=f"{root}{'' if versioned else '/v1'}/chat/completions")

    def _post(self, url: "httpx.URL", address: str | None, body: dict[str, Any], timeout: float) -> str:
        import httpx

        deadline = time.monotonic() + timeout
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
            # llama.cpp needs no model's name, so only the server can tell that one is missing.
            if not self.model and response.status_code in (400, 404, 422):
                raise LanguageModelError(
                    f"The model's server answered HTTP {response.status_code}, and OWL_LLM_MODEL is not set."
                )
            if not response.is_success:
                raise LanguageModelError(f"The model's server answered HTTP {response.status_code}.")
            reply = bytearray()
            for chunk in response.iter_bytes():
                reply += chunk
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("The reply is still trickling in.")
                if len(reply) > MAX_REPLY_BYTES:
                    raise LanguageModelError("The model's reply is too long.")
        return _text_of(reply)


def _is_text(message: Message) -> bool:
    content = message["content"]
    return isinstance(content, str) or all(part["type"] == "text" for part in content)


def _text_of(reply: bytearray) -> str:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        content = json.loads(reply)["choices"][0]["message"]["content"]
        # A reasoning model may think aloud first.
        if isinstance(content, str) and (text := content.rpartition("</think>")[2].strip()):
            return text
    raise LanguageModelError("The model's reply holds no text.")
