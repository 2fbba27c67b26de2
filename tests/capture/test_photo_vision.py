import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests.support.lexicon import shared_lexicon_dir
from tests.support.model_server import model_server
from tests.support.pages import box
from vocab_owl.core.capture.photo import engine, read_photo, vision
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.llm import LanguageModel, LanguageModelError
from vocab_owl.core.words import Language, Sense, WordType

PAGE = (Path(__file__).parent / "pages" / "list.png").read_bytes()
ANSWER = json.dumps(
    {
        "entries": [
            {"word": "concpet", "definitions": [{"text": "删除所有词汇", "part_of_speech": "n"}]},
            {"word": "", "definitions": [{"text": "港口"}]},
            {
                "word": "陈",
                "phonetic": "zhèn",
                "language": "zh_classical",
                "word_type": "通假字",
                "original_char": "阵",
                "definitions": [{"text": "布阵", "examples": ["既陈而后击之"]}],
            },
        ]
    }
)


@pytest.fixture(autouse=True)
def instant_ocr(monkeypatch):
    """These tests ask who reads the page. Those of the engine ask how well."""
    monkeypatch.setattr(engine, "find_boxes", lambda _image: [box("erode 侵蚀", 40, 40)])


def read(server, data=PAGE, **settings):
    return read_photo(data, Lexicon(shared_lexicon_dir()), LanguageModel(server.url, "qwen-vl", **settings))


def test_the_model_reads_first_and_its_answer_is_only_data():
    with model_server(f"```json\n{ANSWER}\n```") as server:
        draft = read(server)
    english, classical = draft.candidates
    assert english.entry.definitions == (Sense("删除所有词汇", "n."),)
    assert (english.entry.word, english.suggestion) == ("concpet", "concept")
    assert (classical.entry.language, classical.entry.word_type) == (Language.CLASSICAL, WordType.LOAN)
    assert (classical.entry.original_char, classical.entry.examples) == ("阵", ("既陈而后击之",))
    assert "港口" in draft.failures[0].where
    assert "qwen-vl" in draft.notes[0]


def test_the_model_gets_the_picture_without_its_exif():
    exif, photo = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Artist] = "learner"
    Image.new("RGB", (60, 40)).save(photo, "JPEG", exif=exif)
    with model_server(ANSWER) as server:
        read(server, photo.getvalue())
    url = server.requests[0].json["messages"][0]["content"][1]["image_url"]["url"]
    sent = Image.open(BytesIO(b64decode(url.removeprefix("data:image/jpeg;base64,"))))
    assert sent.size == (60, 40)
    assert not sent.getexif()


@pytest.mark.parametrize(
    "reply", ["I see a list.", ANSWER[:90], '{"entries": []}', '{"entries": ["erode"]}', '{"words": []}']
)
def test_an_answer_off_the_schema_is_refused(reply):
    with model_server(reply) as server, pytest.raises(LanguageModelError):
        vision.read_with_model(Image.new("RGB", (9, 9)), LanguageModel(server.url, "m"))


@pytest.mark.parametrize("behaviour", [{"reply": "I see a list."}, {"silent": True}])
def test_ocr_takes_over_from_a_model_that_fails(behaviour, monkeypatch):
    monkeypatch.setattr(vision, "TIMEOUT_SECONDS", 0.2)
    with model_server(**behaviour) as server:
        draft = read(server)
    assert draft.candidates[0].entry.word == "erode"
    assert "OCR" in draft.notes[0]


def test_ocr_reads_when_the_model_is_not_on_a_private_address():
    with model_server(ANSWER) as server:
        draft = read(server, resolve=lambda _: [])
    assert not server.requests
    assert draft.candidates[0].entry.word == "erode"
