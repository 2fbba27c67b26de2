"""A learner's own writing: the words that they have studied, and the faults that they want to review."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import fold
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language, Sense
from vocab_owl.core.writing.faults import Fault
from vocab_owl.core.writing.word_sets import word_set

FAULTS_BOOK = "作文错词"
MAX_FAULTS_ADDED = 20
_RIGHT_WAY_TO_WRITE = "的正确写法"


def studied_keys(study: Study) -> set[str]:
    query = select(Word.key).where(
        Word.learner_id == study.learner.id, Word.language == Language.EN, Word.started_on.is_not(None)
    )
    return set(study.db.scalars(query))


def worth_reviewing(faults: Sequence[Fault]) -> list[Fault]:
    """One for each suggestion. A lone "is" or "than" would make no entry."""
    first = {fold(fault.suggestion): fault for fault in reversed(faults)}
    kept = [fault for key, fault in reversed(first.items()) if key not in word_set("function_word")]
    return kept[:MAX_FAULTS_ADDED]


def review_fault(study: Study, fault: Fault, writing: str) -> None:
    """The right wording is due tomorrow. Its record keeps the wrong one and the sentence, to ask with."""
    before, after = fault.sentence_around(writing)
    wrong, right = " ".join(fault.text.split()), fault.suggestion
    word = records.by_name(study, right)
    if word is None:
        found, guessed = records.from_lexicon(study, fold(right))
        senses = found.definitions or (Sense(f"「{fold(wrong)}」{_RIGHT_WAY_TO_WRITE}"),)
        entry = found if found.definitions and found.key == fold(right) else Entry(fold(right), senses)
        word, _ = libraries.add(study, entry, book=FAULTS_BOOK, guessed=guessed)
    elif not word.progress.pool:  # a pooled word comes back soon as it is
        libraries.move(study, word, Library.NEW)
    mended = f"{before}{right}{after}"
    sentences = (*(each for each in word.entry.own_sentences if each != mended), mended)
    libraries.rewrite(study, word, replace(word.entry, misspelling=wrong, own_sentences=sentences))


def has_no_meaning_of_its_own(entry: Entry) -> bool:
    """A mended phrase that no dictionary holds can only ever be asked as a correction."""
    return entry.meaning.endswith(_RIGHT_WAY_TO_WRITE)
