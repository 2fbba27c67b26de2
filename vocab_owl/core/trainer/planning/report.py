"""What the latest answers show: accuracy by skill, and the gains of a week."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, and_, case, func, select

from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Day, Review, Word
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study

WEEK_DAYS = 7
MIN_ANSWERS = 5  # for a skill's accuracy to mean something

# A row that reverses a miss is no further answer, and cancels the miss.
ANSWERS = func.sum(case((Review.reverses.is_(None), 1), else_=0))
MISSES = func.sum(case((Review.reverses.is_not(None), -1), (Review.correct, 0), else_=1))


class Skill(StrEnum):
    """Kinds of question that test the same thing, by the name that the learner sees."""

    MEANING = "释义"
    SPELLING = "拼写"
    PARAPHRASE = "同义替换"
    COLLOCATION = "搭配"
    LISTENING = "听力"
    WRITING = "表达"


_KINDS = {
    Skill.MEANING: (Kind.MEANING, Kind.PICK_MEANING, Kind.PICK_WORD, Kind.SENSE, Kind.ORIGINAL),
    Skill.SPELLING: (Kind.SPELLING, Kind.GAP),
    Skill.PARAPHRASE: (Kind.SYNONYMS, Kind.SPOT),
    Skill.COLLOCATION: (Kind.COLLOCATION,),
    Skill.LISTENING: (Kind.DICTATION, Kind.LISTEN),
    Skill.WRITING: (Kind.PHRASE, Kind.SENTENCE),
}
_NOT_TESTS = (Mode.CONFIRM, Mode.LEARN, Mode.PLACEMENT, Mode.RECAP)


@dataclass(frozen=True, slots=True)
class Accuracy:
    skill: Skill
    share: float


@dataclass(frozen=True, slots=True)
class Week:
    days_studied: int
    new_words: int
    mastered: int  # by answers, not by saying so
    weakest: Accuracy | None  # None with nothing to compare, or nothing missed


def accuracy_by_skill(study: Study, day_count: int) -> list[Accuracy]:
    query = select(Review.kind, ANSWERS, MISSES).where(logged_lately(study, day_count))
    answers, misses = Counter[str](), Counter[str]()
    for kind, answered, missed in study.db.execute(
        query.where(Review.mode.not_in(_NOT_TESTS)).group_by(Review.kind)
    ):
        answers[kind], misses[kind] = answered, missed
    return [
        Accuracy(skill, 1 - sum(misses[kind] for kind in kinds) / answered)
        for skill, kinds in _KINDS.items()
        if (answered := sum(answers[kind] for kind in kinds)) >= MIN_ANSWERS
    ]


def week(study: Study) -> Week:
    """The last seven days, today included."""
    first = study.today - timedelta(WEEK_DAYS - 1)
    studied = days.last_days(study, WEEK_DAYS, Day.on >= first)
    known = select(Word.progress).where(
        Word.learner_id == study.learner.id, Word.library == Library.KNOWN, Word.moved_on >= first
    )
    masteries = [each.mastery for each in study.db.scalars(known) if each.mastery]
    skills = accuracy_by_skill(study, WEEK_DAYS)
    missed = [each for each in skills if each.share < 1] if len(skills) > 1 else []
    return Week(
        days_studied=len(studied),
        new_words=sum(len(day.words_pushed) for day in studied),
        mastered=sum(mastery.on >= first and not mastery.declared for mastery in masteries),
        weakest=min(missed, key=lambda each: each.share, default=None),
    )


def logged_lately(study: Study, day_count: int) -> ColumnElement[bool]:
    return and_(Review.learner_id == study.learner.id, Review.on > study.today - timedelta(day_count))
