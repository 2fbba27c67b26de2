"""The vocab-owl command. It loads only the module of the command that is named, to start quickly."""

import gc
import sys
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import typer

from vocab_owl.bot.cli import streams
from vocab_owl.core.errors import OwlError

# Each command's module, and its line in --help.
COMMANDS = {
    "run": ("serving", "Serve Telegram until stopped."),
    "chat": ("serving", "Study in the terminal."),
    "capture": ("capturing", "Preview and save the words in photos and files."),
    "check": ("checking", "Check the vocabulary of a piece of English writing."),
    "add": ("libraries", "Add a word."),
    "delete": ("libraries", "Delete a word, by name or id."),
    "exchange": ("libraries", "Move a word to the other library."),
    "list": ("libraries", "List a library."),
    "clear": ("libraries", "Delete every word of a library."),
    "exam": ("passive", "Roll for one passive exam, and run it if it fires."),
    "dice": ("passive", "Show one roll or, with demo, the rates over many."),
    "weave": ("passive", "Put a few words of a Chinese text into English."),
    "import": ("transfer", "Adopt an .ielts folder, a library file or a JSON export."),
    "export": ("transfer", "Write a learner's words and progress."),
    "backup": ("maintenance", "Save the database and images in one zip."),
    "restore": ("maintenance", "Put every learner back as in a backup."),
    "doctor": ("maintenance", "Check the set-up, and say how to mend it."),
    "health": ("maintenance", "Succeed if the bot is running or standing by."),
    "dictionary": ("maintenance", "Install the ECDICT dictionary."),
    "voice": ("maintenance", "Install the model that speaks words."),
}


def main() -> None:
    streams.use_unicode()
    named = next((argument for argument in sys.argv[1:] if argument != "--"), "")
    module = COMMANDS[named][0] if named in COMMANDS else None
    try:
        try:
            status = _command_line(module)(prog_name="vocab-owl", standalone_mode=False)
        finally:
            streams.flush_or_discard()
    except BrokenPipeError:  # the reader has had enough, as `head` does
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if usage := getattr(error, "format_message", None):
            command = getattr(getattr(error, "ctx", None), "command_path", "vocab-owl")
            print(*usage().split(), f"See {command} --help.", file=sys.stderr)
            sys.exit(2)
        sys.exit(" ".join(_explain(error).splitlines()))
    sys.exit(status if isinstance(status, int) else 0)


@cache
def _command_line(module: str | None) -> typer.Typer:
    """With the commands of one module or, for the list that --help prints, only the name of each."""
    cli = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        epilog="Settings come from the environment or .env. Each command has its own --help.",
    )
    cli.callback(invoke_without_command=True)(_default)
    if module:
        cli.add_typer(_load(module).commands)
    else:
        for name, (_, summary) in COMMANDS.items():
            cli.command(name, help=summary)(lambda: None)
    return cli


def _default(context: typer.Context) -> None:
    """An IELTS vocabulary trainer for Chinese speakers.

    With no command it serves Telegram if a token is set, and otherwise chats here.
    """
    if not context.invoked_subcommand:
        _load("serving").run_or_chat()


def _load(module: str) -> ModuleType:
    # What imports create lives until exit. Searching it for garbage, now and at exit, only costs time.
    gc.disable()
    loaded = import_module(f"{__name__}.{module}")
    gc.freeze()
    gc.enable()
    return loaded


def _explain(error: Exception) -> str:
    from sqlalchemy.exc import DBAPIError

    from vocab_owl.core.store.database import cause_of

    match error:
        case OwlError():
            return str(error)
        case typer.Abort():
            return "Stopped; nothing was changed."
        case OSError():
            return f"{error.filename or 'vocab-owl'}: {error.strerror or type(error).__name__}"
        case DBAPIError():
            return f"The database failed: {cause_of(error)}. Try vocab-owl doctor."
    # Its message may hold the token or a learner's text.
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = "/".join(Path(place.filename).parts[-2:])
    return f"Unexpected {type(error).__name__} at {where}:{place.lineno}. Please report it."
