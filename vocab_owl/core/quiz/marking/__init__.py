"""Marking typed answers as a fair teacher would, offline."""

from vocab_owl.core.quiz.marking.meaning import mark_meaning
from vocab_owl.core.quiz.marking.spelling import Outcome, Spelling, mark_spelling
from vocab_owl.core.quiz.marking.synonyms import Synonyms, mark_synonyms

__all__ = ["Outcome", "Spelling", "Synonyms", "mark_meaning", "mark_spelling", "mark_synonyms"]
