"""The command `cardhall bots`, which lists the bots and has the subcommands for bot authors."""

from textwrap import indent

import click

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
    for bot in specs:
        click.echo(f"{click.style(bot.name, bold=True)} ({bot.strategy}): {bot.description}")
        values = {game: bot.values(game) for game in GAMES}
        for name, parameter in bot.parameters().items():
            now = ", ".join(
                f"{spell(in_game[name]) or _EMPTY} in {game}"
                for game, in_game in values.items()
                if name in in_game
            )
            click.echo(f"  {name:<10} {now}\n  {'':<10} {parameter.help} ({parameter.allowed})")
    for name, why in broken.items():
        click.echo(
            f"{click.style(printable(name), bold=True)} is broken:\n{indent(str(why), '  ')}"
        )


for command in (check, debug, new):
    bots.add_command(command)
