"""Kindle's vocab.db: the words that were looked up, and the sentences that they stood in."""

from collections import defaultdict

from vocab_owl.core.capture.sources.containers import database, table_names
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.capture.sources.limits import UNSUPPORTED, Allowance
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.text import storable

_MAX_EXAMPLES = 3
_MAX_EXAMPLE_LENGTH = 500
_WORDS = """
    SELECT id, trim(coalesce(nullif(stem, ''), word, '')), lower(substr(coalesce(lang, ''), 1, 2))
    FROM WORDS ORDER BY timestamp
"""
_USAGES = "SELECT word_key, usage FROM LOOKUPS WHERE length(usage) BETWEEN 1 AND ? ORDER BY timestamp"


def read_vocabulary(data: bytes) -> list[Sheet]:
    with database(data) as db:
        if not {"words", "lookups"} <= table_names(db):
            raise UnreadableError(UNSUPPORTED.format("这个数据库，它不是 Kindle 的 vocab.db"))
        words = Allowance().take(enumerate(([str(each) for each in row] for row in db.execute(_WORDS)), 1))
        # Kindle keeps each form apart, so eroded and erodes are two rows with one stem.
        stems = {key: stem for _, (key, stem, language) in words if stem and language in ("en", "")}
        usages: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for key, usage in db.execute(_USAGES, [_MAX_EXAMPLE_LENGTH]):
            if key in stems and len(held := usages[stems[key]]) < _MAX_EXAMPLES and usage.strip():
                held[" ".join(storable(usage).split())] = None
    numbered = list(enumerate(dict.fromkeys(stems.values()), 1))
    foreign = len(words) - len(stems)
    return [
        Sheet(
            "生词本",
            [(number, [stem]) for number, stem in numbered],
            header=["单词"],
            notes=[f"{foreign} 个词不是英语，没有收录"] if foreign else [],
            examples={number: tuple(usages[stem]) for number, stem in numbered},
        )
    ]
