import hashlib
import os
import subprocess
import sys
from itertools import repeat
from pathlib import Path

import pytest

from tests.support.bot_process import ROOT
from tests.support.cli import vocab_owl
from tests.support.file_server import FileServer
from tests.support.lexicon import ecdict_csv, own_lexicon
from tests.support.loopback import until
from vocab_owl.bot.settings import Settings
from vocab_owl.core import downloading, speech

DATA = bytes(range(100))


@pytest.fixture(autouse=True)
def direct_and_brisk(monkeypatch):
    for name in [each for each in os.environ if each.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(downloading, "PAUSES", (0, 0, 0))


@pytest.mark.parametrize(
    ("behaviour", "starts"),
    [
        ({"cut_after": repeat(15)}, [0, 15, 30, 45, 60, 75, 90]),
        ({"cut_after": [40, 10], "resumes": False}, [0, 40, 10]),
        ({"busy": 2}, [0, 0, 0]),
    ],
    ids=["resumed", "started over", "busy"],
)
def test_a_troubled_download_ends_whole(behaviour, starts):
    with FileServer(DATA, **behaviour) as server:
        downloading.download(server.url, Path("file"), None, 1000)
    assert (Path("file").read_bytes(), server.starts) == (DATA, starts)


def test_a_download_that_gets_no_further_names_the_other_ways(monkeypatch):
    monkeypatch.setenv("OWL_DOWNLOADS", "on")
    with FileServer(DATA, cut_after=repeat(15), resumes=False) as server:
        Path(".env").write_text(f"OWL_ECDICT_URL={server.url}/ecdict.csv")
        result = vocab_owl("dictionary", "install")
    assert result.code == 1 and len(server.starts) == 4
    assert "OWL_ECDICT_URL" in result.err and "dictionary install ecdict.csv" in result.err


@pytest.fixture
def small_voice(monkeypatch):
    monkeypatch.setattr(speech.model, "SHA256", {"voice.onnx": hashlib.sha256(DATA).hexdigest()})
    monkeypatch.setattr(speech.model, "HUB", "http://127.0.0.1:9")


def test_the_voice_comes_from_the_mirror_that_dotenv_names(small_voice):
    with FileServer(DATA, cut_after=[30]) as server:
        Path(".env").write_text(f"HF_ENDPOINT={server.url}/")
        assert vocab_owl("voice", "install").code == 0
    assert speech.has_model(Settings().voices)


def test_a_voice_that_is_out_of_reach_is_installed_from_a_folder(small_voice):
    assert "voice install 所在文件夹" in vocab_owl("voice", "install").err
    assert "voice.onnx" in vocab_owl("voice", "install", ".").err
    Path("voice.onnx").write_bytes(DATA[:50])
    assert "checksum" in vocab_owl("voice", "install", ".").err
    Path("voice.onnx").write_bytes(DATA)
    assert vocab_owl("voice", "install", ".").code == 0
    assert speech.has_model(Settings().voices)


@pytest.mark.parametrize("downloads", ["on", "off"])
def test_the_terminal_chat_fetches_ecdict_while_it_talks(downloads):
    file = ecdict_csv(("zugzwang", "", "n. 迫移", 1))
    blob_id = hashlib.sha1(b"blob %d\0" % len(file) + file).hexdigest()
    script = (
        "from functools import partial\n"
        "from vocab_owl.bot.operating import dictionaries\n"
        f"dictionaries.partial = partial(partial, blob_id='{blob_id}')\n"  # it reaches the worker process
        "from vocab_owl.bot.cli import main; main()"
    )
    lexicon = own_lexicon(Settings().dictionaries)
    with FileServer(file) as server:
        settings = {"PYTHONPATH": str(ROOT), "OWL_DOWNLOADS": downloads, "OWL_ECDICT_URL": server.url}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(
            [sys.executable, "-c", script, "chat"], env=os.environ | settings, **pipes
        ) as chat:
            until(lambda: downloads == "off" or lexicon.has_ecdict, "the dictionary")
            said, _ = chat.communicate("/lookup zugzwang\n")
    assert chat.returncode == 0
    assert ("迫移" in said) == bool(server.starts) == (downloads == "on")
