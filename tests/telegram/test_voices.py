"""Speech and old buttons over the Bot API."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.loopback import until
from vocab_owl.core import speech

needs_voice = pytest.mark.skipif(not speech.installed(), reason="the voice extra is not installed")


@needs_voice
def test_a_learners_own_word_leaves_no_file_id_in_the_database(bot, ann):
    def stored_ids():
        with closing(sqlite3.connect(bot.data_dir / "owl.db")) as db:
            return {file_id for (file_id,) in db.execute("SELECT file_id FROM spoken_words")}

    sent = ann.say("!speak owl")
    ann.catch_up()
    assert sent.method == "sendVoice" and sent.file_id not in stored_ids()


def test_a_question_loses_its_buttons_once_a_typed_answer_brings_the_next(api, ann):
    first = ann.say("/synonyms")
    second = ann.say("不会")
    until(lambda: (ann.id, first.message_id) in api.buttons_removed, "the old buttons to go")
    assert ann.tap("不会").message_id == second.message_id
    ann.catch_up()
    assert (ann.id, second.message_id) not in api.buttons_removed


def test_a_voice_message_is_pointed_to_the_keyboards_dictation(ann):
    ann.send(voice={"file_id": "voice", "duration": 2})
    assert "语音输入" in ann.read()
