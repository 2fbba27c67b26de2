"""The lesson, hints, going over misses, sentences, and words that will not stick."""

from datetime import date

import pytest

from vocab_owl.core.quiz.questions import Kind


def schedules(learner):
    return {name: (word.progress, word.due) for name, word in learner.words().items()}


def test_a_lesson_asks_the_days_words_in_fives_and_a_miss_returns_within_its_five(learner):
    learner.send("/today")
    words, before = learner.day_file(1)["words_pushed"], schedules(learner)
    assert learner.send("学新词").place == "1/5"
    card = learner.answer(right=False)
    assert card.text.startswith("✗") and learner.words()[words[0]].entry.examples[0] in card
    asked = learner.finish()
    assert all(question.options for question in asked)
    assert [question.entry.word for question in asked] == [*words[1:5], words[0], *words[5:]]
    assert schedules(learner) == before and learner.day_file(1)["test"] is None


def test_an_interrupted_lesson_goes_on_with_what_is_left(learner):
    learner.send("/today")
    learner.send("/learn")
    learner.answer()
    learner.answer(right=False)
    learner.send("撤销")
    learner.answer()
    learner.send("/stop")
    learner.send("/learn")
    assert [each.entry.word for each in learner.finish()] == learner.day_file(1)["words_pushed"][2:]


def test_a_lesson_before_the_days_words_shows_them_first(learner):
    assert "Day 1" in learner.send("/learn")


def test_a_rounds_misses_can_be_gone_over_unmarked(learner):
    learner.send("/today")
    learner.send("/quiz")
    missed = [question.entry.word for question in learner.state.round.questions[:2]]
    learner.finish(miss=missed)
    before = schedules(learner), learner.day_file(1)["test"], len(learner.log())
    learner.press("过一遍错的 2 个")
    assert [question.entry.word for question in learner.finish(miss=missed[:1])] == missed
    assert (schedules(learner), learner.day_file(1)["test"], len(learner.log())) == before
    assert learner.screen.button("过一遍错的 1 个")


@pytest.mark.parametrize(
    "kind", [kind for kind in Kind if kind not in (Kind.SENSE, Kind.ORIGINAL, Kind.SENTENCE)]
)
def test_a_hint_keeps_the_question_open_and_the_answer_back(learner, ask, kind):
    ask("increase", kind)
    screen = learner.send("提示")
    assert screen.text.startswith("提示：") and screen.place == "1/1"
    assert learner.right_answer() not in screen.text.partition("\n\n")[0]
    assert learner.answer().text.startswith("✓") and learner.log()[0].hinted


def test_a_hinted_answer_brings_the_word_back_sooner(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    learner.press("提示")
    hinted, plain, *_ = (question.entry.word for question in learner.finish())
    words = learner.words()
    assert words[hinted].due < words[plain].due and not words[hinted].pooled


def test_a_spelling_question_drops_the_ipa_from_the_third_review(owl, learner):
    learner.send("/add erode")
    shown = []
    for gap in (1, 1, 6):
        shown.append(learner.words()["erode"].entry.phonetic in learner.send("/quiz 拼写"))
        owl.wait(days=gap)
        learner.review_all()
    assert shown == [True, True, False]


def test_the_advised_sentence_is_checked_for_the_word_and_kept(owl, learner):
    learner.send("/add erode")
    for _ in range(3):
        owl.wait(days=1)
        learner.send("/review")
        learner.answer(right=False)
    advice = learner.screen
    assert "拿它造个句" in advice
    assert "没找到 erode" in learner.send("The rain wore the hill away.")
    assert "语法我不判" in learner.send("The rain eroded the hill.")
    owl.wait(hours=3)
    assert "给你存着" in learner.send("The rain eroded the hill.")
    learner.press("造个句", advice)
    learner.send("Exams erode my patience.")
    assert learner.words()["erode"].entry.own_sentences == (
        "The rain eroded the hill.",
        "Exams erode my patience.",
    )


def test_a_word_missed_five_times_running_is_taught_afresh_and_then_rests(owl, learner):
    learner.send("/add erode")
    verdicts = []
    for _ in range(6):
        owl.wait(days=1)
        learner.send("/review")
        by_choice = bool(learner.question.options)
        verdicts.append(learner.answer(right=False))
    assert ["连错五次" in each for each in verdicts] == [False] * 4 + [True, False]
    assert by_choice and "休息" in verdicts[-1] and "明天还会考你" not in verdicts[-1]
    assert learner.words()["erode"].due == date(2027, 3, 14)
    assert "在休息" in learner.send("/difficult")
    owl.wait(days=7)
    assert learner.send("/review").place == "1/1"
    assert "休息" not in learner.answer(right=False).text.splitlines()[0]
