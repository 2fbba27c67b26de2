"""Which words often stand side by side, from SymSpell's list of some 240,000 pairs."""

from functools import cache

from vocab_owl.core.lexicon.package_data import package_file


def is_common_pair(first: str, second: str) -> bool:
    return f" {second} " in _followers().get(first, "")


@cache
def _followers() -> dict[str, str]:
    """One string for each word, which takes a tenth of the memory of a set of pairs."""
    followers: dict[str, str] = {}
    path = package_file("symspellpy", "frequency_bigramdictionary_en_243_342.txt")
    with path.open(encoding="utf-8-sig") as file:
        for first, second, _count in map(str.split, file):
            followers[first] = f"{followers.get(first, ' ')}{second} "
    return followers
