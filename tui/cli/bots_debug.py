"""The command `cardhall bots debug`, which runs one decision of a stored game again."""

import pdb
import sys
from bdb import BdbQuit
from contextlib import chdir, redirect_stdout, suppress
from pathlib import Path
from textwrap import indent

import click

from cardhall.ai.workers.failure import last_line
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.debugging.case import Case
from cardhall.tournaments.debugging.rerun import Rerun, attempt, attempt_with_memory
from cardhall.tournaments.results.record_keys import traceback_of
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.loading import read_config
from cardhall.tui.text.names import printable, printable_lines


@click.command()
@click.argument("folder", type=flag_types.PATH)
@click.option("--id", "wanted", required=True, metavar="ID", help="A game, such as t0.1-d0-r0.")
@click.option(
    "--action", type=flag_types.WHOLE, metavar="N", help="From 1. The forfeit if left out."
)
@click.option("--code", "given", metavar="PATH", help="Its code, if the config does not have it.")
@click.option("--pdb", "use_pdb", is_flag=True, help="Open pdb at the crash, or else in choose.")
@click.option(
    "--move-seconds",
    type=options.SECONDS,
    help="When to interrupt it. The run's limit if left out.",
)
@options.json_option
@options.pass_config
def debug(
    config_file: Path | None,
    folder: Path,
    wanted: str,
    action: int | None,
    given: str | None,
    use_pdb: bool,
    move_seconds: float | None,
    as_json: bool,
) -> None:
    """Run one decision of a tournament's game again, unguarded."""
    if use_pdb:
        options.refuse_typed("with --pdb", "--json")
    config = read_config(config_file, trusted=True)
    case = Case.find(folder, wanted, action)
    bot = case.bot(config.bots, given)
    if use_pdb and bot.program:
        raise BadInput("--pdb cannot step into a program. Leave it out.")
    seconds = move_seconds or case.plan.move_seconds or config.move_seconds
    # A guarded bot runs in its own folder, where its relative paths start.
    start = bot.entry.folder if bot.entry and case.was_guarded else Path.cwd()
    with suppress(BdbQuit):
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            _introduce(case, bot)
            with chdir(start):
                result = _run_again(case, bot, seconds, use_pdb)
        if as_json:
            before = {"bot": case.entrant.name, "action": case.step + 1, "played": case.played}
            now = {
                "chosen": result.action,
                "problem": result.problem or None,
                "seconds": result.seconds,
            }
            options.print_json(before | now)
        if result.action is None:
            raise BadInput(f"{printable(case.entrant.name)} would forfeit.")


def _introduce(case: Case, bot: BotSpec) -> None:
    name, fault = printable(case.entrant.name), case.fault
    click.secho(f"Action {case.step + 1}, as {name} saw it:", bold=True)
    click.echo(f"{case.state.view(case.seat)}\n")
    if fault:
        why = last_line(traceback_of(case.record, fault.seat))
        click.echo(printable(f"In the game it forfeited ({fault.kind}): {why}"))
    else:
        click.echo(f"In the game it chose: {case.played}")
    if case.has_changed(bot):
        click.echo("Its code has changed since that game.")
    click.secho("Running it again.", bold=True)


def _run_again(case: Case, bot: BotSpec, seconds: float, use_pdb: bool) -> Rerun:
    stopped = case.fault is not None and case.fault.kind != "illegal"
    last = attempt(case, bot, seconds, stepping=use_pdb and not stopped)
    _tell(last, case)
    if last.action and last.action != case.played and any(case.earlier()):
        # The bot in the game had made earlier decisions. If only a new instance chooses
        # differently, that must not look as if the bot had been fixed.
        remembering = attempt_with_memory(case, bot, seconds)
        if remembering.action != last.action:
            click.secho("It does otherwise after its earlier decisions of this game:", bold=True)
            click.echo(printable_lines(remembering.printed), nl=False)
            _tell(last := remembering, case)
    if use_pdb and last.stack:
        with bot.imports():
            pdb.post_mortem(last.stack)
    return last


def _tell(result: Rerun, case: Case) -> None:
    if result.action is None:
        click.echo(f"It fails:\n{indent(printable_lines(result.problem), '  ')}")
    else:
        same = ", as in the game" if result.action == case.played else ""
        click.echo(f"It chooses {result.action}{same}, in {result.seconds:.3f} s.")
