"""A running bot, and the seconds from an update reaching the server to the reply reaching it."""

import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.bot_api import BotApi
from tests.support.bot_process import BotProcess
from tests.support.drills import midday_zone
from vocab_owl.bot.app import App
from vocab_owl.bot.settings import Settings


@contextmanager
def owl(rate=0):
    """The bot, not yet started, and an App on its database. The server enforces `rate` too."""
    with TemporaryDirectory() as folder, BotApi(rate) as api:
        bot = BotProcess(api, folder, OWL_TIMEZONE=midday_zone(), OWL_SEND_RATE=rate)
        app = App(Settings(_env_file=None, owl_data_dir=bot.data_dir, owl_timezone=midday_zone()))
        with closing(app.database):
            try:
                yield bot, app
            finally:
                bot.kill()


@contextmanager
def echo_user():
    with BotApi() as api:
        script = Path(__file__).with_name("echo_bot.py")
        with subprocess.Popen([sys.executable, script, api.url, api.token]) as process:
            try:
                yield api.user(1)
            finally:
                process.kill()


def timed(user, text):
    started = time.monotonic()
    user.send(text)
    reply = user.read()
    return reply.at - started, reply


def quiz(user, bank, pause=0):
    """Answers a round of meanings, about one in three wrongly. The last time ends the round."""
    reply, times = user.say("/quiz 释义"), []
    while reply.place:
        time.sleep(pause)
        word = bank.get(re.search(r"^\d+/\d+ (.+) 的", reply.text, re.MULTILINE)[1])
        seconds, reply = timed(user, word.meaning if word and len(times) % 3 else "香蕉皮")
        if reply.button("没对"):  # it was not sure
            reply = user.tap("没对")
        assert reply.text[0] in "✓✗", reply
        times.append(seconds)
    return times


def enrol(user):
    user.send("/today")
    user.catch_up()
    return user


def p95(times):
    return quantiles(times, n=20)[-1]


def summary(times):
    return f"median {1000 * median(times):.1f} ms, p95 {1000 * p95(times):.1f} ms, of {len(times)}"
