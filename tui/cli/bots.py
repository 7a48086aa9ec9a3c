"""`cardhall bots`."""

from dataclasses import asdict
from pathlib import Path
from textwrap import indent

import click

from cardhall.engine import BadInput
from cardhall.engine.core.options import spell
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.running.checkup import check_up
from cardhall.tui.cli import options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.loading import read_config
from cardhall.tui.text.names import printable


@click.group(invoke_without_command=True)
@options.json_option
@click.pass_context
def bots(context: click.Context, as_json: bool) -> None:
    if context.invoked_subcommand:
        return

    config = read_config(context.obj)
    config.bots.begin_loading()
    broken = {name: problem for name in config.bots if (problem := config.bots.problem(name))}
    specs = [config.bot(name) for name in config.bots if name not in broken]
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
        options.print_json(
            {
                "bots": entries,
                "broken": [{"bot": name, "reason": str(why)} for name, why in broken.items()],
            }
        )
        return
    for bot in specs:
        click.echo(f"{click.style(bot.name, bold=True)} ({bot.strategy}): {bot.description}")
        values = {game: bot.values(game) for game in GAMES}
        for name, parameter in bot.parameters().items():
            now = ", ".join(
                f"{spell(each[name])} in {g}" for g, each in values.items() if name in each
            )
            click.echo(f"  {name:<10} {now}\n  {'':<10} {parameter.help} ({parameter.allowed})")
    for name, why in broken.items():
        click.echo(
            f"{click.style(printable(name), bold=True)} is broken:\n{indent(str(why), '  ')}"
        )


@bots.command()
@click.argument("name")
@click.option("--game", "only", metavar="GAME", help="Check this game only.")
@click.option("--games", type=click.IntRange(1, 1000), default=4, help="How many of each: 4.")
@click.option(
    "--move-seconds",
    type=click.FloatRange(0.001, 86_400),
    default=10.0,
    help="When to give up on one action: 10.",
)
@options.rules_option
@options.set_option
@options.json_option
@click.pass_obj
def check(
    config_file: Path | None,
    name: str,
    only: str | None,
    games: int,
    move_seconds: float,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play a few games, and report illegal actions, crashes, slowness and unseeded randomness."""

    config = read_config(config_file)
    checkups = []
    for game in [find_game(only).name] if only else GAMES:
        [bot] = config.resolve_bots(game, [name], options.read_sets(sets, game))
        chosen = config.rules(game, options.read_pairs("--rules", rules))
        checkups.append(checkup := check_up(bot, game, chosen, games, move_seconds))
        if not as_json:
            usual, worst = checkup.median_turn_seconds, checkup.worst_turn_seconds
            times = f"a turn takes {usual:.3f} s at the median and {worst:.3f} s at worst"
            click.echo(f"{GAMES[game].title}: {counted(games, 'game')}, each twice; {times}.")
            for finding in checkup.findings:
                click.echo(indent(finding.text, "  "))
    problems = sum(len(each.findings) for each in checkups)
    if as_json:
        options.print_json({"bot": name, "ok": not problems, "games": list(map(asdict, checkups))})
    if problems:
        raise BadInput(f"{name} has {counted(problems, 'problem')}.")
    if not as_json:
        click.echo("No illegal action, crash, slowness or unseeded randomness was found.")
