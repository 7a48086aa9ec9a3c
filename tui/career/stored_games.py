"""Reads the player's games, and brings their files up to date on the way.

An old file is migrated, and a rated game that was left for too long lapses. Both are written down
at once, so that neither depends on the config or on the clock afterwards.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import history_dir, unfinished_games
from cardhall.tui.career.migration import migrate
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import Listed, SavedGame, every_game, read_all, read_each
from cardhall.tui.saves.sitting import Concession, now

GRACE = timedelta(days=7)
"""A rated game in which nobody moves for longer than this lapses, which makes it a loss."""


class MissingBot(BadInput):
    """A saved game cannot go on, because one of its bots is gone or broken."""

    def __init__(self, name: str, why: BadInput) -> None:
        super().__init__("{place}: {problem}", place=name, problem=why.message)
        self.name, self.why = name, why


def all_games(config: Config) -> dict[Path, SavedGame]:
    """Reads the history and all unfinished games."""
    games = every_game()
    return _brought_up_to_date(games, config, everything=games)


def migrate_if_needed(config: Config) -> None:
    """Migrates all old games, before the config can change. It is quick if there are none."""
    oldest = min(history_dir().glob("*.json"), default=None)
    sample = read_each([*filter(None, [oldest]), *unfinished_games()])
    if any(isinstance(saved, SavedGame) and saved.sitting.format == 1 for _path, saved in sample):
        all_games(config)


def whole_history(config: Config) -> list[Listed]:
    """Lists the history, newest first, and then its files that cannot be read."""
    listed = read_all(history_dir())
    games = {path: saved for path, saved in listed if isinstance(saved, SavedGame)}
    current = _brought_up_to_date(games, config)
    return [(path, current.get(path, saved)) for path, saved in listed]


def unfinished(config: Config) -> dict[Path, SavedGame]:
    """Reads the unfinished games, those of cups included."""
    background.wait()
    listed = read_each(unfinished_games())
    games = {path: saved for path, saved in listed if isinstance(saved, SavedGame)}
    return _brought_up_to_date(games, config)


def is_rated_and_under_way(record: Record, config: Config) -> bool:
    """Tells whether the player has a rated game on this record's deal that is not decided yet."""
    return any(
        saved.sitting.at_stake
        and (saved.record.game, saved.record.seed) == (record.game, record.seed)
        for saved in unfinished(config).values()
    )


def as_of_now(path: Path, saved: SavedGame, config: Config) -> SavedGame:
    """Brings a save up to date in memory, for a caller that will write it back itself."""
    if saved.sitting.format == 1:
        saved = migrate(every_game() | {path: saved}, config)[path]
    return _lapsed(saved) if _is_overdue(saved) else saved


def continue_game(file: SaveFile, config: Config, stand_ins: Mapping[str, str]) -> LiveGame:
    """Opens a save where it was left. `stand_ins` names another bot for each that is missing."""
    try:
        file.claim()  # first, so that no other window changes the file after it is read
        saved = as_of_now(file.path, SavedGame.read(file.path), config)
        with located(str(file.path)):
            if saved.record.replay().outcome:
                raise BadInput("This game is over.")
        bots = {
            seat: config.bot(stand_ins[name]) if name in stand_ins else _bot_in(seat, saved, config)
            for seat, name in enumerate(saved.record.players)
            if seat not in saved.people
        }
    except BadInput:
        file.release()
        raise
    return LiveGame.continued(saved, bots, file)


def _bot_in(seat: int, saved: SavedGame, config: Config) -> BotSpec:
    """Makes a bot as it was at the deal. A plug-in's code comes from the config, never the file."""
    game, name = saved.record.game, saved.record.players[seat]
    opponent = saved.sitting.opponents[seat]
    strategy = opponent.strategy if opponent else ""
    try:
        bot = BotSpec.of(name, strategy) if strategy in BUILT_IN else config.bot(name)
        with suppress(BadInput):  # the bot has since lost one of those parameters
            bot = bot.tuned(game, saved.sitting.bots[seat] or {})
        bot.checksum(game)
    except BadInput as error:
        raise MissingBot(name, error) from error
    return bot


def _brought_up_to_date(
    games: Mapping[Path, SavedGame],
    config: Config,
    everything: Mapping[Path, SavedGame] | None = None,
) -> dict[Path, SavedGame]:
    current = dict(games)
    if old := [path for path, saved in games.items() if saved.sitting.format == 1]:
        migrated = migrate(everything or {**every_game(), **games}, config)
        for path in old:
            current[path] = _rewrite(path, games[path], migrated[path]) or migrated[path]
    for path, saved in current.items():
        if path.parent != history_dir() and _is_overdue(saved):
            current[path] = _rewrite(path, saved, _lapsed(saved)) or saved
    return current


def _rewrite(path: Path, before: SavedGame, after: SavedGame) -> SavedGame | None:
    """Replaces a stored game, unless it is read-only or another window is playing it."""
    file = SaveFile(path)
    try:
        if path.parent == history_dir():
            after.write(path)
            return after
        file.claim()
        return file.write(after) if SavedGame.read(path).sitting == before.sitting else None
    except BadInput:
        return None
    finally:
        file.release()


def _is_overdue(saved: SavedGame) -> bool:
    sitting = saved.sitting
    return sitting.at_stake and sitting.dealt and now() - sitting.time.astimezone() > GRACE


def _lapsed(saved: SavedGame) -> SavedGame:
    return replace(saved, sitting=saved.sitting.conceding(Concession.LAPSED))
