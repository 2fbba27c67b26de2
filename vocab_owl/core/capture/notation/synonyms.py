"""The synonyms that a learner wrote beside a word. They are never its meaning."""

import re
from collections.abc import Iterable

from vocab_owl.core.capture.notation.examples import mentions
from vocab_owl.core.capture.notation.labelled_lines import SIDE_LABELS, SYNONYM_LABELS
from vocab_owl.core.capture.notation.markup import LATIN, strip_numbering
from vocab_owl.core.capture.notation.misspellings import is_slip_away
from vocab_owl.core.capture.notation.side_notes import without_brackets
from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS, PART, PART_MARKER
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.text import HAN, fold, has_chinese

MAX_SYNONYMS = 30

_WORD = rf"(?!{PART}|(?:noun|verb|adjective|adverb)\b)[{LATIN}][{LATIN}'’-]*+(?:(?<=sb)\.|(?<=sth)\.)?"
_PHRASE = rf"(?!(?:to|an?|the)[ ](?!(?:lot|few|number|great|large|range|bit)\b)){_WORD}(?:[ ]{_WORD}){{0,4}}+"
_NEXT = r"[ ]*+(?:[,，;；、/≈→]|=++>?|-++>|(?<=[ ])[-–—](?=[ ]))[ ]*+"
_ENDS = rf"(?=[ .]*+(?:$|\n|[^{LATIN},.'’ -])|[ ]++{PART}|,[ ]*+(?:$|[{HAN}]))"
_MARKED = re.compile(  # = a, b  同义词：a / b  (syn. a)
    rf"""(?P<opener>[(（][ ]?)?
    (?: =++>? | ≈ | [【\[](?:{SYNONYM_LABELS})[】\]]
      | (?<![{HAN}]) (?:{SYNONYM_LABELS}) (?:[:：]|(?<![同近])[ ])
      | \b(?i:syn|synonyms?)[.:：]++ | \bSYN\b )
    [ ]*+ (?P<series>{_PHRASE}(?:{_NEXT}{_PHRASE})*+) {_ENDS} (?(opener)[ ]?[)）])""",
    re.VERBOSE,
)
_SERIES = rf"(?P<series>{_PHRASE}(?:{_NEXT}{_PHRASE})++)"
_AFTER_ARROW = re.compile(rf"\s*+(?:→|-++>)\s*+(?P<series>{_PHRASE}(?:{_NEXT}{_PHRASE})*+){_ENDS}")
_ALONE = re.compile(rf"[\s:：—–-]*+{_SERIES}(?=\s*+(?:$|[{HAN}]))")  # big: large, huge
_AFTER_MEANING = re.compile(rf"(?<=[{HAN}])[\s:：—–(（-]++{_SERIES}[)）]?$")  # 购买：buy, acquire
_OTHER_LABEL = re.compile(rf"(?:{SIDE_LABELS}|[式词数级态])$")  # 反义词, 过去式
_MARK = re.compile(r"[,，;；、/|≈=→\n]| [-–—] |-++>| {2,}")
_LATIN_PHRASE = re.compile(rf"[{LATIN}][{LATIN}'’. -]*+")
_ENGLISH = re.compile(r"[A-Za-z]{2}(?![a-z]?\.)")
_MAX_LISTED_WORDS = 3  # in each of a series that has no mark; more make a definition


def take_synonyms(word: str, text: str) -> tuple[tuple[str, ...], str]:
    """The synonyms in what follows a word, and that text without any that stand before its meaning."""
    if not (_ENGLISH.search(text) and _LATIN_PHRASE.fullmatch(word)):
        return (), text
    if marked := _MARKED.search(text):
        before, after = text[: marked.start()], text[marked.end() :]
        if marked["opener"] and re.search("[；;]", before):  # it is about one wording of several
            return (), text
        # After the meaning, the mark ends it as any note's label does.
        is_note = has_chinese(before) and not marked["opener"]
        rest = text if is_note else f"{before} {after.lstrip('.')}"
        return split_synonyms(word, marked["series"]), rest
    if arrow := _AFTER_ARROW.match(text):
        return _unrelated(word, split_synonyms(word, arrow["series"])), text[arrow.end() :]
    found = _ALONE.match(text) or _AFTER_MEANING.search(text)
    if not found or _OTHER_LABEL.search(text[: found.start()]):
        return (), text
    synonyms = split_synonyms(word, found["series"])
    if any(len(each.split()) > _MAX_LISTED_WORDS for each in synonyms):
        return (), text
    return _unrelated(word, synonyms), text[: found.start()] + text[found.end() :]


def split_synonyms(word: str, text: str) -> tuple[str, ...]:
    """Those in a text that holds nothing else, but for their own meanings and parts of speech."""
    pieces = (strip_numbering(piece).strip() for piece in _MARK.split(without_brackets(text)))
    if not has_chinese(word):
        phrases = (_LATIN_PHRASE.findall(PART_MARKER.sub(",", piece)) for piece in pieces)
        pieces = (phrase.strip(" -") for found in phrases for phrase in found if not _is_pattern(phrase))
    return distinct_synonyms(word, (each if " " in each else each.rstrip(".") for each in pieces))


def _is_pattern(phrase: str) -> bool:
    """`in sth` shows how the word is used."""
    words = phrase.replace(".", "").split()
    return len(words) > 1 and GRAMMAR_WORDS.issuperset(words)


def distinct_synonyms(word: str, synonyms: Iterable[str]) -> tuple[str, ...]:
    by_key = {fold(each): each for each in synonyms if each and fold(each) != fold(word)}
    return tuple(by_key.values())[:MAX_SYNONYMS]


def is_series(text: str) -> bool:
    """Whether a text is only words with marks between them: `quick, lively`."""
    found = _ALONE.fullmatch(text)
    return found is not None and all(len(each.split()) <= _MAX_LISTED_WORDS for each in _MARK.split(text))


def _unrelated(word: str, others: tuple[str, ...]) -> tuple[str, ...]:
    """Without the word's own forms, relatives and look-alikes, which learners note in the same way."""
    key = fold(word)
    return tuple(
        other
        for other in others
        if not (mentions(other, word) or mentions(word, other) or is_slip_away(key, fold(other)))
        and fold(other) not in inflections(key)
        and key not in inflections(fold(other))
    )
