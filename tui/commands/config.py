"""`cardhall config` and `cardhall bots`."""

from pathlib import Path

import click

from cardhall.engine.games import GAMES
from cardhall.engine.options import spell
from cardhall.tui.commands import options


@click.group()
def config() -> None:
    """Check or print the config."""


@config.command()
@click.pass_obj
def check(config_file: Path | None) -> None:
    """Load every layer, and say which files were read."""
    from cardhall.tournaments.paths import config_dir
    from cardhall.tui.display import load_config

    loaded, _ = load_config(config_file)
    click.echo("The config is good. Its layers, of which later ones win:")
    for path in loaded.paths:
        click.echo(f"  {path}")
    if (own := config_dir() / "config.toml") not in loaded.paths:
        click.echo(f"Your own would go in {own}")


@config.command()
@options.json_option
@click.pass_obj
def show(config_file: Path | None, as_json: bool) -> None:
    """Print all layers merged, as TOML that loads again from anywhere."""
    import tomli_w

    from cardhall.tui.display import load_config

    merged = load_config(config_file)[0].merged
    if as_json:
        options.print_json(merged)
    else:
        click.echo(tomli_w.dumps(merged), nl=False)


@click.command()
@options.json_option
@click.pass_obj
def bots(config_file: Path | None, as_json: bool) -> None:
    """List the bots, with their parameters for each game."""
    from cardhall.tui.display import load_config

    specs = load_config(config_file)[0].bots.values()
    if as_json:
        entries = [
            {
                "bot": bot.name,
                "strategy": bot.strategy,
                "description": bot.description,
                "parameters": {game: bot.values(game) for game in GAMES},
            }
            for bot in specs
        ]
        options.print_json({"bots": entries})
        return
    for bot in specs:
        click.echo(f"{click.style(bot.name, bold=True)} ({bot.strategy}): {bot.description}")
        values = {game: bot.values(game) for game in GAMES}
        for name, parameter in bot.kind.parameters().items():
            now = ", ".join(
                f"{spell(each[name])} in {g}" for g, each in values.items() if name in each
            )
            click.echo(f"  {name:<10} {now}\n  {'':<10} {parameter.help} ({parameter.allowed})")
