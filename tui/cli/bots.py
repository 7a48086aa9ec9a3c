"""The command `cardhall bots`, which lists the bots and has the subcommands for bot authors."""

from dataclasses import replace
from textwrap import indent

import click

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.values import spell
from cardhall.engine.games import GAMES
from cardhall.tui.cli import options
from cardhall.tui.cli.bots_check import check
from cardhall.tui.cli.bots_debug import debug
from cardhall.tui.cli.bots_new import new
from cardhall.tui.cli.loading import read_config
from cardhall.tui.text.names import printable

_EMPTY = '""'


@click.group(invoke_without_command=True)
@options.json_option
@click.pass_context
def bots(context: click.Context, as_json: bool) -> None:
    if context.obj and context.invoked_subcommand == "new":
        raise BadInput("--config has no effect on bots new, which reads no config.")
    if context.invoked_subcommand:
        options.refuse_typed(f"before the word {context.invoked_subcommand}", "--json")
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
    _explain_parameters(specs)
    click.echo(click.style("Bots", bold=True))
    for bot in specs:
        click.echo(f"{click.style(bot.name, bold=True)} ({bot.strategy}): {bot.description}")
        if changed := _changed_values(bot):
            click.echo(f"  {'; '.join(changed)}")
    for name, why in broken.items():
        click.echo(
            f"{click.style(printable(name), bold=True)} is broken:\n{indent(str(why), '  ')}"
        )


def _explain_parameters(bots: list[BotSpec]) -> None:
    """Prints the parameters of each strategy once, with their defaults and their help."""
    for bot in {(bot.strategy, *bot.parameters()): bot for bot in bots}.values():
        if not bot.parameters():
            continue
        title = bot.name if bot.program else bot.strategy
        click.echo(click.style(f"Parameters of {title}", bold=True))
        defaults = replace(bot, shared={}, by_game={})
        for name, parameter in bot.parameters().items():
            click.echo(f"  {name:<12} {_values(defaults, name)}")
            click.echo(f"  {'':<12} {parameter.help} ({parameter.allowed})")
        click.echo()


def _changed_values(bot: BotSpec) -> list[str]:
    """Describes each value of a bot that is not the default of its strategy."""
    defaults = replace(bot, shared={}, by_game={})
    return [
        f"{name} {_values(bot, name)}"
        for name in bot.parameters()
        if _values(bot, name) != _values(defaults, name)
    ]


def _values(bot: BotSpec, name: str) -> str:
    """Writes a parameter's value, and names the games unless it is the same in all."""
    values = {
        game: spell(bot.values(game)[name]) or _EMPTY
        for game in GAMES
        if name in bot.parameters(game)
    }
    if len(values) == len(GAMES) and len(set(values.values())) == 1:
        return values.popitem()[1]
    return ", ".join(f"{value} in {game}" for game, value in values.items())


for command in (check, debug, new):
    bots.add_command(command)
