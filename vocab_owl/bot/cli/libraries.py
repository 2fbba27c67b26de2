"""add, delete, exchange, list and clear."""

from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.errors import OwlError
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import has_chinese, storable
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.trainer.library.libraries import Shelf
from vocab_owl.core.trainer.records import DEFAULT_BOOK, DEFAULT_FIELD
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Sense

commands = typer.Typer()
MAX_WORD_LENGTH = 200

New = Annotated[bool, typer.Option("--new", "-n", help="The new library (生词库).")]
Known = Annotated[bool, typer.Option("--known", "-k", help="The known library (熟词库).")]


@commands.command()
def add(
    word: str,
    pos: Annotated[str, typer.Argument()] = "",
    field: Annotated[str, typer.Argument()] = DEFAULT_FIELD,
    book: Annotated[str, typer.Argument()] = DEFAULT_BOOK,
    meaning: Annotated[str, typer.Option(help="Otherwise the dictionary gives one.")] = "",
    new: New = False,
    known: Known = False,
    learner: LearnerId = LOCAL,
) -> None:
    """Add a word."""
    from vocab_owl.core.capture.merging import merge
    from vocab_owl.core.capture.notation.entry_line import language_of
    from vocab_owl.core.capture.notation.word_classes import is_part_of_speech

    word, pos, field, book, meaning = (
        " ".join(storable(text).split()) for text in (word, pos, field, book, meaning)
    )
    if not 0 < len(word) <= MAX_WORD_LENGTH:
        raise OwlError(f"A word has 1 to {MAX_WORD_LENGTH} characters.")
    if has_chinese(pos) and not meaning and not is_part_of_speech(pos):  # add erode 侵蚀
        pos, meaning = "", pos
    library = _library(new, known) or Library.NEW
    entry = Entry(
        word, (Sense(meaning, pos),) if meaning else (), part_of_speech=pos, language=language_of(word)
    )
    with open_app().study(learner) as study:
        record, created = libraries.add(study, entry, field=field or DEFAULT_FIELD, book=book or DEFAULT_BOOK)
        if created and library is Library.KNOWN:
            libraries.move(study, record, library)
        if meaning and (merged := merge(record.entry, entry)).added:
            libraries.rewrite(study, record, merged.entry)
    if created:
        print(f"Added to the {library} library: {_line(record)}")
    else:
        offer = f" To move it: vocab-owl exchange {record.entry.word}" if record.library != library else ""
        print(f"{record.entry.word} is already in the {_title(record.library)}.{offer}")
        if meaning:
            print(f"Its meaning is now: {record.entry.meaning}")


@commands.command()
def delete(word_or_id: str, new: New = False, known: Known = False, learner: LearnerId = LOCAL) -> None:
    """Delete a word, by name or id."""
    with open_app().study(learner) as study:
        word = _find(study, word_or_id, _library(new, known) or Library.NEW)
        libraries.delete(study, [word])
    print(f"Deleted {word.entry.word}.")


@commands.command()
def exchange(word: str, new: New = False, known: Known = False, learner: LearnerId = LOCAL) -> None:
    """Move a word to the other library. A flag names the one it is in."""
    with open_app().study(learner) as study:
        record = _find(study, word, _library(new, known))
        libraries.move(study, record, Library(record.library).other)
    print(f"Moved {record.entry.word} to the {_title(record.library)}.")


@commands.command("list")
def list_words(new: New = False, known: Known = False, learner: LearnerId = LOCAL) -> None:
    """List a library. Columns: id, word, part of speech, field, book and meaning."""
    library = _library(new, known) or Library.NEW
    with open_app().reading(learner) as study:
        words = libraries.words(study, Shelf(library))
    print("\n".join(map(_line, reversed(words))) or f"The {_title(library)} is empty.")


@commands.command()
def clear(
    new: New = False,
    known: Known = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
    learner: LearnerId = LOCAL,
) -> None:
    """Delete every word of a library."""
    shelf, app = Shelf(_library(new, known) or Library.NEW), open_app()
    if not yes:
        with app.study(learner) as study:
            count = libraries.count(study, shelf)
        typer.confirm(f"Delete all {count} words of the {_title(shelf.library)}?", abort=True)
    with app.study(learner) as study:
        deleted = libraries.clear(study, shelf.library)
    print(f"Deleted {deleted} words.")


def _library(new: bool, known: bool) -> Library | None:
    if new and known:
        raise OwlError("Give -n or -k, not both.")
    return Library.NEW if new else Library.KNOWN if known else None


def _find(study: Study, name: str, library: Library | None) -> Word:
    word = libraries.find(study, storable(name))
    if word is None:
        raise OwlError(f"{name} is in neither library.")
    if library and word.library != library:
        raise OwlError(f"{word.entry.word} is in the {_title(word.library)}; use -{word.library[0]}.")
    return word


def _title(library: str) -> str:
    return f"{library} library ({'生词库' if library == Library.NEW else '熟词库'})"


def _line(word: Word) -> str:
    meaning = " ".join(word.entry.meaning.split()) or "(incomplete: no meaning yet)"
    cells = (word.short_id, word.entry.word, word.entry.part_of_speech, word.field, word.book, meaning)
    return "\t".join(cells) + (" (a guess: check it)" if word.unchecked else "")
