"""What Telegram, its clients and a desktop really do."""

import subprocess
import sys
from math import inf

import pytest

from tests.support.bot_process import ROOT
from vocab_owl.bot.telegram.voices import NO_SOUND, VOICE_FORBIDDEN
from vocab_owl.core import speech

CSV = "erode,侵蚀\nfoster,培养\n".encode()
needs_voice = pytest.mark.skipif(not speech.installed(), reason="the voice extra is not installed")


@pytest.mark.parametrize(
    ("parts", "joint"),
    [(["!length " + "a" * 4088, "b" * 4096, "c"], ""), (["!length " + "a" * 3000, "b" * 2000], "\n")],
    ids=["cut at the limit", "cut at a break"],
)
def test_the_parts_of_a_long_paste_are_one_text(ann, parts, joint):
    for part in parts:
        ann.send(part)
    assert [each.text for each in ann.catch_up()] == [str(len(joint.join(parts)))]


def test_what_follows_a_long_text_is_no_part_of_it_if_it_would_have_fitted_or_came_later(ann):
    ann.send("!length " + "a" * 2992)
    ann.send("!echo short")
    ann.send("!length " + "a" * 4088, date=1000)
    ann.send("!echo later", date=1060)
    assert [each.text for each in ann.catch_up()] == ["3000", "short", "4096", "later"]


def test_a_forwarded_videos_caption_is_read(ann):
    ann.send(
        video={"file_id": "video"}, caption="erode 侵蚀\nfoster 培养", forward_origin={"type": "channel"}
    )
    preview = ann.read()
    assert "foster" in preview and preview.button("确认")


@pytest.mark.parametrize(
    "note",
    [
        {"pinned_message": {"message_id": 1, "text": "erode"}},
        {"message_auto_delete_timer_changed": {"message_auto_delete_time": 86400}},
        {"chat_background_set": {}},
    ],
)
def test_telegrams_own_notes_get_no_reply_and_cancel_nothing(ann, note):
    ann.say("/add zuzuate")
    ann.send(**note)
    ann.send("香蕉")
    (added,) = ann.catch_up()
    assert "zuzuate" in added and "香蕉" in ann.say("/lookup zuzuate")


@needs_voice
def test_a_learner_who_takes_no_voice_messages_gets_the_sound_as_music(api, ann):
    api.no_voice.add(ann.id)
    sent = ann.say("!speak owl")
    assert (sent.method, sent.file_name, sent.data[:3]) == ("sendAudio", "voice.mp3", b"ID3")
    assert sent.text == "1/1 question" and sent.button("end")
    assert "VOICE_MESSAGES_FORBIDDEN" in api.refusals.pop()


@needs_voice
def test_a_question_whose_sound_cannot_be_sent_comes_as_text_with_the_reason(api, ann):
    assert ann.say("!speak 哑").text == f"1/1 question\n\n{NO_SOUND}"
    api.no_voice.add(ann.id)
    api.fail("sendAudio", 400, times=inf, when=lambda call: call["chat_id"] == str(ann.id))
    sent = ann.say("!speak owl")
    assert sent.text == f"1/1 question\n\n{VOICE_FORBIDDEN}" and sent.button("end")
    api.refusals.pop()


def test_a_question_that_is_refused_can_be_asked_again_and_the_reason_is_logged(bot, api, ann):
    ann.send("/today")
    ann.catch_up()
    api.fail("sendMessage", 400, when=lambda call: call["chat_id"] == str(ann.id))
    assert not ann.say("/quiz").place
    assert ann.tap("继续").place
    assert f"Set aside a message to {ann.id}: Injected fault" in bot.log


def test_a_local_server_gives_a_path_and_a_file_that_is_not_there_is_logged(bot, api, ann, tmp_path):
    file = api.keep_file(CSV)
    api.local_paths[file["file_id"]] = path = tmp_path / "file_0.csv"
    ann.send(document={**file, "file_name": "words.csv"})
    assert "再发一次" in ann.read()
    assert "--local" in bot.log and api.token not in bot.log
    path.write_bytes(CSV)
    ann.send(document={**file, "file_name": "words.csv"})
    assert "foster" in ann.read()


def test_a_desktops_socks_variable_is_named_in_one_line(own_bot):
    own_bot.start(ALL_PROXY="socks://127.0.0.1:9/")
    assert "雅思目标" in own_bot.api.user(1).say("/start")
    assert own_bot.log.count("ALL_PROXY") == 1 and "Traceback" not in own_bot.log


def test_importing_the_package_turns_onnx_runtimes_telemetry_off():
    script = "import os, vocab_owl; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env={}).strip() == b"1"
