"""What commit 411d2a8 wrote opens whole. Never write the files in 411d2a8/ again with later code.

Each learner was left in the middle of something, which their test carries on.
"""

from datetime import date
from pathlib import Path

from tests.support.cli import vocab_owl

RELEASED = Path(__file__).parent / "411d2a8"
NOW = "2027-03-03 09:03"


def test_every_record_is_there(upgraded, parts_lost):
    assert not parts_lost("2001") and not parts_lost("2002")
    assert upgraded.learner("2001").words()["formula"].progress.rests_until == date(2027, 3, 10)


def test_an_export_is_imported_whole(database_url, parts_lost):
    assert vocab_owl("import", RELEASED / "export-2001.json", "--learner", "2001").code == 0
    assert not parts_lost("2001")


def test_an_export_is_restored_whole_in_chat(learner, parts_lost):
    learner.upload(("export.json", (RELEASED / "export-2001.json").read_bytes()))
    learner.press("确认恢复")
    assert not parts_lost(learner.id, exported_by="2001")


def test_a_half_answered_quiz_goes_on_and_a_deleted_word_comes_back(upgraded, press_old):
    learner = upgraded.learner("2001")
    logged = len(learner.log())
    assert press_old(learner, "quiz", "我答对了").text.startswith("✓")
    assert press_old(learner, "quiz", "不会").place == "7/10"
    assert len(learner.finish()) == 4
    assert len(learner.log()) == logged + 6
    assert "古雅的" in press_old(learner, "deleted", "撤销")
    assert "quaint" in learner.words()


def test_a_typed_answer_is_still_the_learners_to_judge(upgraded, press_old):
    learner = upgraded.learner("2002")
    verdict = press_old(learner, "judging", "对了")
    assert verdict.text.startswith("✓") and verdict.place == "3/3"
    last = learner.log()[-1]
    assert (last.word, last.answer, last.correct, last.vouched) == ("architect", "设计房子的人", True, True)


def test_a_revealed_answer_is_still_the_learners_to_judge(upgraded, press_old):
    learner = upgraded.learner("2003")
    verdict = press_old(learner, "revealed", "没想起来")
    assert verdict.text.startswith("✗") and verdict.place == "2/3"
    assert [(row.word, row.correct) for row in learner.log()] == [("adapt", False)]
    assert len(learner.finish()) == 2


def test_a_placement_test_goes_on_to_its_estimate(upgraded, press_old):
    learner = upgraded.learner("2004")
    assert press_old(learner, "placement", "地理的").place.startswith("7/")
    while learner.question:
        learner.answer()
    with learner.study() as study:
        assert study.learner.vocab_size and study.learner.placed_on == date(2027, 3, 3)


def test_a_draft_in_two_pieces_is_paged_and_saved(upgraded, press_old):
    learner = upgraded.learner("2005")
    assert "16. " in press_old(learner, "preview", "下一页 ›")
    assert "650" in press_old(learner, "preview", "✓ 确认保存")
    assert len(learner.words()) == 650


def test_a_save_and_a_restore_that_were_cut_short_are_finished(upgraded, parts_lost):
    assert len(upgraded.learner("2006").words()) == 30
    assert not parts_lost("2007", exported_by="2001")


def test_a_lesson_goes_on_and_asks_its_miss_again(upgraded, press_old):
    learner = upgraded.learner("2008")
    assert press_old(learner, "lesson", "作业；任务").text.startswith("✓")
    assert "approach" in [question.entry.word for question in learner.finish()]
