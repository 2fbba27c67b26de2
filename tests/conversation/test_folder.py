import shutil
from datetime import date

import pytest

from tests.support.cli import vocab_owl
from vocab_owl.core.trainer.transfer import folder


def day_text(number, on, words, due=(), notes=""):
    review_due = "".join(f"\n  - {{from_day: {day}, count: 2}}" for day in due) or " []"
    test = "\n  total: 4\n  correct: 3\n  wrong: [conundrum]" if due else " null"
    return (
        f"---\nday: {number:02d}\ndate: {on}\nwords_pushed: [{', '.join(words)}]\ntest:{test}\n"
        f"mastered_today: []\ndifficult_added: []\nreview_due:{review_due}\nduration_min: 25\n---\n\n{notes}"
    )


def write(root, name, text, encoding="utf-8"):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text, encoding=encoding)


@pytest.fixture
def old(tmp_path):
    root = tmp_path / "old"
    write(root, "vocab/days/day08.md", day_text(8, "2027-02-26", ["ubiquitous", "conundrum", "derive"]))
    write(
        root,
        "vocab/days/day09.md",
        day_text(9, "2027-02-27", ["null", "true", "no"], [8], "# 当天笔记\n谐音\n"),
    )
    write(root, "vocab/days/day99.md", day_text(99, "2027-02-28", ["paradigm", "zzxqy"]))
    write(
        root,
        "vocab/difficult.yaml",
        "- {word: conundrum, added_day: 9, review_count: 2, last_correct: true, last_review: 2027-02-27}\n",
    )
    write(
        root, "vocab/mastered.yaml", "- {word: no, mastered_day: 9, mastered_at: 2027-02-27, source: day09}\n"
    )
    return root


def adopt(learner, source):
    with learner.study() as study:
        return folder.import_folder(study, folder.read_other(source))


def snapshot(learner):
    files = {path.name: path.read_bytes() for path in learner.folder.rglob("*.*")}
    return files, {name: (word.progress, word.vocab_id) for name, word in learner.words().items()}


def test_the_files_have_exactly_the_required_fields_before_the_reply_goes_out(owl, learner):
    learner.send("/today")
    day = learner.day_file(1)
    assert {**day, "words_pushed": len(day["words_pushed"])} == {
        "day": 1,
        "date": "2027-03-01",
        "words_pushed": 15,
        "test": None,
        "mastered_today": [],
        "difficult_added": [],
        "review_due": [],
        "duration_min": 0,
    }
    assert learner.rows("difficult") == learner.rows("mastered") == {}
    learner.send("/quiz")
    for pause in (2, 2, 240):
        owl.wait(minutes=pause)
        learner.answer()
    learner.send("/stop")
    assert learner.day_file(1)["duration_min"] == 4


def test_import_adopts_days_pool_mastered_words_and_due_reviews(learner, old):
    assert adopt(learner, old).words_added == 8
    words = learner.words()
    assert words["derive"].due == words["conundrum"].due == words["paradigm"].due == date(2027, 3, 1)
    assert words["null"].due == date(2027, 2, 28)
    assert words["no"].library == "known" and not words["zzxqy"].complete
    assert learner.day_file(9)["words_pushed"] == ["null", "true", "no"]
    assert list(learner.rows("mastered")) == ["no"]
    assert learner.rows("difficult")["conundrum"]["review_count"] == 2
    assert "day: 8\n" in (learner.folder / "vocab/days/day08.md").read_text()
    assert (learner.folder / "vocab/days/day09.md").read_text().endswith("# 当天笔记\n谐音\n")
    assert "Day 100" in learner.send("/today")
    assert learner.day_file(100)["day"] == 100


def test_importing_twice_changes_nothing_even_after_progress(learner, old):
    adopt(learner, old)
    learner.review_all()
    assert "conundrum" in learner.rows("mastered")
    before = snapshot(learner)
    assert adopt(learner, old).words_added == 0
    assert snapshot(learner) == before


def test_only_mastered_yaml_masters_and_a_miss_climbs_nothing(learner, tmp_path):
    root = tmp_path / "old"
    write(root, "vocab/days/day01.md", day_text(1, "2027-02-01", ["analyse", "Conundrum", "erode"]))
    for number, on in enumerate(("02", "04", "07", "14"), 2):
        write(root, f"vocab/days/day0{number}.md", day_text(number, f"2027-02-{on}", [], [1]))
    write(root, "vocab/mastered.yaml", "- {word: erode, mastered_day: 5, mastered_at: 2027-02-14}\n")
    adopt(learner, root)
    words = learner.words()
    assert list(learner.rows("mastered")) == ["erode"]
    assert (words["analyse"].due, words["Conundrum"].due) == (date(2027, 2, 14), date(2027, 2, 2))


def test_our_own_folder_gives_another_learner_the_same_libraries(owl, learner):
    learner.send("/today")
    missed, relearned = learner.day_file(1)["words_pushed"][:2]
    for gap in (1, 2, 3, 7):
        owl.wait(days=gap)
        learner.review_all(miss=[missed] if gap == 7 else [])
    learner.send(relearned)
    learner.press("移到生词本")
    other = owl.learner("7")
    adopt(other, learner.folder)
    assert len(other.rows("mastered")) == 13
    for name in ("mastered", "difficult"):
        assert other.rows(name) == learner.rows(name)


def test_rows_with_only_a_word_are_completed_and_import_once(owl, learner, old):
    write(old, "vocab/mastered.yaml", "- {word: assess}\n-\n- derive\n")
    write(old, "vocab/difficult.yaml", "- paradigm\n")
    adopt(learner, old)
    assert list(learner.rows("mastered").values()) == [
        {"word": word, "mastered_day": 99, "mastered_at": "2027-03-01", "source": "day99"}
        for word in ("derive", "assess")
    ]
    assert learner.words()["paradigm"].due == date(2027, 3, 3)
    learner.send("derive")
    learner.press("移到生词本")
    owl.wait(days=1)
    before = snapshot(learner)
    adopt(learner, old)
    assert snapshot(learner) == before


def test_import_says_how_to_keep_the_profile_and_that_works(owl, old):
    assert "OWL_IELTS_DIR" not in vocab_owl("import", old).out
    write(old, "profile.md", "---\ngoal_band: 7.5\nexam_date: 待定\n---\n")
    write(old, "coach_notes.md", "---\nnotes: [{skill: vocab, action: 多造句}]\n---\n")
    advice = vocab_owl("import", old / "vocab", "--learner", "7").out.splitlines()[-1]
    assert "profile.md and coach_notes.md" in advice and f"OWL_IELTS_DIR={old} and OWL_OWNER=7" in advice
    owl.restart(owl_ielts_dir=old, owl_owner="7")
    screen = owl.learner("7").send("/today")
    assert "多造句" in screen and "profile.md" not in screen


def kept_copies(learner):
    return [path.read_text() for path in learner.folder.glob("vocab/replaced/*")]


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("days/day01.md", "duration_min", "mood: 好\nduration_min"),
        ("days/day01.md", "duration_min", "# 状态不错\nduration_min"),
        ("days/day01.md", "words_pushed: [", "words_pushed: [big = large, "),
        ("difficult.yaml", "}", ", note: 谜题}"),
        ("difficult.yaml", "}", "}  # 总是忘"),
    ],
)
def test_what_a_rewrite_would_drop_is_kept_in_one_copy(owl, learner, name, ours, theirs):
    learner.send("/today")
    learner.send("/quiz 释义")
    missed = learner.question.entry.word
    learner.finish(miss=[missed])
    path = learner.folder / "vocab" / name
    edited = path.read_text().replace(ours, theirs)
    path.write_text(edited)
    for _ in range(2):
        learner.send("/difficult")
        owl.restart()
        learner.finish()
    assert theirs not in path.read_text() and kept_copies(learner) == [edited]
    assert len([*learner.folder.rglob("*.md"), *learner.folder.rglob("*.yaml")]) == 3
    learner.send("/forget")
    learner.press("全部删除")
    assert not learner.folder.exists()


def test_a_row_that_loses_to_a_later_answer_is_kept_in_a_copy(owl, learner):
    learner.send("/today")
    owl.wait(days=1)
    row = f"- {{word: {learner.review_all()[0].entry.word}, mastered_day: 1, mastered_at: 2027-03-01}}\n"
    write(learner.folder, "vocab/mastered.yaml", row)
    learner.send("/today")
    assert not learner.rows("mastered") and kept_copies(learner) == [row]


def test_edits_that_are_taken_in_whole_need_no_copy(learner):
    write(learner.folder, "vocab/days/day01.md", day_text(1, "2027-03-01", ["derive"], notes="# 笔记\n"))
    write(learner.folder, "vocab/mastered.yaml", "- assess\n")
    learner.send("/quiz 释义")
    learner.answer()
    with (learner.folder / "vocab/days/day01.md").open("a") as day:
        day.write("# 又一条\n")
    learner.send("/quiz 释义")
    learner.finish()
    assert learner.day_file(1)["test"] and not kept_copies(learner)


def test_a_trial_day_moves_behind_the_imported_days(learner, tmp_path):
    learner.send("/today")
    trial = learner.day_file(1)["words_pushed"]
    write(tmp_path / "old", "vocab/days/day01.md", day_text(1, "2027-02-01", ["conundrum"]))
    adopt(learner, tmp_path / "old")
    assert (learner.day_file(1)["words_pushed"], learner.day_file(2)["words_pushed"]) == (
        ["conundrum"],
        trial,
    )
    assert learner.words()[trial[0]].progress.ladder.from_day == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030"])
def test_notes_and_outside_additions_survive_a_rewrite(learner, encoding):
    learner.send("/today")
    path = learner.folder / "vocab/days/day01.md"
    notes = "# 当天笔记\n\n---\n  搭配：记得复习\n"
    path.write_bytes(f"{path.read_text()}\n{notes}".replace("\n", "\r\n").encode(encoding))
    row = "- {word: Ephemeral, mastered_day: 1, mastered_at: 2027-03-01, source: day01}\n"
    write(learner.folder, "vocab/mastered.yaml", row)
    learner.send("/quiz")
    learner.send("我认识" if learner.question.word_id else "不会")
    learner.finish()
    assert path.read_text().endswith(f"---\n\n{notes}")
    assert learner.day_file(1)["test"]["total"] == 9
    assert len(learner.rows("mastered")) == 2 and "Ephemeral" in learner.rows("mastered")


def test_an_edited_file_does_not_bring_back_what_the_learner_has_since_moved(learner):
    learner.send("我认识 derive")
    path = learner.folder / "vocab/mastered.yaml"
    path.write_text(f"{path.read_text()}- {{word: erode, mastered_day: 0, mastered_at: 2027-03-01}}\n")
    learner.send("derive")
    learner.press("移到生词本")
    assert list(learner.rows("mastered")) == ["erode"]


def test_a_row_or_file_deleted_outside_deletes_nothing(learner):
    learner.send("我认识 derive")
    learner.send("/today")
    (learner.folder / "vocab/mastered.yaml").write_text("[]\n")
    (learner.folder / "vocab/days/day01.md").unlink()
    learner.send("/today")
    assert learner.words()["derive"].library == "known"
    assert list(learner.rows("mastered")) == ["derive"] and learner.day_file(1)["day"] == 1


@pytest.mark.parametrize(
    "broken", ["- {word: [unclosed", "word: not a list", "- {word: erode, added_day: soon}"]
)
def test_a_file_that_cannot_be_parsed_is_left_alone_and_named(learner, broken):
    write(learner.folder, "vocab/difficult.yaml", broken)
    write(learner.folder, "vocab/days/day03.md", broken)
    screen = learner.send("/today")
    assert "difficult.yaml" in screen and "day03.md" in screen and "Day 4" in screen
    learner.send("/quiz 释义")
    missed = learner.question.entry.word
    learner.finish(miss=[missed])
    for name in ("difficult.yaml", "days/day03.md"):
        assert (learner.folder / "vocab" / name).read_text() == broken
    write(learner.folder, "vocab/difficult.yaml", "")
    learner.send("/today")
    assert list(learner.rows("difficult")) == [missed]


def test_the_profile_and_the_coachs_notes_are_read_and_never_written(learner):
    files = {
        "profile.md": "---\ngoal_band: 7.5\ncurrent: {l: 6.5}\n---\n",
        "coach_notes.md": (
            "---\nnotes:\n"
            "  - {issue_key: 'vocab:wrong_word:erode', skill: vocab, status: active, action: 给 erode 造句}\n"
            "  - {skill: vocab, status: resolved, action: 旧事}\n"
            "  - {skill: writing, status: active, action: 冠词}\n---\n"
        ),
    }
    for name, text in files.items():
        write(learner.folder, name, text)
    assert "7.5（你的目标）" in learner.send("/start").labels
    screen = learner.send("/today")
    assert "给 erode 造句" in screen and "旧事" not in screen and "冠词" not in screen
    same_band, no_band = learner.owl.learner("2"), learner.owl.learner("3")
    same_band.send("/settings 目标 7.5")
    for other in (same_band, no_band):
        other.send("/today")
    assert learner.words().keys() == same_band.words().keys() != no_band.words().keys()
    assert {name: (learner.folder / name).read_text() for name in files} == files


def test_the_owners_folder_can_live_elsewhere(owl, learner, old):
    owl.restart(owl_ielts_dir=old, owl_owner=learner.id)
    untouched = (old / "vocab/days/day08.md").read_bytes()
    assert "Day 100" in learner.send("/today")
    assert "Day 1 " in owl.learner("7").send("/today")
    assert (old / "vocab/days/day100.md").exists() and not (old / "vocab/days/day01.md").exists()
    assert (old / "vocab/days/day08.md").read_bytes() == untouched


def test_control_characters_in_a_file_reach_no_record(learner):
    (learner.folder / "vocab/days").mkdir(parents=True)
    day = '---\ndate: 2027-02-27\nwords_pushed: ["ero\\0de", fos\0ter]\n---\nnote\0\n'
    (learner.folder / "vocab/days/day01.md").write_text(day)
    (learner.folder / "vocab/difficult.yaml").write_text('- {word: "ven\\x00ue"}\n')
    learner.send("/today")
    assert {"erode", "foster", "venue"} <= set(learner.words()) and learner.send("/quiz").place


def test_a_long_history_is_written_a_few_files_at_a_time(owl, learner, monkeypatch):
    monkeypatch.setattr(folder, "MAX_DAY_FILES_AT_ONCE", 2)
    for _ in range(5):
        learner.send("/today")
        learner.review_all()
        owl.wait(days=1)
    written = {path.name: path.read_text(encoding="utf-8") for path in learner.folder.rglob("*.*")}
    shutil.rmtree(learner.folder)
    with learner.study() as study:
        folder.request_write(study)
    assert {path.name: path.read_text(encoding="utf-8") for path in learner.folder.rglob("*.*")} == written
    assert len(written) == 7
