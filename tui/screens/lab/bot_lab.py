"""The bot lab, in which a bot's parameters are changed, measured, tuned and saved."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.saving import new_bot_name, save_bot
from cardhall.tournaments.config.tournament import MAX_DEALS, TournamentConfig
from cardhall.tournaments.experiments.sweep import Sweep
from cardhall.tournaments.experiments.variation import written
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import make_plan
from cardhall.tournaments.storage.paths import saved_file
from cardhall.tournaments.tuning.search_space import stops
from cardhall.tournaments.tuning.setup import plan_tuning
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Viewer
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.host_context import HostContext, host_context
from cardhall.tui.screens.lab.bench import Bench
from cardhall.tui.screens.lab.experiments import (
    DuelExperiment,
    Finished,
    SweepExperiment,
    TuningExperiment,
)
from cardhall.tui.seating.setup import Setup, random_deal
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.parameter_form import ParameterForm, ParameterRow, label_of

_DUEL_MINUTES, _SWEEP_MINUTES, _TUNING_MINUTES = 0.5, 1.5, 4
"""Roughly how long each kind of experiment runs if the user gives no number of games."""
_SWEPT_VALUES = 5


class LabScreen(BaseScreen):
    AUTO_FOCUS = "#bot"
    BINDINGS = [
        Binding("f2", "duel"),
        Binding("f3", "tune"),
        Binding("f4", "save"),
        Binding("f5", "play"),
        Binding("f6", "sweep"),
    ]
    KEYS = {
        **BaseScreen.KEYS,
        N_("Left, right"): N_("Move a slider"),
        "F2, F3, F6": N_("Duel, tune, sweep"),
        "F4, F5": N_("Save, play against it"),
    }

    def __init__(self) -> None:
        super().__init__()
        self._game = next(iter(GAMES.values()))
        bots = self.context.config.bots
        broken = bots.problem("lookahead")
        self._start = BotSpec.of("lookahead", "lookahead") if broken else bots.get("lookahead")
        self._tuned: BotSpec | None = None
        """The bot with the values that the latest tuning found, until they are reset."""
        self._bench = Bench()
        self._last_tuning: TuningExperiment | None = None
        self._is_saving = False

    def content(self) -> ComposeResult:
        bots, game = forms.bot_labels(self.context.config.bots), self._game
        seats = forms.plain_labels(game.seats)
        yield TopBar(_("Bot lab"), button(_("Details"), "details", "e"), keys_button())
        with Horizontal(classes="form"):
            with Vertical(id="design"):
                yield Field(_("Bot"), select("bot", bots, self._start.name))
                yield Field(_("Game"), select("game", forms.game_labels(), game.name))
                yield ParameterForm(self._start, game.name)
                yield Static(id="about", classes="note", markup=False)
                name = Input(placeholder=_("to save it under"), compact=True, id="name")
                yield Field(_("New name"), name)
            with Vertical(id="trial"):
                yield Field(_("Against"), select("against", bots, "greedy"))
                yield Field(_("Seats"), select("seats", seats, game.usual_seats))
                yield Field(_("Games"), forms.number_input("games", _("for a short wait")))
                yield Field(_("Sweep"), select("swept", {"": ""}, ""))
                yield Field(_("Values"), Input(compact=True, id="values"))
                yield self._bench
        with Horizontal(classes="buttons"):
            yield button(_("Duel"), "duel", "d", primary=True)
            yield button(_("Sweep"), "sweep", "w", primary=True)
            yield button(_("Tune"), "tune", "t", primary=True)
            yield button(_("Stop"), "stop", "o", primary=True)
            yield button(_("Reset"), "reset", "r")
            yield button(_("Save"), "save", "s")
            yield button(_("Play against it"), "play", "p")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._show_busy()
        self._describe_bot()

    @on(Select.Changed, "#bot, #game")
    async def _choose(self) -> None:
        """Loads the bot or the game that the user has selected, unless an experiment is running."""
        # A key started the experiment while this message was still in the queue.
        if self._bench.experiment:
            self.query_one("#bot", Select).value = self._start.name
            self.query_one("#game", Select).value = self._game.name
            return
        start, game = self._start, GAMES[self._value("game")]
        try:
            if self._value("bot") != start.name:
                start = self.context.config.bot(self._value("bot"))
        except BadInput as error:
            self.show_error(error)
            self.query_one("#bot", Select).value = start.name
        if (start.name, game) != (self._start.name, self._game):
            if game is not self._game:
                seats = forms.plain_labels(game.seats)
                forms.refill(self.query_one("#seats", Select), seats, game.usual_seats)
            self._start, self._game = start, game
            self._describe_bot()
            await self.action_reset()

    def _describe_bot(self) -> None:
        """Shows the selected bot's description, and lists its parameters for a sweep."""
        self._noted(ParameterRow.Noted(_(self._start.description)))
        parameters = self._start.parameters(self._game.name)
        # Effort parameters come last, since more effort is known to help and is slow to measure.
        ordered = sorted(parameters.items(), key=lambda item: item[1].effort)
        labels = {name: label_of(name, parameter) for name, parameter in ordered}
        forms.refill(self.query_one("#swept", Select), labels or {"": "–"}, "")
        self._suggest_values()

    @on(Select.Changed, "#swept")
    def _suggest_values(self) -> None:
        """Fills in about five values for the parameter to sweep, with the bot's own among them."""
        game, key, values = self._game.name, self._value("swept"), []
        with suppress(KeyError):  # the bot has no parameters
            own = (self._tuned or self._start).values(game)[key]
            found = stops(self._start.parameters(game)[key], own)
            stride = max(1, len(found) // _SWEPT_VALUES)
            values = found[found.index(own) % stride :: stride] if found else [own]
        self.query_one("#values", Input).value = ",".join(map(written, values))

    @on(ParameterRow.Noted)
    def _noted(self, event: ParameterRow.Noted) -> None:
        self.query_one("#about", Static).set_class(event.is_problem, "problem").update(event.text)

    @on(Finished)
    async def _finished(self, event: Finished) -> None:
        if event.winner:
            await self._show_values(event.winner)
        if event.table:
            self.notify(_("The table is in {file}", file=event.table), markup=False)
        self._show_busy()

    def action_duel(self) -> None:
        self._attempt(self._begin_duel)

    @on(Input.Submitted, "#values")
    def action_sweep(self) -> None:
        self._attempt(self._begin_sweep)

    def action_tune(self) -> None:
        self._attempt(self._begin_tuning)

    def action_stop(self) -> None:
        self._bench.stop()

    async def action_reset(self) -> None:
        await self._show_values(None)

    async def _show_values(self, tuned: BotSpec | None) -> None:
        self._tuned = tuned
        self._suggest_values()
        await self.query_one(ParameterForm).show(self._start, self._game.name, tuned)

    @on(Input.Submitted, "#name")
    def action_save(self) -> None:
        self._attempt(self._save)

    def action_play(self) -> None:
        self._attempt(self._play)

    def action_details(self) -> None:
        self._attempt(self._show_details)

    def _attempt(self, task: Callable[[BotSpec], None]) -> None:
        """Calls `task` with the bot from the form unless the lab is busy, and shows any error."""
        try:
            if not (self._bench.experiment or self._is_saving):
                task(self.query_one(ParameterForm).bot())
        except BadInput as error:
            self.show_error(error)
        self._show_busy()

    def _begin_duel(self, bot: BotSpec) -> None:
        config, game, bots = self.context.config, self._game.name, [bot, self._opponent()]
        plan = make_plan("lab", self._duel(self._games(_DUEL_MINUTES)), bots, config.rules(game))
        self._bench.start(DuelExperiment(Tournament(plan, bots)))

    def _begin_sweep(self, bot: BotSpec) -> None:
        config, game, key = self.context.config, self._game.name, self._value("swept")
        if not key:
            raise BadInput("This bot has no parameters.")
        bots, vary = [bot, self._opponent()], [f"{key}={self.query_one('#values', Input).value}"]
        games = self._games(_SWEEP_MINUTES) // len(Sweep.axes_of(bot, game, vary)[key])
        sweep = Sweep.set_up(self._duel(games), config.rules(game), bots, vary)
        comma = self.context.preferences.wants_decimal_comma()
        self._bench.start(SweepExperiment(sweep, decimal_comma=comma))

    def _begin_tuning(self, bot: BotSpec) -> None:
        config, game = self.context.config, self._game.name
        games, opponent = self._games(_TUNING_MINUTES), self._opponent()
        tuning = plan_tuning(self._settings(), config.rules(game), bot, opponent, games=games)
        self._last_tuning = TuningExperiment(tuning, self._last_tuning)
        self._bench.start(self._last_tuning)

    def _save(self, bot: BotSpec) -> None:
        field, config = self.query_one("#name", Input), self.context.config
        name = new_bot_name(config, saved_file(), field.value.strip() or None, f"{bot.name}-lab")
        self._is_saving = True
        saved = replace(bot, name=name, description=f"{bot.name}, changed in the lab")
        # The worker is the app's, so that the config learns of the bot even if the lab is closed.
        self.app.run_worker(self._write(saved, host_context(self)))

    async def _write(self, bot: BotSpec, context: HostContext) -> None:
        try:
            await asyncio.to_thread(save_bot, bot, saved_file())
            context.reload_config()
        except BadInput as error:
            self.show_error(error)
        else:
            self.call_next(self._show_saved, bot)
        finally:
            self._is_saving = False

    async def _show_saved(self, bot: BotSpec) -> None:
        config, name = self.context.config, bot.name
        self.query_one("#name", Input).value = ""
        self._start = bot
        for field, value in (("bot", name), ("against", self._value("against"))):
            forms.refill(self.query_one(f"#{field}", Select), forms.bot_labels(config.bots), value)
        await self.action_reset()
        self._bench.say(_("Saved as {name} in {file}", name=name, file=saved_file()))

    def _play(self, bot: BotSpec) -> None:
        game, others = self._game.name, int(self._value("seats")) - 1
        players: list[str | BotSpec] = [self.context.preferences.name, *[bot] * others]
        setup = Setup(game, self.context.config.rules(game), players, random_deal(players))
        self.app.push_screen(routes.play(LiveGame(setup), self.context.config.move_seconds))

    def _show_details(self, bot: BotSpec) -> None:
        """Shows how the bot searches the positions of a game between copies of `greedy`."""
        game, seats = self._game.name, int(self._value("seats"))
        record = Record(game, 1, [bot.name] * seats, self.context.config.rules(game))
        loop = GameLoop(record, "details")
        for view in loop.decisions():
            loop.apply(TACTICS[game].greedy(view))
        playback = Playback(record, dict.fromkeys(range(seats), bot))
        names = PlayerNames(record.players, None)
        self.app.push_screen(routes.details(playback.connect(Viewer(0)), 0, names))

    def _show_busy(self) -> None:
        busy = self._bench.experiment is not None
        self.query_one("#stop").display = busy
        for widget in self.query("#duel, #sweep, #tune"):
            widget.display = not busy
        for widget in self.query("#bot, #game, ParameterForm, #reset, #save, #play, #details"):
            widget.disabled = busy

    def _opponent(self) -> BotSpec:
        return self.context.config.bot(self._value("against"))

    def _settings(self) -> TournamentConfig:
        return TournamentConfig(
            game=self._game.name,
            bots=[],
            kind="duel",
            seats=int(self._value("seats")),
            move_seconds=self.context.config.move_seconds,
        )

    def _duel(self, games: int) -> TournamentConfig:
        deals = max(1, min(games // int(self._value("seats")), MAX_DEALS))
        return replace(self._settings(), deals=deals)

    def _games(self, minutes: float) -> int:
        """Returns the number of games that the user typed, or as many as fit into `minutes`."""
        given = self.query_one("#games", Input).value
        return int(given or 0) or round(TACTICS[self._game.name].games_a_minute * minutes)

    def _value(self, name: str) -> str:
        return str(self.query_one(f"#{name}", Select).value)
