"""Every function, class and method that a release offered still imports, and takes its old arguments.

In names.txt, `=` marks an optional argument, `/` a positional one, and `*` the start of the keyword ones.
"""

import inspect
import re
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from vocab_owl.moves import MOVES

ROOT = Path(__file__).parents[2]


def offered():
    for listing in sorted(Path(__file__).parent.glob("*/names.txt")):
        for block in re.split(r"\n(?=\S)", listing.read_text().strip()):
            module, *names = block.split("\n  ")
            yield pytest.param(module, names, id=module)


def check_arguments(function, old_arguments):
    signature = inspect.signature(function)
    by_place, _, by_keyword = (re.findall(r"[\w/=]+", part) for part in old_arguments.partition("*"))

    def named(arguments):
        return {name: name for name in (each.rstrip("/=") for each in arguments)}

    # By place, each value must reach the argument of its own name.
    bound = signature.bind(*named(by_place), **named(by_keyword))
    assert bound.arguments == named(by_place + by_keyword)
    required = [each for each in by_place + by_keyword if not each.endswith("=")]
    signature.bind(
        *named(each for each in required if "/" in each),
        **named(each for each in required if "/" not in each),
    )


@pytest.mark.parametrize(("module", "names"), list(offered()))
def test_a_released_module_offers_what_it_did(module, names):
    imported = import_module(module)
    for line in names:
        name, called, arguments = line.partition("(")
        found = reduce(getattr, name.split("."), imported)
        if called:
            check_arguments(found, arguments)


@pytest.mark.parametrize(("old", "new"), MOVES.items())
def test_an_old_path_gives_the_very_same_module(old, new):
    module = import_module(f"vocab_owl.{old}")
    assert module is import_module(f"vocab_owl.{new}")
    assert module.__spec__.name == f"vocab_owl.{new}"


def test_our_own_code_uses_no_old_path():
    script = (
        "import importlib, pkgutil, sys, vocab_owl\n"
        "sys.meta_path.pop()\n"
        "for module in pkgutil.walk_packages(vocab_owl.__path__, 'vocab_owl.'):\n"
        "    if '__main__' not in module.name: importlib.import_module(module.name)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


def test_the_example_in_the_docs_prints_what_it_says(capsys):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    code, output = re.findall(r"```(?:python|text)\n(.*?)```", page, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out == output
