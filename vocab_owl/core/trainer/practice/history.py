"""What the log of answers says about one word."""

from itertools import takewhile

from sqlalchemy import bindparam, select

from vocab_owl.core.quiz.questions import Kind, Question, senses_to_ask
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Sense

STUBBORN_MISSES = 5  # in a row; the word is then taught afresh, and one more miss earns it a rest

_ABOUT_A_SENSE = (Kind.GAP, Kind.SENSE, Kind.ORIGINAL)
# What was accepted for one kind holds for the kinds that ask the same thing.
_ALIKE = ({Kind.MEANING, Kind.PICK_MEANING}, {Kind.SPELLING, Kind.DICTATION, Kind.PICK_WORD})
_OF_WORD = select(Review.id, Review.word_id, Review.kind, Review.item, Review.answer, Review.correct).where(
    Review.learner_id == bindparam("learner"), Review.word == bindparam("word")
)
_ACCEPTED = _OF_WORD.add_columns(Review.language).where(
    Review.vouched | Review.reverses.is_not(None), Review.answer != ""
)
_LATEST_FIRST = (
    _OF_WORD.add_columns(Review.day, Review.reverses)
    .where(Review.word_id == bindparam("word_id"))
    .order_by(Review.id.desc())
)


def item(question: Question) -> str:
    """What the log calls the collocation, the sentence or the sense that was asked."""
    is_about_a_sense = question.kind is Kind.GAP or not (question.cue or question.kind is Kind.SYNONYMS)
    if is_about_a_sense and question.entry.definitions:
        return question.entry.definitions[0].text
    return question.cue


def accepted(study: Study, question: Question) -> list[str]:
    """Answers that the learner has said are right, for this word in this language and with this meaning."""
    kinds = next((kinds for kinds in _ALIKE if question.kind in kinds), {question.kind})
    rows = study.db.execute(_ACCEPTED, {"learner": study.learner.id, "word": question.entry.key})
    return [
        row.answer
        for row in rows
        if row.kind in kinds
        and row.language == question.entry.language
        and _is_about(row.item, row.word_id, question)
    ]


def misses_in_a_row(study: Study, word: Word) -> int:
    """Counted afresh after a rest."""
    if word.progress.pool is None or word.progress.pool.last_correct:
        return 0
    rows = study.db.execute(_LATEST_FIRST, _query_parameters(study, word)).all()
    misses = sum(1 for _ in takewhile(lambda row: not row.correct, rows))
    misses_to_a_rest = STUBBORN_MISSES + 1
    return (misses - 1) % misses_to_a_rest + 1 if misses else 0


def missed_sense(study: Study, word: Word) -> Sense | None:
    """The sense that a pooled word of several senses was last missed in."""
    pool = word.progress.pool
    if pool is None or len(word.entry.definitions) < 2:
        return None
    rows = study.db.execute(_LATEST_FIRST, _query_parameters(study, word)).all()
    overruled = {row.reverses for row in rows}
    missed = (
        row.item
        for row in rows
        if row.kind in _ABOUT_A_SENSE
        and row.day >= pool.added_day
        and not row.correct
        and row.id not in overruled
    )
    senses = senses_to_ask(word.entry, study.lexicon)
    return next((sense for name in missed for sense in senses if is_about_sense(name, sense)), None)


def is_about_sense(item: str, sense: Sense) -> bool:
    return item == sense.text or item in sense.examples


def _is_about(logged_item: str, logged_word_id: int | None, question: Question) -> bool:
    if logged_item:
        return logged_item == item(question) or (not question.cue and logged_item in question.entry.meaning)
    return None in (logged_word_id, question.word_id) or logged_word_id == question.word_id


def _query_parameters(study: Study, word: Word) -> dict[str, object]:
    return {"learner": study.learner.id, "word": word.key, "word_id": word.id}
