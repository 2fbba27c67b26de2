from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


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
