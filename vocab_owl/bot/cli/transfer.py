"""import and export."""

import shlex
import sys
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import libraries as library_files
from vocab_owl.core.text import fold
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.transfer import folder

commands = typer.Typer()
_MAX_WORDS_AT_ONCE = 3000  # in one transaction, which other learners wait for


class OutputFormat(StrEnum):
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
    other = folder.read_other(path)
    with open_app().study(learner) as study:
        adopted = folder.import_folder(study, other)
    print(f"Adopted {path}: {adopted.words_added} words added; the latest day is {adopted.latest_day}.")
    for name, cause in adopted.unreadable.items():
        print(f"Left alone, as it cannot be parsed: {name} ({cause})")
    if adopted.left_behind:
        names = " and ".join(file.name for file in adopted.left_behind)
        owner = "" if learner == LOCAL else f" and OWL_OWNER={learner}"
        print(
            f"To keep using {names}, make this the learner's own folder: "
            f"set OWL_IELTS_DIR={adopted.left_behind[0].parent.resolve()}{owner}"
        )


def _load_json(path: Path) -> Any:
    from vocab_owl.core.decoding import decode_json
    from vocab_owl.core.formats import archive

    try:
        return decode_json(archive.unpacked(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise OwlError(
            f"{path.name} is not JSON ({error}). For a word list, use vocab-owl capture."
        ) from None


def _import_json(path: Path, learner: str) -> None:
    data = _load_json(path)
    if isinstance(data, dict):
        _import_export(data, path.name, learner)
    elif isinstance(data, list):
        _import_library(data, path.name, learner)
    else:
        raise OwlError(f"{path.name} is neither a list of words nor an export.")


def _import_export(data: dict[str, Any], name: str, learner: str) -> None:
    from vocab_owl.core.formats import archive
    from vocab_owl.core.trainer.transfer import restore_plan, restoring

    plan, app = restore_plan.plan(archive.parse(data, name)), open_app()
    with app.study(learner) as study:
        before = restoring.totals(study)
        keeps_own = restoring.begin(study, plan)
    with app.study(learner) as study:
        after = restoring.totals(study)
    words = after.words - before.words
    print(
        f"{name}: {words} words, {after.days - before.days} days and {after.answers - before.answers} "
        f"answers added, {max(0, plan.totals.words - words)} words held already. "
        + ("Settings restored, but for those chosen here." if keeps_own else "Settings restored.")
    )


def _import_library(rows: list[Any], name: str, learner: str) -> None:
    library, words = library_files.library_of(name), library_files.parse(rows, name)
    app, added = open_app(), 0
    for start in range(0, len(words), _MAX_WORDS_AT_ONCE):
        with app.study(learner) as study:
            added += libraries.import_words(study, words[start : start + _MAX_WORDS_AT_ONCE], library)
    print(f"{name}: {added} words added to the {library} library, {len(words) - added} held already.")


@commands.command()
def export(
    format: Annotated[
        OutputFormat | None, typer.Option(help="Default: the suffix of --output, or json.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="A file or a folder. JSON defaults to stdout.")] = None,
    learner: LearnerId = LOCAL,
) -> None:
    """Write a learner's words and progress."""
    from vocab_owl.core.trainer.transfer import exports

    suffix = output.suffix.lower().removeprefix(".") if output else ""
    format = format or next((each for each in OutputFormat if each == suffix), OutputFormat.JSON)
    if format is OutputFormat.LIBRARIES:
        _export_libraries(output or Path(), learner)
        return
    with open_app().study(learner) as study:
        build = exports.exporter_from_snapshot(study, exports.Format(format))
        name = exports.file_name(study, exports.Format(format))
    if output is None and format is OutputFormat.JSON:
        sys.stdout.buffer.write(build())
    else:
        output = output or Path()
        _write(output / name if output.is_dir() else output, build())


def _export_libraries(destination: Path, learner: str) -> None:
    app = open_app()
    with app.reading(learner) as study:
        files = {
            destination / name: libraries.export_words(study, library)
            for library, name in library_files.FILE_NAMES.items()
        }
        joined = study.learner.joined_at.isoformat().encode()
    held = {fold(word.name) for words in files.values() for word in words}
    receipts = app.settings.sent_files(learner) / ".exports"

    def receipt(data: bytes) -> Path:
        # With the enrolment, so that a new, empty database cannot claim the export of a lost one.
        return receipts / sha256(joined + data).hexdigest()

    for path in files:
        if path.is_file() and not receipt(path.read_bytes()).exists():
            _check_nothing_is_lost(path, held, learner)
    for path, words in files.items():
        data = library_files.render(words)
        write_atomically(receipt(data), b"")
        _write(path, data)


def _check_nothing_is_lost(path: Path, held: set[str], learner: str) -> None:
    try:
        rows = _load_json(path) if path.stat().st_size else []
        words = library_files.parse(rows, path.name) if isinstance(rows, list) else None
    except OwlError:
        words = None
    if words is None:
        raise OwlError(f"{path} is there already and cannot be read. Move it, or choose another --output.")
    if lacking := [word.name for word in words if fold(word.name) not in held]:
        whose = "" if learner == LOCAL else f" --learner {learner}"
        raise OwlError(
            f"{path} has words that would be lost, such as {lacking[0]!r}. "
            f"Run vocab-owl import {shlex.quote(str(path.parent))}{whose} first, or choose another --output."
        )


def _write(path: Path, data: bytes) -> None:
    write_atomically(path, data)
    print(f"Wrote {path}")
