"""exam, dice and weave."""

import sys
from collections import Counter
from random import Random
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError
from vocab_owl.core.passive.dice import ExamType, Layer, Level, roll

commands = typer.Typer()
DEMO_ROLLS = 10_000

ExamArguments = Annotated[
    list[str] | None, typer.Argument(metavar="[rare|medium|dense] [pure_l1|pure_l2|hybrid]")
]


@commands.command()
def exam(choices: ExamArguments = None, learner: LearnerId = LOCAL) -> None:
    """Roll for one passive exam, and run it if it fires. The defaults are the learner's."""
    from vocab_owl.bot.conversation.events import Exam
    from vocab_owl.bot.dialogue import Dialogue
    from vocab_owl.bot.terminal import Terminal, typed_lines

    level, exam_type = _level_and_type(choices or [])
    terminal = Terminal(Dialogue(open_app()), learner)
    terminal.send(Exam(level, exam_type))
    lines = typed_lines()
    while terminal.state.in_exam and (line := next(lines, None)):
        terminal.enter(line)
    terminal.fail_if_apologised()


@commands.command()
def dice(
    choices: Annotated[list[str] | None, typer.Argument(metavar="[demo] [LEVEL] [TYPE]")] = None,
) -> None:
    """Show one roll or, with demo, the rates over many."""
    level, exam_type = _level_and_type([choice for choice in choices or [] if choice != "demo"])
    exam_type, rng = exam_type or ExamType.HYBRID, Random()
    if "demo" not in (choices or []):
        level = level or Level.MEDIUM
        print(f"{level} ({level.rate:.0%}), {exam_type}: {_name(roll(level, exam_type, rng))}")
        return
    for each in [level] if level else Level:
        rolls = Counter(roll(each, exam_type, rng) for _ in range(DEMO_ROLLS))
        orders = ", ".join(
            f"{_name(layers)} {count / DEMO_ROLLS:.1%}" for layers, count in sorted(rolls.items()) if layers
        )
        print(f"{each}: {1 - rolls[()] / DEMO_ROLLS:.1%} of {DEMO_ROLLS:,} rolls fired ({orders})")


@commands.command()
def weave(learner: LearnerId = LOCAL) -> None:
    """Put a few words of a Chinese text into English. Reads standard input; code stays as it is."""
    from vocab_owl.core.passive import weaving
    from vocab_owl.core.trainer import passive_mode

    app = open_app()
    with app.study(learner) as study:
        taste = passive_mode.taste(study)
    # A filter passes on what it does not understand, byte for byte.
    text = sys.stdin.buffer.read().decode("utf-8", "surrogateescape")
    sys.stdout.buffer.write(
        weaving.weave(text, app.lexicon, taste, app.rng).text.encode("utf-8", "surrogateescape")
    )


def _level_and_type(choices: list[str]) -> tuple[Level | None, ExamType | None]:
    levels = [Level(choice) for choice in choices if choice in list(Level)]
    types = [ExamType(choice) for choice in choices if choice in list(ExamType)]
    if len(levels[:1] + types[:1]) != len(choices):
        raise OwlError(f"Give at most one of {', '.join(Level)} and one of {', '.join(ExamType)}.")
    return next(iter(levels), None), next(iter(types), None)


def _name(layers: tuple[Layer, ...]) -> str:
    return " then ".join(layers) or "no exam"
