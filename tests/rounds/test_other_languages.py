import pytest

HEADER = "word,part_of_speech,definitions,examples,language,word_type,original_char\n"


def hold(learner, *rows):
    learner.upload(("words.csv", (HEADER + "\n".join(rows)).encode()))
    learner.press("确认")


def miss_a_sense(learner):
    cues = (learner.send("/quiz") and learner.question.cue for _ in range(200))
    cue = next(filter(None, cues))
    learner.send("不会")
    return cue


@pytest.mark.parametrize(
    ("answer", "notes"),
    [("der Tisch", []), ("Tisch", ["冠词"]), ("der tisch", ["大写"]), ("tisch", ["冠词", "大写"])],
)
def test_a_german_question_names_the_language_and_notes_small_slips(learner, answer, notes):
    hold(learner, "der Tisch,n.,桌子（复数 Tische）,,de,,")
    assert "德语" in learner.send("/quiz 释义") and "德语" in learner.send("/quiz 拼写")
    assert "Tisch" not in learner.screen
    screen = learner.send(answer)
    assert screen.text.startswith("✓") and [note for note in ("冠词", "大写") if note in screen] == notes


@pytest.mark.parametrize(
    ("answers", "right"),
    [(["通“悦”，愉快"], True), (["悦", "愉快"], True), (["悦", "香蕉"], False), (["阅"], False)],
)
def test_a_loan_character_is_asked_for_its_original_and_its_meaning(learner, answers, right):
    hold(learner, "说,动词,愉快,不亦说乎,zh_classical,通假字,悦")
    assert "本字和意思" in learner.send("/quiz")
    for answer in answers:
        assert not learner.log()
        learner.send(answer)
    assert [row.correct for row in learner.log()] == [right]


@pytest.mark.parametrize(
    "rows",
    [
        ["陈,动词,陈列,陈利兵而谁何,zh_classical,实词,", "陈,形容词,陈旧,陈陈相因,zh_classical,实词,"],
        ["Bank,n.,银行,Die Bank hat heute zu.,de,,", "Bank,n.,长椅,Wir sitzen auf der Bank.,de,,"],
    ],
)
def test_the_sense_that_was_missed_comes_back_until_the_word_leaves_the_pool(owl, learner, rows):
    hold(learner, *rows)
    missed = miss_a_sense(learner)
    cues = []
    for _ in range(4):
        owl.wait(days=2)
        learner.send("/difficult")
        cues += [question.cue for question in learner.finish()]
    assert cues == [missed] * 2


def test_other_questions_do_not_take_a_word_out_of_the_pool_without_its_missed_sense(owl, learner):
    hold(learner, "Bank,n.,银行,Die Bank hat heute zu.,de,,", "Bank,n.,长椅,Wir sitzen auf der Bank.,de,,")
    miss_a_sense(learner)
    for _ in range(4):
        owl.wait(days=2)
        learner.send("/quiz 释义")
        learner.answer()
    assert learner.words()["Bank"].pooled
