"""Looks for texts that make a pattern backtrack, or a message take long (Unix only).

python -m benchmarks.patterns [patterns] [messages]
"""

import ast
import pkgutil
import re
import signal
import sys
import time
import traceback
from contextlib import closing
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import vocab_owl
from tests.support.garble import PIECES, SITUATIONS
from tests.support.owl import Owl
from vocab_owl.bot.telegram.joining import MAX_TEXT_PARTS
from vocab_owl.bot.telegram.rendering import MAX_TEXT_LENGTH

PACKAGE = Path(vocab_owl.__file__).parent
MAX_SECONDS = 0.5


class OverdueError(BaseException):
    pass


def overrun(work, seconds):
    """Our innermost lines when `work` had used that much processor time, or None if it was done by then."""

    def stop(_number, _frame):
        raise OverdueError

    signal.signal(signal.SIGPROF, stop)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        work()
        signal.setitimer(signal.ITIMER_PROF, 0)
    except OverdueError as error:
        ours = [each for each in traceback.extract_tb(error.__traceback__) if str(PACKAGE) in each.filename]
        return " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in ours[-3:]) or "itself"
    return None


def all_patterns():
    """Those that a module holds, and those written out in a call."""
    found = {}
    for listed in pkgutil.walk_packages([PACKAGE], "vocab_owl."):
        if listed.name.endswith("__main__"):
            continue
        module = import_module(listed.name)
        for name, value in vars(module).items():
            if isinstance(value, re.Pattern):
                found.setdefault(value, f"{listed.name}.{name}")
        for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
            match node:
                case ast.Call(ast.Attribute(ast.Name("re"), name), [ast.Constant(text), *_]) if (
                    name != "compile"
                ):
                    found.setdefault(re.compile(text), f"{listed.name}:{node.lineno}")
    return {pattern: where for pattern, where in found.items() if isinstance(pattern.pattern, str)}


def patterns():
    """Runs of a pattern's own marks and words. At this length, only worse than quadratic time shows."""
    found, rng = all_patterns(), Random(1)
    for pattern, where in found.items():
        own = sorted({*" a1说\n", *re.findall(r"[a-z]{2,}|[^\x00-\x7f]{1,3}|[^\w\s]", pattern.pattern)})
        runs = [*rng.sample(own, min(len(own), 40)), *("".join(rng.choices(own, k=2)) for _ in range(60))]
        for run, start in product(runs, ("", "a", rng.choice(own))):
            text = start + run * (600 // len(run)) + "\0!"
            if any(overrun(partial(method, text), 0.05) for method in (pattern.search, pattern.fullmatch)):
                print(f"{where}: {start!r} and a run of {run!r}")
                break
    print(f"{len(found)} patterns tried")


def messages():
    """The longest texts that Telegram's messages are joined into, in every state of the conversation.

    Work that the bot would do in a worker counts here too, although it holds up nobody.
    """
    rng, slowest, tried = Random(1), 0, 0
    with TemporaryDirectory() as folder, closing(Owl(Path(folder))) as owl:
        for number, (situation, (opening, start)) in enumerate(SITUATIONS.items()):
            learner = owl.learner(str(number + 1))
            for text in (
                "/today",
                *opening,
                f"{start}这个方法很重要",
                *opening,
                f"{start}We erode it, slowly.",
            ):
                learner.send(text)  # loads what is loaded on first use
            for run in (" ", "a", "1", "说", "a ", *rng.sample(PIECES, 8)):
                for text in opening:
                    learner.send(text)
                text = f"{start}a{run * (MAX_TEXT_PARTS * MAX_TEXT_LENGTH // len(run))}!"
                started, tried = time.process_time(), tried + 1
                if where := overrun(partial(learner.send, text), MAX_SECONDS):
                    print(f"{situation}, a run of {run!r}: {where}", flush=True)
                slowest = max(slowest, time.process_time() - started)
    print(f"{tried} messages tried; the slowest took {slowest:.2f} s, and is stopped at {MAX_SECONDS}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("patterns", "messages"):
        {"patterns": patterns, "messages": messages}[part]()
