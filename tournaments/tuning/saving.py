"""Saves a tuning's result, so that tuning one bot for each game ends in a single bot."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.layers import Layer, fold
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.saving import (
    new_bot_name,
    recognise_config,
    save_bot,
    saved_bots,
    with_bot,
    with_full_paths,
)
from cardhall.tournaments.storage.overwriting import check_replaceable, check_writable
from cardhall.tournaments.storage.paths import saved_file

_NEWER = N_(
    "The result could not be saved. {problem}\n"
    "Upgrade Cardhall, or save the result in another file with --save FILE."
)
_DAMAGED = N_(
    "The result could not be saved. {problem}\n"
    "Mend that file, or save the result in another file with --save FILE."
)
_TUNED_FOR = ", tuned for "
"""The words in a tuned bot's description between the bot that it started from and its games."""


@dataclass(frozen=True)
class Destination:
    """The config and the name under which a tuning's result is to be saved."""

    file: Path
    name: str
    origin: str
    """The name of the bot from which the first tuning started."""
    earlier: BotSpec | None
    """The bot of that name in the file, if it has been tuned for other games only."""

    @classmethod
    def choose(
        cls, config: Config, start: BotSpec, game: str, file: Path | None, name: str | None
    ) -> Self:
        """Decides where a result will go. Raises BadInput if it could not be saved there."""
        if file:
            check_replaceable(file, recognise_config)
        else:
            _check_readable(file := saved_file())
        base = config.bots.variant_of(start.name).base
        origin = _origin_of(start) or base
        usual = re.escape(fold(name)) if name else rf"{re.escape(fold(origin))}-tuned(-\d+)?"
        fitting = [
            bot
            for bot in saved_bots(file, start)
            if _origin_of(bot) == origin and GAMES[game].title not in _titles_of(bot)
            if re.fullmatch(usual, fold(bot.name)) or (not name and bot.name == base)
        ]
        # A tuning that starts from a tuned bot completes that very bot, and no other.
        fitting = [bot for bot in fitting if bot.name == base or not _origin_of(start)]
        if fitting:
            found = cls(file, fitting[-1].name, origin, fitting[-1])
        else:
            found = cls(file, new_bot_name(config, file, name, f"{origin}-tuned"), origin, None)
        with_bot(found.bot(start, game), file, found.earlier)
        check_writable(file)
        return found

    def bot(self, winner: BotSpec, game: str) -> BotSpec:
        """Returns the bot to save: the winner in this game, and any earlier result in others."""
        before = self.earlier or winner
        titles = " and ".join(dict.fromkeys([*_titles_of(before), GAMES[game].title]))
        bot = before.tuned(game, winner.values(game))
        return replace(bot, name=self.name, description=f"{self.origin}{_TUNED_FOR}{titles}")

    def twin(self, winner: BotSpec, game: str) -> BotSpec | None:
        """Returns a bot in the file that is this very result, as after a repeated tuning."""
        for bot in saved_bots(self.file, winner):
            is_alike = _origin_of(bot) == self.origin and GAMES[game].title in _titles_of(bot)
            if is_alike and bot.values(game) == with_full_paths(winner).values(game):
                return bot
        return None

    def save(self, winner: BotSpec, game: str) -> None:
        save_bot(self.bot(winner, game), self.file, self.earlier)


def _origin_of(bot: BotSpec) -> str:
    """Returns the bot that a tuned bot started from, or an empty text if it is not tuned."""
    return bot.description.rpartition(_TUNED_FOR)[0] if _titles_of(bot) else ""


def _titles_of(bot: BotSpec) -> list[str]:
    """Lists the titles of the games for which a bot has been tuned."""
    _, is_tuned, titles = bot.description.rpartition(_TUNED_FOR)
    return [game.title for game in GAMES.values() if is_tuned and game.title in titles]


def _check_readable(saved: Path) -> None:
    try:
        if saved.exists():
            Layer(saved)
    except BadInput as error:
        raise BadInput(
            _NEWER if isinstance(error, NewerFormat) else _DAMAGED, problem=error.message
        ) from error
