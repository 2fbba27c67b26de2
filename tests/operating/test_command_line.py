import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cli import vocab_owl
from tests.support.lexicon import own_lexicon
from tests.support.loopback import free_port
from vocab_owl.bot.settings import Settings, load_settings

ROOT = Path(__file__).parents[2]


def real(*arguments, stdin="", stdout=subprocess.PIPE, python=(), **environment):
    return subprocess.run(
        [sys.executable, *python, "-m", "vocab_owl", *arguments],
        input=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, **environment},
    )


def test_the_example_settings_work_as_they_are_and_change_no_default():
    defaults = load_settings()
    shutil.copy(ROOT / ".env.example", ".env")
    assert load_settings() == defaults


@pytest.mark.parametrize("file", [".env.example", "docs/operating.md"])
def test_every_setting_is_explained(file):
    named = set(re.findall(r"\b(?:OWL|TELEGRAM|HF)_[A-Z_]+", (ROOT / file).read_text(encoding="utf-8")))
    assert named == {name.upper() for name in Settings.model_fields}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "my hunter2"),
        ("TELEGRAM_PROXY", "hunter2@127.0.0.1"),
        ("OWL_ALLOWED_USERS", "@ann"),
        ("OWL_TIMEZONE", "Beijing"),
        ("OWL_SEND_RATE", "fast"),
        ("OWL_WEBHOOK_PORT", "99999"),
        ("OWL_DATA_DIR", "a-file/data"),
        ("OWL_DATABASE_URL", "mysql://owl:hunter2@127.0.0.1/owl"),
        ("OWL_DATABASE_URL", "sqlite:///a-file/owl.db"),
        ("OWL_DATABASE_URL", "sqlite:///a-file"),
        ("OWL_DATABASE_URL", "postgresql://owl:hunter2@127.0.0.1:{port}/owl"),
        ("OWL_DATABASE_URL", "postgresql://owl:hunter2@127.0.0.1:port/owl"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it_and_no_secret(name, value, monkeypatch):
    Path("a-file").write_text("x" * 5000)
    monkeypatch.setenv(name, value.format(port=free_port()))
    result = vocab_owl("list")
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert name in result.err
    assert "hunter2" not in result.err


@pytest.mark.parametrize(
    "arguments", [["lsit"], ["add"], ["list", "--learner", "../x"], ["export", "--format"]]
)
def test_a_mistyped_command_gets_one_line(arguments):
    result = vocab_owl(*arguments)
    assert (result.code, result.err.count("\n")) == (2, 1)


def test_an_unexpected_failure_gets_one_line_without_its_message(monkeypatch):
    monkeypatch.setattr("vocab_owl.core.trainer.library.libraries.words", lambda *_: {}["a learner's text"])
    result = vocab_owl("list")
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert "KeyError" in result.err
    assert "learner's text" not in result.err


def test_help_cuts_no_summary_short():
    assert not re.findall(r"^  \w+ .*\.\.\.$", vocab_owl("--help").out, re.MULTILINE)


def test_list_imports_nothing_heavy():
    vocab_owl("list")
    imported = set(re.findall(r"\| +(\w+)$", real("list", python=["-X", "importtime"]).stderr, re.MULTILINE))
    assert "sqlalchemy" in imported
    assert not imported & {"alembic", "filelock", "httpx", "numpy", "openpyxl", "PIL", "rich", "telegram"}


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1252"}], ids=["ascii", "cp1252"])
def test_chinese_survives_a_locale_that_has_none(locale):
    own_lexicon(Settings().dictionaries)
    assert "侵蚀" in real("add", "erode", "--meaning", "侵蚀", **locale).stdout
    assert "【学术词】" in real("chat", stdin="背单词\n", **locale).stdout
    assert real("weave", stdin="`代码` 你好\n", **locale).stdout == "`代码` 你好\n"


@pytest.mark.parametrize("command", ["chat", "weave", "list"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    own_lexicon(Settings().dictionaries)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        result = real(command, stdin="背单词\n", stdout=closed)
    assert result.stderr == ""
    assert result.returncode in (0, 1)
