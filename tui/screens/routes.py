"""The functions through which one screen opens another. `guest_routes` has a few more.

Each imports its screen only when it is called. So the app starts sooner, and screens that lead to
each other do not import each other.
"""

from dataclasses import replace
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


def game_page(game: str) -> Screen[None]:
    from cardhall.tui.screens.hall.game_page import GamePage

    return GamePage(game)


def arena() -> Screen[None]:
    from cardhall.tui.screens.hall.arena import ArenaScreen

    return ArenaScreen()


def next_game(game: str, config: Config, own_name: str) -> Screen[None]:
    """Starts a rated game against the next rival, or opens the set-up form if none is rated."""
    from cardhall.tui.career.ladder import Ladder
    from cardhall.tui.live.game import LiveGame

    ladder = Ladder.read(game, config)
    if not (rival := ladder.next_rival()):
        return new_game(game)
    setup = replace(ladder.setup_against(rival.name, own_name, game, config), wants_rating=True)
    return play(LiveGame(setup), config.move_seconds)


def first_game(game: str, config: Config, own_name: str) -> Screen[None]:
    """Starts a casual game against the weakest rival, or opens the form if there are no rivals."""
    from cardhall.tui.career.ladder import Ladder, rungs_of
    from cardhall.tui.live.game import LiveGame

    if not (rungs := rungs_of(game, config)):
        return new_game(game)
    setup = Ladder(rungs, [], {}).setup_against(rungs[0].name, own_name, game, config)
    return play(LiveGame(replace(setup, wants_rating=False)), config.move_seconds)


def play(game: "LiveGame", move_seconds: float, occasion: str = "") -> Screen[None]:
    """Starts a game, and makes its table.

    Only a custom game offers a rematch. Any other leads back to the screen on which it was begun.
    """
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
    """Makes the host's lobby for a room, or for a new room. The server runs while it is open."""
    from cardhall.tui.screens.friends.host_lobby import HostLobby

    return HostLobby(room, listeners)


def cups(game: str, config: Config) -> Screen[None]:
    """Makes the screen of the unfinished cup, or the form for a new cup if there is none."""
    from cardhall.tui.career.cups.shelf import current_cup
    from cardhall.tui.screens.cups.new_cup import NewCupScreen

    try:
        folder = current_cup(game)
        return cup(folder, config) if folder else new_cup(game)
    except BadInput as error:
        return NewCupScreen(game, error)


def cup(folder: Path, config: Config) -> Screen[None]:
    """Makes the screen of the cup in a folder.

    Raises BadInput if the cup's plan is damaged, or the cup is open in another window.
    """
    from cardhall.tui.career.cups.organiser import Organiser
    from cardhall.tui.screens.cups.cup import CupScreen

    return CupScreen(Organiser(folder, config))


def new_cup(game: str) -> Screen[None]:
    from cardhall.tui.screens.cups.new_cup import NewCupScreen

    return NewCupScreen(game)


def profile(game: str, page: str = "overview") -> Screen[None]:
    """Makes the player's profile, open at one page for one game."""
    from cardhall.tui.screens.profile.profile import ProfileScreen

    return ProfileScreen(game, page)


def watch(record: Record, you: int | None, folder: "Folder | None" = None) -> Screen[None]:
    """Makes a replay that plays by itself, with all hands open."""
    from cardhall.tui.screens.review.replay import ReplayScreen

    return ReplayScreen(record, you or 0, you, folder, as_a_show=True)


def lesson(game: str) -> Screen[None]:
    from cardhall.tui.screens.play.lesson import LessonScreen

    return LessonScreen(game)


def replay(
    record: Record, seat: int = 0, you: int | None = None, folder: "Folder | None" = None
) -> Screen[None]:
    """Makes a paused replay as seen from `seat`. `you` is the seat of the user, if they played."""
    from cardhall.tui.screens.review.replay import ReplayScreen

    return ReplayScreen(record, seat, you, folder)


def puzzles(game: str, idea: str = "") -> Screen[None]:
    """Makes the list of a game's puzzles, open at those of an idea if one is given."""
    from cardhall.tui.screens.puzzles.puzzles import PuzzlesScreen

    return PuzzlesScreen(game, idea)


def details(connection: "Connection", step: int, names: PlayerNames) -> Screen[None]:
    """Makes the screen that shows how a bot searches and values the decision at `step`."""
    from cardhall.tui.screens.review.details import DetailsScreen

    return DetailsScreen(connection, step, names)


def ladder(game: str) -> Screen[None]:
    """Makes the screen with a game's rivals."""
    from cardhall.tui.screens.career.ladder import LadderScreen

    return LadderScreen(game)


def daily(game: str, day: date | None = None) -> Screen[None]:
    """Makes the screen of a day's deal.

    Without a day it shows today's, and moves on at midnight.
    """
    from cardhall.tui.screens.career.daily import DailyScreen

    return DailyScreen(game, day)


def saves(game: str = "") -> Screen[None]:
    """Makes the list of saved games. If `game` has just one, that is continued at once."""
    from cardhall.tui.screens.library.saves import SavesScreen

    return SavesScreen(game)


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
    """Makes the screen of the tournament in a folder, which also runs `to_run` if it is given."""
    from cardhall.tui.screens.tournaments.tournament import TournamentScreen

    return TournamentScreen(folder, plan, to_run)


def past_tournaments() -> Screen[None]:
    from cardhall.tui.screens.tournaments.past_tournaments import PastTournamentsScreen

    return PastTournamentsScreen()
