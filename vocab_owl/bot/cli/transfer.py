"""import and export."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import libraries as library_files
from vocab_owl.core.trainer import folder, libraries

commands = typer.Typer()


class Format(StrEnum):
    JSON = "json"
    XLSX = "xlsx"
    CSV = "csv"
    APKG = "apkg"
    ZIP = "zip"
    LIBRARIES = "libraries"


@commands.command("import")
def import_path(path: Path, learner: LearnerId = LOCAL) -> None:
    """Adopt an .ielts folder, a library file or a JSON export. It only adds."""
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
    if isinstance(data, dict):
        _import_export(data, path.name, learner)
    elif isinstance(data, list):
        _import_library(data, path.name, learner)
    else:
        raise OwlError(f"{path.name} is neither a list of words nor an export.")


def _import_export(data: dict[str, Any], name: str, learner: str) -> None:
    from vocab_owl.core.formats import archive
    from vocab_owl.core.trainer import restoring

    parsed = archive.parse(data, name)
    with open_app().study(learner) as study:
        added = restoring.restore(study, parsed)
    print(
        f"{name}: {added.words} words, {added.days} days and {added.answers} answers added, "
        f"{len(parsed.words) - added.words} words held already. "
        + ("Settings restored." if added.settings else "Settings left as they were.")
    )


def _import_library(rows: list[Any], name: str, learner: str) -> None:
    library, words = library_files.library_of(name), library_files.parse(rows, name)
    with open_app().study(learner) as study:
        added = libraries.import_words(study, words, library)
    print(f"{name}: {added} words added to the {library} library, {len(words) - added} held already.")


@commands.command()
def export(
    format: Annotated[Format | None, typer.Option(help="Default: the suffix of --output, or json.")] = None,
    output: Annotated[Path | None, typer.Option(help="A file or a folder. JSON defaults to stdout.")] = None,
    learner: LearnerId = LOCAL,
) -> None:
    """Write a learner's words and progress."""
    from vocab_owl.core.trainer import exports

    suffix = output.suffix.lower().removeprefix(".") if output else ""
    format = format or next((each for each in Format if each == suffix), Format.JSON)
    if format is Format.LIBRARIES:
        _export_libraries(output or Path(), learner)
        return
    with open_app().study(learner) as study:
        build = exports.gather(study, exports.Format(format))
        name = exports.file_name(study, exports.Format(format))
    if output is None and format is Format.JSON:
        sys.stdout.buffer.write(build())
    else:
        output = output or Path()
        _write(output / name if output.is_dir() else output, build())


def _export_libraries(destination: Path, learner: str) -> None:
    with open_app().study(learner) as study:
        files = {
            name: library_files.render(libraries.export_words(study, library))
            for library, name in library_files.FILE_NAMES.items()
        }
    for name, data in files.items():
        _write(destination / name, data)


def _write(path: Path, data: bytes) -> None:
    write_atomically(path, data)
    print(f"Wrote {path}")
