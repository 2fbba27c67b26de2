import pytest

from tests.support.owl import Owl
from vocab_owl.bot.conversation.events import VoiceNote
from vocab_owl.bot.conversation.listening.hearing import NO_VOICE
from vocab_owl.bot.conversation.listening.slip_names import slip_of_the_week
from vocab_owl.core.listening.answers import load_answers
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.text import has_chinese

ANSWERS = list(load_answers().values())
FIRST = ANSWERS[0]


def words_of(questions):
    return [question.entry.word for question in questions]


def test_the_day_has_ten_sentences_to_hear_and_what_is_spelt_right_is_done_for_good(owl, listener):
    screen = listener.send("/study")
    question = screen.text.splitlines()[-1]
    assert question == f"1/10 🎧 {FIRST.note}" and not has_chinese(question)
    assert screen.speech.sentence == FIRST.sentence
    assert [each.sentence for each in screen.replies[-1].upcoming] == [ANSWERS[1].sentence]
    assert words_of(listener.finish()) == [each.word for each in ANSWERS[:10]]
    assert not listener.words() and not listener.send("/study").place
    owl.wait(days=1)
    listener.send("/study")
    assert words_of(listener.finish()) == [each.word for each in ANSWERS[10:20]]


def test_a_miss_becomes_the_learners_word_and_is_reviewed_by_ear(owl, listener):
    listener.send("/study")
    assert f"原句：{FIRST.sentence}" in listener.answer(right=False)
    listener.finish()
    assert list(listener.words()) == [FIRST.word]
    owl.wait(days=1)
    assert listener.send("/review").speech.sentence == FIRST.sentence


def test_a_word_that_is_known_by_sight_is_asked_and_a_miss_brings_it_back(listener):
    listener.send(f"/add {FIRST.word} 眼熟")
    listener.send(f"/known {FIRST.word}")
    assert listener.words()[FIRST.word].library == "known"
    listener.send("/study")
    listener.answer(right=False)
    assert listener.words()[FIRST.word].library == "new"


def test_a_miss_that_is_taken_back_leaves_no_word(listener):
    listener.send("/study")
    listener.answer(right=False)
    assert listener.press("撤销").place == "1/10"
    listener.answer()
    assert not listener.words()


def test_the_courses_listening_words_are_reviewed_by_ear(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    heard = [question for question in learner.review_all() if question.kind is Kind.LISTEN]
    assert heard and {owl.app.lexicon.bank.get(each.entry.key).track for each in heard} == {"listening"}


@pytest.mark.parametrize("ask", ["press", "send"])
def test_again_and_slower_cost_nothing(listener, ask):
    listener.send("/study")
    assert not getattr(listener, ask)("再听").speech.slow
    assert getattr(listener, ask)("慢一点").speech.slow
    assert not listener.answer().speech.slow
    assert [(row.correct, row.hinted) for row in listener.log()] == [(True, False)]


def test_the_hint_is_the_meaning_and_the_word_is_then_heard_again_another_day(owl, listener):
    listener.send("/study")
    assert f"提示：{listener.question.entry.meaning}" in listener.press("提示")
    listener.finish()
    owl.wait(days=1)
    assert listener.send("/study").speech.sentence == FIRST.sentence


@pytest.mark.parametrize("ask", ["press", "send"])
def test_a_learner_who_cannot_listen_is_asked_by_eye_for_today_only(owl, listener, ask):
    listener.send("/study")
    screen = getattr(listener, ask)("现在不方便听")
    assert screen.place == "1/10" and not screen.speech and has_chinese(screen.text.split("1/10")[1])
    listener.answer()
    listener.send("/stop")
    assert not listener.send("/study").speech
    assert [question.kind for question in listener.finish()] == [Kind.GAP] * 9
    owl.wait(days=1)
    assert listener.send("/study").speech.sentence == FIRST.sentence


def test_with_no_voice_the_day_goes_on_and_what_is_missed_is_said_once(tmp_path):
    owl = Owl(tmp_path / "silent")
    learner = owl.learner("1001")
    assert NO_VOICE in learner.send("/study")
    asked = learner.finish()
    owl.wait(days=1)
    assert NO_VOICE not in learner.send("/study")
    assert Kind.LISTEN not in {question.kind for question in asked + learner.finish()}
    owl.close()


@pytest.mark.parametrize("request_", ["我听力比较差", "我的听力不太好", "听力是我的弱项", "想多练听力"])
def test_a_weak_listener_gets_more_of_the_day_and_can_go_back(listener, request_):
    told = listener.send(request_)
    assert "从 10 个加到 20 个" in told and listener.send("/study").place == "1/20"
    assert "10 个" in listener.press("改回", told)
    assert "现在是 10 个" in listener.send("/ear -3")


def test_the_weeks_commonest_slip_is_named(listener):
    listener.send("/study")
    listener.answer(right=False)
    for _ in range(2):
        solution = listener.question.solution
        assert "双写错了" in listener.send(solution[0] + solution)
    with listener.study() as study, listener.owl.dialogue.chat(study) as chat:
        assert "双写错了（2 次）" in slip_of_the_week(chat)


def test_listen_records_todays_misses_and_new_words_each_with_its_sentence(owl, learner, monkeypatch):
    assert "还没有" in learner.send("/listen")
    recorded = []
    monkeypatch.setattr(owl.dialogue.speaker, "record", lambda speeches: recorded.extend(speeches) or b"mp3")
    learner.send("/today")
    learner.send("练听力")
    missed = learner.question
    learner.answer(right=False)
    (reply,) = learner.send("磨耳朵").replies
    assert reply.attachment.name.endswith(".mp3") and reply.attachment.data == b"mp3"
    assert [each.sentence for each in recorded[:2]] == ["", missed.spoken]
    assert {each.word for each in recorded} == {name.lower() for name in learner.words()}


def test_a_voice_message_is_pointed_to_the_keyboard_and_the_question_stays(listener):
    listener.send("/study")
    screen = listener.event(VoiceNote())
    assert "语音输入" in screen and screen.place == "1/10"


def test_the_push_leaves_a_word_that_is_to_be_heard_for_the_ear(owl, listener):
    listener.send("/study")
    listener.finish(miss=[FIRST.word])
    listener.send("/add erode")
    owl.wait(days=1)
    assert "1/2 erode" in owl.tick()[listener.id]
