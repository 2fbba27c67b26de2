"""Spotting a paraphrase: a question's wording, a sentence, and the word in it that says the same."""

import re
from math import inf

from vocab_owl.core.lexicon.bank import BankWord
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.questions import Kind, Question

_WRONG_OPTIONS, _MIN_WRONG_OPTIONS = 3, 2
_MAX_WRONG_LENGTH = 2  # words
_MAX_GRAMMAR_WORD_RANK = 100
_WORD = re.compile(r"[A-Za-z][A-Za-z'’-]*")
_SUBSTITUTE = re.compile(r"\[([^]]*)]")

Span = tuple[int, int]


def spottings(listed: BankWord, lexicon: Lexicon) -> list[Question]:
    """The word is to be found in its second sentence; and then its substitute in that one's rewording."""
    word, substitute = find_word(listed.word, listed.second_example), _SUBSTITUTE.search(listed.rewording)
    if not (word and substitute):
        return []
    reworded = _SUBSTITUTE.sub(r"\1", listed.rewording)
    substitute_span = substitute.start(), substitute.end() - len("[]")
    both = (
        _question(listed, listed.rewording, listed.second_example, word.span(), lexicon),
        _question(listed, f"[{listed.word}]", reworded, substitute_span, lexicon),
    )
    return [question for question in both if len(question.options) > _MIN_WRONG_OPTIONS]


def _question(listed: BankWord, wording: str, sentence: str, right: Span, lexicon: Lexicon) -> Question:
    solution = sentence[slice(*right)]
    # A phrase among single words would stand out.
    wrong = _wrong_spans(listed, sentence, right, min(len(solution.split()), _MAX_WRONG_LENGTH), lexicon)
    options = tuple(dict.fromkeys(sentence[start:end] for start, end in sorted([right, *wrong])))
    return Question(
        Kind.SPOT, listed.entry, cue=sentence, solution=solution, options=options, wording=wording
    )


def _wrong_spans(listed: BankWord, sentence: str, right: Span, length: int, lexicon: Lexicon) -> list[Span]:
    """Stretches of `length` words that end in the sentence's rarest words, and overlap nothing."""
    words, chosen = list(_WORD.finditer(sentence)), [right]
    ranks = [lexicon.rank(word[0]) or inf for word in words]
    for last in sorted(range(length - 1, len(words)), key=lambda place: -ranks[place]):
        start, end = words[last - length + 1].start(), words[last].end()
        is_free = all(end <= other_start or start >= other_end for other_start, other_end in chosen)
        is_synonym = words[last][0].lower() in (*listed.synonyms, *listed.other_synonyms)
        if (
            is_free
            and not is_synonym
            and ranks[last] > _MAX_GRAMMAR_WORD_RANK
            and "," not in sentence[start:end]
        ):
            chosen.append((start, end))
    return chosen[1 : 1 + _WRONG_OPTIONS]
