"""Model-written meanings of the everyday words that the course does not teach."""

from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.data_files import chinese_items, rows_of


@dataclass(frozen=True, slots=True)
class CommonWord:
    """A word as one part of speech."""

    word: str
    ipa: str
    pos: str
    meaning: str
    other_meanings: tuple[str, ...]  # accepted, never shown


@cache
def load_common_words() -> dict[str, list[CommonWord]]:
    """Each word's rows, its commonest part of speech first."""
    by_key: dict[str, list[CommonWord]] = {}
    for row in rows_of("common/*.tsv"):
        by_key.setdefault(row["word"].lower(), []).append(
            CommonWord(
                row["word"], row["ipa"], row["pos"], row["meaning"], chinese_items(row["other_meanings"])
            )
        )
    return by_key
