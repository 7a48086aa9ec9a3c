"""The command `cardhall config`, which creates, checks and prints the config."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import tomli_w

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import find_bots
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.problems import all_in_one
from cardhall.tournaments.scheduling.plan import HugeSchedule, make_plan
from cardhall.tournaments.storage.overwriting import write_new
from cardhall.tournaments.storage.paths import config_dir
from cardhall.tui.career.rivals import read_rivals
from cardhall.tui.cli import flag_types, options
from cardhall.tui.preferences import note_problems
from cardhall.tui.text.names import printable


@click.group()
@options.config_option
def config() -> None:
    pass


@config.command()
@click.argument("file", required=False, type=flag_types.PATH)
@options.pass_config
def init(config_file: Path | None, file: Path | None) -> None:
    """Write a commented starter: your own config.toml, or FILE. It never overwrites one."""
    if file and config_file:
        raise BadInput("--config has no effect on init if that is given a FILE. Name only one.")
    path = file or config_file or config_dir() / "config.toml"
    write_new(path, Path(__file__).with_name("starter.toml").read_bytes())
    click.echo(f"Wrote {path}")


@config.command()
@options.json_option
@options.pass_config
def check(config_file: Path | None, as_json: bool) -> None:
    """Report every problem in every layer, and say which files were read."""
    loaded = Config(config_file)
    loaded.bots.begin_loading()
    broken = {name: problem for name in loaded.bots if (problem := loaded.bots.problem(name))}
    note_problems(loaded)
    read_rivals(loaded)
    _plan_tournaments(loaded, broken)
    lines = [*loaded.warnings, *(problem.line for problem in loaded.problems)]
    if as_json:
        layers = [str(layer.path) for layer in loaded.layers]
        options.print_json({"ok": not lines, "problems": list(map(str, lines)), "layers": layers})
    if lines:
        raise all_in_one(lines)
    if not as_json:
        _print_layers(loaded, broken.values())


def _print_layers(loaded: Config, broken: Iterable[BadInput]) -> None:
    click.echo("The config is good. Its layers, of which later ones win:")
    for layer in loaded.layers:
        encoding = "" if layer.encoding == "utf-8" else f" (read as {layer.encoding}, not UTF-8)"
        click.echo(f"  {layer.path}{encoding}")
    if (own := config_dir() / "config.toml") not in [layer.path for layer in loaded.layers]:
        click.echo(f"Your own would go in {own}, which `cardhall config init` starts.")
    for problem in broken:  # the check has passed, so none of these is a bot of the config
        click.echo(f"An installed bot is broken: {problem}")


def _plan_tournaments(loaded: Config, broken: Collection[str]) -> None:
    """Records a problem for each tournament in the config that cannot be planned.

    Other commands skip this check, since their flags may still complete a tournament's settings.
    """
    for name, settings in loaded.tournaments.items():
        if not any(bot in broken for bot in settings.bots):
            with loaded.problems.collecting("tournaments", name), suppress(HugeSchedule):
                bots = list(map(loaded.bot, find_bots(loaded.bots, settings.bots).names))
                make_plan(name, settings, bots, find_game(settings.game).rules())


@config.command()
@click.option("--sources", is_flag=True, help="Say which file each value came from.")
@options.json_option
@options.pass_config
def show(config_file: Path | None, sources: bool, as_json: bool) -> None:
    """Print all layers merged, as TOML that loads again from anywhere."""

    if sources and as_json:
        raise BadInput("--sources goes with TOML, which has comments, and not with --json.")
    loaded = Config.load(config_file)
    note_problems(loaded)
    loaded.drop_saved(problem for problem in loaded.problems if problem.keys[0] == "display")
    for setting in ("opponent", "coach"):
        loaded.usual_bot(setting)
    for warning in loaded.warnings:
        click.echo(str(warning), err=True)
    if as_json:
        options.print_json(loaded.merged)
    elif sources:
        click.echo("\n".join(_with_sources(loaded, loaded.merged, ())))
    else:
        click.echo(tomli_w.dumps(loaded.merged), nl=False)


def _with_sources(loaded: Config, table: dict[str, Any], keys: tuple[str, ...]) -> Iterator[str]:
    """Yields a table as lines of TOML, each with a comment that names the file it came from."""
    inner = {key: value for key, value in table.items() if isinstance(value, dict)}
    if keys and (len(inner) < len(table) or not table):
        quoted = (tomli_w.dumps({key: 0}).removesuffix(" = 0\n") for key in keys)
        yield f"\n[{'.'.join(quoted)}]"
    for key in (key for key in table if key not in inner):
        source = printable(str(loaded.sources(*keys, key)[-1]))
        yield f"{tomli_w.dumps({key: table[key]}).rstrip()}  # {source}"
    for key, value in inner.items():
        yield from _with_sources(loaded, value, (*keys, key))
