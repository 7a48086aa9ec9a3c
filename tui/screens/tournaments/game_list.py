"""The list of a tournament's games, which can be filtered by bot, loss, forfeit or upset."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.message import Message
from textual.widgets import Label, Select

from cardhall.engine.core.messages import N_
from cardhall.tournaments.results.games import GameFilter, ListedGame
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.geometry import abridged
from cardhall.tui.reports.findings import count_games
from cardhall.tui.reports.games import paint_games
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.sheet import Sheet

_ANY_BOT = -1
_LONGEST_NAME = 20
"""The cells that the drop-down list of bots has for a name."""
_KINDS = {
    "all": N_("All games"),
    "lost": N_("Its losses"),
    "faults": N_("Forfeits"),
    "upsets": N_("Upsets"),
}


class _Lines(Sheet):
    """The lines of the list, with a cursor. Only the lines in view are drawn."""

    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("home", "page(-1e9)"),
        Binding("end", "page(1e9)"),
        Binding("enter", "pick"),
    ]

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self.games: Sequence[ListedGame] = ()
        self.cursor = 0

    def fill(self, games: Sequence[ListedGame], cursor: int) -> None:
        self.games, self.cursor = games, max(0, min(cursor, len(games) - 1))
        self.show(partial(paint_games, self._plan, games, self.cursor))

    def action_move(self, lines: int) -> None:
        self.fill(self.games, self.cursor + lines)
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False)

    def action_page(self, pages: float) -> None:
        self.action_move(int(pages * self.size.height))

    def action_pick(self) -> None:
        if self.games:
            self.post_message(self.Picked(Spot("game", (self.cursor,))))


class GameList(Vertical):
    """A list of games under two filters.

    New games are added at the end, so that no line moves away from under the pointer.
    """

    @dataclass
    class Chosen(Message):
        """A message that the user wants to watch a game."""

        game: ListedGame

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan, self._lines = plan, _Lines(plan)
        self._games: Sequence[ListedGame] = ()

    def compose(self) -> ComposeResult:
        names = tuple(map(printable, self._plan.labels))
        labels = abridged(names, _LONGEST_NAME)
        bots = {_ANY_BOT: _("All bots")} | {n: labels[name] for n, name in enumerate(names)}
        with Horizontal(id="filters"):
            yield forms.select("whose", bots, _ANY_BOT)
            yield forms.select("which", self._kinds(_ANY_BOT), "all")
            yield Label()
        yield self._lines

    @property
    def highlighted(self) -> ListedGame | None:
        return self._lines.games[self._lines.cursor] if self._lines.games else None

    def show(self, games: Sequence[ListedGame]) -> None:
        self._games = games
        self._filter(self._lines.cursor)

    def show_only(self, entrant: int) -> None:
        self.query_one("#whose", Select).value = entrant

    @on(Select.Changed)
    def _choose(self) -> None:
        which = self.query_one("#which", Select)
        forms.refill(which, self._kinds(self.query_one("#whose", Select).value), which.value)
        self._filter(0)
        self._lines.scroll_home(animate=False)

    @on(Sheet.Picked)
    def _pick(self, event: Sheet.Picked) -> None:
        event.stop()
        self._lines.fill(self._lines.games, event.spot.at[0])
        if game := self.highlighted:
            self.post_message(self.Chosen(game))

    def _filter(self, cursor: int) -> None:
        whose, which = (select.value for select in self.query(Select))
        entrant = whose if isinstance(whose, int) and whose != _ANY_BOT else None
        wanted = GameFilter(entrant, which == "lost", which == "faults", which == "upsets")
        games = self._games if wanted == GameFilter() else [*filter(wanted.allows, self._games)]
        self._lines.fill(games, cursor)
        self.query_one(Label).update(count_games(len(games)))

    @staticmethod
    def _kinds(whose: object) -> dict[object, str]:
        """Returns the labels of the second filter, with "Its losses" only if a bot is chosen."""
        return {
            kind: _(label) for kind, label in _KINDS.items() if kind != "lost" or whose != _ANY_BOT
        }
