import subprocess
import sys
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Event, Thread

import pytest

from tests.support.loopback import until
from tests.support.voice_model import FOLDER
from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.settings import Settings
from vocab_owl.bot.speaker import Speaker
from vocab_owl.core import downloading, speech
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.speech import model
from vocab_owl.core.speech.phonemes import from_ipa

FILES = {"voice.onnx.json": b"{}", "voice.onnx": b"weights" * 1000}

needs_extra = pytest.mark.skipif(not speech.installed(), reason="the voice extra is not installed")
needs_model = pytest.mark.skipif(
    not speech.has_model(FOLDER), reason="no voice model: run python -m tests.support.voice_model"
)


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        name = self.path.rpartition("/")[2]
        if "/cdn/" not in self.path:
            self.send_response(302)
            self.send_header("Location", f"/cdn/{name}")
            self.end_headers()
        elif name in self.server.files:
            self.send_response(200)
            self.send_header("Content-Length", str(len(FILES[name])))
            self.end_headers()
            self.wfile.write(self.server.files[name])
        else:
            self.send_error(404)


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.asked, server.url = dict(FILES), [], f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(model, "SHA256", {name: sha256(data).hexdigest() for name, data in FILES.items()})
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_model_is_downloaded_once(hub, tmp_path):
    folder = tmp_path / "voice"
    assert not speech.has_model(folder)
    speech.fetch_model(folder)
    assert speech.has_model(folder)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == FILES
    hub.asked.clear()
    speech.fetch_model(folder)
    assert hub.asked == []


def test_the_download_goes_through_the_proxy(hub, tmp_path):
    speech.fetch_model(tmp_path, proxy=hub.url)
    # Only a proxy is asked for a whole address.
    assert hub.asked[0].startswith("http://")


@pytest.mark.parametrize(
    ("served", "cause"),
    [({}, "404"), ({"voice.onnx": b"cut short"}, "网络"), ({"voice.onnx": b"garbage" * 1000}, "校验")],
)
def test_a_failed_download_names_its_cause_leaves_no_model_and_can_be_retried(
    hub, tmp_path, monkeypatch, served, cause
):
    monkeypatch.setattr(downloading, "PAUSES", ())
    hub.files = {"voice.onnx.json": b"{}", **served}
    with pytest.raises(OwlError, match=cause):
        speech.fetch_model(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["voice.onnx.json"]
    assert not speech.has_model(tmp_path)
    hub.files = FILES
    speech.fetch_model(tmp_path)
    assert speech.has_model(tmp_path)


def test_a_folder_that_cannot_be_made_is_a_plain_error(hub, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OwlError, match="存不下来"):
        speech.fetch_model(tmp_path / "file" / "voice")


def test_asking_whether_speech_is_installed_loads_nothing_heavy():
    code = "import sys; from vocab_owl.core import speech; speech.installed(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"piper", "av", "numpy", "onnxruntime", "httpx"} & set(loaded)


@pytest.mark.parametrize(
    ("ipa", "phonemes"),
    [
        ("ˈrekɔːd", "ɹˈɛkɔːd"),
        ("rɪˈkɔːd", "ɹɪkˈɔːd"),
        ("əˈprəʊtʃ", "ɐpɹˈəʊtʃ"),
        ("ˈfʌŋkʃn", "fˈʌŋkʃən"),
        ("ˈnɔːml", "nˈɔːməl"),
        ("reɪndʒ", "ɹˈeɪndʒ"),
        ("ˈθɪəri", "θˈiəɹi"),
    ],
)
def test_ipa_becomes_the_notation_that_the_voice_knows(ipa, phonemes):
    assert from_ipa(ipa) == phonemes


@pytest.mark.parametrize(
    "ipa", ["", " ", "ˈ", "ˈbenifit", "ˈdeitə", "'ænәlaiz", "ˈfæktɚ", "ˈdeɪtə, ˈdɑːtə", "ə" * 500]
)
def test_other_notations_are_left_to_the_spelling(ipa):
    assert from_ipa(ipa) is None


def test_nearly_all_of_the_bank_is_spoken_from_its_ipa():
    words = load_bank().words
    assert sum(from_ipa(word.ipa) is not None for word in words) > 0.99 * len(words)


@needs_extra
@pytest.mark.parametrize(
    ("word", "cause"),
    [("", "英文"), ("?!", "英文"), ("现象", "英文"), ("a" * 101, "太长"), ("owl", "还没下载")],
)
def test_what_cannot_be_spoken_is_a_plain_error(tmp_path, word, cause):
    with pytest.raises(OwlError, match=cause):
        speech.synthesise(word, tmp_path)


@needs_extra
@needs_model
@pytest.mark.parametrize(("word", "ipa"), [("phenomenon", "fəˈnɒmɪnən"), ("[[Ｐhenomenon]]\0", "")])
def test_the_real_voice_gives_a_voice_message(word, ipa):
    import av
    import numpy as np

    with av.open(BytesIO(speech.synthesise(word, FOLDER, ipa))) as container:
        stream = container.streams.audio[0]
        assert (container.format.name, stream.codec_context.name, stream.channels) == ("ogg", "opus", 1)
        samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(stream)])
    assert 1.5 < len(samples) / 48_000 < 4
    assert samples.std() > 0.03
    assert np.abs(samples[:4800]).max() < 0.01
    assert np.abs(samples[-4800:]).max() < 0.01


@needs_extra
@needs_model
def test_a_sentence_can_be_slower_and_clips_join_into_one_file_with_pauses():
    import av

    def seconds(audio):
        with av.open(BytesIO(audio)) as container:
            return sum(frame.samples for frame in container.decode(audio=0)) / 48_000

    usual, slow = (speech.synthesise("owl", FOLDER, "", "I saw an owl.", slow) for slow in (False, True))
    assert seconds(slow) > seconds(usual) + 0.1
    joined = speech.as_mp3([usual, slow], pause_seconds=2)
    assert joined[:3] == b"ID3"
    assert seconds(joined) == pytest.approx(seconds(usual) + seconds(slow) + 4, abs=0.2)


def speaker_with(worker, tmp_path, **settings):
    return Speaker(Settings(_env_file=None, owl_data_dir=tmp_path, **settings), worker)


def test_a_clip_is_made_once_and_one_that_is_wanted_does_not_queue_behind_those_made_ahead(tmp_path):
    made, started, go_on = [], Event(), Event()

    def worker(_function, word, *_rest):
        made.append(word)
        if word == "first":
            started.set()
            go_on.wait(10)
        return word.encode()

    speaker = speaker_with(worker, tmp_path)
    ahead = [Thread(target=speaker.make_ahead, args=[Speech(word)]) for word in ("first", "second")]
    for thread in ahead:
        thread.start()
        started.wait(10)
    assert speaker.synthesise(Speech("wanted")) == b"wanted" and made == ["first", "wanted"]
    go_on.set()
    assert speaker.synthesise(Speech("first")) == b"first"
    for thread in ahead:
        thread.join()
    assert made == ["first", "wanted", "second"]


def test_the_voice_is_fetched_in_the_background_and_a_failure_is_told_at_the_next_request(hub, tmp_path):
    def failure():
        try:
            speaker.fetch()
        except OwlError as error:
            return str(error)

    speaker, hub.files = speaker_with(None, tmp_path, owl_downloads=True), {}
    assert failure() is None
    assert "404" in until(failure, "the failure")
    hub.files = FILES
    until(lambda: failure() is None and speaker.ready, "the voice")
    assert f"/resolve/{model.REVISION}/" in hub.asked[0]
