"""The vocab-owl command. Its modules import heavy things inside their functions, to start quickly."""

import logging
import sys

import typer

from vocab_owl.bot.cli import capturing, libraries, passive, serving, transfer, upkeep
from vocab_owl.core.errors import OwlError

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.callback(invoke_without_command=True)(serving.default)
for module in (serving, capturing, libraries, passive, transfer, upkeep):
    cli.add_typer(module.commands)


def main() -> None:
    try:
        status = cli(prog_name="vocab-owl", standalone_mode=False)
    except OwlError as error:
        sys.exit(str(error))
    except typer.Abort:
        sys.exit("Stopped; nothing was changed.")
    except OSError as error:
        sys.exit(f"{error.filename or 'vocab-owl'}: {error.strerror or type(error).__name__}")
    except Exception as error:
        if usage := getattr(error, "format_message", None):
            print(f"{usage()} See vocab-owl --help.", file=sys.stderr)
            sys.exit(2)
        logging.getLogger(__name__).exception("Unexpected failure")  # the formatter hides the token
        sys.exit(1)
    sys.exit(status if isinstance(status, int) else 0)
