"""Refuses a `--set` that would change both sides of a duel alike."""

from collections.abc import Mapping, Sequence

from cardhall.ai.workers.spec import BotSpec
from cardhall.ai.workers.variant import Variant
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import shell


def refuse_set_on_both_sides(
    config: Config, sides: Sequence[BotSpec], tuning: Mapping[str, Mapping[str, str]]
) -> None:
    """Raises BadInput if both sides of a duel are the same bot, and `--set` changes that bot.

    `tuning` has the values that `--set` was given, by bot.
    """
    bot, other = sides
    for name, values in tuning.items():
        if config.bots.canonical_name(name) == bot.name == other.name:
            base, own = Variant.parse(bot.origin)
            changed = shell.quote(str(Variant(base, {**own, **values})))
            raise BadInput(
                f"--set would change both sides, so {bot.name} would be compared with itself. "
                f"Leave it out, and write one side as {changed}"
            )
