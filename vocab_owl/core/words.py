"""A word as a dictionary has it, apart from any learner's progress."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from vocab_owl.core.text import fold

# The columns of a sheet that is read back exactly as written.
STANDARD_COLUMNS = (
    *("word", "phonetic", "part_of_speech", "definitions"),
    *("examples", "language", "word_type", "original_char"),
)
SYNONYMS_COLUMN = "synonyms"  # may follow them

_WORDING = re.compile(r"(?:[（(][^（()）]*[)）]|[^；;])+")
_LISTED = re.compile(r"(?:[（(][^（()）]*[)）]|[^，])+")


class Language(StrEnum):
    EN = "en"
    ZH = "zh"
    CLASSICAL = "zh_classical"
    DE = "de"


LANGUAGE_NAMES = {Language.EN: "英语", Language.ZH: "中文", Language.CLASSICAL: "文言文", Language.DE: "德语"}


class WordType(StrEnum):
    """The classes of a classical Chinese word."""

    CONTENT = "实词"
    FUNCTION = "虚词"
    LOAN = "通假字"


@dataclass(frozen=True, slots=True)
class Sense:
    text: str
    part_of_speech: str = ""
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    definitions: tuple[Sense, ...] = ()
    phonetic: str = ""  # without slashes or brackets
    part_of_speech: str = ""
    language: Language = Language.EN
    word_type: WordType | None = None
    original_char: str = ""
    synonyms: tuple[str, ...] = ()  # those that came with the learner's list
    misspelling: str = ""  # how the learner once wrote it
    own_sentences: tuple[str, ...] = ()  # written by the learner and unchecked, so never asked

    @property
    def key(self) -> str:
        return fold(self.word)

    @property
    def meaning(self) -> str:
        return "；".join(sense.text for sense in self.definitions)

    def gist(self, wordings: int) -> str:
        """The first few wordings, each once, for where a whole dictionary entry would be too much."""
        parts = (
            " ".join(part.split()) for sense in self.definitions for part in _WORDING.findall(sense.text)
        )
        kept: list[str] = []
        said: set[str] = set()
        for part in filter(None, parts):
            if len(kept) == wordings:
                break
            # 组成，构成 after 构成 adds one wording. In 同悦，愉快 the comma joins a single one.
            pieces = _LISTED.findall(part) if self.language is Language.EN else [part]
            if new := [piece for piece in pieces if piece not in said]:
                kept.append(part if new == pieces else "，".join(new))
            said.update(pieces)
        return "；".join(kept)

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(example for sense in self.definitions for example in sense.examples)

    def to_json(self) -> dict[str, Any]:
        optional = {
            "synonyms": list(self.synonyms),
            "misspelling": self.misspelling,
            "own_sentences": list(self.own_sentences),
        }
        return {
            "word": self.word,
            "phonetic": self.phonetic,
            "part_of_speech": self.part_of_speech,
            "language": self.language.value,
            "word_type": self.word_type.value if self.word_type else "",
            "original_char": self.original_char,
            "definitions": [
                {"text": sense.text, "part_of_speech": sense.part_of_speech, "examples": list(sense.examples)}
                for sense in self.definitions
            ],
            **{name: value for name, value in optional.items() if value},
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            word=data["word"],
            definitions=tuple(
                Sense(sense["text"], sense["part_of_speech"], tuple(sense["examples"]))
                for sense in data["definitions"]
            ),
            phonetic=data["phonetic"],
            part_of_speech=data["part_of_speech"],
            language=Language(data["language"]),
            word_type=WordType(data["word_type"]) if data["word_type"] else None,
            original_char=data["original_char"],
            synonyms=tuple(data.get("synonyms", ())),
            misspelling=data.get("misspelling", ""),
            own_sentences=tuple(data.get("own_sentences", ())),
        )
