"""Where the player stands in each game, for the home screen, a game's page and the profile."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple, Self

from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career import daily
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.career.puzzles import PuzzleProgress, load_progress
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.saves.saved_game import SavedGame


class WinRecord(NamedTuple):
    wins: int
    games: int


@dataclass(frozen=True)
class Standing:
    """What the player has done in one game."""

    game: str
    ladder: Ladder
    finished: list[SavedGame]
    """The finished games in which the owner played, oldest first."""
    has_played_today: bool
    """Whether today's daily deal is finished."""
    daily_streak: int
    puzzles: PuzzleProgress

    @classmethod
    def of(cls, game: str, config: Config, stored: Mapping[Path, SavedGame]) -> Self:
        tries, puzzles = daily.first_tries(stored.values(), game), PuzzleProgress()
        with suppress(BadInput):  # the list of puzzles says what is wrong
            puzzles = load_progress(game)
        finished = [
            saved
            for saved in stored.values()
            if saved.record.game == game
            and saved.record.outcome
            and saved.sitting.owner is not None
        ]
        return cls(
            game,
            Ladder.of(game, config, stored),
            sorted(finished, key=lambda saved: saved.order),
            date.today() in tries,
            daily.streak(tries, date.today()),
            puzzles,
        )

    @property
    def assisted(self) -> int:
        return sum(saved.sitting.assisted for saved in self.finished)

    def record(self) -> WinRecord:
        """Counts the owner's wins and games. Assisted games are left out."""
        unaided = [saved for saved in self.finished if not saved.sitting.assisted]
        return WinRecord(sum(map(_is_won, unaided)), len(unaided))

    def records(self) -> dict[str, WinRecord]:
        """Counts the same for each opponent, the rivals first. A game counts once for each."""
        wins, games = Counter[str](), Counter[str]()
        for saved in self.finished:
            seated = enumerate(saved.record.players)
            opponents = {name for seat, name in seated if seat != saved.sitting.owner}
            if not saved.sitting.assisted:
                games.update(opponents)
                wins.update(opponents if _is_won(saved) else ())
        rivals = [rung.name for rung in self.ladder.rungs if rung.name in games]
        others = sorted(games.keys() - rivals, key=lambda name: (-games[name], name))
        return {name: WinRecord(wins[name], games[name]) for name in [*rivals, *others]}


def read_standings(config: Config) -> dict[str, Standing]:
    """Reads the whole history once, and returns the standing in each game."""
    stored = all_games(config)
    return {game: Standing.of(game, config, stored) for game in GAMES}


def _is_won(saved: SavedGame) -> bool:
    outcome = saved.record.outcome
    return outcome is not None and saved.sitting.owner in outcome.winners
