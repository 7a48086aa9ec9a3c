"""The `cardhall` command. Workers import this module too, so its imports stay light."""

import sys
from pathlib import Path
from typing import Any

import click

from cardhall.engine import BadInput
from cardhall.engine.binaries import BUILD
from cardhall.tui.cli import bench, bots, config, play, replay, tournament, train, tune


class _Refused(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            raise _Refused(str(error)) from error
        except KeyboardInterrupt:
            sys.exit(130)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A config to lay over the shipped one and your own.",
)
@click.version_option(package_name="cardhall", message=f"cardhall %(version)s ({BUILD})")
@click.pass_context
def main(context: click.Context, config_file: Path | None) -> None:
    """Primo and Oh, Pharao! in the terminal. With no command, opens the full-screen app."""
    context.obj = config_file
    if context.invoked_subcommand is None:
        play.open_app(config_file)


main.add_command(play.play)
main.add_command(tournament.tournament)
main.add_command(tournament.duel)
main.add_command(tune.tune)
main.add_command(tournament.export)
main.add_command(replay.replay)
main.add_command(bots.bots)
main.add_command(config.config)
main.add_command(bench.bench)
main.add_command(train.train)
