"""The command `cardhall results`, which prints a tournament's standings or lists its games."""

from functools import partial
from pathlib import Path

import click

from cardhall.ai.bots import BUILT_IN
from cardhall.engine.core.errors import BadInput, unknown
from cardhall.engine.records import RETIRED
from cardhall.tournaments.config.layers import fold
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.games import GameFilter, ListedGame, list_games
from cardhall.tournaments.results.report import report
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage import shell
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.printing import print_picture, print_report
from cardhall.tui.cli.running import document
from cardhall.tui.reports.findings import describe
from cardhall.tui.reports.tables import paint_settings
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import all_of


@click.command()
@click.argument("path", metavar="FOLDER", type=flag_types.PATH)
@click.option("--bot", metavar="NAME", help="List the games of this bot.")
@click.option("--lost", is_flag=True, help="Only those that the bot lost.")
@click.option("--faults", is_flag=True, help="List the games that were forfeited.")
@click.option("--upsets", is_flag=True, help="List the wins that the ratings made unlikely.")
@options.json_option
def results(
    path: Path, bot: str | None, lost: bool, faults: bool, upsets: bool, as_json: bool
) -> None:
    if lost and bot is None:
        raise BadInput("--lost needs to know whose losses to list: --bot NAME")
    folder = Folder(path)
    plan = folder.plan()
    names = plan.labels
    wanted = GameFilter(None if bot is None else _entrant(names, bot), lost, faults, upsets)
    progress = folder.progress(plan)
    result, lists = report(progress), wanted != GameFilter()
    games = list(filter(wanted.allows, list_games(progress, result))) if lists else []
    if as_json:
        listed = {"listed": [listed_game.to_json(names) for listed_game in games]} if lists else {}
        options.print_json(document(result, folder) | listed)
    elif lists:
        _print_games(games, plan, folder)
        if not result.finished:
            click.echo(result.unfinished_notice, err=True)
    else:
        click.echo(f"{describe(plan)} · {result.played:,} of {counted(result.total, 'game')}")
        if not result.finished:
            click.secho(result.unfinished_notice, bold=True)
        print_report(result)
        print_picture(partial(paint_settings, plan))


def _entrant(names: list[str], given: str) -> int:
    alike = [name for name in names if fold(name) == fold(given)]
    if not alike:
        raise unknown("No entrant is called {name!r}.", given, names)
    return names.index(given if given in names else alike[0])


def _print_games(games: list[ListedGame], plan: Plan, folder: Folder) -> None:
    names = plan.labels
    width = max((len(listed.game.id) for listed in games), default=0)
    for listed in games:
        click.echo(printable(f"{listed.game.id:<{width}}  {_outcome(listed, names)}"))
    click.echo(f"{counted(len(games), 'game')}.", err=bool(games))
    if games:
        click.echo(
            f"To watch one: cardhall replay {shell.quote(str(folder.path))} --id ID", err=True
        )
        _print_debug_commands(games, plan, folder)


def _print_debug_commands(games: list[ListedGame], plan: Plan, folder: Folder) -> None:
    """Prints a command that repeats a forfeit, for each bot that forfeited one of these games."""
    first_forfeits: dict[int, list[str]] = {}
    for game in (listed.game for listed in games):
        for fault in (fault for fault in game.faults if fault.kind != RETIRED):
            action = [] if fault == game.fault else ["--action", str((fault.step or 0) + 1)]
            first_forfeits.setdefault(game.entrants[fault.seat], ["--id", game.id, *action])
    # A folder does not say where a bot's code is, so the user has to.
    own_code = {one for one in first_forfeits if plan.entrants[one].strategy not in BUILT_IN}
    for entrant, flags in first_forfeits.items():
        words = ["cardhall", "bots", "debug", str(folder.path), *flags]
        command = shell.join([*words, "--code", "PATH"] if entrant in own_code else words)
        click.echo(printable(f"To repeat a forfeit of {plan.labels[entrant]}: {command}"), err=True)
    if own_code:
        click.echo("PATH is the bot's file, or its name if your config has it.", err=True)


def _outcome(listed: ListedGame, names: list[str]) -> str:
    game, outcome = listed.game, listed.game.outcome
    seated = [names[entrant] for entrant in game.entrants]
    if game.faults:
        others = all_of(seated[seat] for seat in outcome.winners)
        return "; ".join(
            f"{seated[fault.seat]} forfeited to {others}: {tell_failure(fault.kind)}"
            for fault in game.faults
        )
    scored = [f"{name} ({score})" for name, score in zip(seated, outcome.scores, strict=True)]
    winners = all_of(scored[seat] for seat in outcome.winners)
    losers = [player for seat, player in enumerate(scored) if seat not in outcome.winners]
    told = f"{winners} beat {all_of(losers)}" if losers else f"{winners} drew"
    return f"{told}: an upset" if listed.is_upset else told
