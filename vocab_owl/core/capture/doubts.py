"""What can be said against a finished reading, whatever its source."""

import re
from dataclasses import replace
from itertools import groupby

from vocab_owl.core.capture.notation.entry_line import is_word
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.phonetics import IPA, has_ipa
from vocab_owl.core.capture.notation.side_notes import without_brackets
from vocab_owl.core.capture.rows import HALF, MANY
from vocab_owl.core.capture.score import agrees, are_related, verdicts
from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language

OTHER_MEANING = "释义和词典对不上，可能串行了"
NO_WORD = "不太像单词或短语"
MIXED_UP = "释义里可能混进了别的内容"
NOTE_AS_MEANING = "释义和词典对不上，像是一句笔记"
SENTENCE = "像是例句或笔记，不像单词"

_MAX_JUDGED = 300  # from the top of a list; each takes a few look-ups
_MIN_MISMATCHES, _MIN_RUN = 3, 5
_MAX_PHRASE_WORDS = 3
_FEW_SENTENCES = 0.1  # of a list's entries

_FOREIGN_TO_WORD = re.compile(
    r"""\S[ ]?\+[ ]?\S | = | \d\( | [a-z]-\d+$ | [ ]vs\.?[ ]  # in+spect  6(six)  ten-10
      | ["·] | \?\? | \(\) | \b(?:n|v[ti]?|adj|adv)\. | [ ]\d++\.  # a quotation, a call, a sense's marks""",
    re.VERBOSE,
)
# 侵蚀 arid 干旱的, but not 同“go”, go 的过去式 or 与 with 连用
_ENGLISH_IN_MEANING = re.compile(rf"[{HAN}][\s，,；;、\d]*+([a-z]{{4,}}+)(?![a-z ]*+(?:的|连用))")
_FOREIGN_LETTER = re.compile(f"[a-z{IPA}]")
_CLAUSE = re.compile(rf"[{HAN}]{{9}}")  # longer than a wording


def doubt_mismatches(candidates: list[Candidate], lexicon: Lexicon) -> None:
    """One true pair in ten fails to agree with the dictionary, so it takes a second sign."""
    judged = candidates[:_MAX_JUDGED]
    fits = verdicts(judged, lexicon)
    mismatched = [at for at, fit in enumerate(fits) if fit is False]
    is_mostly_wrong = len(mismatched) >= max(_MIN_MISMATCHES, fits.count(True))
    in_a_row = _runs_of_mismatches(fits)
    for at in mismatched:
        entry = judged[at].entry
        if is_mostly_wrong or at in in_a_row or _fits_neighbour(at, judged, fits, lexicon):
            _doubt(judged[at], OTHER_MEANING)
        elif " " not in entry.word and _CLAUSE.search(without_brackets(entry.definitions[0].text)):
            _doubt(judged[at], NOTE_AS_MEANING)
    for candidate in candidates[_MAX_JUDGED:] if is_mostly_wrong else ():
        if candidate.entry.definitions and not candidate.filled:
            _doubt(candidate, OTHER_MEANING)
    for candidate in judged:
        entry = candidate.entry
        if _means_a_word(entry) and are_related(entry.word, entry.meaning, lexicon) is False:
            _doubt(candidate, OTHER_MEANING)


def _runs_of_mismatches(fits: list[bool | None]) -> set[int]:
    judged = (at for at, fit in enumerate(fits) if fit is not None)
    runs = (list(places) for fit, places in groupby(judged, fits.__getitem__) if not fit)
    return {at for run in runs if len(run) >= _MIN_RUN for at in run}


def _doubt(candidate: Candidate, reason: str) -> None:
    """The first reason stands."""
    candidate.doubt = candidate.doubt or reason


def doubt_misshapen(candidates: list[Candidate]) -> None:
    """A sentence is in order among sentences, if it has its translation."""
    sentences = [each for each in candidates if " " in each.entry.word and is_sentence(each.entry.word)]
    are_few = len(sentences) < len(candidates) * _FEW_SENTENCES
    for candidate in sentences:
        if are_few or not has_chinese(candidate.entry.meaning):
            _doubt(candidate, SENTENCE)
    for candidate in candidates:
        if _FOREIGN_TO_WORD.search(candidate.entry.word):
            _doubt(candidate, NO_WORD)
        elif not candidate.filled and _holds_another_entry(candidate.entry):
            _doubt(candidate, MIXED_UP)


def recognise_german(candidates: list[Candidate], lexicon: Lexicon) -> None:
    """Among German words, `bald 不久` is one, since the English word cannot mean that."""
    if sum(each.entry.language is Language.DE for each in candidates) * 2 >= len(candidates):
        for candidate, fit in zip(candidates, verdicts(candidates, lexicon), strict=True):
            if fit is False:
                candidate.entry = replace(candidate.entry, language=Language.DE)


def with_second_column_freed(candidates: list[Candidate], lexicon: Lexicon) -> list[Candidate]:
    """Two columns of bare words read as words and their synonyms, until the dictionary finds no link."""
    judged = candidates[:_MAX_JUDGED]
    pairs = [each.entry for each in judged if _means_a_word(each.entry)]
    if len(pairs) <= len(judged) * HALF:
        return candidates
    links = [are_related(entry.word, entry.meaning, lexicon) for entry in pairs]
    if links.count(False) < _MIN_MISMATCHES or links.count(True) > links.count(False) * MANY:
        return candidates
    freed = []
    for each in candidates:
        if _means_a_word(each.entry):
            freed += [replace(each, entry=Entry(word)) for word in (each.entry.word, each.entry.meaning)]
        else:
            freed.append(each)
    return freed


def _holds_another_entry(entry: Entry) -> bool:
    if entry.language is not Language.EN or not _FOREIGN_LETTER.search(meaning := entry.meaning):
        return False
    meaning = without_brackets(meaning)
    others = _ENGLISH_IN_MEANING.findall(meaning)
    unrelated = any(not (mentions(other, entry.word) or mentions(entry.word, other)) for other in others)
    return unrelated or (has_ipa(meaning) and has_chinese(meaning))


def _means_a_word(entry: Entry) -> bool:
    is_plain = entry.language is Language.EN and not (entry.part_of_speech or entry.phonetic)
    words = entry.meaning.split()
    is_definition = len(words) > _MAX_PHRASE_WORDS or words[:1] in (["to"], ["a"], ["an"], ["very"])
    return is_plain and is_word(entry.meaning) and not is_definition


def _fits_neighbour(at: int, candidates: list[Candidate], fits: list[bool | None], lexicon: Lexicon) -> bool:
    """Whether the meaning suits the word above or below, which has none that suits it."""
    neighbours = (near for near in (at - 1, at + 1) if 0 <= near < len(candidates) and not fits[near])
    return any(
        agrees(candidates[near].entry.word, candidates[at].entry.meaning, lexicon) for near in neighbours
    )
