"""The functions through which one screen opens another. `guest_routes` has a few more.

Each imports its screen only when it is called. So the app starts sooner, and screens that lead to
each other do not import each other.
"""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from textual.screen import Screen

from cardhall.engine import BadInput, Record
from cardhall.tournaments.config.merged import Config
from cardhall.tui.text.names import PlayerNames

if TYPE_CHECKING:
    from cardhall.tournaments.results.folder import Folder
    from cardhall.tournaments.running.runner import Tournament
    from cardhall.tournaments.scheduling.plan import Plan
    from cardhall.tui.friends.room.room import Room
    from cardhall.tui.friends.server.listening import Listeners
    from cardhall.tui.live.connection import Connection
    from cardhall.tui.live.game import LiveGame


def new_game(game: str) -> Screen[None]:
    from cardhall.tui.screens.play.new_game import NewGameScreen

    return NewGameScreen(game)


def play_again(game: str, config: Config, own_name: str) -> Screen[None]:
    """Deals at the table that the player last set up. If that cannot be, it opens the form."""
    from cardhall.tui.career.strengths import with_ratings
    from cardhall.tui.live.game import LiveGame
    from cardhall.tui.saves.last_setup import last_setup

    if setup := last_setup(game, config, own_name):
        return play(LiveGame(with_ratings(setup, config)), config.move_seconds)
    return new_game(game)


def play(game: "LiveGame", move_seconds: float, occasion: str = "") -> Screen[None]:
    """Starts the game. Only a custom game has a rematch: any other leads back to where it began."""
    from cardhall.tui.live.keyboard import Keyboard
    from cardhall.tui.screens.game_labels import kind_name
    from cardhall.tui.screens.play.coached import CoachedScreen
    from cardhall.tui.screens.play.local import Sequels
    from cardhall.tui.seating.kind import Kind

    game.start(move_seconds)
    keyboard = Keyboard.shared_by(game.setup.people, game.connect)
    if game.setup.kind != Kind.CUSTOM:
        return CoachedScreen(keyboard, None, occasion or kind_name(game.setup.kind))
    sequels = Sequels(
        lambda: play(game.next_game(), move_seconds), lambda: play(game.same_deal(), move_seconds)
    )
    return CoachedScreen(keyboard, sequels)


def host(room: "Room | None" = None, listeners: "Listeners | None" = None) -> Screen[None]:
    """The lobby of a room, or of a new one. Its server runs while this screen is open."""
    from cardhall.tui.screens.friends.host_lobby import HostLobby

    return HostLobby(room, listeners)


def cups(game: str, config: Config) -> Screen[None]:
    """The unfinished cup, or else a new one."""
    from cardhall.tui.career.cups.shelf import current_cup
    from cardhall.tui.screens.cups.new_cup import NewCupScreen

    try:
        folder = current_cup(game)
        return cup(folder, config) if folder else new_cup(game)
    except BadInput as error:
        return NewCupScreen(game, error)


def cup(folder: Path, config: Config) -> Screen[None]:
    """Raises BadInput if its plan is damaged, or it is open in another window."""
    from cardhall.tui.career.cups.organiser import Organiser
    from cardhall.tui.screens.cups.cup import CupScreen

    return CupScreen(Organiser(folder, config))


def new_cup(game: str) -> Screen[None]:
    from cardhall.tui.screens.cups.new_cup import NewCupScreen

    return NewCupScreen(game)


def shelf(game: str) -> Screen[None]:
    from cardhall.tui.screens.cups.shelf import ShelfScreen

    return ShelfScreen(game)


def watch(record: Record, you: int | None, folder: "Folder | None" = None) -> Screen[None]:
    """A replay that plays by itself, with all hands open."""
    from cardhall.tui.screens.review.replay import ReplayScreen

    return ReplayScreen(record, you or 0, you, folder, as_a_show=True)


def lesson(game: str) -> Screen[None]:
    from cardhall.tui.screens.play.lesson import LessonScreen

    return LessonScreen(game)


def replay(
    record: Record, seat: int = 0, you: int | None = None, folder: "Folder | None" = None
) -> Screen[None]:
    from cardhall.tui.screens.review.replay import ReplayScreen

    return ReplayScreen(record, seat, you, folder)


def puzzles(game: str) -> Screen[None]:
    """For a game whose presenter has a `goal`."""
    from cardhall.tui.screens.puzzles.puzzles import PuzzlesScreen

    return PuzzlesScreen(game)


def details(connection: "Connection", step: int, names: PlayerNames) -> Screen[None]:
    from cardhall.tui.screens.review.details import DetailsScreen

    return DetailsScreen(connection, step, names)


def ladder(game: str) -> Screen[None]:
    from cardhall.tui.screens.career.ladder import LadderScreen

    return LadderScreen(game)


def daily(game: str, day: date | None = None) -> Screen[None]:
    """Without a day, the screen shows today's deal, and moves on at midnight."""
    from cardhall.tui.screens.career.daily import DailyScreen

    return DailyScreen(game, day)


def saves() -> Screen[None]:
    from cardhall.tui.screens.library.saves import SavesScreen

    return SavesScreen()


def history() -> Screen[None]:
    from cardhall.tui.screens.library.history import HistoryScreen

    return HistoryScreen()


def settings() -> Screen[None]:
    from cardhall.tui.screens.settings import SettingsScreen

    return SettingsScreen()


def lab() -> Screen[None]:
    from cardhall.tui.screens.lab.bot_lab import LabScreen

    return LabScreen()


def new_tournament() -> Screen[None]:
    from cardhall.tui.screens.tournaments.new_tournament import NewTournamentScreen

    return NewTournamentScreen()


def tournament(folder: "Folder", plan: "Plan", to_run: "Tournament | None" = None) -> Screen[None]:
    from cardhall.tui.screens.tournaments.tournament import TournamentScreen

    return TournamentScreen(folder, plan, to_run)


def past_tournaments() -> Screen[None]:
    from cardhall.tui.screens.tournaments.past_tournaments import PastTournamentsScreen

    return PastTournamentsScreen()
