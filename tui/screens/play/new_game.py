"""The form for a new game, in which the players, the rules and the number of deals are chosen."""

import secrets
from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Checkbox, Input, Select, Static

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.tui.career.ladder import opponents_with
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.drawing.portraits import animals_for
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.last_setup import last_setup, remember_setup
from cardhall.tui.saves.saved_game import seen_before
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.game_labels import rated_or_casual
from cardhall.tui.screens.play.rules_dialog import RulesDialog
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.setup import Setup, owner_among, random_deal
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import NO_NAME, shown_name
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.name_fields import NameFields
from cardhall.tui.widgets.seat_picker import SeatPicker, Tile, bot_tiles

_PERSON = ""  # stands for a person in a list of bots' names, since no bot has this name
_DRAW_LOTS = -1
"""The value of the "Who starts" field that picks a seat at random."""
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
        self._game = GAMES[game]
        self._seated: list[str] = []
        """For each seat, the name of its bot, or `_PERSON`."""
        self._wants_rating = True
        self._why_not_rated = ""
        self._picker = SeatPicker(
            seat_count=self._game.seats[-1],
            seated=self._seat_tiles,
            candidates=self._candidate_tiles,
            add=self._add_player,
            remove=self.action_unseat,
        )
        trust = Checkbox(_("We trust each other"), compact=True, id="trust")
        self._name_fields = NameFields(self._game.seats[-1], trust)

    def content(self) -> ComposeResult:
        yield TopBar(dotted(self._game.title, _("custom game")), keys_button())
        yield self._picker
        yield Static(id="about", classes="note", markup=False)
        yield self._name_fields
        with Horizontal(classes="form"):
            with Vertical():
                yield Field(_("Who starts"), select("starter", {0: ""}, 0))
                yield Field(_("Length"), select("deals", forms.length_labels(), 1))
                stakes = {rated: rated_or_casual(rated) for rated in (True, False)}
                yield Field(_("Counts as"), select("rated", stakes, True))
            with Vertical():
                yield Field(_("Rules"), button("", "rules", "r"))
                yield Field(_("Deal number"), forms.number_input("deal", _("random")))
        with Horizontal(classes="buttons"):
            yield button(_("Start the game"), "start", "s", primary=True)
            yield button(_("Usual setup"), "usual", "u")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        if last := last_setup(self._game.name, self.context.config, self.context.preferences.name):
            self._load_setup(last)
        else:
            self.action_usual()
        self.set_interval(_LOOK_AGAIN_SECONDS, self._describe)  # a plug-in may still be loading

    def on_key(self, event: events.Key) -> None:
        self._picker.press(event.key)

    def action_usual(self) -> None:
        """Fills in the usual opponent and the rules from the config."""
        preferences = self.context.preferences
        self._seated = [
            _PERSON,
            *opponents_with(preferences.opponent, self._game.name, self.context.config),
        ]
        self._wants_rating = not preferences.live_coach
        self._fill_in([preferences.name], self.context.config.rules(self._game.name), deals=1)

    def action_unseat(self, seat: int) -> None:
        if self._seated:
            del self._seated[seat]
            self._show_seats()

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog(self._rules, self._set_rules))

    @on(Input.Submitted)
    def action_start(self) -> None:
        config, game = self.context.config, self._game.name
        try:
            self._game.check_seats(len(self._seated))
            setup = self._setup(
                self._players(lambda name: config.resolve_bots(game, [name], {})[0])
            )
        except BadInput as error:
            self.show_error(error)
            return
        starter = int(str(self.query_one("#starter", Select).value))
        starter = secrets.randbelow(len(self._seated)) if starter == _DRAW_LOTS else starter
        if self.is_active:
            remember_setup(setup)
            is_known = setup.deal_was_chosen and seen_before(game, setup.deal)
            table = LiveGame(setup.starting_with(starter), assisted=is_known)
            self.app.switch_screen(routes.play(table, config.move_seconds))

    @on(Input.Changed, "#people Input")
    def _show_seats(self) -> None:
        people = self._seated.count(_PERSON)
        self._name_fields.show_for(people)
        self.query_one(Checkbox).display = people > 1
        starters = {seat: tile.label for seat, tile in enumerate(self._seat_tiles())}
        starter = self.query_one("#starter", Select)
        forms.refill(starter, starters | {_DRAW_LOTS: _("Draw lots")}, starter.selection or 0)
        self._show_stake()
        self._describe()

    def _add_player(self, candidate: int) -> None:
        self._seated.append([_PERSON, *self.context.config.bots][candidate])
        self._show_seats()

    def _load_setup(self, setup: Setup) -> None:
        self._seated = [
            _PERSON if isinstance(player, str) else player.name for player in setup.players
        ]
        names = [player for player in setup.players if isinstance(player, str)]
        self._wants_rating = setup.wants_rating
        self._fill_in(names, self._game.rules.read(setup.rules), setup.match.deals)

    def _fill_in(self, names: list[str], rules: Rules, deals: int) -> None:
        self._name_fields.fill(names)
        self.query_one("#deals", Select).value = min(deals, forms.MOST_DEALS)
        self._set_rules(rules)
        self._show_seats()

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.query_one("#rules", Button).label = forms.change_rules_label(rules)
        self._show_stake()

    @on(Select.Changed, "#rated")
    def _choose_stake(self, event: Select.Changed) -> None:
        if not event.select.disabled:
            self._wants_rating = bool(event.select.value)

    @on(Input.Changed, "#deal")
    def _show_stake(self) -> None:
        """Enables the choice of a rated game, or says why this table cannot be rated."""
        try:
            players = self._players(lambda name: self.context.config.bots.get(name, wait=False))
        except BadInput:  # a bot is broken or still loading, as the note says
            return
        why_not = self._setup(players).why_not_rated()
        self._why_not_rated = tell(why_not) if why_not and self._wants_rating else ""
        choice = self.query_one("#rated", Select)
        with choice.prevent(Select.Changed):
            choice.disabled, choice.value = bool(why_not), self._wants_rating and not why_not
        self._describe()

    def _describe(self) -> None:
        """Updates the note under the seats, which describes the player who was seated last."""
        bots = [who for who in self._seated if who != _PERSON]
        if len(bots) == len(self._seated):
            about = _("With no person at the table, you watch the bots.")
        elif self._seated[-1] == _PERSON and self._seated.count(_PERSON) > 1:
            about = _(
                "People take turns at this keyboard. They hide their hands, unless they trust "
                "each other."
            )
        elif bots and (rival := self.context.rivals.get(bots[-1])) and rival.style:
            about = f"{bots[-1]}: {_(rival.style)}"
        else:
            about = forms.describe_bot(self.context.config.bots, bots[-1]) if bots else ""
        if self._seated.count(_PERSON) == 1:
            about = "\n".join(filter(None, [about, self._why_not_rated]))
        if (note := self.query_one("#about", Static)).content != about:
            note.update(about)
        self._picker.repaint()

    def _names(self) -> list[str]:
        """Returns the name in each seat, as the game's record will store it."""
        own_name = self.context.preferences.name
        people = iter(self._name_fields.names(self._seated.count(_PERSON), own_name))
        return [next(people) if who == _PERSON else who for who in self._seated]

    def _players(self, find_bot: Callable[[str], BotSpec]) -> list[str | BotSpec]:
        seats = zip(self._seated, self._names(), strict=True)
        return [name if who == _PERSON else find_bot(who) for who, name in seats]

    def _setup(self, players: list[str | BotSpec]) -> Setup:
        people = [player for player in players if isinstance(player, str)]
        owner = owner_among(people, self.context.preferences.name)
        deal = self.query_one("#deal", Input).value
        setup = Setup(
            self._game.name,
            self._rules,
            players,
            int(deal) if deal else random_deal(players),
            Match(int(str(self.query_one("#deals", Select).value))),
            trusting=self.query_one(Checkbox).value,
            owner=None if owner is None else players.index(people[owner]),
            deal_was_chosen=bool(deal),
            wants_rating=self._wants_rating,
        )
        return with_ratings(setup, self.context.config)

    def _seat_tiles(self) -> list[Tile]:
        labels, names = forms.bot_labels(self.context.config.bots), self._names()
        alone = self._seated.count(_PERSON) == 1
        seats = list(zip(self._seated, names, strict=True))
        animals = animals_for(
            tuple(NO_NAME if alone and who == _PERSON else name for who, name in seats)
        )
        return [
            Tile(labels.get(who) or shown_name(name), animal)
            for (who, name), animal in zip(seats, animals, strict=True)
        ]

    def _candidate_tiles(self) -> list[Tile]:
        person = Tile(_("A person"), animals_for((NO_NAME,))[0])
        return [person, *bot_tiles(self.context.config.bots)]
