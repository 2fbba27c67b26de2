"""Where the dictionary does not bear a table's reading out, tries its other columns."""

from itertools import product, zip_longest

from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.rows import HALF, Row
from vocab_owl.core.capture.score import score, verdicts
from vocab_owl.core.draft import Choice, Draft
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import has_chinese

_TRIED_ROWS, _TRIED_COLUMNS = 30, 12
_MIN_MISMATCHES = 2
_MIN_LEAD = 0.4  # for each row


def better_columns(rows: list[Row], lexicon: Lexicon) -> Choice:
    """An empty choice unless another word or meaning column is clearly better."""
    top = [(number, cells[:_TRIED_COLUMNS]) for number, cells in rows[:_TRIED_ROWS]]
    columns = zip_longest(*(cells for _, cells in top), fillvalue="")
    filled = {at: texts for at, cells in enumerate(columns) if len(texts := list(filter(None, cells))) > 1}
    chinese = [at for at, cells in filled.items() if sum(map(has_chinese, cells)) > len(cells) * HALF]
    rivals = [Choice(*pair) for pair in product((at for at in filled if at not in chinese), chinese)]
    if len(rivals) < 2:
        return Choice()
    # By itself: a column beside it may add a meaning that fits.
    usual = _tried(top, read_rows(_copied(top), Collector()))
    fits = verdicts(usual.candidates, lexicon)
    if fits.count(False) < max(_MIN_MISMATCHES, fits.count(True)):
        return Choice()
    scores = {choice: score(_tried(top, choice), lexicon) for choice in rivals}
    best = max(rivals, key=scores.__getitem__)
    return best if scores[best] > max(0, score(usual, lexicon)) + _MIN_LEAD * len(top) else Choice()


def _tried(rows: list[Row], choice: Choice) -> Draft:
    collector = Collector()
    read_rows(_copied(rows), collector, choice)
    return collector.draft()


def _copied(rows: list[Row]) -> list[Row]:
    return [(number, list(cells)) for number, cells in rows]
