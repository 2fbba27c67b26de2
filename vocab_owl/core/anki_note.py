"""An entry as a note of our own Anki note type, and back again."""

import re
from collections.abc import Sequence
from html import escape, unescape

from vocab_owl.core.words import Entry, Language, Sense, WordType

# Anki knows the note type again by this id, so neither it nor the fields may change.
NOTE_TYPE_ID = 1_607_392_812
FIELDS = ("Word", "Phonetic", "Meaning")

_LANGUAGE_TAG = "owl::language::"
_TEXT = r"(?:[^<]|<br>)*"
_WORD_TYPE = re.compile(rf'<div class="part">({"|".join(WordType)})(?:，本字 ({_TEXT}))?</div>')
_EXAMPLE = re.compile(rf'<div class="example">({_TEXT})</div>')
_SENSE = re.compile(
    rf'<div class="sense">(?:<span class="part">({_TEXT})</span> )?({_TEXT})'
    rf'((?:<div class="example">{_TEXT}</div>)*)</div>'
)
_SYNONYMS = re.compile(rf'<div class="synonyms">同义：({_TEXT})</div>')


def fields_of(entry: Entry) -> list[str]:
    original = f"，本字 {entry.original_char}" if entry.original_char else ""
    meaning = [
        _div("part", _html(entry.word_type + original)) if entry.word_type else "",
        *map(_sense, entry.definitions),
        _div("synonyms", _html(f"同义：{', '.join(entry.synonyms)}")) if entry.synonyms else "",
    ]
    return [_html(entry.word), _html(f"/{entry.phonetic}/") if entry.phonetic else "", "".join(meaning)]


def language_tag(entry: Entry) -> str:
    return _LANGUAGE_TAG + entry.language


def language_in(tags: str) -> Language | None:
    return next((each for each in Language if _LANGUAGE_TAG + each in tags.split()), None)


def entry_of(fields: Sequence[str], tags: str) -> Entry | None:
    """None for a note that was edited out of our shape. Read that one as any other deck's."""
    language = language_in(tags)
    if language is None or len(fields) != len(FIELDS):
        return None
    word, phonetic, meaning = fields
    word_type, synonyms = _WORD_TYPE.match(meaning), _SYNONYMS.search(meaning)
    senses = tuple(
        Sense(_text(text), _text(part_of_speech), tuple(map(_text, _EXAMPLE.findall(examples))))
        for part_of_speech, text, examples in _SENSE.findall(meaning)
    )
    entry = Entry(
        _text(word),
        senses,
        _text(phonetic)[1:-1],
        language=language,
        word_type=WordType(word_type[1]) if word_type else None,
        original_char=_text(word_type[2] or "") if word_type else "",
        synonyms=tuple(_text(synonyms[1]).split(", ")) if synonyms else (),
    )
    return entry if fields_of(entry) == list(fields) else None


def _sense(sense: Sense) -> str:
    label = f'<span class="part">{_html(sense.part_of_speech)}</span> ' if sense.part_of_speech else ""
    examples = "".join(_div("example", _html(example)) for example in sense.examples)
    return _div("sense", label + _html(sense.text) + examples)


def _div(style: str, content: str) -> str:
    return f'<div class="{style}">{content}</div>'


def _html(text: str) -> str:
    # Anki also acts on [sound:…] and [latex].
    return escape(text, quote=False).replace("[", "&#91;").replace("\n", "<br>")


def _text(html: str) -> str:
    return unescape(html.replace("<br>", "\n"))
