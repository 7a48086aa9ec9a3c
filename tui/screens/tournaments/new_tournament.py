"""The form in which a tournament between bots is set up."""

import asyncio
from itertools import islice
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Select, SelectionList, Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import total_games
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import HugeSchedule
from cardhall.tui.reports.findings import count_games, describe, tell_duration
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, RulesForm, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.roster import Roster

_KINDS = {
    "round-robin": N_("Round-robin"),
    "knockout": N_("Groups and knock-out"),
    "duel": N_("Duel"),
}
_NUMBERS = {
    "deals": (N_("Deals"), N_("a minute's worth")),
    "seed": (N_("Seed"), N_("1, or a secret one")),
    "groups": (N_("Groups"), N_("as fits")),
    "advance": (N_("Go through"), N_("half of a group")),
    "tie_deals": (N_("Deals a tie"), N_("as in the groups")),
}
"""The label and the placeholder of each field that takes a number."""
_KIND_FIELDS = {
    "round-robin": ["tables"],
    "knockout": ["tables", "groups", "advance", "tie_deals"],
    "duel": ["challenger", "opponent", "sprt"],
}
"""For each tournament format, the fields that are not shown for every format."""


class NewTournamentScreen(BaseScreen):
    AUTO_FOCUS = "#start"
    KEYS = {**BaseScreen.KEYS, N_("Space"): N_("Enter a bot, or take it out")}

    def __init__(self) -> None:
        super().__init__()
        self._presets = self.context.config.tournaments or {
            "custom": TournamentConfig(game=next(iter(GAMES)), bots=list(self.context.config.bots))
        }
        self._preset = next(iter(self._presets))

    def content(self) -> ComposeResult:
        config, given = self.context.config, self._presets[self._preset]
        game = self._game = find_game(given.game)
        bots = {name: forms.bot_label(config.bots, name) for name in [*given.bots, *config.bots]}
        duellists = [*given.bots, *config.bots]
        yield TopBar(_("New tournament"), keys_button())
        with Horizontal(classes="form"):
            with Vertical():
                presets = forms.plain_labels(self._presets)
                yield Field(_("Start from"), select("named", presets, self._preset))
                yield Field(_("Game"), select("game", forms.game_labels(), game.name))
                yield Field(_("Format"), select("kind", forms.translated(_KINDS), given.kind))
                seats = forms.plain_labels(game.seats)
                yield Field(_("Seats"), select("seats", seats, given.seats or game.usual_seats))
                for name, (label, placeholder) in _NUMBERS.items():
                    yield Field(
                        _(label), forms.number_input(name, _(placeholder), getattr(given, name))
                    )
                tables = str(given.tables or "")
                yield Field(
                    _("Tables"),
                    Input(tables, _("all that are possible"), compact=True, id="tables"),
                )
                yield Field(_("Challenger"), select("challenger", bots, duellists[0]))
                yield Field(_("Opponent"), select("opponent", bots, duellists[1]))
                early = {False: _("after all deals"), True: _("once clear (SPRT)")}
                yield Field(_("Stop"), select("sprt", early, given.sprt))
            with VerticalScroll(can_focus=False):
                yield Roster(config.bots, given.bots)
                yield RulesForm(config.rules(game.name, given.rules))
        yield Static(id="summary", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Start the tournament"), "start", "s", primary=True)
            yield button(_("Use the sample"), "sample", "u")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        broken = (
            problem for problem in self.context.config.problems if problem.keys[0] == "tournaments"
        )
        # This explains why a broken tournament is missing from the "Start from" list.
        for problem in islice(broken, 3):
            self.show_error(tell(problem.line))

    @on(Select.Changed)
    async def _choose(self, event: Select.Changed) -> None:
        if event.select.id == "named" and event.value != self._preset:
            self._preset = str(event.value)
            await self.recompose()
            self.query_one("#named").focus()
        elif event.select.id == "game" and event.value != self._game.name:
            game = self._game = GAMES[str(event.value)]
            seats = forms.plain_labels(game.seats)
            forms.refill(self.query_one("#seats", Select), seats, game.usual_seats)
            self.query_one(RulesForm).show(self.context.config.rules(game.name))
        self._check_form()

    @on(Input.Changed)
    @on(SelectionList.SelectedChanged)
    def _check_form(self) -> Tournament | None:
        """Shows the chosen format's fields, and the tournament's size or what is wrong with it.

        Returns the tournament, or None if the form is not valid.
        """
        kind = self._value("kind")
        for name in {name for names in _KIND_FIELDS.values() for name in names}:
            self.query_one(f"#{name}-field").display = name in _KIND_FIELDS[kind]
        self.query_one(Roster).display = kind != "duel"
        tournament, self._sample = None, None
        try:
            tournament = Tournament.set_up(self.context.config, self._preset, self._settings())
            games = total_games(tournament.plan)
            summary = dotted(describe(tournament.plan), count_games(games))
            if not (self._value("deals") or tournament.plan.sprt_margin):
                summary = f"{summary}\n{tell_duration(tournament.plan)}"
        except BadInput as error:
            summary = tell(error)
            self._sample = error.sample if isinstance(error, HugeSchedule) else None
        self.query_one("#summary", Static).update(summary)
        self.query_one("#summary").set_class(tournament is None, "problem")
        self.query_one("#sample").display = self._sample is not None
        return tournament

    def action_sample(self) -> None:
        """Fills in the number of tables that was suggested for a schedule that is too large."""
        self.query_one("#tables", Input).value = str(self._sample)

    @on(Input.Submitted)
    def action_start(self) -> None:
        is_starting = any(
            worker.group == "start" and not worker.is_finished for worker in self.workers
        )
        if not is_starting and (tournament := self._check_form()):
            self._start(tournament.without(self.query_one(Roster).skipped))

    @work(group="start")
    async def _start(self, tournament: Tournament) -> None:
        try:
            folder = await asyncio.to_thread(Folder.new, tournament.plan.game)
        except BadInput as error:
            self.show_error(error)
        else:
            self.call_later(self._open, folder, tournament)

    def _open(self, folder: Folder, tournament: Tournament) -> None:
        if self.is_active:
            self.app.switch_screen(routes.tournament(folder, tournament.plan, tournament))

    def _value(self, name: str) -> Any:
        widget = self.query_one(f"#{name}")
        assert isinstance(widget, Input | Select)
        return widget.value

    def _settings(self) -> TournamentConfig:
        given = self._presets[self._preset]
        names = ["game", "kind", "seats", "deals", "seed", *_KIND_FIELDS[self._value("kind")]]
        table = {name: self._value(name) for name in names if self._value(name) != ""}
        if table["kind"] == "duel":
            table["bots"] = [table.pop("challenger"), table.pop("opponent")]
            table["sprt_margin"] = given.sprt_margin if table["sprt"] else None
        else:
            table["bots"] = self.query_one(Roster).entered
        rules = dict(self.query_one(RulesForm).rules)
        return TournamentConfig.read(table | {"rules": rules, "move_seconds": given.move_seconds})
