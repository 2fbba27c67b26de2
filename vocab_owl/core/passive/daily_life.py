"""The common words of everyday talk, from the model-written data/daily-life.tsv.

The course is academic, and has no word for 加班 or 外卖. A wording under `anywhere` has one use. One under
`with_evidence` has others too, so its neighbours have to show its part of speech.
"""

from dataclasses import dataclass
from functools import cache

from vocab_owl.core.passive.data_files import rows_of
from vocab_owl.core.words import Entry, Sense


@dataclass(frozen=True, slots=True)
class DailyWord:
    chinese: str
    word: str
    pos: str
    level: int  # on the bank's scale
    needs_evidence: bool

    @property
    def entry(self) -> Entry:
        return Entry(self.word, (Sense(self.chinese, self.pos),), part_of_speech=self.pos)


@cache
def daily_words() -> dict[str, list[DailyWord]]:
    """By their Chinese wording."""
    by_wording: dict[str, list[DailyWord]] = {}
    for row in rows_of("daily-life.tsv"):
        for column in ("anywhere", "with_evidence"):
            for chinese in row[column].split():
                word = DailyWord(chinese, row["word"], row["pos"], int(row["level"]), column != "anywhere")
                by_wording.setdefault(chinese, []).append(word)
    return by_wording


def daily_word_for(word: str, chinese: str) -> DailyWord | None:
    return next((each for each in daily_words().get(chinese, ()) if each.word == word), None)
