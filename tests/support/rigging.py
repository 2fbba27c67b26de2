"""Imported first in a bot's process: it shortens the waits, and adds messages that misbehave."""

import os

from vocab_owl.bot.conversation import router
from vocab_owl.bot.conversation.events import Text
from vocab_owl.bot.conversation.replies import Button, Speech, bold
from vocab_owl.bot.speaker import Speaker
from vocab_owl.bot.telegram import client, downloads, outbox, periodic_jobs
from vocab_owl.core.speech import voice

periodic_jobs.TICK = {"second": "*"}
periodic_jobs.TIDY_SECONDS = 1
client.TIMEOUT_SECONDS = 3
outbox.STUCK_SECONDS = 3
downloads.TRIES = 3

_respond, _synthesise = router.respond, Speaker._synthesise


def _silence(speaker, spoken):
    """One word needs no voice model. Its encoding is real."""
    import numpy as np

    if spoken.word != "owl":
        return _synthesise(speaker, spoken)
    return voice.as_voice_message(np.zeros(22050), 22050)


def _misbehave(chat, event):
    match event.text.partition(" ") if isinstance(event, Text) else ():
        case "!raise", _, text:
            chat.say("half-done")
            raise RuntimeError(f"{text} {os.environ['TELEGRAM_BOT_TOKEN']}")
        case "!misquery", _, _:
            chat.study.db.connection().exec_driver_sql("SELECT no_such_column")
        case "!echo", _, text:
            chat.say(text)
        case "!length", _, _:
            chat.say(str(len(event.text)))
        case "!speak", _, word:
            chat.say("1/1 question", (Button("end", "go:help"),), speech=Speech(word))
        case "!long", _, count:
            lines = (f"{bold(str(number))} <🦉&>" for number in range(int(count)))
            chat.say("\n".join(lines), (Button("end", "go:help"),))
        case "!unsendable", _, _:
            chat.say("unsendable", (Button("too long", "x" * 65),))
        case _:
            _respond(chat, event)


router.respond = _misbehave
Speaker._synthesise = _silence
