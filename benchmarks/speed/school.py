"""Learners to measure on, written straight into the database."""

from datetime import UTC, datetime, time, timedelta
from itertools import islice, product
from string import ascii_lowercase

from sqlalchemy import insert

from vocab_owl.core.scheduling.ladder import Ladder
from vocab_owl.core.scheduling.pool import Pool
from vocab_owl.core.scheduling.progress import Mastery, Progress, day_name
from vocab_owl.core.scheduling.sm2 import Sm2
from vocab_owl.core.store.tables import Day, Learner, Review
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.records import NewWord
from vocab_owl.core.trainer.transfer import folder
from vocab_owl.core.words import Entry, Sense

DAYS, WORDS, ANSWERS_A_DAY = 365, 20_000, 80


def made_up_words(count):
    return ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), count)]


def add_veteran(app, learner_id):
    """A year of study: a quarter of the words known, 100 in the pool, and the rest due within two months."""
    names = made_up_words(WORDS)
    with app.study(learner_id) as study:
        dates = {day: study.today - timedelta(DAYS + 1 - day) for day in range(1, DAYS + 1)}

        def word(number, name):
            day = number % DAYS + 1
            card = Sm2(3, 2.5, 60, study.today + timedelta(number % 60))
            if number % 4 == 0:
                progress = Progress(sm2=card, mastery=Mastery(day, dates[day], day_name(day), declared=True))
            else:
                pool = Pool(DAYS, 1, False, dates[DAYS]) if number % 200 == 1 else None
                progress = Progress(sm2=card, pool=pool)
            return NewWord(Entry(name, (Sense("侵蚀", "v."),)), progress, dates[day], reviews=3)

        records.create(study, [word(*each) for each in enumerate(names)])
        for day, on in dates.items():
            words = tuple(names[15 * day : 15 * day + 15])
            own = {"learner_id": learner_id, "on": on}
            study.db.add(Day(**own, number=day, words_pushed=words, test_total=80, test_correct=70))
            answer = {"item": "", "mode": "review", "kind": "meaning", "answer": "侵蚀", "correct": True}
            answers = [
                {**own, **answer, "word": name, "at": study.now, "day": day}
                for name in study.rng.sample(names, ANSWERS_A_DAY)
            ]
            study.db.execute(insert(Review), answers)
        folder.request_write(study)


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
