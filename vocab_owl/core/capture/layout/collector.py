"""Gathers what the rows of a list give into one draft, so that no row vanishes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from vocab_owl.core.capture.layout.headings import Heading, name_units
from vocab_owl.core.capture.merging import merge
from vocab_owl.core.capture.notation.examples import shows_use
from vocab_owl.core.capture.notation.headers import language_named
from vocab_owl.core.capture.notation.senses import chinese_where_given
from vocab_owl.core.capture.notation.synonyms import distinct_synonyms
from vocab_owl.core.capture.notation.word_classes import parts_of_speech
from vocab_owl.core.capture.rows import ODD_SHARE
from vocab_owl.core.classical import problem, with_word_type
from vocab_owl.core.draft import Candidate, Draft, Failure
from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.text import has_chinese, shorten
from vocab_owl.core.words import Entry, Language, Sense, WordType

MAX_SENSES = 200  # of one word, which also takes no more examples or rows than this
_ROWS_NAMED = 12
_MIN_SHARERS = 6  # fewer words with one sense in common may be synonyms
_SUPPLIED_HEADER = 0  # the number of a row that the source made up, such as a deck's field names

DITTO_MARKS = ("〃", "同上")
_MEANING_DITTO = ("ditto", "ibid", "idem", "as above", "same as")
TITLE = "是标题、表头或分组名，不算单词"
REMARK = "是译文或附注，没有收录"

_Key = tuple[str, Language]


class Collector:
    def __init__(self) -> None:
        self.sheet = ""  # named in places and notes when a workbook has several
        self._candidates: dict[_Key, Candidate] = {}
        self._merged_rows: Counter[_Key] = Counter()
        self._overfull: set[_Key] = set()
        self._labelled: set[_Key] = set()  # whose language is not ours to guess
        self._announced: dict[str, tuple[Language, WordType | None]] = {}  # the last of each sheet
        self._senses_above: tuple[Sense, ...] = ()
        self._headings: list[Heading] = []
        self._doubts: dict[str, str] = {}
        self._failures: list[Failure] = []
        self._notes: dict[str, None] = {}
        self._mentions: defaultdict[tuple[str, str], dict[int, str]] = defaultdict(dict)

    def add(self, row: int, entry: Entry, *, verbatim: bool = False) -> Candidate:
        """Merges a repeated word by sense. `verbatim` senses are one only where they are equal."""
        if self._announced and not verbatim:
            entry = self._as_announced(entry)
        is_ditto = entry.meaning in DITTO_MARKS and not entry.key.startswith(_MEANING_DITTO)
        if is_ditto and self._senses_above:
            entry = replace(entry, definitions=self._senses_above)
        self._senses_above = entry.definitions
        examples = () if verbatim else _mere_examples(entry)
        if examples:
            entry = replace(entry, definitions=())
        key = entry.key, entry.language
        if verbatim:
            self._labelled.add(key)
        held = self._candidates.get(key)
        if held is None:
            entry = self._within_limit(row, entry)
            held = self._candidates[key] = Candidate(entry, self._place(row))
        else:
            self._merge(row, held, entry, verbatim=verbatim)
        if examples:
            self.add_examples(row, held, examples, None)
        return held

    def add_examples(
        self, row: int, candidate: Candidate, examples: Iterable[str], sense: Sense | None
    ) -> None:
        """Examples join the given sense, which is the one written above them, or wait for a meaning."""
        if sense is None:
            candidate.examples = (*candidate.examples, *examples)[:MAX_SENSES]
        else:
            addition = Entry(candidate.entry.word, (replace(sense, examples=tuple(examples)),))
            self._merge(row, candidate, addition)

    def fail(self, row: int, reason: str, text: str = "") -> None:
        quoted = f"：{shorten(' '.join(text.split()), 30)}" if text else ""
        self._failures.append(Failure(self._place(row), reason + quoted))

    def doubt(self, row: int, reason: str) -> None:
        """For the entry that the row opens, whether it has been added yet or not."""
        self._doubts[self._place(row)] = reason

    def title(self, row: int, text: str) -> None:
        self.mention(row, TITLE, text)
        self.announce(text)
        self.open_section(text)

    def open_section(self, heading: str) -> None:
        self._headings.append(Heading(heading, len(self._candidates)))

    @property
    def language(self) -> Language | None:
        """That which the last heading announced."""
        return self._announced.get(self.sheet, (None, None))[0]

    def announce(self, heading: str) -> None:
        """Under 「德语」 or 「文言虚词」, the words that follow are of that language and type."""
        if language := language_named(heading):
            types = [word_type for word_type in WordType if word_type in heading]
            self._announced[self.sheet] = language, types[0] if len(types) == 1 else None

    def mention(self, row: int, what: str, text: str) -> None:
        if row != _SUPPLIED_HEADER:
            self._mentions[self.sheet, what].setdefault(row, text)

    def note(self, text: str) -> None:
        self._notes[self.sheet + text] = None

    def draft(self) -> Draft:
        candidates = list(self._candidates.values())
        inferred = [each for key, each in self._candidates.items() if key not in self._labelled]
        for label in _drop_common_senses(inferred):
            self._notes[f"很多条都有的「{label}」没有用到"] = None
        _spread_language(inferred)
        for candidate in candidates:
            if candidate.entry.language is Language.CLASSICAL:
                candidate.entry = with_word_type(candidate.entry)
                candidate.doubt = problem(candidate.entry) or ""
            candidate.doubt = candidate.doubt or self._doubts.get(candidate.where, "")
        notes = [sheet + _listed(rows) + what for (sheet, what), rows in self._mentions.items()]
        title = name_units(self._headings, candidates)
        return Draft(candidates, self._failures, [*self._notes, *notes], title=title)

    def _place(self, row: int) -> str:
        return f"{self.sheet}第 {row} 行"

    def _as_announced(self, entry: Entry) -> Entry:
        language, word_type = self._announced.get(self.sheet, (None, None))
        if language is Language.DE and entry.language is Language.EN:
            return replace(entry, language=language)
        if language is Language.CLASSICAL and has_chinese(entry.word):
            return replace(entry, language=language, word_type=entry.word_type or word_type)
        return entry

    def _merge(self, row: int, held: Candidate, entry: Entry, *, verbatim: bool = False) -> None:
        """Each merge costs as much as the word holds, so a word takes only so many."""
        if entry == held.entry:
            return
        key = held.entry.key, held.entry.language
        self._merged_rows[key] += 1
        if self._merged_rows[key] >= MAX_SENSES or key in self._overfull:
            self._report_overfull(row, held.entry)
            return
        entry = self._within_limit(row, entry)
        merged = replace(
            merge(held.entry, entry).entry,
            synonyms=distinct_synonyms(entry.word, held.entry.synonyms + entry.synonyms),
            misspelling=held.entry.misspelling or entry.misspelling,
        )
        if verbatim and _extends(held.entry, entry):
            senses = (*held.entry.definitions, *entry.definitions)
            merged = replace(merged, definitions=senses, part_of_speech=parts_of_speech(senses))
        elif key not in self._labelled:
            merged = replace(merged, definitions=chinese_where_given(merged.definitions))
        held.entry = self._within_limit(row, merged)

    def _within_limit(self, row: int, entry: Entry) -> Entry:
        if len(entry.definitions) <= MAX_SENSES and len(entry.examples) <= MAX_SENSES:
            return entry
        self._report_overfull(row, entry)
        senses, room = [], MAX_SENSES
        for sense in entry.definitions[:MAX_SENSES]:
            senses.append(replace(sense, examples=sense.examples[:room]))
            room -= len(senses[-1].examples)
        return replace(entry, definitions=tuple(senses))

    def _report_overfull(self, row: int, entry: Entry) -> None:
        if (key := (entry.key, entry.language)) not in self._overfull:
            self._overfull.add(key)
            self.fail(row, f"「{entry.word}」最多收 {MAX_SENSES} 个义项或例句，后面的没有收录")


def with_examples(candidate: Candidate) -> Candidate:
    """The examples that wait beside an entry open its first sense, once it has one."""
    if not (candidate.examples and candidate.entry.definitions):
        return candidate
    first, *others = candidate.entry.definitions
    first = replace(first, examples=tuple(dict.fromkeys(candidate.examples + first.examples)))
    return replace(candidate, entry=replace(candidate.entry, definitions=(first, *others)), examples=())


def _drop_common_senses(candidates: list[Candidate]) -> list[str]:
    """A tag such as 「核心」 that word after word has beside its real senses. Gives those dropped."""
    several = [each for each in candidates if len(each.entry.definitions) > 1]
    uses = Counter(text for each in several for text in {sense.text for sense in each.entry.definitions})
    fewest = max(_MIN_SHARERS, len(candidates) * ODD_SHARE)
    common = [text for text, count in uses.items() if count >= fewest]
    if not common:
        return []
    for each in several:
        senses = tuple(
            sense for sense in each.entry.definitions if sense.text not in common or sense.examples
        )
        each.entry = replace(each.entry, definitions=senses or each.entry.definitions)
    return common


def _spread_language(candidates: list[Candidate]) -> None:
    """Among classical words a plain 「愠 生气」 is classical, and among German ones `gehen` is German."""
    counts = Counter(candidate.entry.language for candidate in candidates)
    for language, plain in (Language.CLASSICAL, Language.ZH), (Language.DE, Language.EN):
        if not counts[language] or counts[language] * 2 < counts[plain]:
            continue
        for candidate in candidates:
            entry = candidate.entry
            fits = len(entry.word) == 1 if plain is Language.ZH else _may_be_german(entry)
            if entry.language is plain and fits and " " not in entry.word:
                candidate.entry = replace(entry, language=language)


def _may_be_german(entry: Entry) -> bool:
    """German nouns have a capital, so `Gift` is one, and `gift` is English."""
    return entry.word.istitle() or entry.key not in ranks()


def _mere_examples(entry: Entry) -> tuple[str, ...]:
    """What stands where the meaning should, if all of it only shows the word in use."""
    if not entry.definitions or not all(shows_use(sense.text, entry.word) for sense in entry.definitions):
        return ()
    return tuple(text for sense in entry.definitions for text in (sense.text, *sense.examples))


def _extends(held: Entry, new: Entry) -> bool:
    written = {(sense.text, sense.part_of_speech) for sense in held.definitions}
    same_kind = new.word_type in (None, held.word_type) and new.original_char in ("", held.original_char)
    return same_kind and any((sense.text, sense.part_of_speech) not in written for sense in new.definitions)


def _listed(rows: dict[int, str]) -> str:
    numbers = sorted(rows)
    more = f"等 {len(numbers)} 行" if len(numbers) > _ROWS_NAMED else ""
    first = shorten(" ".join(rows[numbers[0]].split()), 16) + ("…" if len(numbers) > 1 else "")
    return f"第 {'、'.join(map(str, numbers[:_ROWS_NAMED]))} 行{more}（{first.replace('……', '…')}）"
