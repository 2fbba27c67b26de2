"""The vocab-owl command. Its modules import heavy things inside their functions, to start quickly."""

import gc
import sys
import traceback
from functools import cache
from pathlib import Path

import typer

from vocab_owl.bot.cli import streams
from vocab_owl.core.errors import OwlError


def main() -> None:
    streams.use_unicode()
    try:
        try:
            status = _commands()(prog_name="vocab-owl", standalone_mode=False)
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
def _commands() -> typer.Typer:
    # What imports create lives until exit. Searching it for garbage, now and at exit, only costs time.
    gc.disable()
    from vocab_owl.bot.cli import capturing, checking, libraries, maintenance, passive, serving, transfer

    gc.freeze()
    gc.enable()
    cli = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        epilog="Settings come from the environment or .env. Each command has its own --help.",
    )
    cli.callback(invoke_without_command=True)(serving.default)
    for module in (serving, capturing, checking, libraries, passive, transfer, maintenance):
        cli.add_typer(module.commands)
    return cli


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
