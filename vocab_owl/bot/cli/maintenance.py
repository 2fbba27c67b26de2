"""backup, restore, doctor, health, dictionary install and voice install."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import online_settings, open_app, settings
from vocab_owl.core.errors import OwlError

commands, dictionary, voice = typer.Typer(), typer.Typer(), typer.Typer()
commands.add_typer(dictionary, name="dictionary", help="Install the ECDICT dictionary.")
commands.add_typer(voice, name="voice", help="Install the model that speaks words.")

SILENT_SECONDS = 180  # three missed heartbeats


@commands.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A file or a folder. By default, backups/ in the data folder.")
    ] = None,
) -> None:
    """Save the database and images in one zip. The bot may be running."""
    from vocab_owl.bot.operating.backup import new_path, write

    app = open_app()
    target = new_path(app, "vocab-owl", file) if file is None or file.is_dir() else file
    print(f"Backed up {_learners(write(app, target))} to {target}")


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(help="What vocab-owl backup wrote.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
) -> None:
    """Put every learner back as in a backup. The bot may be running, and a safety copy is kept."""
    from vocab_owl.bot.operating import restore

    if not file.is_file():
        raise OwlError(f"{file} is not a file.")
    if not yes and sys.stdin.isatty():
        typer.confirm(f"Replace every learner's progress with {file.name}?", abort=True)
    restored = restore.restore(open_app(), file)
    print(f"Restored {_learners(restored.learners)}. To undo it: vocab-owl restore {restored.safety_copy}")


@commands.command()
def doctor() -> None:
    """Check the set-up, and say how to mend it."""
    from vocab_owl.bot.operating.doctor import Status, examine

    failed = []
    for finding in examine(online_settings()):
        print(f"{finding.status:<4}  {finding.subject:<10}  {finding.text}", flush=True)
        if finding.status is Status.FAIL:
            failed.append(finding.subject)
    if failed:
        raise OwlError(f"To mend: {', '.join(failed)}.")


@commands.command()
def health() -> None:
    """Succeed if the bot is running or standing by."""
    heartbeat = settings().heartbeat
    if not heartbeat.exists() or time.time() - heartbeat.stat().st_mtime > SILENT_SECONDS:
        raise OwlError(f"No heartbeat at {heartbeat} in the last {SILENT_SECONDS // 60} minutes.")
    print("Alive.")


def _learners(count: int) -> str:
    return "1 learner" if count == 1 else f"{count:,} learners"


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

    loaded = online_settings()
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
                loaded.dictionaries,
                advance,
                url=loaded.owl_ecdict_url or ecdict_install.ECDICT_URL,
                proxy=loaded.telegram_proxy,
            )
    print(f"Installed ECDICT: {count:,} words.")


@voice.command("install")
def install_voice(
    folder: Annotated[
        Path | None, typer.Argument(help="Holds the voice's two files; they are downloaded if not given.")
    ] = None,
) -> None:
    """Install the British voice (114 MB, from Hugging Face) now, instead of on first use."""
    from vocab_owl.core import speech

    loaded = online_settings()
    if folder:
        speech.install_model(folder.parent if folder.is_file() else folder, loaded.voices)
    else:
        speech.fetch_model(loaded.voices, loaded.telegram_proxy, loaded.hf_endpoint)
    print(f"The voice is in {loaded.voices}.")
