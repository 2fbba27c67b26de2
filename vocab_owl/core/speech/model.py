"""The voice's files: where they lie, and their download from Hugging Face."""

import hashlib
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from vocab_owl.core.errors import OwlError

MODEL = "en_GB-cori-high.onnx"
HUB = "https://huggingface.co"
HUB_FOLDER = "rhasspy/piper-voices/resolve/main/en/en_GB/cori/high"
SHA256 = {
    f"{MODEL}.json": "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    MODEL: "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
}
TIMEOUT_SECONDS = 60


def has_model(folder: Path) -> bool:
    return all((folder / name).is_file() for name in SHA256)


def fetch_model(folder: Path, proxy: str | None = None) -> None:
    """Download the files that `folder` lacks. Each appears whole and checked, or not at all."""
    import httpx

    # Hugging Face's own setting for a mirror, which servers in mainland China need.
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    for name, checksum in SHA256.items():
        if (folder / name).is_file():
            continue
        try:
            _download(f"{hub}/{HUB_FOLDER}/{name}", folder / name, checksum, proxy)
        except httpx.HTTPStatusError as error:
            raise OwlError(f"语音模型下载失败：服务器返回 {error.response.status_code}") from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise OwlError("语音模型下载失败：连不上 Hugging Face，请检查网络或代理") from error
        except OSError as error:
            raise OwlError(f"语音模型存不下来：{error.strerror}") from error


def _download(url: str, target: Path, checksum: str, proxy: str | None) -> None:
    import httpx

    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch) / target.name
        digest = hashlib.sha256()
        with (
            httpx.stream("GET", url, proxy=proxy, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response,
            partial.open("wb") as file,
        ):
            for chunk in response.raise_for_status().iter_bytes():
                digest.update(chunk)
                file.write(chunk)
        if digest.hexdigest() != checksum:
            raise OwlError("语音模型下载失败：文件校验不符")
        partial.replace(target)
