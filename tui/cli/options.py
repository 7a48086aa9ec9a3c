"""Declares and parses the flags that several commands share."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import click
from click.core import ParameterSource

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.tournament import TIME_LIMIT
from cardhall.tui.cli import flag_types

_TRUSTED = "cardhall.trusted"


def _set_config(context: click.Context, _flag: click.Parameter, file: Path | None) -> None:
    if file and context.obj:
        raise BadInput("--config is given twice. Name only one file.")
    context.obj = file or context.obj


config_option = click.option(
    "--config",
    type=flag_types.PATH,
    metavar="FILE",
    expose_value=False,
    callback=_set_config,
    help="A config to lay over the shipped one and your own.",
)
SECONDS = flag_types.FlagType("seconds", TIME_LIMIT)
rules_option = click.option(
    "--rules", multiple=True, metavar="KEY=VALUE", help="A rule option or preset. Repeatable."
)
set_option = click.option(
    "--set", "sets", multiple=True, metavar="BOT.KEY=VALUE", help="A bot's parameter. Repeatable."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
skip_broken_option = click.option(
    "--skip-broken", is_flag=True, help="Leave out the bots that cannot be loaded, and name them."
)
deals_option = click.option(
    "--deals",
    type=flag_types.WHOLE,
    help="Deals for each table. If left out, about a minute's, and at least 10.",
)
decimal_comma_option = click.option(
    "--decimal-comma", is_flag=True, help="Write CSV as a German spreadsheet reads it: 0,5;1,5"
)
sprt_option = click.option(
    "--sprt", is_flag=True, default=None, help="Stop a duel once the answer is clear."
)
margin_option = click.option(
    "--sprt-margin", metavar="SHARE", help="The gain over par to test for: 0.05."
)
workers_option = click.option(
    "--workers", type=flag_types.whole(1, 1024), help="Processes. One a core if left out."
)
cluster_option = click.option(
    "--cluster", type=flag_types.TEXT, metavar="ADDRESS", help="Play on this Dask scheduler."
)
trusted_option = click.option(
    "--trusted",
    is_flag=True,
    expose_value=False,
    callback=lambda context, _flag, given: context.meta.update({_TRUSTED: given}),
    help="Run all bots without guards. Only for code of your own.",
)
_RUN_OPTIONS = [
    click.option(
        "--seats", type=flag_types.WHOLE, help="Players at a table. Primo 2, Pharao 3 if left out."
    ),
    click.option(
        "--seed",
        type=flag_types.WHOLE,
        help="Sets the deals. If left out, 1, or a secret in a round-robin of plug-ins.",
    ),
    rules_option,
    set_option,
    click.option("--move-seconds", type=SECONDS, help="A bot forfeits by thinking longer: 60."),
    click.option("--game-seconds", type=SECONDS, help="A bot's time for a whole game: 600."),
    trusted_option,
    workers_option,
    cluster_option,
    click.option(
        "--out",
        type=flag_types.PATH,
        metavar="DIR",
        help="The folder to write or resume.",
    ),
    json_option,
]


def vary_option(*, required: bool) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--vary",
        multiple=True,
        required=required,
        metavar="KEY=VALUES",
        help="KEY=A,B,C or KEY=LOW:HIGH:STEP. Give two for every combination.",
    )


def pass_config(command: Callable[..., None]) -> Callable[..., None]:
    """Passes the file of `--config` to a command, whether the flag stands before or after it."""
    return config_option(click.pass_obj(command))


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags that every command has that plays many games."""
    for option in reversed(_RUN_OPTIONS):
        command = option(command)
    return command


def trusts_all_bots() -> bool:
    """Tells whether the command that is running was given `--trusted`."""
    return bool(click.get_current_context().meta.get(_TRUSTED))


def file_to_write(path: Path) -> Path:
    """Makes an output path absolute. Raises BadInput if its folder does not exist."""
    if not (path := path.absolute()).parent.is_dir():
        raise BadInput(f"{path} cannot be written: there is no such folder.")
    return path


def refuse_typed(reason: str, *names: str) -> None:
    """Raises BadInput if the user typed one of these flags, which would have no effect."""
    context = click.get_current_context()
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if flag.opts[0] in names and source is ParameterSource.COMMANDLINE:
            raise BadInput(f"{flag.opts[0]} has no effect {reason}.")


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def read_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def read_pairs(flag: str, pairs: Sequence[str]) -> dict[str, str]:
    found = {}
    for pair in pairs:
        key, equals, value = pair.rpartition("=")
        if not (key and equals):
            raise BadInput(f"{flag} takes KEY=VALUE, not {pair!r}.")
        found[key.strip()] = value.strip()
    return found


def read_sets(sets: Sequence[str], game: str) -> dict[str, dict[str, str]]:
    """Parses each `--set BOT.KEY=VALUE`, and returns the values by bot and key.

    `BOT.games.GAME.KEY` works too, as in the config.
    """
    tuning: dict[str, dict[str, str]] = {}
    for path, value in read_pairs("--set", sets).items():
        parts = re.fullmatch(r"(?P<bot>.+?)(\.games\.(?P<game>\w+))?\.(?P<key>[^.]+)", path)
        if not parts:
            raise BadInput(f"--set takes BOT.KEY=VALUE, such as lookahead.depth=2, not {path!r}.")
        if find_game(parts["game"] or game) is not find_game(game):
            raise BadInput(f"--set {path} is for {parts['game']}, and the game is {game}.")
        tuning.setdefault(parts["bot"], {})[parts["key"]] = value
    return tuning
