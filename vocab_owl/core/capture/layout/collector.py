"""Gathers what the rows of a list give into one draft, so that no row vanishes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from vocab_owl.core.capture.merging import merge
from vocab_owl.core.capture.notation.entry_line import parts_of_speech
from vocab_owl.core.classical import problem, with_word_type
from vocab_owl.core.draft import Candidate, Draft, Failure
from vocab_owl.core.text import shorten
from vocab_owl.core.words import Entry, Language, Sense

MOST_SENSES = 200
_ROWS_NAMED = 12

TITLE = "是标题、表头或分组名，已跳过"
REMARK = "是译文或附注，没有收录"


class Collector:
    def __init__(self) -> None:
        self.sheet = ""  # named in places and notes when a workbook has several
        self._candidates: dict[tuple[str, Language], Candidate] = {}
        self._failures: list[Failure] = []
        self._notes: dict[str, None] = {}
        self._mentions: defaultdict[tuple[str, str], dict[int, str]] = defaultdict(dict)

    def add(self, row: int, entry: Entry, *, verbatim: bool = False) -> Candidate:
        """Merges a repeated word by sense. `verbatim` senses are one only where they are equal."""
        key = entry.key, entry.language
        held = self._candidates.get(key)
        if held is None:
            held = self._candidates[key] = Candidate(entry, f"{self.sheet}第 {row} 行")
        elif len(held.entry.definitions) >= MOST_SENSES:
            self.fail(row, f"「{entry.word}」已有 {MOST_SENSES} 个义项，不能再多了")
        elif verbatim and _extends(held.entry, entry):
            senses = (*held.entry.definitions, *entry.definitions)
            held.entry = replace(
                merge(held.entry, entry).entry, definitions=senses, part_of_speech=parts_of_speech(senses)
            )
        else:
            held.entry = merge(held.entry, entry).entry
        return held

    def add_examples(
        self, row: int, candidate: Candidate, examples: Iterable[str], sense: Sense | None
    ) -> None:
        """Examples join the given sense, which is the one written above them."""
        if sense is None:
            self.fail(row, f"「{candidate.entry.word}」没有释义，例句没处放")
        else:
            addition = Entry(candidate.entry.word, (replace(sense, examples=tuple(examples)),))
            candidate.entry = merge(candidate.entry, addition).entry

    def fail(self, row: int, reason: str, text: str = "") -> None:
        quoted = f"：{shorten(' '.join(text.split()), 30)}" if text else ""
        self._failures.append(Failure(f"{self.sheet}第 {row} 行", reason + quoted))

    def mention(self, row: int, what: str, text: str) -> None:
        self._mentions[self.sheet, what].setdefault(row, text)

    def note(self, text: str) -> None:
        self._notes[self.sheet + text] = None

    def draft(self) -> Draft:
        candidates = list(self._candidates.values())
        for candidate in candidates:
            if candidate.entry.language is Language.CLASSICAL:
                candidate.entry = with_word_type(candidate.entry)
                candidate.doubt = problem(candidate.entry) or ""
        mentions = [sheet + _listed(rows) + what for (sheet, what), rows in self._mentions.items()]
        return Draft(candidates, self._failures, [*self._notes, *mentions])


def _extends(held: Entry, new: Entry) -> bool:
    written = {(sense.text, sense.part_of_speech) for sense in held.definitions}
    same_kind = new.word_type in (None, held.word_type) and new.original_char in ("", held.original_char)
    return same_kind and any((sense.text, sense.part_of_speech) not in written for sense in new.definitions)


def _listed(rows: dict[int, str]) -> str:
    numbers = sorted(rows)
    more = f"等 {len(numbers)} 行" if len(numbers) > _ROWS_NAMED else ""
    first = shorten(" ".join(rows[numbers[0]].split()), 16) + ("…" if len(numbers) > 1 else "")
    return f"第 {'、'.join(map(str, numbers[:_ROWS_NAMED]))} 行{more}（{first.replace('……', '…')}）"
