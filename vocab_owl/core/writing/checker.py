"""Checks the vocabulary of English, with no language model. A false alarm costs more than a miss."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache

from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing import bank_patterns
from vocab_owl.core.writing.faults import Fault, FaultKind, in_case_of
from vocab_owl.core.writing.misspellings import word_faults
from vocab_owl.core.writing.overuse import Overused, overused
from vocab_owl.core.writing.patterns import PatternIndex, indexed, written_patterns
from vocab_owl.core.writing.tokens import EssayToken, tokenise

MAX_CHARACTERS = 10_000
MIN_ENGLISH_SHARE = 0.5
MAX_PHRASE_WORDS = 4


@dataclass(frozen=True, slots=True)
class Report:
    faults: list[Fault]  # worst kind first, then in the order of the writing
    overused: list[Overused]
    used: list[str]  # studied words


def check(text: str, lexicon: Lexicon, studied: Collection[str]) -> Report:
    if len(text) > MAX_CHARACTERS:
        raise OwlError(f"太长了：一次最多查 {MAX_CHARACTERS:,} 个字符（约 1,600 词）。分开发吧。")
    tokens = tokenise(text)
    words = [token.key for token in tokens if token.is_word]
    listed = sum(lexicon.rank(word) is not None for word in words)
    if not words or (len(words) > MAX_PHRASE_WORDS and listed < MIN_ENGLISH_SHARE * len(words)):
        raise OwlError("没读到成句的英文。把作文的文字、文档或照片发给我。")
    faults = faults_in(text, lexicon)
    correct = [
        token for token in tokens if not any(fault.start <= token.start < fault.end for fault in faults)
    ]
    return Report(faults, overused(tokens, studied), _used(correct, lexicon, studied))


def faults_in(text: str, lexicon: Lexicon) -> list[Fault]:
    tokens = tokenise(text)
    in_words = word_faults(tokens, lexicon)
    # Patterns see the words that were meant, so "learn knowledges" is one fault with one whole suggestion.
    meant = list(tokens)
    for place, fault in in_words.items():
        meant[place] = replace(tokens[place], text=fault.suggestion, key=fault.suggestion.lower())
    faults = []
    for start, end, kind, suggestion in _pattern_matches(meant):
        written = text[tokens[start].start : tokens[end - 1].end]
        faults.append(Fault(written, kind, in_case_of(written, suggestion), tokens[start].start))
        for place in range(start, end):
            in_words.pop(place, None)
    order = list(FaultKind)
    return sorted([*faults, *in_words.values()], key=lambda fault: (order.index(fault.kind), fault.start))


def _pattern_matches(tokens: list[EssayToken]) -> Iterator[tuple[int, int, FaultKind, str]]:
    """Left to right. Of those that begin at one word, the longest wins."""
    start = 0
    while start < len(tokens):
        patterns = _patterns().get(tokens[start].key, ())
        matches = [(*match, each.kind) for each in patterns if (match := each.match(tokens, start))]
        if matches:
            end, suggestion, kind = max(matches, key=lambda match: match[0])
            yield start, end, kind, suggestion
            start = end
        else:
            start += 1


@cache
def _patterns() -> PatternIndex:
    from_bank = [pattern for each in load_bank().collocations for pattern in bank_patterns.patterns_of(each)]
    return indexed(written_patterns() + from_bank)


def _used(tokens: list[EssayToken], lexicon: Lexicon, studied: Collection[str]) -> list[str]:
    used: dict[str, None] = {}
    for start, token in enumerate(tokens):
        if not (token.is_word and studied):
            continue
        for length in range(1, MAX_PHRASE_WORDS + 1):
            rest = [each.key for each in tokens[start + 1 : start + length]]
            phrases = [" ".join([first, *rest]) for first in (token.key, lexicon.lemma(token.key))]
            spellings = (each for phrase in phrases for each in (phrase, *other_spellings(phrase)))
            if found := next((each for each in spellings if each in studied), None):
                used[found] = None
    return list(used)
