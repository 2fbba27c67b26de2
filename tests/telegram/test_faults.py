from datetime import UTC, datetime, timedelta
from math import inf

import pytest
from sqlalchemy import select, update

from tests.support.drills import is_drained, make_push_due, outage_drill
from tests.support.loopback import until
from vocab_owl.bot.dialogue import APOLOGY
from vocab_owl.bot.telegram.outbox import NOT_DELIVERED, PUSHES_IN_FLIGHT
from vocab_owl.core.store.tables import Learner, Outgoing, StoredDraft
from vocab_owl.core.trainer import learners


def texts(user):
    return [message.text for message in user.catch_up()]


@pytest.mark.parametrize(
    "fault",
    [{"status": 429, "retry_after": 1}, {"status": 502, "times": 2}, {"status": None}, {"stall": 4}],
    ids=["429", "5xx", "hang-up", "timeout"],
)
def test_a_failed_message_is_sent_again_and_its_chat_stays_in_order(api, ann, fault):
    fault = api.fail("sendMessage", when=lambda call: call["text"] == "one", **fault)
    ann.send("!echo one")
    ann.send("!echo two")
    assert [text for text in texts(ann) if text != NOT_DELIVERED] == ["one", "two"]
    assert fault.hits


@pytest.mark.parametrize("status", [409, 500, 404, None])
def test_polling_recovers(api, ann, status):
    fault = api.fail("getUpdates", status)
    ann.catch_up()
    until(lambda: fault.hits)
    assert ann.say("!echo back").text == "back"


def test_polling_recovers_from_a_webhook_that_another_program_set(api, ann):
    api.webhook = {"url": "elsewhere"}
    ann.catch_up()
    until(lambda: api.webhook is None)
    assert ann.say("!echo back").text == "back"


def test_an_outage_loses_no_answer_reply_or_file(bot):
    outage_drill(bot, seconds=1.5, learners=2)


def test_update_ids_may_start_over(api, ann):
    first = ann.send("!echo one")["update_id"]
    ann.send("!echo two")
    until(lambda: api.idle)
    api.next_update_id = first
    ann.send("!echo three")
    assert texts(ann) == ["one", "two", "three"]


def test_a_malformed_update_blocks_nobody(api, ann):
    api.deliver(message={"text": "no chat"})
    api.deliver(callback_query="odd")
    api.deliver(kind_from_the_future={})
    ann.send("!echo one\ud800\x00", reply_to_message={"poll": {}}, entities=[{}])
    assert texts(ann) == ["one"]


def test_an_update_that_raises_gets_one_apology_and_the_log_keeps_its_secrets(bot, api, ann):
    ann.send("!raise private-thought")
    assert texts(ann) == [APOLOGY]
    assert "RuntimeError" in bot.log
    assert "private-thought" not in bot.log
    assert api.token.partition(":")[2] not in bot.log
    until(lambda: is_drained(bot))


def test_a_faulty_query_is_not_waited_out_as_an_outage(ann):
    ann.send("!misquery")
    assert texts(ann) == [APOLOGY]


def test_a_learner_whose_row_is_broken_blocks_no_push_and_gets_an_apology(bot, ann, bob):
    ann.catch_up()
    bob.catch_up()
    with bot.database() as db:
        broken = {"timezone": "Atlantis/Nowhere", "next_push_at": datetime.now(UTC) - timedelta(hours=1)}
        db.execute(update(Learner).filter_by(id=str(ann.id)).values(broken))
    make_push_due(bot, bob)
    assert "🦉" in bob.read()
    assert ann.say("/today").text == APOLOGY
    until(lambda: is_drained(bot))


def test_a_refused_message_is_set_aside_with_one_apology(bot, api, ann):
    ann.send("!unsendable")
    assert texts(ann) == [NOT_DELIVERED]
    assert "BUTTON_DATA_INVALID" in api.refusals.pop()
    with bot.database() as db:
        assert db.scalar(select(Outgoing.id).filter_by(learner_id=str(ann.id), refused=True))


def test_a_message_that_always_gets_a_500_is_set_aside_with_one_apology(api, ann, bob):
    api.fail("sendMessage", 500, times=inf, when=lambda call: call["text"] == "cursed")
    ann.send("!echo cursed")
    ann.send("!echo next")
    assert bob.say("!echo fine").text == "fine"
    assert texts(ann) == [NOT_DELIVERED, "next"]


def test_failing_pushes_hold_up_no_other_push_and_no_reply(bot, api, ann):
    unlucky = [api.user(50_000 + number) for number in range(PUSHES_IN_FLIGHT + 1)]
    with bot.database() as db:
        for user in (*unlucky, ann):
            learners.find_or_enrol(db, str(user.id), datetime.now(UTC), bot.settings["OWL_TIMEZONE"])
    fault = api.fail(
        "sendMessage",
        500,
        times=inf,
        when=lambda call: int(call["chat_id"]) >= 50_000 and "🦉" in call["text"],
    )
    make_push_due(bot, *unlucky, ann)
    assert "🦉" in ann.read()
    assert unlucky[0].say("!echo reply").text == "reply"
    fault.times = 0
    until(lambda: is_drained(bot))
    assert {sum("🦉" in message for message in user.messages) for user in unlucky} == {1}


def test_the_tick_touches_the_heartbeat_and_prunes_an_old_draft_with_its_image(bot, ann):
    preview = ann.say("zuzuate 香蕉")
    image = bot.data_dir / f"images/{ann.id}/1.png"
    image.parent.mkdir(parents=True)
    image.touch()
    (bot.data_dir / "heartbeat").unlink()
    with bot.database() as db:
        draft = db.get(StoredDraft, str(ann.id))
        draft.images, draft.updated_at = (image.name,), datetime.now(UTC) - timedelta(days=15)
    until(lambda: not image.exists() and (bot.data_dir / "heartbeat").exists())
    assert "过期" in ann.notice(ann.press("确认", preview))
