"""The command `cardhall bots`, which lists the bots and has the subcommands for bot authors."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from textwrap import indent

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.experiments.variation import written
from cardhall.tui.career.rivals import Rival, read_rivals
from cardhall.tui.cli import options
from cardhall.tui.cli.bots_check import check
from cardhall.tui.cli.bots_debug import debug
from cardhall.tui.cli.bots_new import new
from cardhall.tui.cli.loading import read_config
from cardhall.tui.text.names import printable, printable_lines

_EMPTY = '""'


class _BotCommands(click.Group):
    """The group of subcommands, in which any other word is the name of a bot to show."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        has_second_word = len(args) > 1 and not args[1].startswith("-")
        if args[0] in self.commands or has_second_word:
            return super().resolve_command(ctx, args)
        return args[0], _show, args


@click.group(
    cls=_BotCommands,
    commands=[check, debug, new],
    invoke_without_command=True,
    subcommand_metavar="[NAME | COMMAND [ARGS]...]",
)
@options.json_option
@options.config_option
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
        reasons = [{"bot": name, "reason": str(why)} for name, why in broken.items()]
        options.print_json({"bots": list(map(_to_json, specs)), "broken": reasons})
        return
    _print_list(specs, read_rivals(config))
    for name, why in broken.items():
        click.secho(f"\n{printable(name)} is broken:", bold=True)
        click.echo(indent(printable_lines(str(why)), "  "))
    click.echo("\n`cardhall bots NAME` shows a bot's parameters.")


@click.command()
@click.argument("name", metavar="")
@options.json_option
@options.trusted_option
@options.pass_config
def _show(config_file: Path | None, name: str, as_json: bool) -> None:
    """Show a bot with all its parameters."""
    config = read_config(config_file)
    name = one_bot(config.bots, name)
    if problem := config.bots.problem(name):
        raise problem
    bot = config.bot(name)
    if as_json:
        options.print_json(_to_json(bot))
        return
    click.secho(printable(bot.name), bold=True, nl=False)
    click.echo(printable(f" ({bot.strategy}): {bot.description}"))
    if bot.parameters():
        click.echo()
        _print_parameters(bot)
    else:
        click.echo("It has no parameters.")


def _to_json(bot: BotSpec) -> dict[str, object]:
    return {
        "bot": bot.name,
        "strategy": bot.strategy,
        "description": bot.description,
        "parameters": {game: bot.values(game) for game in GAMES},
    }


def _print_list(specs: list[BotSpec], rivals: Mapping[str, Rival]) -> None:
    """Prints one line for each bot. A description that does not fit is cut off."""
    about = Column("Description", no_wrap=True, ratio=1)
    table = Table(_folding("Bot"), _folding("Strategy"), about, box=None, expand=True)
    for bot in specs:
        style = rivals[bot.name].style if bot.name in rivals else ""
        cells = bot.name, Path(bot.strategy).name, style or bot.description
        table.add_row(*(Text(printable(cell)) for cell in cells))
    _print(table)


def _print_parameters(bot: BotSpec) -> None:
    table = Table(_folding("Parameter"), _folding("Value"), _folding("Meaning"), box=None)
    defaults = replace(bot, shared={}, by_game={})
    for name, parameter in bot.parameters().items():
        value, default = _values(bot, name), _values(defaults, name)
        notes = [str(parameter.allowed), *([f"by default {default}"] if value != default else [])]
        cells = name, value, f"{parameter.help} ({'; '.join(notes)})".strip()
        table.add_row(*(Text(printable(cell)) for cell in cells))
    _print(table)


def _folding(heading: str) -> Column:
    """Makes a column that breaks a long word over several lines, and never cuts it off."""
    return Column(heading, overflow="fold")


def _print(table: Table) -> None:
    table.pad_edge = False
    Console(highlight=False).print(table)


def _values(bot: BotSpec, name: str) -> str:
    """Writes a parameter's value, and names the games unless it is the same in all."""
    values = {
        game: written(bot.values(game)[name]) or _EMPTY
        for game in GAMES
        if name in bot.parameters(game)
    }
    if len(values) == len(GAMES) and len(set(values.values())) == 1:
        return values.popitem()[1]
    return ", ".join(f"{value} in {game}" for game, value in values.items())
