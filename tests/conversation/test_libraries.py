from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select

from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import chores, learners
from vocab_owl.core.trainer.library import libraries


def test_a_word_is_added_edited_moved_and_deleted_from_its_card(owl, learner):
    learner.send("/add erode v. 侵蚀")
    learner.press("编辑")
    assert "v. 腐蚀" in learner.send("腐蚀")
    before = learner.words()["erode"]
    card = learner.screen
    learner.press("移到熟词库")
    assert learner.press("移到熟词库", card).notice
    assert "它在熟词库里" in learner.send("/add ERODE")
    owl.wait(days=5)
    learner.press("移到生词本")
    after = learner.words()["erode"]
    assert (after.short_id, after.added_at, after.due) == (before.short_id, before.added_at, date(2027, 3, 7))
    learner.press("删除")
    assert not learner.words()


def test_a_word_without_a_meaning_is_kept_but_not_quizzed_until_it_has_one(owl, learner):
    card = learner.send("/add zzxqy")
    owl.wait(days=1)
    assert learner.send("/review").place is None and learner.send("/quiz").place is None
    learner.press("编辑", card)
    learner.send("自造词")
    assert learner.send("/review").place == "1/1"


def test_the_library_is_paged_searched_and_grouped(learner):
    learner.send("/today")
    learner.send("/add erode 全部%侵蚀")
    assert "16 个，第 1 页" in learner.send("生词本")
    assert "第 2 页" in learner.press("下一页")
    for search in ("EROD", "侵蚀", "%侵", "default"):
        learner.press("搜索")
        assert "：1 个" in learner.send(search) and "erode" in learner.screen.labels
    assert "：0 个" in learner.send("/words %")
    learner.press("按词书")
    assert "：5 个" in learner.press("领域 听力词")
    assert "熟词库：0 个" in learner.send("熟词库")


def test_clearing_asks_first_and_spares_the_other_library(learner):
    learner.send("/add erode")
    learner.send("我认识 derive")
    shelf = learner.send("/words")
    question = learner.press("清空")
    learner.press("算了")
    assert learner.press("是，清空", question).notice and len(learner.words()) == 2
    learner.press("清空", shelf)
    learner.press("是，清空")
    assert list(learner.words()) == ["derive"]


def test_a_long_clearing_that_is_cut_off_is_finished_before_the_learner_sees_it(owl, learner, monkeypatch):
    monkeypatch.setattr(chores, "PIECE", 4)
    learner.send("/today")
    with owl.app.database.transaction() as db:  # as if the process died after this commit
        libraries.clear(owl.app.study_in(db, learners.find(db, learner.id)), Library.NEW)
        assert db.scalar(select(func.count(Word.id))) == 11
    owl.restart()
    assert "生词本：0 个" in learner.send("/words")


@pytest.mark.parametrize("typed", [False, True])
def test_a_deleted_word_comes_back_with_its_progress_and_its_answers(owl, learner, typed):
    card = learner.send("/add erode")
    owl.wait(days=1)
    learner.review_all(miss=["erode"])
    before = learner.send("/export json").replies[0].attachment.data
    deleted = learner.press("删除", card)
    assert "捡回来了" in (learner.send("撤销") if typed else learner.press("撤销"))
    assert learner.send("/export json").replies[0].attachment.data == before
    assert learner.press("撤销", deleted).notice and "erode" in learner.rows("difficult")


def test_difficult_missed_and_yesterdays_words_are_listed_with_their_meanings(owl, learner):
    learner.send("/today")
    yesterday = learner.words()
    learner.send("/quiz 释义")
    old_miss = learner.question.entry
    learner.answer(right=False)
    owl.wait(days=1)
    learner.send("/add erode 侵蚀")
    assert "0 个" in learner.send("/words 今天错的")
    learner.send("/review")
    new_miss = learner.question.entry
    learner.answer(right=False)
    assert f"1 个\n\n{new_miss.word} {new_miss.gist(5)}" in learner.send("/words 今天错的")
    assert "难词：2 个" in learner.send("/words 难词") and old_miss.gist(5) in learner.screen
    listed = learner.send("/words 昨天")
    assert all(word in listed for word in yesterday) and "erode" not in listed


def test_add_takes_a_field_and_a_book_as_the_command_line_does(learner):
    assert "cs · tech" in learner.send("/add algorithm n. tech cs")
    word = learner.words()["algorithm"]
    assert (word.field, word.book) == ("tech", "cs") and "算法" in word.entry.meaning


NAMES = st.sampled_from(["erode", "Erode", "ERODE", "zeal", "Zeal", "null"])
ACTIONS = st.sampled_from(["add", "capture", "know", "move", "delete", "review", "miss"])


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(ACTIONS, NAMES), min_size=4, max_size=14))
def test_no_sequence_puts_a_word_in_both_libraries_or_loses_one(owl, steps):
    learner, expected = owl.learner(str(owl.rng.getrandbits(40))), {}
    for action, name in steps:
        key = name.lower()
        if action in ("add", "capture"):
            if "还没保存" in learner.send(f"/{action} {name} 含义"):
                learner.press("确认")
            expected.setdefault(key, "new")
        elif action == "know":
            learner.send(f"我认识 {name}")
            expected[key] = "known"
        elif action in ("review", "miss"):
            owl.wait(days=2)
            learner.review_all(miss=[name] if action == "miss" else [])
        elif key in expected:
            learner.send(f"/lookup {name}")
            learner.press("移到" if action == "move" else "删除")
            if action == "move":
                expected[key] = "known" if expected[key] == "new" else "new"
            else:
                del expected[key]
        assert sorted((word.key, word.library) for word in learner.words().values()) == sorted(
            expected.items()
        )
