"""Standard streams that carry Chinese in any locale."""

import io
import os
import sys


def use_unicode() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def flush_or_discard() -> None:
    """Output that cannot be written would be reported once more, with a traceback, as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
