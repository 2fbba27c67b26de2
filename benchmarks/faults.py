"""The long fault drills, on the real process and the stand-in Bot API. A lost or doubled update fails them.

python -m benchmarks.faults kills 200
python -m benchmarks.faults outage 600
"""

import argparse
from random import Random
from tempfile import TemporaryDirectory

from tests.support.bot_api import BotApi
from tests.support.bot_process import BotProcess
from tests.support.drills import kill_drill, midday_zone, outage_drill


def kills(bot: BotProcess, count: int) -> str:
    students = kill_drill(bot, count, Random(1))
    return (
        f"{count} kills: {sum(len(each.answers) for each in students)} answers and "
        f"{sum(len(each.words) for each in students)} imported words, each stored once; "
        f"{sum(each.repeats for each in students)} of "
        f"{sum(len(each.user.messages) for each in students)} replies were repeats."
    )


def outage(bot: BotProcess, seconds: int) -> str:
    caught_up = outage_drill(bot, seconds)
    return (
        f"{seconds} s without Telegram: every reply came once and in order, the last after "
        f"{caught_up:.1f} s; the log has {len(bot.log.splitlines())} lines."
    )


def main() -> None:
    drills = {"kills": kills, "outage": outage}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drill", choices=drills)
    parser.add_argument("size", type=int, help="the number of kills, or the outage's seconds")
    arguments = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        BotApi() as api,
        BotProcess(api, folder, OWL_TIMEZONE=midday_zone()) as bot,
    ):
        print(drills[arguments.drill](bot, arguments.size))


if __name__ == "__main__":
    main()
