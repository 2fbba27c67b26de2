from sqlalchemy import select

from tests.support.drills import Student, is_drained, make_push_due, recorded_answers
from tests.support.loopback import until
from vocab_owl.bot.conversation.commands import MENU
from vocab_owl.bot.dialogue import STALE_NOTICE
from vocab_owl.core.store.tables import Incoming, Learner, Outgoing


def in_quiz(user):
    student = Student(user)
    student.enrol()
    student.begin_quiz()
    return student


def test_a_first_day_from_start_to_push_goes_on_across_restarts(own_bot):
    api, ann = own_bot.api, own_bot.api.user(1)
    own_bot.start(OWL_ALLOWED_USERS="1")
    ann.say("/start")
    assert "目标 7.0" in ann.tap("7.0")
    ann.tap("开始学习")
    ann.catch_up()
    assert (own_bot.data_dir / "learners/1/ielts/vocab/days/day01.md").exists()
    ann.send("/today")
    assert 1 <= len(ann.catch_up()) <= 3
    assert ann.say("/quiz").place == "1/10"
    verdict = ann.tap("不会")
    assert (verdict.place, verdict.method) == ("2/10", "editMessageText")

    assert own_bot.stop() == 0
    make_push_due(own_bot, ann)
    own_bot.start()
    assert ann.read("🦉").button("开始学习")
    assert [ann.tap("不会").place for _ in range(9)] == [*(f"{n}/10" for n in range(3, 11)), None]
    assert "这轮 10 题" in ann.messages[-1]
    assert not ann.catch_up()
    assert api.commands == {command.name: command.summary for command in MENU}
    assert "雅思" in api.description
    assert not api.refusals


def test_a_stranger_is_told_their_id_and_a_removed_learners_rows_wait(own_bot):
    api = own_bot.api
    ann, bob, stranger = api.user(1), api.user(2), api.user(31337)
    own_bot.start(OWL_ALLOWED_USERS="1,2")
    assert "31337 加进 OWL_ALLOWED_USERS" in stranger.say("/start")
    faults = [api.fail(method, times=999) for method in ("sendMessage", "getFile", "getMe")]
    bob.send("/start")
    bob.send_document("words.csv", "erode,侵蚀".encode())
    until(lambda: faults[0].hits and faults[1].hits)
    own_bot.kill()
    for fault in faults:
        fault.times = 0
    api.pending.clear()
    with own_bot.database() as db:
        for column in (Learner.id, Incoming.learner_id, Outgoing.learner_id):
            assert set(db.scalars(select(column))) == {"2"}
    assert not list(own_bot.data_dir.rglob("31337"))

    make_push_due(own_bot, bob)
    own_bot.start(OWL_ALLOWED_USERS="1")
    ann.catch_up()
    bob.say("/start")
    assert ["OWL_ALLOWED_USERS" in message for message in bob.messages] == [True]
    own_bot.restart(OWL_ALLOWED_USERS="1,2")
    assert "雅思目标" in bob.read()
    assert "erode" in bob.read()


def test_groups_are_ignored(api, ann):
    in_group = ann.message(text="/start", chat={"id": -500, "type": "supergroup"})
    api.deliver(message=in_group)
    api.deliver(callback_query={"id": "q", "from": in_group["from"], "data": "go:help", "message": in_group})
    assert not ann.catch_up()
    assert not api.sent[-500]


def test_a_double_tap_is_marked_once(bot, ann):
    in_quiz(ann)
    question = ann.messages[-1]
    presses = [ann.press("不会", question) for _ in range(2)]
    assert [ann.notice(press) for press in presses] == ["", STALE_NOTICE]
    assert len(ann.catch_up()) == len(recorded_answers(bot, ann)) == 1


def test_an_edited_or_redelivered_message_is_no_new_answer(bot, api, ann):
    in_quiz(ann)
    update = ann.send("qzxwv")
    ann.read()
    api.deliver(edited_message={**update["message"], "text": "vwxzq", "edit_date": 2})
    until(lambda: api.idle)
    api.deliver(**update)
    assert not ann.catch_up()
    assert recorded_answers(bot, ann) == ["qzxwv"]


def test_a_sticker_gets_a_short_reply(ann):
    ann.send(sticker={"file_id": "sticker"})
    assert "看不懂" in ann.read()
    assert len(ann.messages[0].text) < 40


def test_markup_that_a_learner_types_stays_text(ann):
    assert "<b>R&D</b> &amp; <i" in ann.say("/lookup <b>R&D</b> &amp; <i")


def test_a_long_reply_is_split_between_lines_with_its_buttons_last(ann):
    ann.send("!long 900")
    parts = ann.catch_up()
    assert "\n".join(part.text for part in parts) == "\n".join(f"{number} <🦉&>" for number in range(900))
    assert [bool(part.buttons) for part in parts] == [False, False, True]


def test_turning_a_page_edits_the_message(ann):
    preview = ann.say("\n".join(f"zu{first}{second} 香蕉" for first in "bcdfg" for second in "aeio"))
    page = ann.tap("下一页")
    assert (page.method, page.message_id) == ("editMessageText", preview.message_id)
    ann.press("下一页", preview)
    assert not ann.catch_up()  # "message is not modified" is no failure


def test_a_403_stops_pushes_until_the_learner_writes(bot, api, ann):
    def next_push():
        with bot.database() as db:
            return db.get(Learner, str(ann.id)).next_push_at

    ann.catch_up()
    api.blocked.add(ann.id)
    make_push_due(bot, ann)
    until(lambda: next_push() is None and is_drained(bot))
    api.blocked.clear()
    assert not ann.catch_up()
    assert next_push()


def test_no_button_reaches_another_learners_words_or_draft(bot, ann, bob):
    in_quiz(ann)
    ann.say("qzxwv")
    ann.say("/stop")
    ann.say("zuzuate 香蕉")
    ann.tap("确认")
    ann.say("/lookup zuzuate")
    ann.say("/words")
    preview = ann.say("zozoate 香蕉")
    for data in {data for message in ann.messages for _, data in message.buttons}:
        if not data.startswith("go:"):
            bob.press_data(data)
    assert not any("zuzuate" in message or "zozoate" in message for message in bob.catch_up())
    bot.api.refusals.clear()  # of edits: the pressed messages are not in this chat
    assert recorded_answers(bot, ann) == ["qzxwv"]
    ann.press("确认", preview)
    assert "存好了 1 个" in ann.read()
    assert "香蕉" in ann.say("/lookup zuzuate")
