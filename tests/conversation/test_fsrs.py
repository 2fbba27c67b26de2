from datetime import date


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


def test_an_exam_date_proposes_a_pace_offers_fsrs_and_counts_down_in_the_push(owl, learner):
    plan = learner.send("/settings 考试日期 2027-05-30")
    assert "还有 90 天" in plan
    learner.press("改成每天 21 个", plan)
    assert "FSRS" in learner.press("用 FSRS", plan) and "每天词数：21" in learner.screen
    owl.wait(days=1)
    assert "还有 89 天" in owl.tick()[learner.id]


def test_the_profiles_exam_date_spares_a_word_that_will_hold(owl, learner):
    learner.send("/settings FSRS")
    learner.send("/add erode 侵蚀")
    learner.folder.mkdir(parents=True, exist_ok=True)
    (learner.folder / "profile.md").write_text("---\nexam_date: 2027-03-21\n---\n")
    study_for(owl, learner, 20)
    assert dues(learner)["erode"] > date(2027, 3, 21)
    assert "今天考试" in owl.tick()[learner.id]
