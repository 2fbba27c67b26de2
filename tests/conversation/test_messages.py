import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vocab_owl.bot.conversation.commands import COMMANDS, MENU
from vocab_owl.bot.conversation.events import Press, Unsupported


@pytest.mark.parametrize(
    "text", ["背单词", "帮我背单词吧", "背單詞", "今天背什么？", "词汇训练！", "/today@owl_bot", "该背单词了"]
)
def test_triggers_work_as_people_type_them(learner, text):
    assert "Day 1" in learner.send(text)


@pytest.mark.parametrize(
    "text", ["我不想背单词", "背单词真的是世界上最无聊的事情之一你说是不是", "今天天气不错"]
)
def test_a_mention_is_no_trigger(learner, text):
    learner.send(text)
    assert not learner.words()


def test_boundary_replies_name_other_skills_only_with_a_profile(learner):
    asks = ["帮我改改作文", "聊聊天吧", "给我画个图表"]
    plain = [learner.send(text) for text in asks]
    assert "我只管背词" in plain[0] and "我这只背词" in plain[1]
    assert all(screen.buttons and "/ielts" not in screen for screen in plain)
    learner.folder.mkdir(parents=True)
    (learner.folder / "profile.md").write_text("---\ngoal_band: 7.5\n---\n")
    declined = "这个找 /ielts-writing 或 /ielts-reading，我只管背词。作文里的用词我能查。"
    assert learner.send(asks[0]).text == declined
    assert learner.send(asks[1]).text == "我这只背词。有学习规划问题找 /ielts"
    assert "看图表 /ielts-dashboard" in learner.send(asks[2])


def test_a_sticker_gets_a_short_reply_and_is_no_answer(learner):
    learner.send("/today")
    learner.send("/quiz")
    assert len(learner.event(Unsupported()).text) < 40
    assert learner.press("继续做题").place == "1/10"


def test_help_and_an_unknown_command_list_the_menu(learner):
    for text in ("/help", "/nonsense"):
        assert re.findall(r"/(\w+) ", learner.send(text).text) == [each.name for each in MENU]


@pytest.mark.parametrize(
    ("label", "typed", "shown"),
    [
        ("推送时间", "７：３０", "每天 07:30"),
        ("推送时间", "下午6点半", "每天 18:30"),
        ("时区", "europe/dublin", "Europe/Dublin"),
        ("时区", "UTC+9", "现在 10:00"),
        ("每天词数", "20个", "每天词数：20"),
        ("复习上限", "60", "复习上限：60"),
        ("目标分数", "7.5", "目标分数：7.5"),
    ],
)
def test_a_setting_can_be_typed_after_a_value_that_is_refused(learner, label, typed, shown):
    learner.send("设置")
    learner.press(label)
    assert "没看懂" in learner.send("9999")
    assert shown in learner.send(typed)


def test_lookup_tries_the_word_then_its_lemma_and_adds_with_one_tap(learner):
    card = learner.send("Derived")
    assert card.text.startswith("derive /") and not learner.words()
    learner.press("加入生词本")
    assert learner.press("加入生词本", card).notice
    assert list(learner.words()) == ["derive"]
    assert "生词本" in learner.send("derive 是什么意思？")


def test_lookup_offers_near_spellings_and_marks_a_guess(learner):
    learner.send("/lookup accomodation")
    assert "住宿" in learner.press("accommodation")
    assert "CC-CEDICT" in learner.send("umbrella") and "核对" in learner.screen


def test_dictation_says_how_to_get_the_voice_and_cards_have_no_button_without_it(owl, learner):
    owl.dialogue.speaker.installed = False
    assert not any("🔊" in label for label in learner.send("/today").labels)
    assert "[voice]" in learner.send("听写")


def test_dictation_speaks_the_word_without_showing_it_and_counts_like_any_answer(owl, learner, monkeypatch):
    owl.dialogue.speaker.installed = True
    monkeypatch.setattr("vocab_owl.core.speech.has_model", lambda _folder: True)
    learner.send("/today")
    word = learner.day_file(1)["words_pushed"][0]
    assert learner.press(f"🔊 {word}").replies[0].speech.word == word
    (question,) = learner.send("/dictation").replies
    spoken = question.speech.word
    assert spoken == learner.question.entry.word and spoken not in question.text
    assert len(learner.finish(miss=[spoken])) == 10
    assert learner.day_file(1)["test"] == {"total": 10, "correct": 9, "wrong": [spoken]}


TEXTS = st.one_of(
    st.text(max_size=30),
    st.sampled_from([f"/{command.name}" for command in COMMANDS if command.name not in ("stats", "export")]),
    st.sampled_from([trigger for command in COMMANDS for trigger in command.triggers[:1]]),
    st.sampled_from(
        ["erode 侵蚀\nfoster", "确认", "删 1", "1 改 x", "不会", "1", "环境保护很重要", "错 通假字"]
    ),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.one_of(TEXTS, st.integers(0, 60)), min_size=10, max_size=25))
def test_any_mix_of_texts_and_old_buttons_gets_an_answer_without_internals(owl, steps):
    learner, seen = owl.learner(str(owl.rng.getrandbits(40))), []
    for step in steps:
        if isinstance(step, str):
            screen = learner.send(step)
        elif seen:
            screen = learner.event(Press(seen[-1 - step % len(seen)].data))
        else:
            continue
        seen += screen.buttons
        assert not re.search(r"Traceback|None|Error|\(\)|Kind\.|Mode\.", screen.text)
