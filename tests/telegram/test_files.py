from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from tests.support.voice_model import FOLDER
from vocab_owl.core import speech

PAGES = Path(__file__).parents[1] / "capture/pages"
CSV = "erode,侵蚀\nfoster,培养\n".encode()


def test_a_sheet_is_previewed_and_saved(ann):
    workbook, file = Workbook(), BytesIO()
    for row in (("单词", "释义"), ("erode", "侵蚀"), ("foster", "培养")):
        workbook.active.append(row)
    workbook.save(file)
    ann.send_document("词表.xlsx", file.getvalue())
    assert "erode" in ann.read()
    assert "存好了 2 个" in ann.tap("确认")


def test_the_template_arrives_as_a_document(ann):
    sent = ann.say("/capture 模板")
    assert (sent.method, sent.file_name) == ("sendDocument", "vocab-template.xlsx")
    assert load_workbook(BytesIO(sent.data)).active["A1"].value


def test_an_album_makes_one_draft_and_no_file_name_chooses_where_it_is_kept(bot, ann):
    ann.send_photo((PAGES / "table-photo.jpg").read_bytes(), media_group_id="album")
    ann.send_document("../1/list.png", (PAGES / "list.png").read_bytes(), media_group_id="album")
    note, preview = ann.catch_up()
    assert "收到" in note
    assert "subsidy" in preview and "harbour" in preview
    assert [image.parent.name for image in bot.data_dir.glob("images/*/*")].count(str(ann.id)) == 2
    assert not list(bot.data_dir.rglob("list.png"))


def test_a_file_over_20_mb_is_refused_without_a_download(api, ann):
    before = api.calls["getFile"]
    ann.send_document("big.xlsx", bytes(20 * 2**20 + 1))
    assert "20 MB" in ann.read()
    assert api.calls["getFile"] == before


def test_a_download_is_tried_again(api, ann):
    api.fail("getFile", 429, retry_after=1)
    api.fail("download", 502)
    ann.send_document("words.csv", CSV)
    assert "erode" in ann.read()


def test_a_file_that_telegram_never_gives_is_asked_for_again(api, ann):
    file = api.keep_file(CSV)
    api.fail("getFile", 500, times=99, when=lambda call: call["file_id"] == file["file_id"])
    ann.send(document={**file, "file_name": "words.csv"})
    assert "再发一次" in ann.read()


@pytest.mark.skipif(not speech.installed(), reason="the voice extra is not installed")
@pytest.mark.skipif(
    not speech.has_model(FOLDER), reason="no voice model: run python -m tests.support.voice_model"
)
def test_a_word_is_synthesised_and_uploaded_once(bot, ann, bob):
    (bot.data_dir / "voices").symlink_to(FOLDER)
    ann.press_data("say:erode")
    first = ann.read()
    ann.catch_up()
    bob.press_data("say:erode")
    second = bob.read()
    assert (first.method, first.file_name, first.data[:4]) == ("sendVoice", "voice.ogg", b"OggS")
    assert (second.file_id, second.file_name) == (first.file_id, None)
