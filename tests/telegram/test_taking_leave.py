import json
import time
from math import inf
from pathlib import Path

from tests.support.drills import is_drained, make_push_due
from tests.support.loopback import until
from vocab_owl.core.store.tables import Chore, Learner

PHOTO = Path(__file__).parents[1] / "capture/pages/list.png"


def test_the_picture_and_the_export_arrive_and_forgetting_starts_afresh(ann):
    ann.say("/add erode", "erode")
    picture = ann.say("/stats", "在学 1")
    assert picture.method == "sendPhoto" and picture.data.startswith(b"\x89PNG")
    question = ann.say("/forget", "找不回来")
    backup = ann.tap("先导出", "恢复")
    assert [word["word"] for word in json.loads(backup.data)["words"]] == ["erode"]
    ann.tap("全部删除", "删干净了")
    assert "过期" in ann.notice(ann.press("全部删除", question))
    assert "还是空的" in ann.say("/words")


def test_of_what_waits_behind_the_yes_a_photo_is_dropped_and_a_text_starts_afresh(own_bot):
    ann = own_bot.start().api.user(1)
    ann.say("/forget")
    assert own_bot.stop() == 0
    ann.press("全部删除")
    ann.send_photo(PHOTO.read_bytes())
    ann.send("/start")
    own_bot.start()
    farewell, welcome = ann.catch_up()
    assert "删干净了" in farewell and "雅思目标" in welcome
    assert not own_bot.api.calls["getFile"] and not list(own_bot.data_dir.glob("images/*"))


def test_no_database_file_keeps_the_text_or_the_id_and_a_redelivery_is_still_known(own_bot):
    api = own_bot.start().api
    ann = api.user(7_654_321_987)
    update = ann.send("/add zuzuate 香蕉")
    ann.say("/forget", "找不回来")
    ann.tap("全部删除", "删干净了")

    def traces():
        stored = b"".join(file.read_bytes() for file in own_bot.data_dir.glob("owl.db*"))
        return b"zuzuate" in stored or b"7654321987" in stored

    until(lambda: not traces(), "the last trace to go", 20)
    until(lambda: api.idle)
    api.deliver(**update)
    assert api.user(2).catch_up() == [] and not ann.unread and not traces()


def test_a_push_that_is_already_queued_does_not_follow_the_farewell(bot, api, ann):
    question = ann.say("/forget")
    fault = api.fail(
        "sendMessage",
        500,
        times=inf,
        when=lambda call: call["chat_id"] == str(ann.id) and "🦉" in call["text"],
    )
    make_push_due(bot, ann)
    until(lambda: fault.hits)
    ann.press("全部删除", question)
    ann.read("删干净了")
    fault.times = 0
    time.sleep(2**fault.hits)  # twice the wait before its next try
    assert is_drained(bot) and not ann.unread


def test_a_start_finishes_the_chore_that_the_last_run_was_killed_in(own_bot):
    own_bot.start().api.user(1).say("/add erode")
    own_bot.kill()
    with own_bot.database() as db:
        db.get(Learner, "1").chore = Chore("erase", "")
    own_bot.start()

    def is_gone():
        with own_bot.database() as db:
            return db.get(Learner, "1") is None

    until(is_gone)
