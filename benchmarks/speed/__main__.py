"""Speed and memory of the real process against the stand-in Bot API (Linux only).

python -m benchmarks.speed [PART...]
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from timeit import repeat

from benchmarks.speed import school
from benchmarks.speed.against_libraries import against_libraries
from benchmarks.speed.isolation import isolation
from benchmarks.speed.table import table
from benchmarks.speed.timing import echo_user, enrol, owl, p95, quiz, summary, timed
from tests.support import voice_model
from tests.support.drills import is_drained
from tests.support.loopback import until
from vocab_owl.bot import workers
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.push import push_next

PHOTO = Path(__file__).parents[2] / "tests/capture/pages/table-photo.jpg"
TELEGRAM_RATE = 30
CROWD = 1000
SECONDS_TO_TAKE_A_PHOTO = 5
SECONDS_TO_HEAR_AND_TYPE = 5
BARE_ENGINE = "import sys; from vocab_owl.core.capture.photo.engine import load; load()(sys.argv[1])"


def answers(_options):
    with owl() as (bot, app), echo_user() as echo:
        school.add_learner(app, "2", school.SIZES["decade"])
        bot.start()
        users = {"new learner": enrol(bot.api.user(1)), "veteran": enrol(bot.api.user(2))}
        rounds, echoes = defaultdict(list), []
        for _ in range(41):  # in turns, so that all three meet the same machine
            echoes += [timed(echo, "hello")[0] for _ in range(10)]
            for name, user in users.items():
                rounds[name].append(quiz(user, app.lexicon.bank))
    print("echo bot:", summary(echoes[10:]))
    before = median(echoes[10:])
    for name, (_warm_up, *measured) in rounds.items():
        times = [seconds for each in measured for seconds in each]
        print(f"{name}: {summary(times)}; {median(times) / before:.2f} times the line above")
        print(f"  ending a round, with its files: {1000 * median(each[-1] for each in measured):.1f} ms")
        before = median(times)


def crowd(_options):
    with owl() as (bot, _app):
        bot.start()
        enrol(bot.api.user(1))
        users, before = [bot.api.user(100 + each) for each in range(CROWD)], _processor_seconds(bot)
        for user in users:
            user.send("/today")
        for user in users:
            user.read("Day 1", seconds=600)
        until(lambda: is_drained(bot), "the last reply", 600)
        each = (_processor_seconds(bot) - before) / CROWD
    print(f"/today from {CROWD} new learners at once: {1000 * each:.0f} ms of processor time each")


def photo(_options):
    with owl() as (bot, app):
        bot.start()
        user, sender = enrol(bot.api.user(1)), bot.api.user(2)
        idle = [seconds for _ in range(31) for seconds in quiz(user, app.lexicon.bank)][10:]
        busy = []
        for _ in range(5):
            sender.send_photo(PHOTO.read_bytes())
            while not any(each.button("确认") for each in sender.unread):
                busy += quiz(user, app.lexicon.bank)
            sender.catch_up()
    _compare(idle, busy, "reading a photo")


def first_photo(_options):
    def bare():
        started = time.monotonic()
        subprocess.run([sys.executable, "-c", BARE_ENGINE, PHOTO], check=True, capture_output=True)
        return time.monotonic() - started

    def ours(announced):
        with owl() as (bot, _app):
            bot.start()
            user = enrol(bot.api.user(1))
            if announced:
                user.say("/capture")
                time.sleep(SECONDS_TO_TAKE_A_PHOTO)
            started = time.monotonic()
            user.send_photo(PHOTO.read_bytes())
            return user.read("还没保存").at - started

    runs = [(bare(), ours(announced=False), ours(announced=True)) for _ in range(3)]
    theirs, cold, announced = map(median, zip(*runs, strict=True))
    print(f"the bare engine, loaded and reading: {theirs:.2f} s")
    print(f"unannounced: {cold / theirs:.2f} times; after /capture: {announced / theirs:.2f} times")


def spoken(_options):
    """It needs the voice that `python -m tests.support.voice_model` fetches."""
    with owl() as (bot, app):
        shutil.copytree(voice_model.FOLDER, app.settings.voices)
        bot.start()
        user, times = enrol(bot.api.user(1)), []
        for drill in ("高频", "数字"):
            reply = user.say(f"/dictation {drill}")
            while reply.place:
                time.sleep(SECONDS_TO_HEAR_AND_TYPE)
                seconds, reply = timed(user, "不会")
                times += [seconds] if reply.method == "sendVoice" else []
            user.catch_up()
    print(f"from an answer to the next spoken question: {summary(times)}")


def push(options):
    def answer_at_a_persons_pace():
        return quiz(user, app.lexicon.bank, pause=1.1)

    ids = range(100, 100 + options.learners)
    with owl(TELEGRAM_RATE) as (bot, app):
        bot.start()
        user = enrol(bot.api.user(1))
        idle, busy = [seconds for _ in range(10) for seconds in answer_at_a_persons_pace()], []
        school.add_learners(app, ids, due=True)
        inboxes = [bot.api.sent[each] for each in ids]
        until(lambda: any(inboxes), "the first push")
        while not all(inboxes):
            busy += answer_at_a_persons_pace()
        time.sleep(65)  # a doubled push would come with the next tick
    assert all(len(inbox) == 1 and "复习 15" in inbox[0] for inbox in inboxes)
    seconds = max(inbox[0].at for inbox in inboxes) - min(inbox[0].at for inbox in inboxes)
    rate = (len(ids) - 1) / seconds
    print(
        f"{len(ids)} pushes, one each, in {seconds:.0f} s: {rate:.1f} a second, "
        f"{rate / TELEGRAM_RATE:.0%} of the limit; the server throttled {bot.api.throttled}"
    )
    _compare(idle, busy, "pushing")


def tick(_options):
    def microseconds(app):
        dialogue = Dialogue(app)
        return 1e6 * median(repeat(lambda: push_next(dialogue, print), number=1, repeat=200))

    with owl() as (_, small), owl() as (_, large):
        school.add_learners(small, range(100), due=False)
        school.add_learners(large, range(100_000), due=False)
        runs = [(microseconds(small), microseconds(large)) for _ in range(10)]
    few, many = map(median, zip(*runs, strict=True))
    print(f"100 learners: {few:.0f} µs; 100,000: {many:.0f} µs; {many / few:.2f} times")


def footprint(_options):
    with owl() as (bot, app):
        bot.start()
        user = enrol(bot.api.user(1))
        quiz(user, app.lexicon.bank)
        print(f"after a quiz: {_megabytes(bot):.0f} MB")
        user.send_photo(PHOTO.read_bytes())
        user.catch_up()
        print(f"after a photo: {_megabytes(bot):.0f} MB")
        until(lambda: not bot.workers(), "the worker to end", 2 * workers.IDLE_SECONDS)
        time.sleep(1)  # until it is reaped
        print(f"idle again: {_megabytes(bot):.0f} MB")
        command = [sys.executable, "-m", "vocab_owl", "list", "--learner", "1"]
        settings = {**os.environ, "OWL_DATA_DIR": str(bot.data_dir)}
        times = repeat(
            lambda: subprocess.run(command, env=settings, cwd=bot.folder, capture_output=True, check=True),
            number=1,
            repeat=9,
        )
        print(f"vocab-owl list: {median(times):.2f} s")


def _compare(idle, busy, doing):
    print(f"idle: {summary(idle)}\n{doing}: {summary(busy)}; p95 is {p95(busy) / p95(idle):.1f} times idle")


def _processor_seconds(bot):
    user, system = Path(f"/proc/{bot.process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _megabytes(bot):
    """Resident memory of the bot and every process that it started."""
    tasks = Path(f"/proc/{bot.process.pid}/task").glob("*/children")
    pids = [bot.process.pid, *(pid for children in tasks for pid in children.read_text().split())]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


PARTS = table, against_libraries, answers, crowd, spoken, photo, first_photo, push, tick, footprint, isolation


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="all by default")
    parser.add_argument("--learners", type=int, default=10_000, help="how many get the push")
    parser.add_argument("--words", type=int, default=50_000, help="in the library of the isolation part")
    parser.add_argument("--only", default="", help="a pattern for the rows of the table")
    parser.add_argument("--sizes", nargs="+", choices=school.SIZES, default=list(school.SIZES))
    options = parser.parse_args()
    for name in options.parts or parts:
        print(f"== {name}", flush=True)
        parts[name](options)


main()
