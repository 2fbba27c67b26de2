"""Fault drills on the real process. Tests run them briefly, and benchmarks/faults.py at length."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from math import inf
from threading import Event

import frontmatter
import yaml
from sqlalchemy import func, select

from tests.support.loopback import until
from vocab_owl.core.store.tables import Incoming, Learner, Outgoing, Review, Word

_LETTERS = str.maketrans("0123456789", "bcdfghjklm")


def midday_zone():
    """A zone where no study day ends, and no push is due, for hours."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


def recorded_answers(bot, user):
    with bot.database() as db:
        return list(db.scalars(select(Review.answer).filter_by(learner_id=str(user.id)).order_by(Review.id)))


def is_drained(bot):
    with bot.database() as db:
        unhandled = db.scalar(select(func.count()).where(Incoming.payload.is_not(None)))
        return not unhandled and not db.scalar(select(func.count()).where(~Outgoing.refused))


class Student:
    """Gives answers and words that are all different, so that each one's effect can be counted."""

    def __init__(self, user):
        self.user, self.answers, self.words = user, [], []
        self._last, self._place, self._length = None, 0, 0

    def enrol(self):
        self.user.send("/today")
        self.user.catch_up()

    def begin_quiz(self):
        self.user.send("/quiz 拼写")
        self._place, self._length = map(int, self._next().place.split("/"))
        assert self._place == 1
        return self._length

    def answer(self):
        self.answers.append(f"qx{len(self.answers)}".translate(_LETTERS))
        self.user.send(self.answers[-1])

    def read_verdict(self):
        verdict, self._place = self._next(), self._place + 1
        assert verdict.text.startswith("✗"), verdict
        assert verdict.place == (f"{self._place}/{self._length}" if self._place <= self._length else None)

    def quiz(self):
        length = self.begin_quiz()
        for _ in range(length):
            self.answer()
        for _ in range(length):
            self.read_verdict()

    def import_words(self):
        words = [f"zu{len(self.words) + place}ate".translate(_LETTERS) for place in range(2)]
        self.words += words
        self.user.send("\n".join(f"{word} 香蕉" for word in words))
        preview = self._next()
        for _tap in range(2):
            self.user.press("确认", preview)
        assert "存好了 2 个" in self._next()

    @property
    def repeats(self):
        return sum(_same(*pair) for pair in pairwise(self.user.messages))

    def check_effects(self, bot):
        assert recorded_answers(bot, self.user) == self.answers
        with bot.database() as db:
            captured = select(Word.key).filter_by(learner_id=str(self.user.id), captured=True)
            assert sorted(db.scalars(captured)) == sorted(self.words)
        days = (bot.data_dir / f"learners/{self.user.id}/ielts/vocab/days").glob("*.md")
        assert sum(frontmatter.load(day)["test"]["total"] for day in days) == len(self.answers)
        assert all(_same(each, self._last) for each in self.user.unread)

    def _next(self):
        while _same(message := self.user.read(seconds=600), self._last):
            pass
        self._last = message
        return message


def _same(one, other):
    return other is not None and (one.html, one.buttons) == (other.html, other.buttons)


def kill_drill(bot, kills, rng, learners=3):
    """Kills the running bot again and again while its learners answer and import."""
    api, done = bot.api, Event()
    students = [Student(api.user(7000 + number)) for number in range(learners)]

    def study(student):
        while not done.is_set():
            student.quiz()
            student.import_words()

    for student in students:
        student.enrol()
    pool = ThreadPoolExecutor(learners)
    studies = [pool.submit(study, student) for student in students]
    for _ in range(kills):
        # Counting calls rather than seconds spreads the kills over the work on any machine.
        calls = api.calls.total() + rng.randint(1, 30)
        until(
            lambda calls=calls: api.calls.total() >= calls or any(each.done() for each in studies),
            seconds=600,
        )
        time.sleep(rng.uniform(0, 0.05))
        bot.kill()
        _check_files_are_whole(bot)
        bot.launch()
    done.set()
    for each in studies:
        each.result()
    pool.shutdown()
    until(lambda: not api.pending and is_drained(bot), "empty queues")
    with closing(sqlite3.connect(bot.data_dir / "owl.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for student in students:
        student.check_effects(bot)
        assert student.repeats <= kills
    return students


def _check_files_are_whole(bot):
    for day in bot.data_dir.glob("learners/*/ielts/vocab/days/*.md"):
        assert {"day", "date", "words_pushed", "duration_min"} <= set(frontmatter.load(day).keys()), day
    for rows in bot.data_dir.glob("learners/*/ielts/vocab/*.yaml"):
        assert all("word" in row for row in yaml.safe_load(rows.read_bytes())), rows


def outage_drill(bot, seconds, learners=3):
    """Cuts Telegram off with replies and a download in hand. Gives the seconds that catching up took."""
    api = bot.api
    students = [Student(api.user(8000 + number)) for number in range(learners)]
    uploader, lengths = api.user(8999), []
    for student in students:
        student.enrol()
        lengths.append(student.begin_quiz())
    faults = [api.fail(method, times=inf) for method in ("sendMessage", "getFile")]
    uploader.send_document("words.csv", "erode,侵蚀\nfoster,培养\n".encode())
    for student in students:
        student.answer()
        student.answer()
    until(lambda: not api.pending and faults[1].hits, "the updates to be taken")
    api.down = True
    for fault in faults:
        fault.times = 0
    for student, length in zip(students, lengths, strict=True):
        for _ in range(length - 2):
            student.answer()
    time.sleep(seconds)
    api.down, back = False, time.monotonic()
    for student, length in zip(students, lengths, strict=True):
        for _ in range(length):
            student.read_verdict()
    assert "读到 2 个词" in uploader.read()
    caught_up = time.monotonic() - back
    for student in students:
        student.check_effects(bot)
        assert not student.repeats
    return caught_up


def make_push_due(bot, *users):
    with bot.database() as db:
        for user in users:
            learner = db.get(Learner, str(user.id))
            learner.next_push_at = due = datetime.now(UTC) - timedelta(minutes=5)
            learner.push_time = due.astimezone(learner.zone).time().replace(second=0, microsecond=0)
            learner.last_push_date = None
