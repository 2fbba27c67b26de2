from collections import Counter
from datetime import date

import pytest

from tests.support.owl import WRONG
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.text import bare


@pytest.fixture
def learner(learner):
    learner.send("/today")
    return learner


def quiz_on(learner, entry, kind):
    """A one-question quiz on a word of the test's choosing."""
    other = learner.owl.learner("2002")
    other.send(f"/add {entry}")
    while other.send(f"/quiz {kind}") and other.question.kind is Kind.GAP:
        pass
    return other


def test_a_quiz_is_ten_words_in_the_required_mix_one_at_a_time(learner):
    screen = learner.send("/quiz")
    asked = []
    for place in range(1, 11):
        assert screen.place == f"{place}/10" and len(screen.replies) == 1
        asked.append(learner.question)
        assert bool(learner.question.options) == (learner.question.kind is Kind.COLLOCATION)
        screen = learner.answer()
        assert screen.text.startswith(("✓ 对", "✓ 漂亮"))
    kinds = Counter(question.kind for question in asked)
    assert kinds == {Kind.MEANING: 3, Kind.SPELLING: 2, Kind.SYNONYMS: 3, Kind.COLLOCATION: 2}
    assert len({question.word_id for question in asked}) == 10
    assert screen.buttons and screen.place is None
    assert learner.day_file(1)["test"] == {"total": 10, "correct": 10, "wrong": []}


@pytest.mark.parametrize(
    ("name", "kind"),
    [("释义", Kind.MEANING), ("拼写", Kind.SPELLING), ("同义", Kind.SYNONYMS), ("搭配", Kind.COLLOCATION)],
)
def test_one_kind_can_be_asked_for(learner, name, kind):
    learner.send(f"/quiz {name}")
    assert [question.kind for question in learner.finish()] == [kind] * 10


def test_a_quiz_draws_on_the_last_three_days_that_have_words(owl, learner):
    for gap in (1, 5, 1):
        owl.wait(days=gap)
        learner.send("/today")
    owl.wait(days=9)
    asked = set()
    for _ in range(6):
        learner.send("/quiz")
        asked |= {question.entry.word for question in learner.state.round.questions}
    for day in (2, 3, 4):
        assert asked & set(learner.day_file(day)["words_pushed"])
    assert not asked & set(learner.day_file(1)["words_pushed"])


def test_a_miss_is_corrected_and_pooled(learner):
    learner.send("/quiz 释义")
    entry = learner.question.entry
    screen = learner.send("不会")
    assert screen.text.startswith(f"✗ 没事。{entry.word} 的意思是 {entry.meaning}。进难词池，下次再考。")
    assert learner.send("不想学了").text == "行，明天见"
    day = learner.day_file(1)
    assert day["test"] == {"total": 1, "correct": 0, "wrong": [entry.word]}
    assert day["difficult_added"] == [entry.word]
    assert list(learner.rows("difficult").values()) == [
        {
            "word": entry.word,
            "added_day": 1,
            "review_count": 1,
            "last_correct": False,
            "last_review": "2027-03-01",
        }
    ]


def test_a_missed_collocation_pools_its_word(learner):
    learner.send("/quiz 搭配")
    word = learner.question.entry.word
    learner.answer(right=False)
    learner.send("/stop")
    assert list(learner.rows("difficult")) == [word]


def test_overruling_reverses_a_miss_completely_and_once(learner):
    learner.send("/quiz 释义")
    word = learner.question.entry.word
    verdict = learner.answer(right=False)
    learner.answer()
    assert learner.press("我答对了", verdict).place == "3/10"
    assert learner.press("我答对了", verdict).notice
    learner.finish()
    assert "全对" in learner.screen
    day = learner.day_file(1)
    assert (day["test"], day["difficult_added"]) == ({"total": 10, "correct": 10, "wrong": []}, [])
    assert learner.rows("difficult") == {}
    assert learner.words()[word].due == date(2027, 3, 2)


def test_overruling_a_due_review_climbs_the_ladder(owl, learner):
    owl.wait(days=1)
    learner.send("/review")
    word = learner.question.entry.word
    learner.answer(right=False)
    learner.send("我答对了")
    record = learner.words()[word]
    assert (record.due, record.pooled, record.reviews) == (date(2027, 3, 4), False, 1)


def test_an_overruled_answer_is_accepted_from_then_on_for_that_learner_alone(learner):
    other = quiz_on(learner, "erode 侵蚀", "释义")
    assert other.send("苹果").text.startswith("✗")
    other.press("我答对了")
    other.send("/quiz 释义")
    assert other.send("苹果").text.startswith("✓")
    third = learner.owl.learner("3003")
    third.send("/add erode 侵蚀")
    third.send("/quiz 释义")
    assert third.send("苹果").text.startswith("✗")


def test_a_miss_cannot_be_overruled_once_the_word_has_moved_on(learner):
    learner.send("/quiz 释义")
    verdict = learner.answer(right=False)
    learner.send("/difficult")
    learner.answer(right=False)
    assert learner.press("我答对了", verdict).notice


def test_knowing_a_word_moves_it_to_the_known_library_unmarked(learner):
    learner.send("/quiz 释义")
    word = learner.question.entry.word
    assert learner.send("我认识").place == "2/10"
    learner.send("/stop")
    assert list(learner.rows("mastered")) == [word]
    assert learner.day_file(1)["test"] is None


def test_a_double_tap_is_marked_once(learner):
    question = learner.send("/quiz 搭配")
    right = learner.question.solution
    learner.press(right, question)
    again = learner.press(right, question)
    assert again.notice and not again.replies
    learner.send("/stop")
    assert learner.day_file(1)["test"]["total"] == 1


def test_a_restart_in_mid_quiz_continues_it(owl, learner):
    learner.send("/quiz")
    learner.answer()
    owl.restart()
    assert learner.answer().place == "3/10"


def test_a_question_closes_with_the_study_day(owl, learner):
    question = learner.send("/quiz 释义")
    learner.answer()
    owl.wait(days=1)
    assert not learner.send(WRONG).text.startswith("✗")
    assert learner.press("不会", question).notice
    assert learner.day_file(1)["test"]["total"] == 1


def test_a_right_answer_beats_a_trigger_and_a_trigger_beats_a_wrong_answer(learner):
    assert quiz_on(learner, "review 复习", "释义").send("复习").text.startswith("✓")
    learner.send("/quiz 释义")
    assert "没有到期" in learner.send("复习")


def test_spelling_forgives_american_forms_shows_slips_and_retries_a_synonym(learner):
    other = quiz_on(learner, "fertiliser", "拼写")
    assert "英式拼法是 fertiliser" in other.send("Fertilizer。")
    other.send("/quiz 拼写")
    assert "fertil[i]ser" in other.send("fertilaser")


def test_another_word_for_the_meaning_gets_a_hint_and_no_penalty(learner):
    other = quiz_on(learner, "purchase 购买", "拼写")
    hint = other.send("buy")
    assert hint.place == "1/1" and "✗" not in hint and "p 开头" in hint and "purchase" not in hint
    assert other.send("purchase").text.startswith("✓")
    assert other.day_file(1)["test"] == {"total": 1, "correct": 1, "wrong": []}


def test_two_synonyms_pass_and_one_does_not(owl, learner):
    learner.send("/quiz 同义")
    outcomes = set()
    for given in (1, 2) * 5:
        shown = owl.app.lexicon.bank.get(learner.question.entry.key).synonyms
        assert ("3 个同义词" in learner.screen) == (len(shown) >= 3)
        passed = learner.send("、".join(shown[:given])).text.startswith("✓")
        assert passed == (given == 2 or len(shown) < 3)
        if not passed:
            assert learner.send("不会").text.startswith("✗ 还差一个")
        outcomes.add(passed)
    assert outcomes == {True, False}


def test_no_question_shows_its_answer(learner):
    for entry in ("net", "abandon abandon 的意思是放弃"):
        other = quiz_on(learner, entry, "拼写")
        for _ in other.state.round.questions:
            assert other.question.entry.key not in bare(other.screen.text.split("\n\n")[-1])
            other.answer()


def test_the_synonym_drill_credits_the_learners_and_adds_the_rest(owl, learner):
    learner.send("练同义替换")
    first, second, *rest = owl.app.lexicon.bank.get(learner.question.entry.key).synonyms
    screen = learner.send(f"{first} {second} banana")
    assert f"写对的：{first} / {second}\n没算的：banana\n还有：{' / '.join(rest)}" in screen


def test_two_right_synonyms_among_many_guesses_fail_and_the_reply_says_why(owl, learner):
    learner.send("练同义替换")
    first, second, *_ = owl.app.lexicon.bank.get(learner.question.entry.key).synonyms
    screen = learner.send(f"{first}, {second}, banana, pencil, window, tiger")
    assert "✗" in screen
    assert "蒙的太多了" in screen


@pytest.mark.parametrize("drill", ["/synonyms", "/collocations"])
def test_a_miss_in_a_free_drill_pools_nothing_and_comes_back_first(learner, drill):
    learner.send(drill)
    learner.answer()
    missed = learner.question.name
    learner.answer(right=False)
    passed = {question.name for question in learner.finish()}
    assert learner.rows("difficult") == {} and learner.day_file(1)["test"] is None
    learner.send(drill)
    assert learner.question.name == missed
    assert not passed & {question.name for question in learner.finish()}
