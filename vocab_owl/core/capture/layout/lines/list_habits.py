"""How a list of lines is written as a whole, which decides what a doubtful line is."""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from vocab_owl.core.capture.layout.lines.parsed_line import ParsedLine
from vocab_owl.core.capture.notation.entry_line import is_explained
from vocab_owl.core.capture.notation.examples import mentions
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.rows import MAJORITY, MANY, MIN_RECORDS, ODD_SHARE
from vocab_owl.core.text import has_chinese

MAX_SECTION_LENGTH = 12  # characters, of a section's name in Chinese
RECENT_WORDS = 6  # how many words up an example may belong

_SAMPLED_LINES = 2000


@dataclass(frozen=True, slots=True)
class Habits:
    explains: bool  # nearly every word has its meaning on its line
    word_first: bool
    meanings_apart: bool  # a meaning has a line of its own
    meanings_above: bool  # and stands above its word
    names_sections: bool  # in a short line of Chinese
    gives_collocations: bool
    gives_examples: bool
    gives_definitions: bool  # in English, between a word and its Chinese


def habits_of(parsed: list[ParsedLine]) -> Habits:
    entries = [line for line in parsed if line.entry]
    unexplained = sum(not is_explained(line.entry) for line in parsed if line.entry)
    body = [line for line in parsed if line.is_chinese or line.is_bare_word]
    body = [line for line in body if not (line.is_outlier or is_label(line.text))]
    bare = sum(line.is_bare_word for line in body)
    # Among bare words, a few Chinese lines are section labels; as many as the words are meanings.
    meanings_apart = len(body) - bare > bare / 2
    sample = parsed[:_SAMPLED_LINES]
    return Habits(
        explains=unexplained < len(entries) * ODD_SHARE,
        word_first=sum(line.is_reversed for line in entries) < len(entries) * ODD_SHARE,
        meanings_apart=meanings_apart,
        meanings_above=meanings_apart and _has_meanings_above(parsed, body),
        names_sections=any(line.is_chinese and len(line.text) <= MAX_SECTION_LENGTH for line in parsed[:1]),
        gives_collocations=_gives_collocations(entries[:_SAMPLED_LINES]),
        gives_examples=_gives_examples(sample),
        gives_definitions=_gives_definitions(parsed),
    )


def _has_meanings_above(parsed: list[ParsedLine], body: list[ParsedLine]) -> bool:
    """Empty lines show which two belong together. Without any, the ends of the list do."""
    closing = sum(
        first.is_chinese and word.is_bare_word and first.number + 1 == word.number < after.number - 1
        for first, word, after in zip(parsed, parsed[1:], parsed[2:], strict=False)
    )
    return closing > max(1, len(body) / 2 * MAJORITY) or (body[0].is_chinese and body[-1].is_bare_word)


def _gives_collocations(entries: list[ParsedLine]) -> bool:
    """A phrase under word after word shows it in use. Under the odd word, it is an entry."""
    heads = [
        (line.entry, below) for line, below in pairwise(entries) if line.entry and " " not in line.entry.word
    ]
    shown = sum(below.holds_phrase_with(head.word) for head, below in heads)
    return shown >= max(MIN_RECORDS, len(heads) * MAJORITY)


def _gives_examples(lines: list[ParsedLine]) -> bool:
    """Many of its sentences use a word from just above. In a list of sentences to learn, few do."""
    recent: deque[str] = deque(maxlen=RECENT_WORDS)
    sentences = examples = 0
    for line in lines:
        if line.is_wordy and line.english[:1].isupper():
            sentences += 1
            examples += any(mentions(line.english, word) for word in recent)
        elif line.entry and not line.is_wordy:
            recent.append(line.entry.word)
    return examples >= max(MIN_RECORDS, sentences * MANY)


def _gives_definitions(lines: list[ParsedLine]) -> bool:
    """Again and again, a word's marks are followed by English without the word, and then by Chinese."""
    word, defined = "", 0
    following = [*lines[2:], *lines[-1:]]  # the last line has to hold its own Chinese
    for above, line, below in zip(lines, lines[1:], following, strict=False):
        if above.entry and not above.is_wordy:
            word = above.entry.word
        if above.is_marked and not has_chinese(above.text) and (below.is_chinese or has_chinese(line.text)):
            is_labelled = line.text.startswith("释义：") and line.text[3:].isascii()
            defined += is_labelled or (line.is_wordy and not mentions(line.english, word))
    return defined >= MIN_RECORDS
