"""How long one learner waits for an answer while another works on a very large library."""

import threading
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.lists import workbook
from benchmarks.speed.timing import enrol, owl, timed
from tests.support.owl import Owl

PAUSE_SECONDS = 0.05
PATIENCE_SECONDS = 600
MAX_WORDS_RESTORED = 20_000


def isolation(options):
    data = workbook(options.words)
    with owl() as (bot, _app):
        bot.start()
        waiting, busy = enrol(bot.api.user(1)), enrol(bot.api.user(2))

        def measure(doing, act, holding):
            """`act` starts the work, and the reply to it holds that text."""
            done, waits, started = threading.Event(), [], time.monotonic()

            def keep_asking():
                while not done.wait(PAUSE_SECONDS) or not waits:
                    waits.append(timed(waiting, "/lookup erode")[0])

            (asker := threading.Thread(target=keep_asking)).start()
            try:
                act()
                replies = busy.catch_up(PATIENCE_SECONDS)
            finally:
                done.set()
                asker.join()
            assert any(holding in each for each in replies), replies
            print(
                f"{doing}: took {time.monotonic() - started:.1f} s; the longest wait {max(waits):.2f} s",
                flush=True,
            )

        def ask(command):
            busy.send(command)
            busy.catch_up(PATIENCE_SECONDS)

        def upload():
            busy.send_document("words.xlsx", data)

        timed(waiting, "/lookup erode")
        measure("uploading", upload, "aaaaa")
        measure("paging", lambda: busy.press("下一页"), "第 2")
        measure("correcting", lambda: busy.send("删 2"), "删")
        measure("saving", lambda: busy.press("确认"), "存好了")
        measure("listing", lambda: busy.send("/words"), "生词本")
        measure("the day's words", lambda: busy.send("/today"), "Day 1")
        measure("statistics", lambda: busy.send("/stats"), "在学")
        measure("exporting JSON", lambda: busy.send("/export json"), "恢复")
        measure("exporting a workbook", lambda: busy.send("/export xlsx"), "一行")
        measure("turning FSRS on", lambda: busy.send("/settings 复习算法 FSRS"), "FSRS")
        ask("/words")
        busy.press("清空")
        busy.catch_up(PATIENCE_SECONDS)
        measure("clearing", lambda: busy.press("是，清空"), "清空了")
        upload()
        busy.catch_up(PATIENCE_SECONDS)
        busy.press("确认")
        ask("/forget")
        measure("forgetting", lambda: busy.press("全部删除"), "删干净了")
        ask("/start")
        busy.send_document("export.json", export_of(options.words))
        busy.catch_up(PATIENCE_SECONDS)
        measure("restoring", lambda: busy.press("确认恢复"), "恢复好了")


def export_of(words):
    """Of as many of them as fit in a file that a bot may fetch."""
    with TemporaryDirectory() as folder, closing(Owl(Path(folder))) as source:
        learner = source.learner("2")
        learner.upload(("words.xlsx", workbook(min(words, MAX_WORDS_RESTORED))))
        learner.press("确认")
        return learner.send("/export json").replies[0].attachment.data
