"""Setting up a game against bots."""

import secrets

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.engine.games import GAMES
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.screens.play import PlayScreen
from cardhall.tui.sitting import Sitting, random_deal
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, RulesForm, select
from cardhall.tui.widgets.frame import TopBar, button

_OPPONENTS = range(1, max(game.seats[-1] for game in GAMES.values()))
_LOTS = -1


class NewGameScreen(HallScreen):
    AUTO_FOCUS = "#start"

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = GAMES[game]

    def content(self) -> ComposeResult:
        config, game = self.hall.config, self._game
        bots, usual = forms.plain_labels(config.bots), self.hall.settings.opponent
        yield TopBar("New game", button("Keys ?", "help", "?"))
        with Horizontal(classes="form"):
            with Vertical():
                yield Field("Game", select("game", forms.game_labels(), game.name))
                seats = forms.plain_labels(game.seats)
                yield Field("Players", select("seats", seats, game.usual_seats))
                for number in _OPPONENTS:
                    yield Field(f"Opponent {number}", select(f"bot{number}", bots, usual))
                yield Field("Who starts", select("starter", _starters(game.usual_seats), 0))
                yield Field("Deal number", forms.number_input("deal", "random"))
                yield Static(id="about", classes="note", markup=False)
            yield RulesForm(config.rules(game.name))
        with Horizontal(classes="buttons"):
            yield button("Start the game", "start", primary=True)
            yield button("Back", "back")

    def on_mount(self) -> None:
        self._seat(self._game.usual_seats)
        self._describe(self.hall.settings.opponent)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Select) and (event.widget.id or "").startswith("bot"):
            self._describe(str(event.widget.value))

    @on(Select.Changed)
    def _change(self, event: Select.Changed) -> None:
        if event.select.id == "game" and event.value != self._game.name:
            game = self._game = GAMES[str(event.value)]
            seats = forms.plain_labels(game.seats)
            forms.refill(self.query_one("#seats", Select), seats, game.usual_seats)
            self.query_one(RulesForm).show(self.hall.config.rules(game.name))
        elif (event.select.id or "").startswith("bot"):
            self._describe(str(event.value))
        self._seat(self._number("seats"))

    @on(Input.Submitted)
    def action_start(self) -> None:
        seats, starter = self._number("seats"), self._number("starter")
        names = [str(self.query_one(f"#bot{number}", Select).value) for number in range(1, seats)]
        deal = self.query_one("#deal", Input).value
        sitting = Sitting(
            self._game.name,
            self.query_one(RulesForm).rules,
            [self.hall.config.bot(name) for name in names],
            seat=secrets.randbelow(seats) if starter == _LOTS else -starter % seats,
            deal=int(deal) if deal else random_deal(),
        )
        self.app.switch_screen(PlayScreen(sitting))

    def _number(self, name: str) -> int:
        return int(str(self.query_one(f"#{name}", Select).value))

    def _seat(self, seats: int) -> None:
        for number in _OPPONENTS:
            self.query_one(f"#bot{number}-field").display = number < seats
        forms.refill(self.query_one("#starter", Select), _starters(seats), self._number("starter"))

    def _describe(self, name: str) -> None:
        about = self.hall.config.bot(name).description
        self.query_one("#about", Static).update(f"{name}: {about}")


def _starters(seats: int) -> dict[int, str]:
    return {0: "You", **{n: f"Opponent {n}" for n in range(1, seats)}, _LOTS: "Draw lots"}
