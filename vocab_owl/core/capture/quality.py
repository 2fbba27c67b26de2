"""Whether a reading looks wrong as a whole, as when the wrong column was taken for the words."""

from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.packed_draft import doubt_of
from vocab_owl.core.words import Language

MIN_JUDGED = 5  # a shorter list is checked at a glance
POOR_SHARE = 0.4  # of its lines
_SAMPLE = 50


def looks_poor(draft: Draft, lexicon: Lexicon) -> bool:
    """Too many lines failed, are doubted, or gave a word that no dictionary knows."""
    entries, failures = len(draft.candidates), len(draft.failures)
    if not entries or entries + failures < MIN_JUDGED:
        return False
    sample = draft.candidates[:: -(-entries // _SAMPLE)]
    suspect = entries * sum(_is_suspect(each, lexicon) for each in sample) / len(sample)
    return suspect + failures >= POOR_SHARE * (entries + failures)


def _is_suspect(candidate: Candidate, lexicon: Lexicon) -> bool:
    entry = candidate.entry
    if entry.definitions and doubt_of(candidate):
        return True
    is_phrase = " " in entry.word  # these hold sb, sth and dots, which no dictionary lists
    return entry.language is Language.EN and not is_phrase and not lexicon.is_word(entry.word)
