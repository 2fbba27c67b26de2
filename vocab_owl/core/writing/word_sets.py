"""The named sets of words in data/word-sets.txt, and how the checker's data files are read."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


def word_set(name: str) -> frozenset[str]:
    return _word_sets()[name]


def data_lines(path: Path) -> list[str]:
    """Without comments and blank lines. An indented line continues the one above."""
    text = path.read_text(encoding="utf-8").replace("\n  ", " ")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("# ")]


@cache
def _word_sets() -> dict[str, frozenset[str]]:
    sets: dict[str, frozenset[str]] = {}
    for line in data_lines(DATA / "word-sets.txt"):
        name, _equals, *members = line.split()
        included = [sets[member[1:]] for member in members if member.startswith("@")]
        sets[name] = frozenset(member for member in members if not member.startswith("@")).union(*included)
    return sets
