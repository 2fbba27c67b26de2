import io
import zipfile

import pytest
import yaml

from tests.support.cli import vocab_owl
from vocab_owl.bot.conversation.library import exporting
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.formats import chart
from vocab_owl.core.trainer.planning import statistics
from vocab_owl.core.trainer.transfer import exports


def test_each_offered_format_arrives_as_a_file(learner):
    learner.send("/today")
    offer = learner.send("导出")
    names = [learner.press(label, offer).replies[0].attachment.name for label in offer.labels]
    assert names == [f"vocab-owl-2027-03-01.{suffix}" for suffix in ("xlsx", "csv", "apkg", "json", "zip")]


@pytest.mark.parametrize(("typed", "suffix"), [("Excel", ".xlsx"), (".CSV", ".csv"), ("anki", ".apkg")])
def test_a_format_may_be_typed(learner, typed, suffix):
    learner.send("/today")
    assert learner.send(f"/export {typed}").replies[0].attachment.name.endswith(suffix)


def test_an_unknown_format_brings_the_choices(learner):
    screen = learner.send("/export pdf")
    assert "没有这种格式" in screen and "Excel" in screen.labels


def test_without_words_there_is_no_empty_sheet(learner):
    screen = learner.send("/export xlsx")
    assert screen.replies[0].attachment is None and "开始学习" in screen.labels


def test_the_zip_has_a_round_that_is_still_open_and_can_be_imported(owl, learner, tmp_path):
    learner.send("/today")
    (learner.folder / "profile.md").write_text("---\ngoal_band: 7\n---\n")
    (learner.folder / "essay.md").write_text("not the owl's business")
    learner.send("/quiz 释义")
    missed = learner.question.entry.word
    learner.answer(right=False)
    package = zipfile.ZipFile(io.BytesIO(learner.send("/export zip").replies[0].attachment.data))
    names = {"vocab/days/day01.md", "vocab/difficult.yaml", "vocab/mastered.yaml", "profile.md"}
    assert set(package.namelist()) == {f".ielts/{name}" for name in names}
    assert [row["word"] for row in yaml.safe_load(package.read(".ielts/vocab/difficult.yaml"))] == [missed]
    package.extractall(tmp_path)
    vocab_owl("import", tmp_path / ".ielts")
    assert owl.learner("local").words().keys() == learner.words().keys()


def test_a_file_past_telegrams_limit_is_refused_with_the_command_to_run(learner, monkeypatch):
    monkeypatch.setattr(exporting, "MAX_SENT_BYTES", 1000)
    learner.send("/today")
    screen = learner.send("/export json")
    assert screen.replies[0].attachment is None
    assert "50 MB" in screen and "vocab-owl export --format json --learner 1001" in screen


def test_files_and_the_picture_can_be_built_in_another_process(learner):
    learner.send("/today")
    with learner.study() as study:
        builders = [exports.exporter_from_snapshot(study, format) for format in exports.Format]
        values = statistics.chart(study)
    worker = ProcessWorker(idle_seconds=1)
    assert [worker(build)[:2] for build in builders] == [
        b"PK",
        b"\xef\xbb",
        b"PK",
        b"{\n",
        b"\x1f\x8b",
        b"PK",
    ]
    assert worker(chart.render, values) == chart.render(values)
