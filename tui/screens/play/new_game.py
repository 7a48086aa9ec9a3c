"""Setting up a game: who sits where, the rules, and how many deals."""

import secrets

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Checkbox, Input, Select, Static

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.tui.career.ladder import opponents_with
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.portraits import animals_for
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.history import seen_before
from cardhall.tui.live.last_setup import last_setup
from cardhall.tui.live.match import Match
from cardhall.tui.live.setup import Setup, random_deal
from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.play.rules_dialog import RulesDialog
from cardhall.tui.text.language import _
from cardhall.tui.text.names import NO_NAME, shown_name, stored_name
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.seat_picker import MORE, SeatPicker, Tile

_PERSON = ""  # no bot has this name
_LOTS = -1
_LOOK_AGAIN_SECONDS = 1.0


class NewGameScreen(BaseScreen):
    AUTO_FOCUS = "#start"
    BINDINGS = [Binding("backspace", "unseat(-1)")]
    KEYS = {
        N_("1 to 9"): N_("Add that player"),
        N_("Backspace"): N_("Free the last seat"),
        **BaseScreen.KEYS,
    }

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._most = GAMES[game], GAMES[game].seats[-1]
        self._seated: list[str] = []
        """Each seat's bot, or `_PERSON`."""
        self._picker = SeatPicker(self._seat_tiles, self._most, self._candidate_tiles)

    def content(self) -> ComposeResult:
        yield TopBar(dotted(self._game.title, _("new game")), keys_button())
        yield self._picker
        yield Static(id="about", classes="note", markup=False)
        with Horizontal(id="people"):
            for number in range(self._most):
                hint = _("Player {number}", number=number + 1)
                yield Input("", hint, max_length=LONGEST_NAME, compact=True, id=f"name{number}")
            yield Checkbox(_("We trust each other"), compact=True, id="trust")
        with Horizontal(classes="form"):
            with Vertical():
                yield Field(_("Who starts"), select("starter", {0: ""}, 0))
                yield Field(_("Length"), select("deals", forms.length_labels(), 1))
            with Vertical():
                yield Field(_("Rules"), button("", "rules", "r"))
                yield Field(_("Deal number"), forms.number_input("deal", _("random")))
        with Horizontal(classes="buttons"):
            yield button(_("Start the game"), "start", "s", primary=True)
            yield button(_("Usual setup"), "usual", "u")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        if last := last_setup(self._game.name, self.context.config):
            self._take_over(last)
        else:
            self.action_usual()
        self.set_interval(_LOOK_AGAIN_SECONDS, self._describe)  # a plug-in may still be loading

    def on_key(self, event: events.Key) -> None:
        if spot := self._picker.spot_for(event.key):
            self._pick(spot)

    def action_usual(self) -> None:
        """As the config has it."""
        preferences = self.context.preferences
        self._seated = [
            _PERSON,
            *opponents_with(preferences.opponent, self._game.name, self.context.config),
        ]
        self._fill_in([preferences.name], self.context.config.rules(self._game.name), deals=1)

    def action_unseat(self, seat: int) -> None:
        if self._seated:
            del self._seated[seat]
            self._show_seats()

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog(self._rules, self._set_rules))

    @on(Input.Submitted)
    def action_start(self) -> None:
        try:
            self._game.check_seats(len(self._seated))
            players = self._players()
        except BadInput as error:
            self.complain(error)
            return
        starter = int(str(self.query_one("#starter", Select).value))
        starter = secrets.randbelow(len(players)) if starter == _LOTS else starter
        deal = self.query_one("#deal", Input).value
        setup = Setup(
            self._game.name,
            self._rules,
            players[starter:] + players[:starter],
            int(deal) if deal else random_deal(),
            Match(int(str(self.query_one("#deals", Select).value))),
            trusting=self.query_one(Checkbox).value,
        )
        if self.is_active:
            seconds = self.context.config.move_seconds
            game = LiveGame(setup, assisted=bool(deal) and seen_before(setup.game, setup.deal))
            self.app.switch_screen(self.context.routes.play(game, seconds))

    @on(SeatPicker.Picked)
    def _picked(self, event: SeatPicker.Picked) -> None:
        if not event.again:
            self._pick(event.spot)

    @on(Input.Changed, "#people Input")
    def _show_seats(self) -> None:
        people = self._seated.count(_PERSON)
        for number, field in enumerate(self.query("#people Input")):
            field.display = 1 < people > number
        self.query_one(Checkbox).display = people > 1
        starters = {seat: tile.label for seat, tile in enumerate(self._seat_tiles())}
        starter = self.query_one("#starter", Select)
        forms.refill(starter, starters | {_LOTS: _("Draw lots")}, starter.selection or 0)
        self._describe()

    def _pick(self, spot: Spot) -> None:
        if spot == MORE:
            self._picker.page += 1
        elif spot.kind == "seat":
            self.action_unseat(min(spot.at[0], len(self._seated) - 1))
        elif len(self._seated) < self._most:
            self._seated.append([_PERSON, *self.context.config.bots][spot.at[0]])
        else:
            self.notify(_("The table is full. Click a player to free a seat."))
        self._show_seats()

    def _take_over(self, setup: Setup) -> None:
        self._seated = [_PERSON if isinstance(each, str) else each.name for each in setup.players]
        names = [each for each in setup.players if isinstance(each, str)]
        names = names if len(names) > 1 else [self.context.preferences.name]
        self._fill_in(names, self._game.rules.read(setup.rules), setup.match.deals)

    def _fill_in(self, names: list[str], rules: Rules, deals: int) -> None:
        for number, field in enumerate(self.query("#people Input").results(Input)):
            field.value = shown_name(names[number]) if number < len(names) else ""
        self.query_one("#deals", Select).value = min(deals, forms.MOST_DEALS)
        self._set_rules(rules)
        self._show_seats()

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.query_one("#rules", Button).label = _(
            "{rules}: change (r)", rules=forms.rules_label(rules)
        )

    def _describe(self) -> None:
        bots = [each for each in self._seated if each != _PERSON]
        if len(bots) == len(self._seated):
            about = _("With no person at the table, you watch the bots.")
        elif self._seated[-1] == _PERSON and len(self._seated) > len(bots) + 1:
            about = _(
                "People take turns at this keyboard. They hide their hands, unless they trust "
                "each other."
            )
        elif bots and (rival := self.context.rivals.get(bots[-1])) and rival.style:
            about = f"{bots[-1]}: {_(rival.style)}"
        else:
            about = forms.describe_bot(self.context.config.bots, bots[-1]) if bots else ""
        if (note := self.query_one("#about", Static)).content != about:
            note.update(about)
        self._picker.repaint()

    def _names(self) -> list[str]:
        """By seat, as a record has them."""
        fields, names = self.query("#people Input").results(Input), []
        for who in self._seated:
            if who == _PERSON:
                field = next(fields)
                name = stored_name(field.value)
                among_people = self._seated.count(_PERSON) > 1
                who = field.placeholder if name == NO_NAME and among_people else name
            names.append(who)
        return names

    def _players(self) -> list[str | BotSpec]:
        config, game = self.context.config, self._game.name
        return [
            name if who == _PERSON else config.resolve_bots(game, [who], {})[0]
            for who, name in zip(self._seated, self._names(), strict=True)
        ]

    def _seat_tiles(self) -> list[Tile]:
        labels, names = forms.bot_labels(self.context.config.bots), self._names()
        alone = self._seated.count(_PERSON) == 1
        seats = list(zip(self._seated, names, strict=True))
        animals = animals_for(tuple(NO_NAME if alone and not who else name for who, name in seats))
        return [
            Tile(labels.get(who) or shown_name(name), animal)
            for (who, name), animal in zip(seats, animals, strict=True)
        ]

    def _candidate_tiles(self) -> list[Tile]:
        labels = (
            {NO_NAME: _("A person")}.items(),
            forms.bot_labels(self.context.config.bots).items(),
        )
        return [Tile(label, animals_for((name,))[0]) for each in labels for name, label in each]
