"""The arguments of `vocab-owl capture`."""

from pathlib import Path
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL

commands = typer.Typer()


@commands.command()
def capture(
    files: list[Path],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print what each file holds; save nothing.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
    learner: LearnerId = LOCAL,
    pages: Annotated[str, typer.Option(help="The pages of a PDF to read, such as 3-10.")] = "",
) -> None:
    """Preview and save the words in photos and files."""
    from vocab_owl.bot.cli import capture_json, capture_preview
    from vocab_owl.bot.dialogue import Dialogue

    dialogue = Dialogue(open_app())
    if as_json:
        capture_json.print_json(dialogue, files, pages)
    else:
        capture_preview.capture(dialogue, learner, files, ask=not yes, pages=pages)
