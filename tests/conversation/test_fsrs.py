from datetime import date, timedelta
from random import Random

import pytest

from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling import fitting, fsrs
from vocab_owl.core.scheduling.fsrs import Answer
from vocab_owl.core.scheduling.progress import Library, Progress
from vocab_owl.core.scheduling.sm2 import Sm2
from vocab_owl.core.trainer import chores, records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.records import NewWord
from vocab_owl.core.words import Entry, Sense


def dues(learner):
    return {name: word.due for name, word in learner.words().items()}


def study_for(owl, learner, days, miss=()):
    for _ in range(days):
        learner.review_all(miss)
        owl.wait(days=1)


def test_turning_fsrs_on_replays_the_log_and_turning_it_off_loses_nothing(owl, learner):
    learner.send("/settings 每天 3")
    learner.send("/today")
    weak, strong, _ = learner.day_file(1)["words_pushed"]
    study_for(owl, learner, 4, miss=[weak])
    standard = dues(learner)
    learner.send("/settings 复习算法 FSRS")
    words = learner.words()
    assert words[weak].memory.stability < 1 < words[strong].memory.stability
    assert dues(learner) != standard
    learner.send("/settings 复习算法 标准")
    assert dues(learner) == standard


def test_the_replayed_memory_is_the_one_that_answering_built(owl, learner):
    learner.send("/settings FSRS")
    learner.send("/add erode 侵蚀")
    owl.wait(days=1)
    learner.send("/review")
    learner.answer(right=False)
    learner.press("我答对了")
    study_for(owl, learner, 12)
    live = learner.words()["erode"]
    learner.send("/settings FSRS")
    replayed = learner.words()["erode"]
    assert (replayed.memory, replayed.due) == (live.memory, live.due)


def test_mastered_words_come_back_under_fsrs_but_never_those_marked_known(owl, learner):
    learner.send("/settings 每天 3")
    learner.send("/today")
    earned, _, declared = learner.day_file(1)["words_pushed"]
    study_for(owl, learner, 14)
    learner.send(f"我认识 {declared}")
    assert len(learner.rows("mastered")) == 3
    learner.send("/settings FSRS")
    owl.wait(days=400)
    asked = {question.entry.word for question in learner.review_all(miss=[earned])}
    assert earned in asked and declared not in asked
    assert earned in learner.rows("difficult") and earned not in learner.rows("mastered")


def test_a_word_added_to_mastered_by_hand_keeps_its_date_whatever_the_exam_date_does(owl, learner):
    learner.send("/settings FSRS")
    learner.send("/add erode 侵蚀")
    study_for(owl, learner, 2)
    due = dues(learner)["erode"]
    (learner.folder / "vocab/mastered.yaml").write_text("- {word: erode}\n")
    learner.send("/review")
    assert learner.words()["erode"].library == "known" and dues(learner)["erode"] == due
    learner.send("/settings 考试日期 清除")
    assert dues(learner)["erode"] == due


def test_a_word_brought_back_to_learn_is_due_tomorrow_even_after_a_new_exam_date(owl, learner):
    learner.send("/settings FSRS")
    learner.send("/add erode 侵蚀")
    study_for(owl, learner, 10)
    with learner.study() as study:
        for library in (Library.KNOWN, Library.NEW):
            libraries.move(study, records.by_name(study, "erode"), library)
    learner.send("/settings 考试日期 两个月后")
    assert dues(learner)["erode"] == date(2027, 3, 12)


@pytest.mark.parametrize("scheduler", ["标准", "FSRS"])
def test_a_rest_outlasts_a_change_of_scheduler_and_ends_before_the_exam(owl, learner, scheduler):
    learner.send("/add erode 侵蚀")
    study_for(owl, learner, 2, miss=["erode"])
    learner.send("/settings 考试日期 2027-03-08")
    with learner.study() as study:
        records.rest(study, records.by_name(study, "erode"), 7)
    learner.send(f"/settings {scheduler}")
    assert dues(learner)["erode"] == date(2027, 3, 7)


def test_a_card_from_another_app_keeps_its_date_until_it_is_answered_here(learner):
    due, history = date(2027, 9, 1), (Answer(date(2026, 1, 1), True), Answer(date(2026, 1, 9), True))
    card = NewWord(
        Entry("erode", (Sense("侵蚀"),)), Progress(sm2=Sm2(2, 2.5, 9, due)), None, earlier_answers=history
    )
    with learner.study() as study:
        records.create(study, [card])
    learner.send("/settings 考试日期 两个月后")
    word = learner.words()["erode"]
    assert (word.due, word.memory) == (due, fsrs.replay(None, history, fsrs.DEFAULT_WEIGHTS))


def test_a_library_of_several_pieces_is_dated_to_the_end(owl, learner, monkeypatch):
    monkeypatch.setattr(chores, "PIECE", 4)
    learner.send("/today")
    study_for(owl, learner, 4)
    standard = dues(learner)
    learner.send("/settings 考试日期 2027-03-07")
    assert max(standard.values()) <= date(2027, 3, 7) < min(dues(learner).values())


def test_past_the_cap_a_fading_word_goes_before_an_older_one_that_holds(owl, learner):
    learner.send("/add erode 侵蚀")
    study_for(owl, learner, 10)
    owl.wait(days=14)
    learner.send("/settings 每天 1")
    learner.send("/today")
    new = next(name for name in learner.words() if name != "erode")
    owl.wait(days=2)
    assert dues(learner)["erode"] < dues(learner)[new]
    learner.send("/settings 复习上限 1")
    assert [question.entry.word for question in learner.review_all()] == [new]


def test_under_the_plan_a_day_asks_only_so_much_more_than_the_last_and_leaves_no_debt(owl, learner):
    for said in ("还有90天考试", "/settings 每天 2", "/today", "/settings 每天 50"):
        learner.send(said)
    owl.wait(days=1)
    assert len(learner.review_all()) == 2
    learner.send("/today")
    owl.wait(days=9)
    assert len(learner.review_all()) == 32
    assert min(dues(learner).values()) == date(2027, 3, 12)


def test_of_words_that_are_alike_those_that_the_exam_uses_least_wait(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    with learner.study() as study:
        uses = [
            listed.use for word in agenda.due_words(study, 15) if (listed := study.lexicon.bank.get(word.key))
        ]
    assert min(uses[:5]) >= min(agenda.COMMON_USE, max(uses[5:])) > uses[-1]


def test_a_suspended_word_is_never_due(owl, learner):
    learner.send("/add erode 侵蚀")
    with learner.study() as study:
        records.by_name(study, "erode").suspended = True
    owl.wait(days=1)
    assert not learner.review_all()


def test_spot_checks_take_fading_mastered_words_into_the_caps_spare_places(owl, learner):
    learner.send("/settings 每天 3")
    learner.send("/today")
    kept, missed, declared = learner.words()
    study_for(owl, learner, 14)
    learner.send(f"我认识 {declared}")
    with learner.study() as study:
        assert not agenda.agenda(study).spot_checks
    learner.send("/add erode 侵蚀")
    owl.wait(days=200)
    with learner.study() as study:
        study.learner.review_cap = 2
        assert agenda.agenda(study) == agenda.Agenda(today=1, spot_checks=1)
        study.learner.review_cap = 100
        words = {word.entry.word: word for word in agenda.spot_check_words(study, 10)}
        assert set(words) == {kept, missed}
        before = words[kept].memory.stability
        for name, word in words.items():
            records.take_answer(study, word, name == kept, 15)
        assert words[kept].library == "known" and words[kept].memory.stability > before
        assert words[missed].pooled and not agenda.agenda(study).spot_checks


def add_history(learner, chance):
    """100 words, each asked on four days in a row and recalled with that chance."""
    dice, start = Random(1), date(2027, 2, 20)
    words = [
        NewWord(
            Entry(f"word{number}", (Sense("词"),)),
            Progress(sm2=Sm2(2, 2.5, 6, date(2027, 3, 1))),
            start,
            reviews=4,
            earlier_answers=tuple(
                Answer(start + timedelta(day), dice.random() < chance) for day in range(1, 5)
            ),
        )
        for number in range(100)
    ]
    with learner.study() as study:
        records.create(study, words)


def fit(learner):
    with learner.study() as study:
        return study.learner.weights, study.learner.fitted_on


@pytest.mark.parametrize("opening", ["/today", "/review", "/stats"])
def test_one_who_forgets_quickly_gets_weights_of_their_own_once_a_week(owl, learner, opening):
    add_history(learner, chance=0.5)
    learner.send(opening)
    weights, fitted_on = fit(learner)
    assert weights[1] < fsrs.DEFAULT_WEIGHTS[1] / 2 and fitted_on == date(2027, 3, 1)
    word = learner.words()["word0"]
    assert word.memory == fsrs.replay(word.started_on, word.earlier_answers, weights)
    owl.wait(days=6)
    learner.send(opening)
    assert fit(learner) == (weights, fitted_on)
    owl.wait(days=1)
    learner.send(opening)
    assert fit(learner)[1] == date(2027, 3, 8)


def test_a_fit_that_fails_does_not_stop_the_reviews(learner, monkeypatch):
    def fail(*_arguments):
        raise OwlError("the worker died")

    add_history(learner, chance=0.5)
    monkeypatch.setattr(fitting, "fitted_weights", fail)
    assert learner.send("/review").place == "1/20"
    assert fit(learner) == (None, date(2027, 3, 1))


def test_the_profiles_exam_date_spares_a_word_that_will_hold(owl, learner):
    learner.send("/settings FSRS")
    learner.send("/add erode 侵蚀")
    learner.folder.mkdir(parents=True, exist_ok=True)
    (learner.folder / "profile.md").write_text("---\nexam_date: 2027-03-21\n---\n")
    study_for(owl, learner, 20)
    assert dues(learner)["erode"] > date(2027, 3, 21)
    assert "今天考试" in owl.tick()[learner.id]


def test_a_fit_after_the_push_leaves_the_days_number_as_it_was(owl, learner):
    add_history(learner, chance=0.5)
    with learner.study() as study:
        study.learner.uses_fsrs, study.learner.fitted_on = True, date.min
        for word in study.db.scalars(records.own_words(study)):
            word.moved_on, word.due = word.memory.last_review, date(2027, 3, 2 if word.id <= 7 else 9)
    owl.wait(days=1)
    assert "复习 7" in owl.tick()[learner.id]
    assert len(learner.review_all()) == 7 and fit(learner)[0]
    assert min(dues(learner).values()) == date(2027, 3, 3)
