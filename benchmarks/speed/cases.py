"""Everything that a learner or an operator can do. A command that is not listed here runs bare."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from operator import methodcaller
from pathlib import Path

from benchmarks.lists import workbook
from vocab_owl.bot import cli
from vocab_owl.bot.conversation import commands

PHOTO = Path(__file__).parents[2] / "tests/capture/pages/table-photo.jpg"
ESSAY = (
    "Many people thinks that technology make a big affect on our life and give us many informations. " * 15
)
PASSAGE = "The erosion of coastal sediment has accelerated, and its ramifications remain contentious. " * 5
CHINESE = "这个方法可以提高效率，但是需要更多的资源和时间。"
# They wait for a signal, or only download. `answers` and `footprint` measure `run`.
NOT_TIMED = {"run", "health", "dictionary", "voice"}
FOR_NO_LEARNER = {"backup", "restore", "doctor", "dice"}
LEARNER = "1"

Step = str | Callable  # a text to send, or a function of the learner


@dataclass(frozen=True)
class InChat:
    name: str
    steps: tuple[Step, ...]  # the last is timed
    holding: str = ""  # in its reply


@dataclass(frozen=True)
class OnCommandLine:
    line: str
    before: str = ""  # another command line
    typed: str = ""

    @property
    def name(self):
        return f"vocab-owl {self.line}"


def arguments(line):
    command, *rest = line.split()
    names_none = command not in FOR_NO_LEARNER and "--learner" not in rest
    return [command, *rest, *(("--learner", LEARNER) if names_none else ())]


@cache
def sheet():
    return workbook(10_000)


def _press(label):
    return methodcaller("press", label)


def _answer(learner):
    return learner.answer()


def _answer_all_but_one(learner):
    while learner.state.round.position < len(learner.state.round.questions) - 1:
        learner.answer()


def _whole_day(learner):
    learner.study_day()


def _upload_sheet(learner):
    return learner.upload(("words.xlsx", sheet()))


def _upload_photo(learner):
    return learner.upload((PHOTO.name, PHOTO.read_bytes()))


def _touch_files(learner):
    for path in learner.folder.rglob("*.*"):
        os.utime(path)


def _a_week_passes(learner):
    learner.owl.wait(days=7)


def _push(learner):
    learner.owl.wait(days=1)
    return learner.owl.tick()[learner.id]


def _name_exam_date(learner):
    return learner.send(f"/settings 考试日期 {learner.owl.now + timedelta(60):%Y-%m-%d}")


def _keep_backup(learner):
    learner.backup = learner.send("/export json").replies[0].attachment


def _become_another(learner):
    learner.id = "2"


def _upload_backup(learner):
    return learner.upload((learner.backup.name, learner.backup.data))


def _restore(learner):
    _upload_backup(learner)
    return learner.press("确认恢复")


def in_chat():
    fsrs = "/settings 复习算法 FSRS"
    sent = (
        *("/lookup erode", "/lookup 侵蚀", "/lookup enviroment", "/compare affect effect", "/example erode"),
        *(
            "/add zeugma 轭式修辞",
            "/words known",
            "/study 5",
            "/dictation 数字",
            "/dictation 高频",
            "/quiz 拼写",
        ),
        *(f"/export {each}" for each in ("json", "xlsx", "csv", "apkg", "zip")),
        *(fsrs, "/capture 模板", "我最近老是记不住单词怎么办"),
    )
    return [
        *(InChat(f"/{name}", (f"/{name}",)) for name in commands.BY_NAME),
        *(InChat(text, (text,)) for text in sent),
        InChat("/check an essay", (f"/check {ESSAY}",)),
        InChat("a passage", (PASSAGE,)),
        InChat("chat in passive mode", ("/passive on", CHINESE)),
        InChat("a typed meaning", ("/quiz 释义", "香蕉皮")),
        InChat("an answer in /study", ("/study", _answer), "✓"),
        InChat("a round's last answer", ("/quiz", _answer_all_but_one, _answer), "✓"),
        InChat("undoing an answer", ("/quiz", _answer, "撤销")),
        InChat("a whole day of /study", (_whole_day,)),
        InChat("/study with the weekly fit", (_a_week_passes, "/study")),
        InChat("/study under the exam plan", (fsrs, _name_exam_date, "/study")),
        InChat("the morning push", (_push,)),
        InChat("/today after the files were touched", (_touch_files, "/today"), "Day"),
        InChat("a new exam date", (fsrs, _name_exam_date), "考试"),
        InChat("a pasted list", ("erode 侵蚀\nfoster 培养\nzeugma 轭式修辞",), "zeugma"),
        InChat("a photo", (_upload_photo,), "subsidy"),
        InChat("10,000 rows: preview", (_upload_sheet,), "aaaaa"),
        InChat("10,000 rows: next page", (_upload_sheet, _press("下一页"))),
        InChat("10,000 rows: correction", (_upload_sheet, "删 2"), "删"),
        InChat("10,000 rows: saving", (_upload_sheet, _press("确认")), "存好了"),
        InChat("clearing a library", ("/words", _press("清空"), _press("是，清空")), "清空了"),
        InChat("/forget, confirmed", ("/forget", _press("全部删除")), "删干净了"),
        InChat("restoring", (_keep_backup, _become_another, _restore), "恢复好了"),
        InChat("restoring over the same records", (_keep_backup, _restore), "恢复好了"),
        InChat("restoring after a day here", (_keep_backup, _become_another, "/today", _restore), "恢复好了"),
        InChat("/today after restoring", (_keep_backup, _become_another, _restore, "/today"), "Day"),
    ]


def on_command_line():
    """They run in a folder that holds essay.txt, words.xlsx and photo.jpg."""
    add = "add zeugma --meaning 轭式修辞"
    listed = [
        OnCommandLine("chat", typed="/today\n"),
        OnCommandLine("capture words.xlsx --yes"),
        OnCommandLine("capture photo.jpg --json"),
        OnCommandLine("check essay.txt"),
        OnCommandLine(add),
        OnCommandLine("delete zeugma", add),
        OnCommandLine("exchange zeugma", add),
        OnCommandLine("list -k"),
        OnCommandLine("clear -k --yes"),
        OnCommandLine("exam dense"),
        OnCommandLine("weave", typed=CHINESE),
        *(
            OnCommandLine(f"export --format {each}")
            for each in ("json", "xlsx", "csv", "apkg", "zip", "libraries")
        ),
        OnCommandLine("import export.json --learner 2", "export --output export.json"),
        OnCommandLine("import libraries --learner 2", "export --format libraries --output libraries"),
        OnCommandLine("import data/learners/1/ielts --learner 2"),
        OnCommandLine("backup backup.zip"),
        OnCommandLine("restore backup.zip", "backup backup.zip"),
    ]
    named = {each.line.split()[0] for each in listed} | NOT_TIMED
    return listed + [OnCommandLine(name) for name in cli.COMMANDS if name not in named]
