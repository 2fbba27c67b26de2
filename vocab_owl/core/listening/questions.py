"""Questions that are heard, and their stand-ins for a day when the learner cannot listen."""

from collections.abc import Iterator
from dataclasses import replace

from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.listening.answers import ListeningAnswer, load_answers
from vocab_owl.core.listening.numbers import NumberItem
from vocab_owl.core.quiz.questions import Kind, Question, can_ask, hide_word
from vocab_owl.core.speech.voice import MAX_SENTENCE_LENGTH, can_say
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Sense

HEARD_KINDS = (Kind.LISTEN, Kind.DICTATION, Kind.NUMBER)


def about_answer(answer: ListeningAnswer, entry: Entry) -> Question:
    return Question(Kind.LISTEN, entry, cue=answer.note, solution=answer.form, spoken=answer.sentence)


def about_number(item: NumberItem) -> Question:
    entry = Entry(item.solution, (Sense(item.hint),))
    return Question(Kind.NUMBER, entry, cue=item.note, solution=item.solution, spoken=item.sentence)


def can_be_heard(entry: Entry, lexicon: Lexicon) -> bool:
    return can_ask(Kind.DICTATION, entry, lexicon) and can_say(entry.word)


def by_ear(entry: Entry, word_id: int | None, lexicon: Lexicon, *, as_listed: bool = False) -> Question:
    """In a sentence if the word has one, else alone. `as_listed` rules out a sentence that inflects it."""
    fitting = (
        question
        for question in _in_sentences(entry, lexicon)
        if not as_listed or fold(question.solution) == entry.key
    )
    return replace(next(fitting, Question(Kind.DICTATION, entry, solution=entry.word)), word_id=word_id)


def by_eye(question: Question) -> Question:
    if question.kind is Kind.LISTEN:
        return replace(question, kind=Kind.GAP, cue=hide_word(question.entry, question.spoken), spoken="")
    return replace(question, kind=Kind.SPELLING) if question.kind is Kind.DICTATION else question


def _in_sentences(entry: Entry, lexicon: Lexicon) -> Iterator[Question]:
    listed = lexicon.bank.for_entry(entry)
    if (answer := load_answers().get(entry.key)) and not (listed and listed.is_second_sense):
        yield about_answer(answer, entry)
    ours = (listed.second_example, listed.example) if listed else ()
    for sentence in (*ours, *entry.examples):
        match = find_word(entry.word, sentence) if can_say(sentence, MAX_SENTENCE_LENGTH) else None
        # A group holds what stands for a phrase's sb or sth, which is no part of the answer.
        if match and not any(match.groups()):
            note = hide_word(entry, sentence)
            yield Question(Kind.LISTEN, entry, cue=note, solution=match[0], spoken=sentence)
