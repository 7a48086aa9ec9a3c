"""The command `cardhall bots check`, which plays a few games to find faults in a bot."""

from pathlib import Path
from textwrap import indent

import click

from cardhall.ai.workers.variant import base_of
from cardhall.engine import BadInput
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.config.anchoring import beside
from cardhall.tournaments.config.finding import is_path
from cardhall.tournaments.running.checkup import Checkup, check_up
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.loading import read_bots, read_config
from cardhall.tui.text.names import printable_lines


@click.command()
@click.argument("name", metavar="NAME|PATH")
@click.option("--game", "only", metavar="GAME", help="Check this game only.")
@click.option("--games", type=flag_types.whole(1, 1000), default=4, help="How many of each: 4.")
@click.option(
    "--move-seconds",
    type=options.SECONDS,
    default=10.0,
    help="When to give up on one action: 10.",
)
@options.skip_broken_option
@options.rules_option
@options.set_option
@options.json_option
@options.trusted_option
@options.pass_config
def check(
    config_file: Path | None,
    name: str,
    only: str | None,
    games: int,
    move_seconds: float,
    skip_broken: bool,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    as_json: bool,
) -> None:
    """Look for illegal actions, crashes, slowness and choices that vary."""

    config = read_config(config_file)
    is_folder = is_path(config.bots, name) and beside(base_of(name), Path()).is_dir()
    if not is_folder:
        options.refuse_typed("unless a folder of bots is checked", "--skip-broken")
    names, skipped = read_bots(config, [name], skip_broken=skip_broken)
    if not names:
        raise BadInput("No bot is left to check.")
    tables = {
        game: (
            config.resolve_bots(game, names, options.read_sets(sets, game)),
            config.rules(game, options.read_pairs("--rules", rules)),
        )
        for game in (GAMES if only is None else [find_game(only).name])
    }
    entries, complaints = [], []
    for index, bot_name in enumerate(names):
        label, reports, problems = bot_name if is_folder else name, [], 0
        if is_folder and not as_json:
            click.secho(bot_name, bold=True)
        for game, (bots, chosen) in tables.items():
            checkup = check_up(bots[index], game, chosen, games, move_seconds)
            reports.append(_report(checkup, config_file, quiet=as_json))
            problems += len(checkup.findings)
        entries.append({"bot": label, "ok": not problems, "games": reports})
        if problems:
            complaints.append(f"{label} has {counted(problems, 'problem')}.")
    if as_json:
        whole = {"ok": not complaints, "bots": entries, "skipped": skipped}
        options.print_json(whole if is_folder else entries[0])
    if complaints:
        raise BadInput(" ".join(complaints))
    if not as_json:
        click.echo("Nothing was found: every action was legal, in time and repeatable.")


def _report(checkup: Checkup, config_file: Path | None, *, quiet: bool) -> dict[str, object]:
    """Stores the game of each finding, prints the check unless `quiet`, and returns it as JSON."""
    say = (lambda _: None) if quiet else click.echo
    usual, worst = checkup.median_turn_seconds, checkup.worst_turn_seconds
    times = f"a turn takes {usual:.3f} s at the median and {worst:.3f} s at worst"
    say(f"{GAMES[checkup.game].title}: {counted(checkup.games, 'game')}, each twice; {times}.")
    findings = []
    for finding in checkup.findings:
        say(indent(printable_lines(finding.text), "  "))
        command = finding.store().command(config_file)
        say(f"  To repeat it, without guards: {command}")
        findings.append({"kind": finding.kind, "text": finding.text, "command": command})
    return vars(checkup) | {"findings": findings}
