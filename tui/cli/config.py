"""`cardhall config`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import tomli_w

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.scheduling.plan import HugeSchedule, make_plan
from cardhall.tournaments.storage.paths import config_dir
from cardhall.tournaments.storage.writing import writing
from cardhall.tui.cli import options
from cardhall.tui.preferences import load_config
from cardhall.tui.text.names import printable


@click.group()
def config() -> None:
    pass


@config.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.pass_obj
def init(config_file: Path | None, file: Path | None) -> None:
    """Write a commented starter: your own config.toml, or FILE. It never overwrites one."""
    path = file or config_file or config_dir() / "config.toml"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as starter:
                starter.write(Path(__file__).with_name("starter.toml").read_bytes())
        except FileExistsError:
            raise BadInput(f"{path} exists, and is left as it is.") from None
    click.echo(f"Wrote {path}")


@config.command()
@click.pass_obj
def check(config_file: Path | None) -> None:
    """Report every problem in every layer, and say which files were read."""

    loaded, _ = load_config(config_file, _plan_tournaments)
    click.echo("The config is good. Its layers, of which later ones win:")
    for path in loaded.paths:
        click.echo(f"  {path}")
    if (own := config_dir() / "config.toml") not in loaded.paths:
        click.echo(f"Your own would go in {own}, which `cardhall config init` starts.")
    for warning in loaded.warnings:
        click.echo(warning)


def _plan_tournaments(loaded: Config) -> None:
    """Other commands leave this out, since flags may yet complete a tournament."""

    for name, settings in loaded.tournaments.items():
        if set(settings.bots) <= set(loaded.bots):
            with loaded.problems.noting("tournaments", name), suppress(HugeSchedule):
                bots = list(map(loaded.bot, settings.bots))
                make_plan(name, settings, bots, find_game(settings.game).rules())


@config.command()
@click.option("--sources", is_flag=True, help="Say which file each value came from.")
@options.json_option
@click.pass_obj
def show(config_file: Path | None, sources: bool, as_json: bool) -> None:
    """Print all layers merged, as TOML that loads again from anywhere."""

    if sources and as_json:
        raise BadInput("--sources goes with TOML, which has comments, and not with --json.")
    loaded, _ = load_config(config_file)
    if as_json:
        options.print_json(loaded.merged)
    elif sources:
        click.echo("\n".join(_with_sources(loaded, loaded.merged, ())))
    else:
        click.echo(tomli_w.dumps(loaded.merged), nl=False)


def _with_sources(loaded: Config, table: dict[str, Any], keys: tuple[str, ...]) -> Iterator[str]:

    inner = {key: value for key, value in table.items() if isinstance(value, dict)}
    if keys and (len(inner) < len(table) or not table):
        quoted = (tomli_w.dumps({key: 0}).removesuffix(" = 0\n") for key in keys)
        yield f"\n[{'.'.join(quoted)}]"
    for key in (key for key in table if key not in inner):
        source = printable(str(loaded.sources(*keys, key)[-1]))
        yield f"{tomli_w.dumps({key: table[key]}).rstrip()}  # {source}"
    for key, value in inner.items():
        yield from _with_sources(loaded, value, (*keys, key))
