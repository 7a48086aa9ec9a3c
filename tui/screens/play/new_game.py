"""Setting up a game: who sits where, the rules, and how many deals."""

import secrets

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.match import Match
from cardhall.tui.live.setup import Setup, random_deal
from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import NO_NAME, shown_name, stored_name
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, RulesForm, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button

_PERSON = ""  # no bot has this name
_LOTS = -1
_MOST_DEALS = 12


class NewGameScreen(BaseScreen):
    AUTO_FOCUS = "#start"

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = GAMES[game]
        self._places = range(max(each.seats[-1] for each in GAMES.values()))

    def content(self) -> ComposeResult:
        config, preferences, game = self.context.config, self.context.preferences, self._game
        players = {_PERSON: _("A person"), **forms.bot_labels(config.bots)}
        yield TopBar(_("New game"), keys_button())
        with Horizontal(classes="form"):
            with Vertical():
                yield Field(_("Game"), select("game", forms.game_labels(), game.name))
                seats = forms.plain_labels(game.seats)
                yield Field(_("Players"), select("seats", seats, game.usual_seats))
                for n in self._places:
                    who = select(f"player{n}", players, preferences.opponent if n else _PERSON)
                    name = Input(
                        "" if n else shown_name(preferences.name),
                        _player(n),
                        max_length=LONGEST_NAME,
                        compact=True,
                        id=f"name{n}",
                        classes="name",
                    )
                    yield Field(_player(n), who, name)
                yield Field(_("Who starts"), select("starter", _starters(game.usual_seats), 0))
                yield Field(_("Length"), select("deals", _lengths(), 1))
                yield Field(_("Deal number"), forms.number_input("deal", _("random")))
                yield Static(id="about", classes="note", markup=False)
            yield RulesForm(config.rules(game.name))
        with Horizontal(classes="buttons"):
            yield button(_("Start the game"), "start", primary=True)
            yield button(_("Back"), "back")

    def on_mount(self) -> None:
        self._seat(self._game.usual_seats)
        self._describe(self.context.preferences.opponent)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Select) and (event.widget.id or "").startswith("player"):
            self._describe(str(event.widget.value))

    @on(Select.Changed)
    def _change(self, event: Select.Changed) -> None:
        if event.select.id == "game" and event.value != self._game.name:
            game = self._game = GAMES[str(event.value)]
            seats = forms.plain_labels(game.seats)
            forms.refill(self.query_one("#seats", Select), seats, game.usual_seats)
            self.query_one(RulesForm).show(self.context.config.rules(game.name))
        elif (event.select.id or "").startswith("player"):
            self._describe(str(event.value))
        self._seat(int(self._value("seats")))

    @on(Input.Submitted)
    def action_start(self) -> None:
        try:
            players = self._players()
        except BadInput as error:
            self.complain(error)
            return
        starter = int(self._value("starter"))
        starter = secrets.randbelow(len(players)) if starter == _LOTS else starter
        deal = self.query_one("#deal", Input).value
        setup = Setup(
            self._game.name,
            self.query_one(RulesForm).rules,
            players[starter:] + players[:starter],
            int(deal) if deal else random_deal(),
            Match(int(self._value("deals"))),
        )
        if self.is_active:
            self.app.switch_screen(
                self.context.routes.play(LiveGame(setup), self.context.config.move_seconds)
            )

    def _players(self) -> list[str | BotSpec]:
        chosen = [self._value(f"player{n}") for n in range(int(self._value("seats")))]
        players = list[str | BotSpec]()
        for number, who in enumerate(chosen):
            field = self.query_one(f"#name{number}", Input)
            name = stored_name(field.value)
            nameless = not field.value.strip() or (name == NO_NAME and chosen.count(_PERSON) > 1)
            person = field.placeholder if nameless else name
            players.append(person if who == _PERSON else self._bot(who))
        return players

    def _bot(self, name: str) -> BotSpec:
        return self.context.config.resolve_bots(self._game.name, [name], {})[0]

    def _value(self, name: str) -> str:
        return str(self.query_one(f"#{name}", Select).value)

    def _seat(self, seats: int) -> None:
        for number in self._places:
            self.query_one(f"#player{number}-field").display = number < seats
            self.query_one(f"#name{number}").display = self._value(f"player{number}") == _PERSON
        starter = self.query_one("#starter", Select)
        forms.refill(starter, _starters(seats), int(self._value("starter")))

    def _describe(self, who: str) -> None:
        people = _("People take turns at this keyboard. With none, you watch the bots.")
        about = people if who == _PERSON else forms.describe_bot(self.context.config.bots, who)
        self.query_one("#about", Static).update(about)


def _starters(seats: int) -> dict[int, str]:
    return {**{n: _player(n) for n in range(seats)}, _LOTS: _("Draw lots")}


def _player(number: int) -> str:
    return _("Player {number}", number=number + 1)


def _lengths() -> dict[int, str]:
    counts = range(1, _MOST_DEALS + 1)
    return {deals: ngettext("One deal", "A match of {count} deals", deals) for deals in counts}
