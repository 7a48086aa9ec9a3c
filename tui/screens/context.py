"""All that a screen knows of the app."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from textual.screen import Screen

from cardhall.engine import Action, Record
from cardhall.engine.core.options import Rules
from cardhall.tournaments.config.merged import Config
from cardhall.tui.drawing.themes import Look
from cardhall.tui.preferences import Preferences
from cardhall.tui.text.names import PlayerNames

if TYPE_CHECKING:
    from cardhall.ai.analysis.review import MoveReview
    from cardhall.tournaments.results.folder import Folder
    from cardhall.tournaments.running.runner import Tournament
    from cardhall.tournaments.scheduling.plan import Plan
    from cardhall.tui.live.connection import Connection
    from cardhall.tui.live.game import LiveGame


class Routes(Protocol):
    """Makes each screen, so that no screen imports another. routes.py provides it."""

    def keys(self, keys: dict[str, str]) -> Screen[None]: ...
    def new_game(self, game: str) -> Screen[None]: ...
    def play_again(self, game: str, config: Config) -> Screen[None]: ...
    def play(self, game: "LiveGame", move_seconds: float) -> Screen[None]: ...
    def lesson(self, game: str) -> Screen[None]: ...
    def replay(
        self, record: Record, seat: int = 0, you: int | None = None, folder: "Folder | None" = None
    ) -> Screen[None]: ...
    def review(self, record: Record, seat: int, names: PlayerNames) -> Screen[None]: ...
    def better_line(
        self, record: Record, mistake: "MoveReview", names: PlayerNames
    ) -> Screen[None]: ...
    def why(
        self, connection: "Connection", step: int, names: PlayerNames, hint: Sequence[Action] = ()
    ) -> Screen[None]: ...
    def details(self, connection: "Connection", step: int, names: PlayerNames) -> Screen[None]: ...
    def saves(self) -> Screen[None]: ...
    def history(self) -> Screen[None]: ...
    def rules(self, game: str, rules: Rules) -> Screen[None]: ...
    def settings(self) -> Screen[None]: ...
    def lab(self) -> Screen[None]: ...
    def new_tournament(self) -> Screen[None]: ...
    def tournament(
        self, folder: "Folder", plan: "Plan", to_run: "Tournament | None" = None
    ) -> Screen[None]: ...
    def past_tournaments(self) -> Screen[None]: ...


class Context(Protocol):
    config: Config
    preferences: Preferences
    look: Look
    routes: Routes

    def configure(self, preferences: Preferences) -> None: ...

    def reload_config(self) -> None:
        """Raises BadInput, and changes nothing, if the config can no longer be used."""
