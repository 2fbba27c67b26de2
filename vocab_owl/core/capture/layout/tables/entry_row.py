"""Makes an entry of the cells of one row, given the role of each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from vocab_owl.core.capture.layout.tables.column_roles import Group
from vocab_owl.core.capture.layout.tables.column_survey import CellKind, kind_of
from vocab_owl.core.capture.notation.chinese_headwords import classified, parse_title
from vocab_owl.core.capture.notation.entry_line import (
    MAX_WORD_LENGTH,
    is_word,
    language_of,
    parse_line,
    with_forms,
)
from vocab_owl.core.capture.notation.examples import clean_example, mentions
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.headers import GERMAN_NAMES, Role
from vocab_owl.core.capture.notation.markup import plain, strip_numbering
from vocab_owl.core.capture.notation.misspellings import is_slip_away
from vocab_owl.core.capture.notation.phonetics import (
    clean_phonetic,
    has_ipa,
    take_late_phonetic,
    take_phonetic,
)
from vocab_owl.core.capture.notation.senses import NULLS, plain_sense, refined, split_senses
from vocab_owl.core.capture.notation.synonyms import split_synonyms, take_synonyms
from vocab_owl.core.capture.notation.word_classes import (
    clean_part_of_speech,
    opens_with_part,
    parts_of_speech,
)
from vocab_owl.core.capture.rows import MAJORITY
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.words import Entry, Language, Sense, WordType

_LANGUAGE_NAMES = {
    Language.EN: ("en", "eng", "english", "英语", "英文", "英"),
    Language.ZH: ("zh", "cn", "chinese", "中文", "汉语", "现代汉语", "现代文", "语文"),
    Language.CLASSICAL: ("zh_classical", "classical", "lzh", "文言文", "文言", "古文", "古汉语", "古代汉语"),
    Language.DE: ("de", *GERMAN_NAMES),
}
_LANGUAGES = {name: language for language, names in _LANGUAGE_NAMES.items() for name in names}
_WORD_TYPES = {"通假": WordType.LOAN} | {word_type.value: word_type for word_type in WordType}
_PLACEHOLDERS = {"无", "暂无", "-", "--", "—", "——", "/", "?", "？", *NULLS}
_MAX_CHINESE_LENGTH = 20
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}")  # as Anki writes a gap
_NUMBERED = re.compile(r"\(?\d+[.)、]|[①-⑳]")
_LATIN_WORD = re.compile("[A-Za-z]{2}")
_PLAIN_WORD = re.compile(r"[A-Za-z]+(?:[ '-][A-Za-z]{4,})*")


class RowError(Exception):
    """Why a row gives no entry, in Chinese."""


@dataclass(slots=True)
class _Fields:
    senses: list[Sense] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)  # those that have no sense yet
    part: str = ""
    phonetic: str = ""
    synonyms: list[str] = field(default_factory=list)  # as their cells hold them
    attempts: list[str] = field(default_factory=list)  # at spelling the word
    forms: str = ""  # a German word's
    labels: dict[Role, str] = field(default_factory=dict)


def is_standard(header: list[str]) -> bool:
    """In the standard columns a row is one sense, written as it is to be kept."""
    names = {fold(name).replace(" ", "_") for name in header}
    return {"word", "definitions"} <= names and bool(names & {"part_of_speech", "language"})


class RowReader:
    def __init__(self, group: Group, header: list[str]) -> None:
        self.verbatim = is_standard(header)
        word = group.word
        self.chinese_words = word is None or word.share(CellKind.CHINESE) > MAJORITY
        self._named = bool(word and word.hint)
        self._word = word.index if word else 0
        self._german = bool(word and fold(word.name) in GERMAN_NAMES)
        self._classical = group.has(Role.SOURCE)
        self._source = next((column.index for column in group.columns if column.role is Role.SOURCE), None)
        self._roles = _reading_order(group)
        only_meaning = [role for _, role in self._roles] == [Role.MEANING]
        self._pairs = only_meaning and not (self.verbatim or self._german or self.chinese_words)

    def plain_pair(self, cells: list[str]) -> Entry | None:
        """A bare word with a clean meaning. Long lists are mostly these, and they need no sorting out."""
        if not self._pairs:
            return None
        word, meaning = cells[self._word], cells[self._roles[0][0]]
        if not (word.isascii() and word.isalpha() and word.islower() and len(word) <= MAX_WORD_LENGTH):
            return None
        sense = None if meaning in _PLACEHOLDERS else plain_sense(meaning)
        return Entry(word, (sense,), "", sense.part_of_speech) if sense else None

    def entry(
        self, cells: list[str], head: Entry | None = None, above: Sense | None = None
    ) -> tuple[Entry, list[str]]:
        """The row's entry, and its examples that found no sense. `head` stands in for a blank word."""
        found = self._fields(cells)
        if head is None:
            word = self._headword(cells[self._word], found)
            language = Language.DE if self._german else language_of(word)
        else:
            word, language, found.phonetic = head.word, head.language, found.phonetic or head.phonetic
            found.part = found.part or (above.part_of_speech if above else "")
        senses, part = self._senses(word, found)
        entry = Entry(word, senses, found.phonetic, part, language)
        if found.synonyms or found.attempts:
            entry = _with_word_notes(entry, found)
        if found.forms:
            entry = with_forms(replace(entry, language=Language.DE), found.forms)
        if found.labels or self._classical or head:
            entry = self._labelled(entry, found.labels, head)
        elif language is Language.ZH and not self.verbatim:
            entry = classified(entry)
        return entry, found.examples

    def _senses(self, word: str, found: _Fields) -> tuple[tuple[Sense, ...], str]:
        """With their part of speech. They take the examples that were waiting for one."""
        senses = found.senses
        if found.part and not self.verbatim and not any(sense.part_of_speech for sense in senses):
            senses = [replace(sense, part_of_speech=found.part) for sense in senses]
        if found.examples and senses:
            senses[0], found.examples = _with_examples(senses[0], found.examples), []
        if self.verbatim and senses:
            return tuple(senses), senses[0].part_of_speech
        definitions = refined(word, senses)
        return definitions, parts_of_speech(definitions) or found.part

    def _fields(self, cells: list[str]) -> _Fields:
        found = _Fields()
        for index, role in self._roles:
            cell = _FORMULA_GUARD.sub("", cells[index]) if self.verbatim else plain(cells[index])
            if not cell or (
                cell in _PLACEHOLDERS and not (role is Role.MEANING and self._may_mean(cell, cells))
            ):
                continue
            if role is Role.PHONETIC and self._has_moved_left(cells, index):
                role = Role.MEANING
            if role is Role.MIXED:
                shows_word = mentions(cell, cells[self._word])
                role = _MIXED_ROLES.get(kind_of(cell), Role.EXAMPLE if shows_word else Role.UNUSED)
            if role is Role.MEANING:
                self._add_meaning(cell, cells[self._word], found)
            elif role in (Role.SYNONYMS, Role.MISSPELLING):
                (found.synonyms if role is Role.SYNONYMS else found.attempts).append(cell)
            elif role is Role.PHONETIC:
                if not found.phonetic and not has_chinese(phonetic := clean_phonetic(cell)):
                    found.phonetic = phonetic
            elif role is Role.PART:
                found.part = cell if self.verbatim or "\n" in cell else clean_part_of_speech(cell)
            elif role is Role.EXAMPLE:
                self._add_examples(cell, cells, found)
            else:
                found.labels[role] = cell
        found.part = "/".join(found.part.splitlines())
        return found

    def _has_moved_left(self, cells: list[str], phonetic: int) -> bool:
        """A row with no phonetic may end with its meaning in that column."""
        is_last = (phonetic + 1, Role.MEANING) in self._roles and not any(cells[phonetic + 1 :])
        return is_last and not self.verbatim and kind_of(cells[phonetic]) is CellKind.CHINESE

    def _may_mean(self, cell: str, cells: list[str]) -> bool:
        """无 is a dictionary's way to say that it has no meaning, except where it is the meaning."""
        word = cells[self._word]
        return self.verbatim or (
            cell == "无" and (self.chinese_words or word in ("none", "nil", "without", "no"))
        )

    def _add_meaning(self, cell: str, word: str, found: _Fields) -> None:
        if self.verbatim:
            found.senses.append(Sense(cell.replace("\r\n", "\n"), found.part))
            return
        synonyms, cell = take_synonyms(word, cell)
        found.synonyms += synonyms
        if cell.startswith(tuple("[/英美")):
            phonetic, rest = take_phonetic(cell)
            if phonetic and (has_ipa(phonetic) or opens_with_part(rest.strip()) or cell[0] != "["):
                found.phonetic, cell = found.phonetic or phonetic, rest
        if has_ipa(cell):
            late, cell = take_late_phonetic(cell)
            found.phonetic = found.phonetic or late
        if "\n" in found.part and found.part.count("\n") == cell.count("\n"):
            for part, text in zip(found.part.split("\n"), cell.split("\n"), strict=True):
                found.senses += split_senses(text, clean_part_of_speech(part))
        else:
            found.senses += split_senses(cell, found.part.replace("\n", "/"))

    def _add_examples(self, cell: str, cells: list[str], found: _Fields) -> None:
        examples = [line.strip() for line in cell.splitlines() if line.strip()]
        if not self.verbatim:
            examples = [
                clean_example(strip_numbering(line) if _NUMBERED.match(line) else line) for line in examples
            ]
        if not (self.verbatim or self.chinese_words):  # a line of Chinese translates the one above
            examples = [line for line in examples if _LATIN_WORD.search(line)] or examples
        if self._source is not None and (
            self.chinese_words and (sources := cells[self._source].splitlines())
        ):
            if len(sources) != len(examples):
                sources = [" ".join(sources)] * len(examples)
            examples = [
                f"{example}（{_book_title(source)}）"
                for example, source in zip(examples, sources, strict=True)
            ]
        if not found.senses:
            found.examples += examples
        elif self._has_several_meanings():
            found.senses[-1] = _with_examples(found.senses[-1], examples)
        elif len(examples) == len(found.senses):
            found.senses = [_with_examples(*pair) for pair in zip(found.senses, zip(examples), strict=True)]
        else:
            found.senses[0] = _with_examples(found.senses[0], examples)

    def _has_several_meanings(self) -> bool:
        return sum(role in (Role.MEANING, Role.MIXED) for _, role in self._roles) > 1

    def _headword(self, cell: str, found: _Fields) -> str:
        """The word in a cell. Whatever else the cell says fills the fields that are still empty."""
        if _PLAIN_WORD.fullmatch(cell) and len(cell) <= MAX_WORD_LENGTH:
            return cell.lower() if cell in ("TRUE", "FALSE") else cell
        text = " ".join(plain(_FORMULA_GUARD.sub("", cell)).split())
        if gap := _CLOZE.search(text):
            found.examples.append(_CLOZE.sub(r"\1", text))
            text = gap[1]
        if len(text) > MAX_WORD_LENGTH and not has_chinese(text):
            raise RowError("太长了，不像单词")
        if self.verbatim and len(text) <= MAX_WORD_LENGTH and any(map(str.isalpha, text)):
            return text
        if (self.chinese_words or self._named) and (title := parse_title(text, above_header=True)):
            found.phonetic = found.phonetic or title.phonetic
            return title.word
        if self.chinese_words and has_chinese(text) and len(text) <= _MAX_CHINESE_LENGTH:
            return text
        return self._latin_headword(text, found)

    def _latin_headword(self, text: str, found: _Fields) -> str:
        if found.senses and (german := take_german_head(text)):
            word, found.forms, _ = german
            return word
        entry = parse_line(text.strip("*△▲"))
        if entry is None and len(found.senses) == 1 and has_chinese(text):  # the two cells are swapped
            entry = parse_line(f"{found.senses.pop().text}\t{text}")
        if entry is None:
            raise RowError("不像单词")
        if found.senses and _is_whole_headword(text, entry):
            return text
        found.synonyms += entry.synonyms
        found.attempts.append(entry.misspelling)
        found.phonetic, found.part = found.phonetic or entry.phonetic, found.part or entry.part_of_speech
        found.senses = found.senses or list(entry.definitions)
        return entry.word

    def _labelled(self, entry: Entry, labels: dict[Role, str], head: Entry | None) -> Entry:
        named_type, original = labels.get(Role.WORD_TYPE, ""), labels.get(Role.ORIGINAL, "")
        language = entry.language
        if name := fold(labels.get(Role.LANGUAGE, "")).replace("-", "_").rstrip(".。"):
            if not (named := _LANGUAGES.get(name) or _LANGUAGES.get(name.partition("_")[0])):
                raise RowError("语言只能是英语、中文、文言文或德语")
            language = named
        elif language is Language.ZH and (self._classical or named_type or original):
            language = Language.CLASSICAL
        if language is not Language.CLASSICAL:
            return replace(entry, language=language)
        if named_type and named_type not in _WORD_TYPES:
            raise RowError("词汇类型只能是实词、虚词或通假字")
        word_type = _WORD_TYPES.get(named_type) or (head.word_type if head else None)
        if original and word_type is None and entry.part_of_speech != "通假":
            word_type = WordType.LOAN
        return replace(entry, language=language, word_type=word_type, original_char=original)


_MIXED_ROLES = {
    CellKind.CHINESE: Role.MEANING,
    CellKind.PART: Role.PART,
    CellKind.PHONETIC: Role.PHONETIC,
    CellKind.SENTENCE: Role.EXAMPLE,
}


def _is_whole_headword(cell: str, parsed: Entry) -> bool:
    """Whether nothing that `parse_line` took off a word's cell is a note."""
    noted = parsed.phonetic or parsed.part_of_speech or parsed.synonyms or parsed.misspelling
    was_mended = "(" in cell or "/-" in cell or parsed.word == cell.replace(" ", "")
    return is_word(cell) and not (noted or was_mended or _NUMBERED.match(cell))


def _with_examples(sense: Sense, examples: Iterable[str]) -> Sense:
    return replace(sense, examples=tuple(dict.fromkeys((*sense.examples, *examples))))


def _with_word_notes(entry: Entry, found: _Fields) -> Entry:
    """Its synonyms, and the first attempt that comes near the word and misses."""
    slips = (each for each in found.attempts if is_slip_away(fold(each), entry.key))
    synonyms = split_synonyms(entry.word, "\n".join(found.synonyms))
    return replace(entry, synonyms=synonyms, misspelling=next(slips, ""))


def _reading_order(group: Group) -> list[tuple[int, Role]]:
    """Left to right, except that a part of speech is read before the meaning that it follows."""
    roles: list[tuple[int, Role]] = [
        (c.index, c.role) for c in group.columns if c.role not in (Role.UNUSED, Role.SOURCE, Role.UNIT)
    ]
    meanings = [index for index, role in roles if role is Role.MEANING]
    parts = [index for index, role in roles if role is Role.PART]
    if not meanings or not parts or parts[0] < meanings[0]:
        return roles
    places = {part: meaning - 0.5 for part, meaning in zip(parts, meanings, strict=False)}
    return sorted(roles, key=lambda pair: places.get(pair[0], pair[0]))


def _book_title(source: str) -> str:
    return source.strip() if "《" in source else f"《{source.strip()}》"
