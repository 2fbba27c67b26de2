"""dictionary install and voice install."""

from pathlib import Path
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import settings
from vocab_owl.core.errors import OwlError

commands, dictionary, voice = typer.Typer(), typer.Typer(), typer.Typer()
commands.add_typer(dictionary, name="dictionary", help="The ECDICT dictionary.")
commands.add_typer(voice, name="voice", help="The speech model.")


@dictionary.command("install")
def install_dictionary(
    file: Annotated[
        Path | None, typer.Argument(help="ecdict.csv or .csv.gz; downloaded if not given.")
    ] = None,
) -> None:
    """Import ECDICT (MIT, by skywind3000) into the data folder."""
    from rich.console import Console
    from rich.progress import Progress

    from vocab_owl.core.lexicon import ecdict_install

    loaded = settings()
    if file is None and not loaded.owl_downloads:
        raise OwlError(
            "OWL_DOWNLOADS is off. Turn it on, or name a file: vocab-owl dictionary install ecdict.csv"
        )
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("ECDICT")

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        if file:
            count = ecdict_install.install(file, loaded.dictionaries, advance)
        else:
            count = ecdict_install.download_and_install(
                loaded.dictionaries, advance, proxy=loaded.telegram_proxy
            )
    print(f"Installed ECDICT: {count:,} words.")


@voice.command("install")
def install_voice() -> None:
    """Download the British voice (114 MB) from Hugging Face now, instead of on first use."""
    from vocab_owl.core import speech

    loaded = settings()
    speech.fetch_model(loaded.voices, loaded.telegram_proxy)
    print(f"The voice is in {loaded.voices}.")
