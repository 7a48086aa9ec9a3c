"""The bot lab: change a bot's parameters, then duel, tune, save or play against it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, ProgressBar, Select, Static

from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.saving import new_bot_name, save_bot
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Watcher
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import saved_file, tunings_dir
from cardhall.tournaments.tuning.setup import plan_tuning
from cardhall.tournaments.tuning.tuner import Tuning
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.setup import Setup, random_deal
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.lab.experiments import (
    Finished,
    LabWatcher,
    Progressed,
    plan_duel,
    run_duel,
    run_tuning,
)
from cardhall.tui.text.language import _, tell
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.parameter_form import ParameterForm
from cardhall.tui.widgets.plot import Plot

_DUEL_MINUTES = 0.5
_TUNING_MINUTES = 4
_INTRODUCTION = N_(
    "Duel measures the bot as it is set on the left. Tune searches for better values, and puts "
    "them there."
)


class LabScreen(BaseScreen):
    AUTO_FOCUS = "#bot"
    BINDINGS = [
        Binding("f2", "duel"),
        Binding("f3", "tune"),
        Binding("f4", "save"),
        Binding("f5", "play"),
    ]
    KEYS = {**BaseScreen.KEYS, "F2, F3": N_("Duel, tune"), "F4, F5": N_("Save, play against it")}

    def __init__(self) -> None:
        super().__init__()
        self._game = next(iter(GAMES.values()))
        bots = self.context.config.bots
        broken = bots.problem("lookahead")
        self._start = BotSpec.of("lookahead", "lookahead") if broken else bots.get("lookahead")
        self._watcher: Watcher | None = None
        self._tuning: Tuning | None = None
        self._stopped_tuning: tuple[Tuning, Path] | None = None

    def content(self) -> ComposeResult:
        bots, game = forms.bot_labels(self.context.config.bots), self._game
        yield TopBar(_("Bot lab"), keys_button())
        with Horizontal(classes="form"):
            with Vertical():
                yield Field(_("Bot"), select("bot", bots, self._start.name))
                yield Field(_("Game"), select("game", forms.game_labels(), game.name))
                yield ParameterForm(self._start, game.name)
                yield Static(id="about", classes="note", markup=False)
                yield Field(
                    _("New name"), Input(placeholder=_("to save it under"), compact=True, id="name")
                )
            with Vertical(id="bench"):
                yield Field(_("Against"), select("against", bots, "greedy"))
                yield Field(
                    _("Seats"), select("seats", forms.plain_labels(game.seats), game.usual_seats)
                )
                yield Field(_("Games"), forms.number_input("games", _("as for a short wait")))
                with Horizontal(id="progress"):
                    yield ProgressBar(total=1, show_eta=False, show_percentage=False)
                    yield Label(id="status")
                yield Static(_(_INTRODUCTION), id="result", markup=False)
                yield Plot()
        with Horizontal(classes="buttons"):
            yield button(_("Duel"), "duel", "d", primary=True)
            yield button(_("Tune"), "tune", "t", primary=True)
            yield button(_("Stop"), "stop", "o", primary=True)
            yield button(_("Save"), "save", "s")
            yield button(_("Play against it"), "play", "p")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._set_busy(None)
        self.query_one(Plot).display = False
        self._noted(ParameterForm.Noted(_(self._start.description)))

    def on_unmount(self) -> None:
        self.action_stop()

    @on(Select.Changed, "#bot, #game")
    async def _choose(self, event: Select.Changed) -> None:
        start, game = self._start, GAMES[self._value("game")]
        try:
            if self._value("bot") != start.name:
                start = self.context.config.bot(self._value("bot"))
        except BadInput as error:
            self.complain(error)
            self.query_one("#bot", Select).value = start.name
        if (start.name, game) != (self._start.name, self._game):
            if game is not self._game:
                seats = forms.plain_labels(game.seats)
                forms.refill(self.query_one("#seats", Select), seats, game.usual_seats)
            self._start, self._game = start, game
            await self.query_one(ParameterForm).show(start, game.name)
            self._noted(ParameterForm.Noted(_(start.description)))

    @on(ParameterForm.Noted)
    def _noted(self, event: ParameterForm.Noted) -> None:
        about = self.query_one("#about", Static)
        about.update(event.text)
        about.set_class(event.is_problem, "problem")

    def action_duel(self) -> None:
        self._attempt(self._begin_duel)

    def action_tune(self) -> None:
        self._attempt(self._begin_tuning)

    def action_stop(self) -> None:
        if self._watcher:
            self._watcher.stop.set()

    @on(Input.Submitted, "#name")
    def action_save(self) -> None:
        self._attempt(self._save)

    def action_play(self) -> None:
        self._attempt(self._play)

    def _attempt(self, task: Callable[[BotSpec], None]) -> None:
        try:
            if self._watcher is None:
                task(self.query_one(ParameterForm).bot())
        except BadInput as error:
            self.complain(error)

    def _begin_duel(self, bot: BotSpec) -> None:
        config, game, seats = self.context.config, self._game.name, int(self._value("seats"))
        bots = [bot, config.bot(self._value("against"))]
        duel = plan_duel(config, game, bots, seats, self._games(_DUEL_MINUTES))
        folder, watcher = Folder.new(game), LabWatcher(self.post_message)
        self._tuning = None
        self._launch(partial(run_duel, duel, folder, watcher), watcher, duel.plan.deals * seats)

    def _begin_tuning(self, bot: BotSpec) -> None:
        config, game = self.context.config, self._game.name
        tuning = self._tuning = plan_tuning(
            game,
            config.rules(game),
            bot,
            config.bot(self._value("against")),
            seats=int(self._value("seats")),
            move_seconds=config.move_seconds,
            games=self._games(_TUNING_MINUTES),
        )
        if not self._stopped_tuning or self._stopped_tuning[0] != tuning:
            self._stopped_tuning = tuning, new_folder(tunings_dir(), game)
        path = self._stopped_tuning[1]
        watcher = LabWatcher(self.post_message, tuning.games_a_generation)
        self._launch(partial(run_tuning, tuning, path, watcher), watcher, tuning.games)

    def _launch(self, task: Callable[[], Finished], watcher: Watcher, games: int) -> None:
        self.query_one(ProgressBar).update(total=games)
        self.query_one("#result", Static).update(_("Tuning…") if self._tuning else _("Duelling…"))
        self.query_one(Plot).display = self._tuning is not None
        self._set_busy(watcher)
        self._progressed(Progressed(0, {}))
        self._in_the_background(task)

    @work(thread=True, group="lab")
    def _in_the_background(self, task: Callable[[], Finished]) -> None:
        try:
            self.post_message(task())
        except BadInput as error:
            self.post_message(Finished(tell(error)))

    @on(Progressed)
    def _progressed(self, event: Progressed) -> None:
        bar = self.query_one(ProgressBar)
        bar.update(progress=event.games)
        self.query_one("#status", Label).update(
            _("{done:,} of {total:,.0f}", done=event.games, total=bar.total)
        )
        if tuning := self._tuning:
            last, par = tuning.outline.generations, 1 / tuning.outline.duel.seats
            self.query_one(Plot).show_shares(_("Wins by generation"), event.shares, last, par)

    @on(Finished)
    async def _finished(self, event: Finished) -> None:
        if self._watcher and not self._watcher.stop.is_set():
            bar = self.query_one(ProgressBar)
            bar.update(progress=bar.total or 0)
            self.query_one("#status", Label).update(_("Done"))
        self.query_one("#result", Static).update(event.text)
        if event.winner:
            await self.query_one(ParameterForm).show(event.winner, self._game.name)
        self._set_busy(None)

    def _save(self, bot: BotSpec) -> None:
        field, config = self.query_one("#name", Input), self.context.config
        name = new_bot_name(config, saved_file(), field.value.strip() or None, f"{bot.name}-lab")
        save_bot(
            replace(bot, name=name, description=f"{bot.name}, changed in the lab"), saved_file()
        )
        self.context.reload_config()
        config, field.value = self.context.config, ""
        self._start = replace(bot, name=name)
        for each, value in (("bot", name), ("against", self._value("against"))):
            forms.refill(self.query_one(f"#{each}", Select), forms.bot_labels(config.bots), value)
        self.call_next(self.query_one(ParameterForm).show, self._start, self._game.name)
        self.query_one("#result", Static).update(
            _("Saved as {name} in {file}", name=name, file=saved_file())
        )

    def _play(self, bot: BotSpec) -> None:
        game, others = self._game.name, int(self._value("seats")) - 1
        players: list[str | BotSpec] = [self.context.preferences.name, *[bot] * others]
        setup = Setup(game, self.context.config.rules(game), players, random_deal())
        self.app.push_screen(
            self.context.routes.play(LiveGame(setup), self.context.config.move_seconds)
        )

    def _set_busy(self, watcher: Watcher | None) -> None:
        self._watcher, busy = watcher, watcher is not None
        self.query_one("#stop").display = busy
        for each in self.query("#duel, #tune"):
            each.display = not busy
        for each in self.query("#bot, #game, ParameterForm, #save, #play"):
            each.disabled = busy

    def _games(self, minutes: float) -> int:
        given = self.query_one("#games", Input).value
        return int(given or 0) or round(TACTICS[self._game.name].games_a_minute * minutes)

    def _value(self, name: str) -> str:
        return str(self.query_one(f"#{name}", Select).value)
