"""Dictionaries for tests."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from vocab_owl.core.lexicon.lexicon import Lexicon


@cache
def shared_lexicon_dir():
    """A folder with the CC-CEDICT index, built once per test process. Install nothing into it."""
    folder = Path(tempfile.mkdtemp(prefix="vocab-owl-lexicon-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    Lexicon(folder).prepare()
    return folder
