import gzip
import json
import shutil
import sys
from datetime import time

import pytest
from sqlalchemy import select

from tests.support.cli import vocab_owl
from tests.support.history import exported, live_a_little, restore
from tests.support.owl import Owl
from vocab_owl.bot.conversation.library import exporting
from vocab_owl.core.formats import archive
from vocab_owl.core.store.tables import Review
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.transfer import restore_plan


def files(learner):
    return {path.name: path.read_text(encoding="utf-8") for path in learner.folder.rglob("*.*")}


def in_small_pieces(monkeypatch):
    monkeypatch.setattr(chores, "PIECE", 3)
    monkeypatch.setattr(restore_plan, "ANSWERS_PER_PIECE", 3)


@pytest.mark.parametrize("fsrs", [False, True])
def test_an_empty_install_gets_back_the_records_the_folder_and_the_push(owl, learner, elsewhere, fsrs):
    live_a_little(learner, fsrs)
    owl.tick()
    data = exported(learner)
    elsewhere.owl.now = owl.now
    restore(elsewhere, data)
    assert exported(elsewhere) == data
    assert files(elsewhere) == files(learner)
    assert not elsewhere.owl.tick()
    for each in (owl, elsewhere.owl):
        each.wait(days=1)
    assert elsewhere.owl.tick()[learner.id].text == owl.tick()[learner.id].text


def test_a_folder_that_outlived_the_database_takes_nothing_from_the_words(learner, elsewhere):
    live_a_little(learner, fsrs=True)
    data = exported(learner)
    shutil.copytree(learner.folder, elsewhere.folder)
    restore(elsewhere, data)
    assert exported(elsewhere)["words"][: len(data["words"])] == data["words"]


def test_a_word_is_its_entry_with_its_id_library_and_due_date(learner):
    live_a_little(learner)
    data, held = exported(learner), learner.words()
    listed = {word["word"]: word for word in data["words"]}
    assert data["version"] == 1 and listed.keys() == held.keys()
    for name, word in held.items():
        due = word.due and word.due.isoformat()
        expected = {**word.entry.to_json(), "vocab_id": word.vocab_id, "library": word.library, "due": due}
        assert expected.items() <= listed[name].items()
    assert time.fromisoformat(data["settings"]["push_time"]) == time(7, 30)
    assert data["passive_familiarity"] == {"river": 2}


def test_an_install_in_use_keeps_its_own_and_a_second_import_changes_nothing(learner, elsewhere):
    live_a_little(learner, fsrs=True)
    data = exported(learner)
    elsewhere.send("/add quokka 短尾矮袋鼠")  # takes a vocab id that the export has too
    elsewhere.send("/add gift 天赋")
    elsewhere.owl.wait(days=10)
    elsewhere.send("/quiz")
    elsewhere.finish()
    own = exported(elsewhere)
    restore(elsewhere, data)
    merged, words = exported(elsewhere), elsewhere.words()
    assert words.keys() == {*learner.words(), "quokka"}
    assert merged["words"][0]["sm2"] == own["words"][0]["sm2"]
    assert words["gift"].entry.meaning == "天赋；礼物"
    assert [day["date"] for day in merged["days"]] == [day["date"] for day in data["days"] + own["days"]]
    assert len(merged["log"]) == len(own["log"]) + len(data["log"])
    assert merged["settings"] == data["settings"]
    restore(elsewhere, data)
    assert exported(elsewhere) == merged


def test_answers_find_their_word_and_their_miss_under_new_ids(learner, elsewhere):
    live_a_little(learner)
    elsewhere.send("/add quokka 短尾矮袋鼠")
    elsewhere.send("/quiz")
    elsewhere.finish()
    restore(elsewhere, exported(learner))
    keys = {word.id: word.key for word in elsewhere.words().values()}
    with elsewhere.study() as study:
        log = {review.id: review for review in study.db.scalars(select(Review))}
    assert all(
        keys.get(review.word_id) == review.word for review in log.values() if review.word in keys.values()
    )
    (reversal,) = (review for review in log.values() if review.reverses)
    assert (log[reversal.reverses].word, log[reversal.reverses].correct) == (reversal.word, False)


def test_for_a_word_that_both_hold_the_later_answer_wins(owl, learner, elsewhere):
    learner.send("/today")
    older = exported(learner)
    owl.wait(days=1)
    learner.review_all()
    newer = exported(learner)
    restore(learner, older)
    assert exported(learner) == newer
    restore(elsewhere, older)
    restore(elsewhere, newer)
    assert exported(elsewhere) == newer


def test_a_day_does_not_gain_a_word_that_differs_in_case_alone(learner):
    learner.send("/today")
    data, before = exported(learner), learner.day_file(1)
    data["days"][0]["words_pushed"] = [word.upper() for word in data["days"][0]["words_pushed"]]
    restore(learner, data)
    assert learner.day_file(1) == before


def test_a_button_from_before_a_restore_deletes_no_other_word(learner, elsewhere):
    learner.send("/add erode")
    data = exported(learner)
    card = learner.send("/add foster")
    restore(elsewhere, data)
    elsewhere.send("/add derive")
    assert elsewhere.press("删除", card).notice
    assert set(elsewhere.words()) == {"erode", "derive"}


def test_the_command_prints_json_that_it_imports_for_another_learner(learner, tmp_path):
    live_a_little(learner)
    printed = vocab_owl("export", "--learner", learner.id).out
    (tmp_path / "backup.json").write_text(printed, encoding="utf-16")  # as PowerShell's > saves it
    result = vocab_owl("import", "backup.json")
    assert f"{len(learner.words())} words, 3 days" in result.out
    assert vocab_owl("export", "--format", "json").out == printed


@pytest.mark.parametrize(
    ("arguments", "written", "start"),
    [
        (["--output", "a.xlsx"], "a.xlsx", b"PK"),
        (["--output", "a.txt"], "a.txt", b"{"),
        (["--format", "csv"], "vocab-owl-*.csv", b"\xef\xbb\xbfword,"),
        (["--format", "apkg", "--output", "."], "vocab-owl-*.apkg", b"PK"),
        (["--format", "libraries", "--output", "out"], "out/new_words.json", b"["),
    ],
)
def test_the_command_writes_to_a_file_or_into_a_folder(tmp_path, arguments, written, start):
    assert vocab_owl("export", *arguments).code == 0
    (path,) = tmp_path.glob(written)
    assert path.read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(version=2), "Upgrade"),
        (lambda data: data.pop("version"), "no version"),
        (lambda data: data.pop("days"), "days: Field required"),
        (lambda data: data["words"][1].update(due="soon"), "words[1].due"),
        (lambda data: data["words"][1].update(library="known"), "library and mastery disagree"),
        (lambda data: data["words"][1]["ladder"].update(passed=9), "words[1].ladder.passed"),
        (lambda data: data["words"].append(data["words"][0]), "listed twice"),
        (lambda data: data["settings"].update(timezone="Mars"), "settings.timezone"),
        (lambda data: data["log"][0].update(reverses=5), "no earlier answer"),
        (lambda data: data["words"][1].update(word="x" * 201), "words[1].word: past the limit of 200"),
        (lambda data: data["days"][0].update(test_total=1_000_000), "days[0].test_total: past the limit"),
        (lambda data: data["words"].clear(), "missing"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_in_one_line(learner, tmp_path, damage, cause):
    learner.send("/today")
    learner.send("/quiz 释义")
    learner.answer()
    data = exported(learner)
    damage(data)
    (tmp_path / "backup.json").write_text(json.dumps(data))
    result = vocab_owl("import", "backup.json")
    assert result.code == 1 and cause in result.err and result.err.count("\n") == 1
    assert not learner.owl.learner("local").words()


@pytest.mark.parametrize("in_use", [False, True])
def test_an_export_restored_in_pieces_gives_what_it_does_at_once(owl, learner, tmp_path, monkeypatch, in_use):
    live_a_little(learner, fsrs=True)
    data, results = exported(learner), []
    for number in range(2):
        other = Owl(tmp_path / str(number))
        other.now, twin = owl.now, other.learner(learner.id)
        if in_use:
            twin.send("/add gift 天赋")
        restore(twin, data)
        restore(twin, data)
        results.append(exported(twin))
        other.close()
        in_small_pieces(monkeypatch)
    for result in results if in_use else ():
        for item in result["words"] + result["log"]:
            del item["vocab_id"]  # one that is taken gives way to the next free one
            item.pop("due", None)  # under FSRS it is spread by the row's id
        result["words"].sort(key=lambda word: word["short_id"])
    assert results[0] == results[1] and len(results[1]["log"]) == len(data["log"])


def test_a_restore_that_is_cut_short_is_finished_at_the_next_start(owl, learner, elsewhere, monkeypatch):
    live_a_little(learner)
    data, elsewhere.owl.now = exported(learner), owl.now
    in_small_pieces(monkeypatch)
    with monkeypatch.context() as killed:
        killed.setattr(elsewhere.owl.app, "finish_chore", lambda _learner_id: sys.exit())
        with pytest.raises(SystemExit):
            restore(elsewhere, data)
    elsewhere.owl.restart()
    assert exported(elsewhere) == data


def test_a_long_history_goes_out_compressed_and_comes_back(owl, learner, elsewhere, monkeypatch, tmp_path):
    live_a_little(learner)
    data, elsewhere.owl.now = exported(learner), owl.now
    with monkeypatch.context() as patch:
        patch.setattr(exporting, "MAX_UNCOMPRESSED_ANSWERS", 10)
        learner.send("/forget")
        backup = learner.press("先导出备份").replies[0].attachment
    assert backup.name.endswith(".json.gz") and json.loads(gzip.decompress(backup.data)) == data
    assert "损坏" in elsewhere.upload((backup.name, backup.data[:-30]))
    elsewhere.upload(("renamed (1)", backup.data))
    elsewhere.press("确认恢复")
    assert exported(elsewhere) == data
    (tmp_path / backup.name).write_bytes(backup.data)
    assert f"{len(data['words'])} words" in vocab_owl("import", backup.name).out
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    assert "太大" in elsewhere.upload((backup.name, backup.data))


def test_a_backup_too_large_to_take_back_does_not_promise_it(learner, monkeypatch):
    learner.send("/today")
    assert "发回给我" in learner.send("/export json")
    monkeypatch.setattr(exporting, "MAX_FILE_BYTES", 1000)
    assert "发回给我" not in learner.send("/export json") and "vocab-owl import" in learner.screen


def test_settings_that_were_not_chosen_here_come_from_the_backup(learner, elsewhere):
    live_a_little(learner, fsrs=True)
    data = exported(learner)
    elsewhere.send("/start")
    elsewhere.press("6.5")
    elsewhere.send("/settings 每天 15")  # the default, but chosen
    elsewhere.send("/today")
    assert "改过的设置没动" in restore(elsewhere, data)
    assert exported(elsewhere)["settings"] == data["settings"] | {"band": 6.5, "words_a_day": 15}


@pytest.mark.parametrize("known_by", ["reviews", "saying so"])
def test_a_word_begun_anew_keeps_its_longer_history_and_its_later_answers(owl, learner, elsewhere, known_by):
    learner.send("/settings 每天 5")
    learner.send("/today")
    words = set(learner.words())
    if known_by == "reviews":
        for days in (1, 2, 3, 7):
            owl.wait(days=days)
            learner.review_all()
    else:
        for word in words:
            learner.send(f"我认识 {word}")
    data, elsewhere.owl.now = exported(learner), owl.now
    assert {word["word"] for word in data["words"] if word["library"] == "known"} >= words
    elsewhere.owl.wait(days=30)
    elsewhere.send("/settings 每天 5")
    elsewhere.send("/today")
    assert set(elsewhere.words()) == words
    missed = min(words)
    elsewhere.send("/quiz 释义")
    elsewhere.finish(miss=[missed])
    for _ in range(2):
        restore(elsewhere, data)
        merged = elsewhere.words()
        assert {word for word in words if merged[word].library == "known"} == words - {missed}
        assert merged[missed].pooled and merged[missed].started_on == learner.words()[missed].started_on


def test_an_old_backup_does_not_undo_a_move_back_to_the_new_library(owl, learner):
    card = learner.send("/add erode")
    known = learner.press("移到熟词库", card)
    data = exported(learner)
    owl.wait(days=1)
    learner.press("移到生词本", known)
    restore(learner, data)
    assert learner.words()["erode"].library == "new"


def test_the_furthest_dates_and_longest_ids_that_come_in_go_out_and_back(owl, learner, elsewhere):
    learner.send("/add erode")
    data = exported(learner)
    data["words"][0] |= {"vocab_id": "vocab_20270301_999999999", "added_at": "8999-12-31T23:59:59-12:00"}
    restore(elsewhere, data)
    elsewhere.send("/add foster")
    (elsewhere.folder / "vocab/days/day09.md").write_text(
        "---\ndate: 8999-12-31\nwords_pushed: [venue]\n---\n"
    )
    for format in ("xlsx", "csv", "apkg", "zip"):
        assert elsewhere.send(f"/export {format}").replies[0].attachment
    third = owl.learner("3")
    restore(third, exported(elsewhere))
    assert set(third.words()) == {"erode", "foster", "venue"}
