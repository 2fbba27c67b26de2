"""Fetching a large file over a connection that may be cut."""

import time
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from vocab_owl.core.errors import OwlError

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 30
PAUSES = (0.25, 1, 3)  # after each try in a row that gets no further


class DownloadError(OwlError):
    """Its message is the cause, for the caller to put into a sentence."""


def download(
    url: str, target: Path, proxy: str | None, max_bytes: int, progress: Callable[[int], object] = int
) -> None:
    """Goes on from where it was cut, for as long as each few tries get further."""
    import httpx

    furthest, pauses = 0, iter(PAUSES)
    try:
        with (
            httpx.Client(proxy=proxy, timeout=TIMEOUT_SECONDS, follow_redirects=True) as client,
            target.open("wb") as file,
        ):
            while cause := _fetch_rest(client, url, file, max_bytes, progress):
                if file.tell() > furthest:
                    furthest, pauses = file.tell(), iter(PAUSES)
                if (pause := next(pauses, None)) is None:
                    raise DownloadError(cause)
                time.sleep(pause)
    except (httpx.InvalidURL, ValueError) as error:
        raise DownloadError("the address or the proxy is not valid") from error


def _fetch_rest(
    client: "httpx.Client", url: str, file: BinaryIO, max_bytes: int, progress: Callable[[int], object]
) -> str | None:
    """The failure, if another try may mend it."""
    import httpx

    # The range counts the file's own bytes, so the rest must come uncompressed.
    rest = {"Range": f"bytes={file.tell()}-", "Accept-Encoding": "identity"} if file.tell() else {}
    try:
        with client.stream("GET", url, headers=rest) as response:
            if not response.is_success:
                cause = f"HTTP {response.status_code}"
                if response.is_server_error or response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                    return cause
                raise DownloadError(cause)
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                file.seek(0)
                file.truncate()
            for chunk in response.iter_bytes():
                file.write(chunk)
                if file.tell() > max_bytes:
                    raise DownloadError("far larger than it should be")
                progress(file.tell())
    except httpx.HTTPError as error:
        return type(error).__name__  # its message may hold a proxy's password
    return None
