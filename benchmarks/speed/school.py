"""Learners to measure on, written straight into the database."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import islice

from sqlalchemy import insert, select

from vocab_owl.core.lexicon import frequency
from vocab_owl.core.scheduling import ladder
from vocab_owl.core.scheduling.ladder import Ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.progress import Mastery, Progress, day_name
from vocab_owl.core.scheduling.sm2 import Sm2
from vocab_owl.core.store.tables import Day, Learner, Review, Word
from vocab_owl.core.trainer import bulk, records
from vocab_owl.core.trainer.planning import memory
from vocab_owl.core.trainer.records import COURSE_BOOK, NewWord
from vocab_owl.core.trainer.transfer import folder
from vocab_owl.core.words import Entry, Sense

# Days after a word was learnt. With the second answer on the first day, that makes about 80 a day.
ANSWERED_AFTER = (0, 0, 1, 3, 6, 13, 20, 30, 45, 60, 80, 105, 135, 170, 210)
MAX_COURSE_WORDS = 2000  # so that the course has some left to give


@dataclass(frozen=True)
class Size:
    words: int
    days: int


SIZES = {"new": Size(15, 1), "year": Size(2_000, 365), "decade": Size(20_000, 3_650)}


def add_learner(app, learner_id, size):
    """Who studied every day until yesterday. Of their older words, two in three are mastered."""
    with app.study(learner_id) as study:
        dates = {day: study.today - timedelta(size.days + 1 - day) for day in range(1, size.days + 1)}
        study.learner.band, study.learner.fitted_on = 7.0, study.today
        entries = _entries(study.lexicon.bank, size.words)
        days = [1 + number * size.days // size.words for number in range(size.words)]
        records.create(
            study,
            [
                _word(number, *each, dates, study.today)
                for number, each in enumerate(zip(entries, days, strict=True))
            ],
        )
        ids = study.db.scalars(select(Word.id).filter_by(learner_id=learner_id).order_by(Word.id)).all()
        _add_log(study, list(zip(ids, entries, days, strict=True)), dates)
        memory.replay(study)
        folder.request_write(study)


def _entries(bank, count):
    """Words of the course, after as many others as are needed, each with a meaning and an example."""
    course = [each.entry for each in bank.words[: min(count, MAX_COURSE_WORDS)]]
    names = (name for name in islice(frequency.ranks(), 5000, None) if name.isalpha() and not bank.get(name))
    others = [
        Entry(name, (Sense(like.meaning, like.pos, (f"The word {name} stands in this sentence.",)),))
        for number, name in enumerate(islice(names, count - len(course)))
        if (like := bank.words[number % len(bank.words)])
    ]
    return others + course


def _word(number, entry, day, dates, today):
    learnt, book = dates[day], COURSE_BOOK
    if (today - learnt).days <= 3:
        progress = Progress(ladder=ladder.start(day, learnt))
    elif number % 3:
        mastered = min(day + 13, len(dates))
        rung = Ladder(day, 3, dates[mastered])
        progress = Progress(ladder=rung, mastery=Mastery(mastered, dates[mastered], day_name(mastered)))
    else:
        pool = Pool(len(dates), 1, False, dates[len(dates)]) if number % 300 == 0 else None
        card = Sm2(5, 2.5, 120, today + timedelta(number // 3 % 120))
        progress, book = Progress(sm2=card, pool=pool), f"词表 {number // 1000}"
    answered = [day + after for after in ANSWERED_AFTER if day + after in dates]
    return NewWord(entry, progress, learnt, book, reviews=len(answered) - 2, moved_on=dates[answered[-1]])


def _add_log(study, words, dates):
    learnt, asked = {day: [] for day in dates}, {day: [] for day in dates}
    for word_id, entry, day in words:
        learnt[day].append(entry.word)
        for after in ANSWERED_AFTER:
            asked.get(day + after, []).append((word_id, entry, after))
    for day, on in dates.items():
        own, morning = {"learner_id": study.learner.id, "on": on}, datetime.combine(on, time(9), UTC)
        log = [
            {
                **own,
                "word_id": word_id,
                "word": entry.word,
                "item": "",
                "mode": "review" if after else "learn",
                "kind": "meaning",
                "answer": entry.definitions[0].text,
                "correct": study.rng.random() < 0.88,
                "at": morning + timedelta(seconds=9 * place),
                "day": day,
            }
            for place, (word_id, entry, after) in enumerate(asked[day])
        ]
        bulk.insert_rows(study.db.connection(), Review, log)
        wrong = tuple(dict.fromkeys(each["word"] for each in log if not each["correct"]))
        test = {"test_total": len(log), "test_correct": len(log) - len(wrong), "wrong": wrong}
        study.db.add(Day(**own, **test, number=day, words_pushed=tuple(learnt[day]), seconds=9 * len(log)))


def add_learners(app, ids, *, due):
    """Their push is due now, and each has a day's words to review; or else it is due tomorrow."""
    now = datetime.now(UTC)
    push_at = now + (timedelta(minutes=-1) if due else timedelta(days=1))
    row = {
        "joined_at": now,
        "timezone": "UTC",
        "push_time": time(push_at.hour, push_at.minute),
        "next_push_at": push_at,
    }
    with app.database.transaction() as db:
        db.execute(insert(Learner), [{"id": str(each), **row} for each in ids])
        for learner_id in ids if due else ():
            study = app.study_in(db, db.get_one(Learner, str(learner_id)))
            progress = Progress(ladder=Ladder(1, 0, study.today))
            words = app.lexicon.bank.words[:15]
            records.create(study, [NewWord(each.entry, progress, study.today) for each in words])
