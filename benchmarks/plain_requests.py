"""How many plain requests reach their feature: python -m benchmarks.plain_requests FILE.tsv

The file has the columns `text` and `intent`. An intent of `other` must reach none.
"""

import csv
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.owl import Owl
from vocab_owl.bot.conversation import commands
from vocab_owl.bot.conversation.requests import about_a_word, plain
from vocab_owl.bot.conversation.requests.about_a_word import Aspect

LINES = {
    "difficult_list": "words 难词",
    "exam_date": "settings 考试",
    "tap_only": "settings 答题方式 点选",
    "no_new_words": "today 只复习",
    "reverse_lookup": "lookup",
}


def outcome(learner, text, intent):
    wanted, reached = LINES.get(intent, intent), []

    def noting(name):
        return lambda chat, argument: (reached.append(f"{name} {argument}".strip()), chat.say("noted"))

    trigger = commands.triggered_by(text)
    if trigger:
        reached.append(f"{trigger.name} {trigger.argument}".strip())
    else:
        with patch.dict(commands.BY_NAME, {name: noting(name) for name in commands.BY_NAME}):
            screen = learner.send(text)
        mentioned = commands.mentioned_in(text) if "没太听懂" not in screen else None
        reached += [mentioned.name] if mentioned else []
    if (question := about_a_word.read(text)) and reached and reached[0].startswith("lookup"):
        reached[0] = "example" if question.aspect is Aspect.SENTENCE else "lookup"
    if reached:
        return (
            "reached"
            if reached[0].startswith(wanted) and (wanted != "today" or reached[0] == wanted)
            else "astray"
        )
    if "没太听懂" in screen:
        return "offered" if any(each.data.startswith(f"go:{wanted}") for each in screen.buttons) else "asked"
    return "passed over"


def main(path):
    with Path(path).open(encoding="utf-8") as file, TemporaryDirectory() as folder:
        owl, tallies = Owl(Path(folder)), {False: Counter(), True: Counter()}
        for number, row in enumerate(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)):
            result = outcome(owl.learner(str(number)), row["text"], row["intent"])
            tallies[row["intent"] == "other"][result] += 1
            if "-v" in sys.argv and result != ("passed over" if row["intent"] == "other" else "reached"):
                print(result, row["intent"], row["text"], plain.readings(row["text"], owl.app.lexicon))
    print("Requests:", dict(tallies[False]))
    print("Other talk:", dict(tallies[True]))


if __name__ == "__main__":
    main(sys.argv[1])
