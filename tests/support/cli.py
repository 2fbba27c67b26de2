"""The real command, run in this process."""

import io
import logging
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from tests.support.lexicon import shared_lexicon
from vocab_owl.bot.cli import main


@dataclass
class Result:
    code: int
    out: str
    err: str


def vocab_owl(*arguments, stdin=""):
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", newline=""), io.StringIO()
    with (
        patch.object(sys, "argv", ["vocab-owl", *map(str, arguments)]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")),
        patch.object(logging.root, "handlers", []),
        # Building the dictionary's index anew would cost each test seconds.
        patch("vocab_owl.bot.app.Lexicon", lambda _folder: shared_lexicon()),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code
    if isinstance(code, str):
        err.write(f"{code}\n")
        code = 1
    out.flush()
    return Result(code, out.buffer.getvalue().decode(), err.getvalue())
