"""The `cardhall` command. Each subcommand has a module of its own, imported only when it runs.

Worker processes import this module too, so it must import little.
"""

import gc
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from cardhall.engine import BadInput
from cardhall.engine.binaries import BUILD
from cardhall.tui.cli import flag_types, process

_SECTIONS = {
    "Play": {
        "play": "Go straight to a table of GAME: primo or pharao.",
        "daily": "Play the deal of the day in GAME, the same for everyone.",
        "cup": "Go on with your cup of GAME, or enter a new one.",
        "puzzles": "Open the puzzles of GAME, or print them with --json.",
        "host": "Open a table of GAME that friends join by browser or ssh.",
        "rivals": "List the rivals of GAME with their ratings, or measure them.",
    },
    "Compete": {
        "duel": "Play one A among copies of B, in every seat of every deal.",
        "tournament": "Run a tournament from the config, or of GAME between --bots.",
        "results": "Print a tournament FOLDER's standings, or list its games.",
        "export": "Write a tournament FOLDER as CSV, Markdown and a web page.",
        "replay": "Watch or verify a record, or a game of a tournament FOLDER.",
        "study": "Measure GAME's seat edges, length, endings and skill, by rule.",
    },
    "Build": {
        "bots": "List or show the bots, or start, check or debug your own.",
        "config": "Start, check or print the config.",
        "sweep": "Measure BOT at several values of a parameter.",
        "tune": "Search BOT's parameters, and save a better bot if it finds one.",
        "train": "Learn new weights for `grandmaster` by self-play.",
        "mine": "Find new puzzles of GAME in games between bots.",
        "bench": "Measure the engine's speed, and each bot's time for a turn.",
    },
}
"""The help text of each subcommand. It is here so that `cardhall --help` imports none of them."""
_COMMANDS = {name: text for section in _SECTIONS.values() for name, text in section.items()}
_EPILOG = (
    "A bot is a name such as master, or a path such as my.py. Either can change parameters, as in "
    "master:samples=4. `cardhall COMMAND --help` lists a command's flags."
)


def _load(module: str, name: str) -> Any:
    return getattr(import_module(f"{__name__}.{module}"), name)


class _Refused(click.ClickException):
    """A BadInput as click reports it, with the exit status 2."""

    exit_code = 2


class _Commands(click.Group):
    """The group of subcommands, which imports each on demand and maps errors to exit statuses."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            process.prepare_streams()
            with process.unwinding_on_sigterm():
                return super().main(*args, **kwargs)
        except OSError as error:
            process.fail(error)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if name:
            command = _load(name, name)
            command.help = _COMMANDS[name]
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for title, section in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), text) for name, text in section.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            raise _Refused(str(error)) from error
        except KeyboardInterrupt:
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[click.Command(name, help=text) for name, text in _COMMANDS.items()],
    invoke_without_command=True,
    epilog=_EPILOG,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--config",
    "config_file",
    type=flag_types.PATH,
    metavar="FILE",
    help="A config to lay over the shipped one and your own.",
)
@click.version_option(package_name="cardhall", message=f"cardhall %(version)s ({BUILD})")
@click.pass_context
def main(context: click.Context, config_file: Path | None) -> None:
    """Primo and Oh, Pharao! in the terminal. With no command, opens the full-screen app."""
    command, context.obj = context.invoked_subcommand, config_file
    if config_file and command in ("export", "mine", "results", "train"):
        raise BadInput(f"--config has no effect on {command}, which reads no config.")
    # Starting up makes many objects that stay, and the usual threshold would search them often.
    gc.set_threshold(50_000)
    if command is None:
        _load("app", "open_home")(config_file)
