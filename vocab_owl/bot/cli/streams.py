"""Standard streams and arguments that carry Chinese in any locale."""

import io
import os
import sys


def use_unicode() -> None:
    if not "词".encode(sys.getfilesystemencoding(), "ignore"):
        # Arguments are decoded before any of our code runs, so only a new start can mend them.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal set to GBK stays so. Files and pipes are always UTF-8.
            keeps_own = stream.isatty() and "词".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding=stream.encoding if keeps_own else "utf-8", errors="replace")


def flush_or_discard() -> None:
    """Output that cannot be written would be reported once more, with a traceback, as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
