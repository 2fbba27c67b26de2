"""The voice's files: where they lie, and their download from Hugging Face."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from vocab_owl.core.downloading import DownloadError, download
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.storage import scratch_folder

MODEL = "en_GB-cori-high.onnx"
HUB = "https://huggingface.co"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"  # so that a new upload cannot fail the checksums
HUB_FOLDER = f"rhasspy/piper-voices/resolve/{REVISION}/en/en_GB/cori/high"
SHA256 = {
    f"{MODEL}.json": "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    MODEL: "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
}
MAX_FILE_BYTES = 250_000_000  # about twice the model's


def has_model(folder: Path) -> bool:
    return all((folder / name).is_file() for name in SHA256)


def fetch_model(folder: Path, proxy: str | None = None, hub: str | None = None) -> None:
    """Downloads the files that `folder` lacks. `hub` is a mirror of Hugging Face."""
    hub = (hub or os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    try:
        _put_in_place(
            folder, lambda file: download(f"{hub}/{HUB_FOLDER}/{file.name}", file, proxy, MAX_FILE_BYTES)
        )
    except DownloadError as error:
        raise OwlError(
            f"语音模型下载失败（{error}）。请管理员检查网络，或在 .env 里把 HF_ENDPOINT 设成镜像；"
            "也可以自己下好，再运行 vocab-owl voice install 所在文件夹。"
        ) from error
    except OSError as error:
        raise OwlError(f"语音模型存不下来：{error.strerror}") from error


def install_model(source: Path, folder: Path) -> None:
    """Copies the voice from the folder `source`, into which it was downloaded by other means."""
    if not has_model(source):
        raise OwlError(f"{source} must hold {' and '.join(SHA256)}, from {HUB}/{HUB_FOLDER}/.")
    try:
        _put_in_place(folder, lambda file: shutil.copyfile(source / file.name, file))
    except DownloadError as error:
        raise OwlError(f"The voice in {source} does not match its checksum; download it again.") from error


def _put_in_place(folder: Path, obtain: Callable[[Path], object]) -> None:
    """Each missing file appears whole and checked, or not at all."""
    for name, checksum in SHA256.items():
        if (folder / name).is_file():
            continue
        with scratch_folder(folder) as scratch:
            obtain(scratch / name)
            with (scratch / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                    raise DownloadError("文件校验不符")
            (scratch / name).replace(folder / name)
