"""What docs/python.md promises to other programs."""

import re
from importlib import import_module
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
# As 411d2a8 documented them. The page may gain names, and may lose none of these.
RELEASED = {
    "vocab_owl.core.words": {"Entry", "Sense", "Language", "WordType"},
    "vocab_owl.core.lexicon.lexicon": {"Lexicon", "Found", "Source"},
    "vocab_owl.core.capture.reading": {"from_text", "from_file"},
    "vocab_owl.core.draft": {"Draft", "Candidate", "Failure", "UnreadableError"},
    "vocab_owl.core.errors": {"OwlError"},
}
DOCUMENTED = {
    module: set(re.findall(r"`(\w+)`", names))
    for module, names in re.findall(r"^\| `(vocab_owl[\w.]+)` \|([^|]+)\|", PAGE, re.MULTILINE)
}


@pytest.mark.parametrize("module", sorted({*RELEASED, *DOCUMENTED}))
def test_the_documented_names_import(module):
    assert DOCUMENTED[module] >= RELEASED.get(module, set())
    assert [name for name in DOCUMENTED[module] if not hasattr(import_module(module), name)] == []


def test_the_example_in_the_docs_prints_what_it_says(capsys):
    code, output = re.findall(r"```(?:python|text)\n(.*?)```", PAGE, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out == output
