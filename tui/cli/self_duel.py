"""Refuses a `--set` that would change both sides of a duel alike."""

from collections.abc import Callable, Iterable, Sequence

import tomli_w

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.saving import new_bot_name, with_full_paths
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.paths import config_dir


def refuse_set_on_both_sides(
    config: Config,
    game: str,
    sides: Sequence[BotSpec],
    set_for: Iterable[str],
    retry: Callable[[str, str], list[str]],
) -> None:
    """Raises BadInput if both sides of a duel are the same bot, and `--set` changes that bot.

    `set_for` has the names that `--set` was given. `retry` takes the names of a changed and an
    unchanged bot, and returns the words of the command that compares the two.
    """
    bot, other = sides
    if bot.name != other.name or bot.name not in map(config.bots.canonical_name, set_for):
        return
    file = config.extra or config_dir() / "config.toml"
    name = new_bot_name(config, file, None, f"{bot.name}-changed")
    base = {"extends": bot.name} if bot.name in list(config.bots) else {"strategy": bot.strategy}
    usual = with_full_paths(config.bot(bot.name)).values(game)
    values = with_full_paths(bot).values(game)
    changes = {key: value for key, value in values.items() if value != usual[key]}
    config_flag = ["--config", str(config.extra)] if config.extra else []
    raise BadInput(
        f"--set would change both sides, so {bot.name} would be compared with itself. "
        f"Give the changed bot a name of its own. Add this to {file}:\n\n"
        f"{tomli_w.dumps({'bots': {name: base | changes}})}\n"
        "Then type this, with your other flags:\n\n"
        f"{shell.join(['cardhall', *config_flag, *retry(name, bot.origin)])}"
    )
