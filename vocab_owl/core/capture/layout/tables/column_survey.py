"""What the cells of each column look like, judged from a sample."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import median

from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.headers import Role, hint, is_label
from vocab_owl.core.capture.notation.markup import plain, strip_numbering
from vocab_owl.core.capture.notation.phonetics import is_phonetic
from vocab_owl.core.capture.notation.tokens import TokenKind, scan
from vocab_owl.core.capture.notation.word_classes import is_part_of_speech, opens_with_part
from vocab_owl.core.capture.rows import HALF, MAJORITY, NEARLY_ALL
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.text import has_chinese

_SAMPLED_ROWS = 120
_SAMPLED_CHARACTERS = 300
_DISTINCT_SHARE = 0.25  # with no more different values than this, a column repeats itself
_MAX_ROWS_SHARING = 3  # rows that may share one meaning
_LIKENESS = 0.7  # harbur and harbour; not adapt and adjust
_CODE = re.compile(
    r"""[\W\d_]*+                                 # 12  2024-03-05  √
      | [A-Za-z]{1,7} [ _-]? \d [\w.:-]*+         # U3  List 12
      | (?=[a-f]*+\d) [a-f\d-]{12,}+              # a database's id
      | (?=\S*+$) .*? (?: :// | :: | _ | \.mp3 | \.jpe?g | \.png ) .*  # a link, a deck, a file""",
    re.VERBOSE,
)
_PROGRESS = re.compile(
    "[已未待不](?:掌握|复习|学习?|背|会|熟悉?|认识)|新词|生词|学习中|易错|易混|重点|高频|常考|必背"
)


class CellKind(Enum):
    """What one cell looks like."""

    CODE = auto()  # a number, a date, a tick, an id
    PART = auto()
    PHONETIC = auto()
    WORD = auto()
    LINE = auto()  # a word and its meaning together
    SENTENCE = auto()
    CHINESE = auto()


def is_tag(cell: str) -> bool:
    """A number, a page or a mark of progress."""
    return bool(_PROGRESS.fullmatch(cell)) or kind_of(cell) is CellKind.CODE


def kind_of(cell: str) -> CellKind:
    if is_part_of_speech(cell):
        return CellKind.PART
    if not has_chinese(cell) and _CODE.fullmatch(cell):
        return CellKind.CODE
    tokens = scan(strip_numbering(cell))
    first = next((each for each in tokens if each.kind not in (TokenKind.NUMBER, TokenKind.FORMS)), None)
    chinese = has_chinese(cell)
    if first is None or first.kind is not TokenKind.WORD or (chinese and len(first.text) == 1):  # T恤
        return CellKind.PHONETIC if is_phonetic(cell) else CellKind.CHINESE if chinese else CellKind.SENTENCE
    if is_sentence(first.text):
        return CellKind.SENTENCE
    return CellKind.LINE if chinese else CellKind.WORD


@dataclass(slots=True, eq=False)
class Column:
    index: int
    name: str
    hint: Role | None
    cells: list[str]  # a sample, row for row with the other columns
    values: list[str]  # a sample of its filled cells
    filled: int
    kinds: Counter[CellKind]
    role: Role = Role.UNUSED

    def share(self, *kinds: CellKind) -> float:
        return sum(self.kinds[kind] for kind in kinds) / max(1, len(self.values))

    def share_where(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / max(1, len(self.values))

    @property
    def length(self) -> float:
        return median(map(len, self.values)) if self.values else 0

    @property
    def known(self) -> float:
        """The share of its cells that are correctly spelt English."""
        return self.share_where(lambda value: all(map(ranks().get, re.findall("[a-z]+", value.lower()))))

    @property
    def repeats(self) -> bool:
        """A unit, a deck, a tag or a mark of progress, rather than something of the word's own."""
        count = len(self.values)
        return (
            len(set(self.values)) <= max(count * _DISTINCT_SHARE, count > 1)
            or self.share_where(_PROGRESS.fullmatch) > HALF
            or self.share_where(lambda value: is_label(value.rstrip(":："))) > MAJORITY
        )

    @property
    def share_of_repeats(self) -> float:
        """Of its rows, those that are blank or say what another does."""
        return 1 - len(set(self.cells) - {""}) / max(1, len(self.cells))

    @property
    def constant(self) -> bool:
        """One value throughout, such as a book's name."""
        alike = len(self.values) > _MAX_ROWS_SHARING and len(set(self.values)) == 1
        return alike and not opens_with_part(self.values[0])

    def translates(self, examples: "Column") -> bool:
        """Whether its cells read as the examples do: whole sentences, rather than lists of wordings."""
        return self._mostly(examples, _is_translation)

    def echoes(self, words: "Column") -> bool:
        """Whether its cells use the word of their row, as examples do."""
        return self._mostly(words, mentions)

    def illustrates(self, words: "Column") -> bool:
        """Whether it holds phrases with the word of their row. Derived words are words of their own."""
        return self.share_where(lambda value: " " in value) > HALF and self.echoes(words)

    def respells(self, words: "Column") -> bool:
        """Whether it holds the word of each row once more, as attempts at a dictation do."""
        from rapidfuzz.distance.Indel import normalized_similarity

        alike = self._mostly(words, lambda cell, word: normalized_similarity(cell, word) >= _LIKENESS)
        return alike and (self._mostly(words, str.__eq__) or min(self.known, words.known) < NEARLY_ALL)

    def _mostly(self, other: "Column", test: Callable[[str, str], bool]) -> bool:
        """Whether most of its cells pass a test along with the other column's cell in their row."""
        pairs = [
            (cell, beside) for cell, beside in zip(self.cells, other.cells, strict=True) if cell and beside
        ]
        return sum(test(*pair) for pair in pairs) > len(pairs) * HALF


def survey(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    """The columns that have a name or any content. All rows must be equally long."""
    columns = []
    for index, cells in enumerate(zip(*rows, strict=True)):
        name = header[index] if index < len(header) else ""
        filled = [cell for cell in cells if cell]
        if filled or name:
            values = [plain(cell) or cell for cell in _sample(filled)]
            role = hint(name) if name else None
            columns.append(
                Column(index, name, role, _sample(cells), values, len(filled), Counter(map(kind_of, values)))
            )
    return columns


def _is_translation(cell: str, example: str) -> bool:
    whole = cell.endswith(tuple("。！？.!?”")) or not re.search(r"[；;，,、\s(（]", cell)
    return whole and len(cell) > max(4, len(example.split())) and not opens_with_part(cell)


def _sample(cells: Sequence[str]) -> list[str]:
    # An odd step, so that rows which alternate are both seen.
    return [cell[:_SAMPLED_CHARACTERS] for cell in cells[:: len(cells) // _SAMPLED_ROWS | 1]]
