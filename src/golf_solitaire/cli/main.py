"""The `golf` command: its subcommands, and how it ends on bad input."""

import sys
from importlib import import_module

import typer

from golf_solitaire.cli.output import safe_output
from golf_solitaire.cli.serve import golf
from golf_solitaire.game.errors import GolfError

BAD_INPUT = 2
# Each is a function in the module of the same name.
COMMANDS = ("serve", "site", "deal", "solve", "survey", "simulate", "advise", "review", "puzzles")


def main() -> None:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(golf)
    # Loading the other commands too would be a third of a short command's time.
    for name in [name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS:
        app.command()(getattr(import_module(f"golf_solitaire.cli.{name}"), name))
    with safe_output():
        try:
            app(prog_name="golf")
        except GolfError as error:
            print(f"golf: {error}", file=sys.stderr)
            sys.exit(BAD_INPUT)
        except MemoryError:
            print("golf: There is not enough memory for this.", file=sys.stderr)
            sys.exit(BAD_INPUT)
