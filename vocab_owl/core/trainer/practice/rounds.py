"""Choosing the questions of a round."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import select

from vocab_owl.core.listening.questions import HEARD_KINDS
from vocab_owl.core.quiz import questions
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Day, Word
from vocab_owl.core.text import has_chinese
from vocab_owl.core.trainer import days, records
from vocab_owl.core.trainer.planning import agenda
from vocab_owl.core.trainer.practice import day_log, drills
from vocab_owl.core.trainer.practice.examiner import Examiner
from vocab_owl.core.trainer.study import Study

QUIZ_DAYS = 3
QUIZ_LENGTH = 10
REVIEW_LENGTH = 20
TAP_SHARE = 0.7  # of the time that a question takes on average
# Scarce kinds choose their words first.
QUIZ_MIX = (*[Kind.COLLOCATION] * 2, *[Kind.SYNONYMS] * 3, *[Kind.SPELLING] * 2, *[Kind.MEANING] * 3)
_LATEST_CAPTURED = 200
_CAPTURED_PER_QUIZ = 15  # drawn from those


def quiz(study: Study, only: Kind | None = None) -> list[Question]:
    words, examiner = _recent_words(study), Examiner(study)
    study.rng.shuffle(words)
    if only and words:
        return _quiz_of_one_kind(study, words, only)
    asked = []
    # A short list is asked in the same proportions, not in the scarce kinds alone.
    mix = QUIZ_MIX if len(words) >= QUIZ_LENGTH else study.rng.sample(QUIZ_MIX, len(words))
    for kind in sorted(mix, key=QUIZ_MIX.index):
        word = next((word for word in words if examiner.suits(word, kind)), words[-1])
        words.remove(word)
        if kind is Kind.SPELLING and word.captured and examiner.suits(word, Kind.GAP):
            kind = study.rng.choice((Kind.SPELLING, Kind.GAP))
        asked.append(examiner.question(word, kind if examiner.suits(word, kind) else Kind.MEANING))
    study.rng.shuffle(asked)
    return asked


def review(study: Study, by_ear: bool, *, past_cap: bool = False) -> list[Question]:
    length = REVIEW_LENGTH if past_cap else min(REVIEW_LENGTH, agenda.agenda(study).today)
    return reviews_of(study, agenda.due_words(study, length), by_ear)


def spot_checks(study: Study, by_ear: bool) -> list[Question]:
    return reviews_of(study, agenda.spot_check_words(study, REVIEW_LENGTH), by_ear)


def taps(study: Study, words: Sequence[Word]) -> list[Question]:
    examiner = Examiner(study)
    return [examiner.question(word, Kind.PICK_MEANING) for word in words]


def quick_taps(study: Study, minutes: int) -> list[Question]:
    """The most valuable of today's reviews that can be tapped through in that time."""
    fitting = min(
        max(1, int(minutes * 60 / (TAP_SHARE * day_log.seconds_per_question(study)))),
        agenda.agenda(study).today,
    )
    return taps(study, agenda.due_words(study, fitting))


def weakest(study: Study, by_ear: bool) -> list[Question]:
    return reviews_of(study, agenda.weakest_words(study, REVIEW_LENGTH), by_ear)


def difficult(study: Study, by_ear: bool) -> list[Question]:
    words = [word for word in agenda.pool_words(study) if word.complete and _is_in_play(study, word)]
    words.sort(key=lambda word: word.progress.pool.last_review if word.progress.pool else date.max)
    return reviews_of(study, words[:REVIEW_LENGTH], by_ear)


def dictation(study: Study) -> list[Question]:
    words = {word.id: word for word in (*agenda.due_words(study, QUIZ_LENGTH), *_recent_words(study))}
    examiner = Examiner(study)
    able = [word for word in words.values() if examiner.suits(word, Kind.DICTATION)]
    return [
        examiner.question(word, Kind.DICTATION)
        for word in study.rng.sample(able, min(QUIZ_LENGTH, len(able)))
    ]


def synonyms(study: Study) -> list[Question]:
    return drills.synonyms(study, _recent_keys(study))


def collocations(study: Study) -> list[Question]:
    return drills.collocations(study, _recent_keys(study), QUIZ_LENGTH)


def reviews_of(study: Study, words: Sequence[Word], by_ear: bool) -> list[Question]:
    """Grouped, so that a phone's keyboard changes once."""
    return sorted(map(Examiner(study, by_ear=by_ear).review, words), key=_keyboard)


def _quiz_of_one_kind(study: Study, words: list[Word], kind: Kind) -> list[Question]:
    """Collocations are topped up from the free drill, and synonyms come from it if no word has any."""
    examiner = Examiner(study)
    able = [word for word in words if examiner.suits(word, kind)]
    if not able and kind is not Kind.COLLOCATION:
        able = [word for word in words if questions.can_ask(kind, word.entry, study.lexicon)]
    asked = [examiner.question(word, kind) for word in able[:QUIZ_LENGTH]]
    if kind is Kind.COLLOCATION:
        cues = {each.cue for each in asked}
        drill = drills.collocations(study, _recent_keys(study), 2 * QUIZ_LENGTH)
        return [*asked, *(each for each in drill if each.cue not in cues)][:QUIZ_LENGTH]
    if kind is Kind.SYNONYMS:
        return asked or synonyms(study)
    return asked or [examiner.question(word, Kind.MEANING) for word in words[:QUIZ_LENGTH]]


def _keyboard(question: Question) -> int:
    """None for a tap, then the Chinese one, then the Latin one, with what is heard together at the end."""
    if question.kind in HEARD_KINDS:
        return 3
    typed = question.entry.word if question.wants_word else question.entry.meaning
    return 0 if question.options else 1 if has_chinese(typed) else 2


def _is_in_play(study: Study, word: Word) -> bool:
    return not (word.suspended or records.is_resting(study, word))


def _recent_keys(study: Study) -> set[str]:
    return {word.key for word in _recent_words(study)}


def _recent_words(study: Study) -> list[Word]:
    recent = days.last_days(study, QUIZ_DAYS, Day.words_pushed != ())
    pushed = records.by_names(study, [name for day in recent for name in day.words_pushed]).values()
    words = {word.id: word for word in pushed if word.complete and word.library == Library.NEW}
    captured = records.own_words(study).where(
        Word.captured, Word.complete, ~Word.suspended, Word.library == Library.NEW
    )
    if words:
        since = min(study.today - timedelta(QUIZ_DAYS - 1), *(day.on for day in recent))
        captured = captured.where(Word.started_on >= since)
    # A large import gets the share of one day's words, so that it cannot crowd the course out.
    ids = study.db.scalars(
        captured.with_only_columns(Word.id).order_by(Word.id.desc()).limit(_LATEST_CAPTURED)
    ).all()
    chosen = study.rng.sample(ids, min(len(ids), _CAPTURED_PER_QUIZ))
    words |= {word.id: word for word in study.db.scalars(select(Word).where(Word.id.in_(chosen)))}
    return [word for _, word in sorted(words.items()) if _is_in_play(study, word)]
