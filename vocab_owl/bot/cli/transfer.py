"""import and export."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import libraries as library_files
from vocab_owl.core.trainer import folder, libraries

commands = typer.Typer()


class Format(StrEnum):
    LIBRARIES = "libraries"


@commands.command("import")
def import_path(path: Path, learner: LearnerId = LOCAL) -> None:
    """Adopt an .ielts folder, new_words.json, known_words.json or a JSON export. It only adds."""
    if not path.exists():
        raise OwlError(f"{path} does not exist.")
    # Known words go first, so that one listed in both stays known.
    listed = [file for name in sorted(library_files.FILE_NAMES.values()) if (file := path / name).is_file()]
    if path.is_dir() and not listed:
        _import_folder(path, learner)
    for file in listed if path.is_dir() else [path]:
        _import_json(file, learner)


def _import_folder(path: Path, learner: str) -> None:
    with open_app().study(learner) as study:
        adopted = folder.import_folder(study, path)
    print(f"Adopted {path}: {adopted.words_added} words added; the latest day is {adopted.latest_day}.")
    for name, cause in adopted.unreadable.items():
        print(f"Left alone, as it cannot be parsed: {name} ({cause})")


def _import_json(path: Path, learner: str) -> None:
    from vocab_owl.core.decoding import decode

    try:
        data = json.loads(decode(path.read_bytes()) or "")
    except (ValueError, RecursionError) as error:
        raise OwlError(
            f"{path.name} is not JSON ({error}). For a word list, use vocab-owl capture."
        ) from None
    if not isinstance(data, list):
        raise OwlError(f"{path.name} is not a list of words.")
    library, words = library_files.library_of(path.name), library_files.parse(data, path.name)
    with open_app().study(learner) as study:
        added = libraries.import_words(study, words, library)
    print(f"{path.name}: {added} words added to the {library} library, {len(words) - added} held already.")


@commands.command()
def export(
    format: Annotated[Format, typer.Option()],
    output: Annotated[Path | None, typer.Option(help="A file, or a folder for libraries.")] = None,
    learner: LearnerId = LOCAL,
) -> None:
    """Write a learner's words and progress."""
    with open_app().study(learner) as study:
        files = {
            name: library_files.render(libraries.export_words(study, library))
            for library, name in library_files.FILE_NAMES.items()
        }
    for name, data in files.items():
        write_atomically((output or Path()) / name, data)
        print(f"Wrote {(output or Path()) / name}")
