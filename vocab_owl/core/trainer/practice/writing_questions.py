"""Which phrase, correction or sentence a learner is asked to write."""

from datetime import date, timedelta
from random import Random

from sqlalchemy import select

from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.store.tables import Review, Word
from vocab_owl.core.trainer.practice import day_log
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.writing import has_no_meaning_of_its_own, studied_keys
from vocab_owl.core.words import Entry
from vocab_owl.core.writing import phrases
from vocab_owl.core.writing.phrases import Phrase

DAILY_PHRASES = 3
ROUND_LENGTH = 5
REST_AFTER_RIGHT = timedelta(days=14)
MIN_REVIEWS_FOR_PHRASE = 2  # the first reviews are taps
MIN_REVIEWS_FOR_SENTENCE = 3
_FOR_WRITING = "写作常用"  # the bank's reason for a word that essays favour

LastAnswers = dict[str, tuple[date, bool]]  # by a phrase's Chinese: when it was asked, and if it was right


def for_today(study: Study) -> list[Question]:
    """What is left of the day's few phrases. They use studied words only."""
    wanted = DAILY_PHRASES - day_log.answered(study, Mode.WRITE)
    if wanted <= 0:
        return []
    studied, last = studied_keys(study), _last_answers(study)
    own = (phrase for phrase in phrases.by_chinese().values() if phrase.word in studied)
    ready = [phrase for phrase in own if _is_ready(study, phrase, last)]
    Random(study.today.toordinal()).shuffle(ready)  # the same all day, so that the part resumes
    return _questions(study, sorted(ready, key=lambda phrase: _urgency(phrase, last)), wanted)


def for_drill(study: Study, topic: str) -> list[Question]:
    """Studied words first, and then others, so that there is always a round."""
    studied, last = studied_keys(study), _last_answers(study)
    chosen = [phrase for phrase in phrases.by_chinese().values() if topic in ("", phrase.topic)]
    study.rng.shuffle(chosen)
    chosen.sort(
        key=lambda each: (not _is_ready(study, each, last), each.word not in studied, _urgency(each, last))
    )
    return _questions(study, chosen, ROUND_LENGTH)


def question_for(study: Study, word: Word) -> Question | None:
    """A later review of a writing word, if the learner holds it in the sense that the bank teaches."""
    listed, choices = study.lexicon.bank.get(word.key), phrases.by_word().get(word.key)
    if not (listed and choices and listed.reason == _FOR_WRITING and word.entry.meaning == listed.meaning):
        return None
    if word.reviews < MIN_REVIEWS_FOR_PHRASE:
        return None
    is_sentences_turn = (
        word.reviews >= MIN_REVIEWS_FOR_SENTENCE and word.reviews % 2 and not word.progress.pool
    )
    if is_sentences_turn and listed.second_translation:
        return Question(Kind.SENTENCE, word.entry, word.id, listed.second_translation, listed.second_example)
    phrase = choices[word.reviews % len(choices)]
    return Question(Kind.PHRASE, word.entry, word.id, phrase.chinese, phrase.model)


def correction(study: Study, word: Word) -> Question | None:
    """The learner's own sentence with its fault put back, which is the question's `wording`."""
    entry = word.entry
    sentence = entry.own_sentences[-1] if entry.misspelling and entry.own_sentences else ""
    if not (found := find_word(entry.word, sentence)):
        return None
    cue = sentence[: found.start()] + entry.misspelling + sentence[found.end() :]
    mended_before = select(Review.id).where(
        Review.learner_id == study.learner.id, Review.word == word.key, Review.item == cue, Review.correct
    )
    if not has_no_meaning_of_its_own(entry) and study.db.scalar(mended_before.limit(1)):
        return None
    return Question(Kind.PHRASE, entry, word.id, cue, found[0], wording=entry.misspelling)


def _last_answers(study: Study) -> LastAnswers:
    query = select(Review.item, Review.on, Review.correct).where(
        Review.learner_id == study.learner.id, Review.kind == Kind.PHRASE
    )
    return {row.item: (row.on, row.correct) for row in study.db.execute(query.order_by(Review.id))}


def _is_ready(study: Study, phrase: Phrase, last: LastAnswers) -> bool:
    asked_on, was_right = last.get(phrase.chinese, (date.min, False))
    return asked_on + (REST_AFTER_RIGHT if was_right else timedelta(days=1)) <= study.today


def _urgency(phrase: Phrase, last: LastAnswers) -> tuple[int, date]:
    """Missed ones first, then new ones, then those that were right longest ago."""
    if phrase.chinese not in last:
        return 1, date.min
    asked_on, was_right = last[phrase.chinese]
    return 2 if was_right else 0, asked_on


def _questions(study: Study, in_order: list[Phrase], count: int) -> list[Question]:
    """One phrase for a word, as a second would be given away by the first."""
    first: dict[str, Phrase] = {}
    for phrase in in_order:
        first.setdefault(phrase.word, phrase)
    return [
        Question(Kind.PHRASE, _entry(study, phrase.word), None, phrase.chinese, phrase.model)
        for phrase in list(first.values())[:count]
    ]


def _entry(study: Study, key: str) -> Entry:
    listed = study.lexicon.bank.get(key)
    return listed.entry if listed else Entry(key)
