from collections import defaultdict
from datetime import date, timedelta

from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.trainer.planning.signals import signals

START = date(2027, 3, 1)


def test_thirty_days_with_misses_and_a_gap_give_the_dates_and_files_that_the_rules_say(owl, learner):
    learner.send("/settings 每天 3")
    away = range(9, 14)
    asked_on, given, due_counts = defaultdict(list), {}, {}
    for offset in range(30):
        if offset not in away:
            learner.send("/today")
            number = len(given) + 1
            given[offset] = learner.day_file(number)["words_pushed"]
            clean, once, stubborn = given[0]
            missed = {1: [once, stubborn], 3: [stubborn], 5: [stubborn]}.get(offset, [])
            for question in learner.review_all(missed):
                asked_on[question.entry.word].append(offset)
            due_counts[offset] = learner.day_file(number)["review_due"]
            if offset == 5:
                assert learner.rows("difficult") == {
                    stubborn: {
                        "word": stubborn,
                        "added_day": 2,
                        "review_count": 3,
                        "last_correct": False,
                        "last_review": "2027-03-06",
                    }
                }
        owl.wait(days=1)

    assert asked_on[given[14][0]] == [15, 17, 20, 27]  # undisturbed: N+1, N+3, N+6, N+13
    assert asked_on[clean] == [1, 3, 6, 14]  # the last fell in the gap
    assert asked_on[given[8][0]] == [14, 16, 19, 26]  # later gaps count from the late review
    assert asked_on[once] == [1, 3, 5]
    assert asked_on[stubborn] == [1, 3, 5, 7]

    files = [learner.day_file(number) for number in range(1, 26)]
    assert [day["date"] for day in files] == [str(START + timedelta(offset)) for offset in given]
    assert files[1]["test"] == {"total": 3, "correct": 1, "wrong": [once, stubborn]}
    assert files[1]["difficult_added"] == [once, stubborn] and files[3]["difficult_added"] == []
    assert {day["day"]: day["mastered_today"] for day in files if day["mastered_today"]} == {
        6: [once],
        8: [stubborn],
    }
    assert due_counts[3] == [{"from_day": 3, "count": 3}, {"from_day": 1, "count": 1}]
    mastered = learner.rows("mastered")
    assert mastered[clean] == {
        "word": clean,
        "mastered_day": 10,
        "mastered_at": "2027-03-15",
        "source": "day10",
    }
    assert set(mastered) == {word for offset, words in given.items() if offset <= 16 for word in words}
    assert learner.rows("difficult") == {}


def test_the_first_two_reviews_are_one_tap_and_later_ones_are_typed_in_varying_kinds(owl, learner):
    learner.send("/today")
    rounds = []
    for gap in (1, 2, 3, 7):
        owl.wait(days=gap)
        rounds.append(learner.review_all())
    assert all(question.options for question in rounds[0] + rounds[1])
    assert all(question.kind is Kind.SPOT or not question.options for question in rounds[2] + rounds[3])
    assert {question.kind for question in rounds[2]} > {Kind.MEANING, Kind.PHRASE}
    third = {question.word_id: question.kind for question in rounds[2]}
    assert all(each.kind != third[each.word_id] for each in rounds[3] if each.kind is not Kind.PHRASE)


def test_after_a_break_reviews_come_in_rounds_of_twenty_up_to_the_cap(owl, learner):
    learner.send("/settings 复习上限 30")
    for _ in range(3):
        learner.send("/today")
        owl.wait(days=1)
    owl.wait(days=40)
    screen = learner.send("/review")
    assert screen.place == "1/20" and "排到后面" not in screen
    asked = learner.finish() + learner.review_all()
    assert len({question.entry.word for question in asked}) == len(asked) == 30
    owl.wait(days=1)
    assert len(learner.review_all()) == 15


def test_a_right_answer_before_the_due_day_moves_nothing(learner):
    learner.send("/today")
    learner.send("/quiz")
    learner.finish()
    assert {word.due for word in learner.words().values()} == {date(2027, 3, 2)}


def test_cramming_the_pool_masters_nothing(learner):
    learner.send("/today")
    learner.send("/quiz 释义")
    word = learner.question.entry.word
    learner.send("不会")
    for _ in range(4):
        assert learner.send("复习难词").place == "1/1"
        assert not learner.finish()[0].options
    row = learner.rows("difficult")[word]
    assert (row["review_count"], row["last_correct"]) == (1, True)


def test_the_three_signals_reach_the_learner_as_one_line(owl, learner):
    learner.send("/add erode 侵蚀")
    for _ in range(3):
        assert "💡" not in learner.screen
        owl.wait(days=1)
        learner.review_all(miss=["erode"])
        learner.send("/difficult")
        learner.finish(miss=["erode"])
    with learner.study() as study:
        assert signals(study).keys == [
            "vocab:wrong_word:erode",
            "vocab:test:low_accuracy",
            "vocab:difficult_state:erode",
        ]
    (advice,) = [line for line in learner.screen.text.splitlines() if line.startswith("💡")]
    assert "erode" in advice and "70%" in advice


def test_a_captured_word_follows_sm2_and_leaving_the_pool_does_not_make_it_known(owl, learner):
    learner.send("/add erode 侵蚀")
    asked_on = []
    for offset in range(1, 40):
        owl.wait(days=1)
        if learner.review_all(miss=["erode"] if offset == 2 else []):
            asked_on.append(offset)
        if offset == 2:
            assert "erode" in learner.rows("difficult")
    assert asked_on == [1, 2, 3, 4, 10, 23]  # 6 days, then 6 times an ease of 2.18
    assert learner.rows("difficult") == learner.rows("mastered") == {}
