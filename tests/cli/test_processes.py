"""Each form in docs/commands.md, as a process of its own, where nothing has been loaded before."""

import os
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.lexicon import ecdict_csv, own_lexicon

ROOT = Path(__file__).parents[2]

# The arguments, what is typed, and what must be printed. Each builds on those before it.
FORMS = [
    ("add algorithm n. tech cs --meaning 算法", "", "tech\tcs\t算法"),
    ("exchange algorithm -n", "", "algorithm"),
    ("list -k", "", "algorithm"),
    ("export --format libraries --output out", "", "known_words.json"),
    ("delete algorithm -k", "", "algorithm"),
    ("import out --learner 42", "", "1 words added"),
    ("export --learner 42", "", '"algorithm"'),
    ("capture list.txt --json", "", '"erode"'),
    ("capture list.txt --yes", "", "存好了 1 个"),
    ("export --format xlsx --output words.xlsx", "", "words.xlsx"),
    ("export --format csv --output words.csv", "", "words.csv"),
    ("export --format apkg --output words.apkg", "", "words.apkg"),
    ("export --format zip --output words.zip", "", "words.zip"),
    ("weave", "海水会侵蚀海岸。", "海水会erode海岸。"),
    ("check essay.txt --json", "", '"discuss about"'),
    ("", "erode\n", "侵蚀"),
    ("chat", "/words\n", "erode"),
    ("clear -n --yes", "", "1"),
    ("dice", "", "medium (50%)"),
    ("dice demo", "", "10,000 rolls"),
    ("dictionary install ecdict.csv", "", "1 words"),
]


@pytest.fixture(autouse=True)
def dictionary(isolated):
    own_lexicon(Path(os.environ["OWL_DATA_DIR"], "dictionaries"))


def run(arguments, typed=""):
    command = [sys.executable, "-m", "vocab_owl", *shlex.split(arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        command, input=typed, env=environment, capture_output=True, encoding="utf-8", check=False
    )


def test_every_documented_command_is_run_here():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"^\| `([a-z]+)[ `]", page, re.MULTILINE))
    assert documented == {form.split()[0] for form, _, _ in FORMS if form} | {"exam", "voice"}


def test_each_form_succeeds():
    Path("list.txt").write_text("erode 侵蚀\n", encoding="utf-8")
    Path("essay.txt").write_text("We should discuss about the problem.\n", encoding="utf-8")
    Path("ecdict.csv").write_bytes(ecdict_csv(("zeal", "zi:l", "n. 热忱", 1)))
    for arguments, typed, printed in FORMS:
        result = run(arguments, typed)
        assert result.returncode == 0 and printed in result.stdout, (arguments, result.stderr)


def test_an_exam_asks_a_word_that_another_process_added():
    run("add algorithm")
    for _ in range(20):  # until the dice fire
        result = run("exam dense hybrid", "都认识\nalgorithm\n")
        assert (result.returncode, result.stderr) == (0, "")
        if "这次不考" not in result.stdout:
            break
    assert "「算法」" in result.stdout


def test_a_failure_exits_non_zero_with_one_line():
    result = run("voice install nowhere")
    assert result.returncode == 1 and result.stderr.count("\n") == 1


def test_an_apology_exits_non_zero():
    run("add algorithm")
    with closing(sqlite3.connect(Path(os.environ["OWL_DATA_DIR"], "owl.db"))) as database, database:
        database.execute("UPDATE learners SET conversation = '{'")
    for arguments in ("exam medium", "chat"):
        result = run(arguments)
        assert result.returncode == 1 and "抱歉" in result.stdout
