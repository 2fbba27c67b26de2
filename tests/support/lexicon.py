"""Dictionaries for tests."""

import atexit
import csv
import io
import shutil
import tempfile
from functools import cache
from pathlib import Path

from vocab_owl.core.lexicon.ecdict_install import install
from vocab_owl.core.lexicon.lexicon import Lexicon


@cache
def shared_lexicon_dir():
    """A folder with the CC-CEDICT index, built once per test process. Install nothing into it."""
    folder = Path(tempfile.mkdtemp(prefix="vocab-owl-lexicon-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    Lexicon(folder).prepare()
    return folder


@cache
def shared_lexicon():
    return Lexicon(shared_lexicon_dir())


def own_lexicon(folder):
    """A lexicon in a folder of the test's own, free to install into."""
    shutil.copytree(shared_lexicon_dir(), folder, dirs_exist_ok=True)
    return Lexicon(folder)


def ecdict_csv(*rows):
    """ECDICT's file for rows of (word, phonetic, translation, frequency rank)."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["word", "phonetic", "definition", "translation", "tag", "bnc", "frq"])
    writer.writerows([word, phonetic, "", meaning, "", 0, rank] for word, phonetic, meaning, rank in rows)
    return text.getvalue().encode()


def install_ecdict(folder, *rows):
    source = folder / "source.csv"
    source.write_bytes(ecdict_csv(*rows))
    install(source, folder, lambda done, total: None)
    source.unlink()
