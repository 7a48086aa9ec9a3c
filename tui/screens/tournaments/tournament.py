"""The screen of a running or past tournament, with its standings, bracket, rounds and games."""

from dataclasses import dataclass, replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Label, ProgressBar, Static, TabbedContent, TabPane

from cardhall.ai.bots import BUILT_IN
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.saving import save
from cardhall.tournaments.export.files import PAGE, export_folder
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage import background
from cardhall.tui.drawing.sheet import Picture
from cardhall.tui.reports.bracket import paint_bracket
from cardhall.tui.reports.cross_tables import paint_cross_tables
from cardhall.tui.reports.findings import describe
from cardhall.tui.reports.rounds import paint_rounds
from cardhall.tui.reports.standings import paint_standings
from cardhall.tui.reports.tables import paint_details
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.host_context import host_context
from cardhall.tui.screens.tournaments.broadcast import Broadcaster, Reported
from cardhall.tui.screens.tournaments.export_dialog import ExportChoice, ExportDialog
from cardhall.tui.screens.tournaments.game_list import GameList
from cardhall.tui.screens.tournaments.update import UpdateScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.sheet import Sheet
from cardhall.tui.widgets.threads import in_a_thread

_PAGES = {
    "standings": N_("Standings"),
    "bracket": N_("Bracket"),
    "cross-table": N_("Cross-table"),
    "rounds": N_("Rounds"),
    "games": N_("Games"),
    "details": N_("Details"),
}


@dataclass
class Ended(Message):
    """A message that running or reading the tournament has ended, with the error if any."""

    problem: str


class TournamentScreen(BaseScreen):
    KEYS = {
        N_("Left, right"): N_("Another page"),
        N_("Tab"): N_("Into the page, or on to the buttons"),
        N_("Arrows"): N_("Scroll the page"),
        "w": N_("Watch the chosen game, or else the latest"),
        "s, r": N_("Stop, resume"),
        "u, e": N_("Update the entrants, export"),
        N_("Esc"): N_("Stop and go back"),
    }

    def __init__(self, folder: Folder, plan: Plan, tournament: Tournament | None = None) -> None:
        """Runs `tournament` if it is given, and otherwise shows the results in the folder."""
        super().__init__()
        self._folder, self._plan, self._tournament = folder, plan, tournament
        self.report: Report | None = None
        self.busy = False
        self._latest_game: ListedGame | None = None
        self._broadcaster = Broadcaster(self.post_message)

    def content(self) -> ComposeResult:
        yield TopBar(describe(self._plan), keys_button())
        with Horizontal(id="progress"):
            yield ProgressBar(total=1, show_eta=False, show_percentage=False)
            yield Label(_("Reading…"), id="status")
        yield Static(id="problem", classes="problem", markup=False)
        with TabbedContent():
            for page, title in _PAGES.items():
                if page != "bracket" or self._plan.kind == "knockout":
                    content = GameList(self._plan) if page == "games" else Sheet()
                    yield TabPane(_(title), content, id=page)
        with Horizontal(classes="buttons"):
            yield button(_("Stop"), "stop", "s")
            yield button(_("Resume"), "resume", "r", primary=True)
            yield button(_("Watch"), "watch", "w")
            yield button(_("Update"), "update", "u")
            yield button(_("Export"), "export", "e")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._begin(self._tournament)

    def on_unmount(self) -> None:
        self.action_stop()

    def action_stop(self) -> None:
        self._broadcaster.stop.set()

    def action_resume(self) -> None:
        if self.busy or (self.report and self.report.finished):
            return
        config, plan = self.context.config, self._plan
        unknown = (
            entrant.strategy not in BUILT_IN and entrant.name not in config.bots
            for entrant in plan.entrants
        )
        if not self._tournament and plan.is_league and any(unknown):
            self.action_update()  # the update screen asks for the unknown bots' files
            return
        try:
            self._begin(self._tournament or Tournament.resume(config, plan))
        except BadInput as error:
            self._ended(Ended(tell(error)))

    def action_update(self) -> None:
        try:
            host_context(self).reload_config()  # so that files which have changed are read again
            screen = UpdateScreen(self._folder, self._folder.plan(), self._start_update)
        except BadInput as error:
            self.show_error(error)
        else:
            self.app.push_screen(screen)

    def _start_update(self, update: Tournament) -> None:
        self.app.switch_screen(TournamentScreen(self._folder, update.plan, update))

    def action_export(self) -> None:
        comma = self.context.preferences.wants_decimal_comma()

        def then(choice: ExportChoice | None) -> None:
            if choice:
                if choice["decimal_comma"] != comma:
                    self._remember_numbers("point" if comma else "comma")
                self._export(choice)

        if not self._is_running_worker("export"):
            self.app.push_screen(ExportDialog(decimal_comma=comma), then)

    def _remember_numbers(self, setting: str) -> None:
        """Keeps the choice for later exports and for the lab. If saving fails, it lasts for now."""
        self.context.configure(replace(self.context.preferences, csv_numbers=setting))
        background.submit(save, "display", {"csv_numbers": setting})

    @in_a_thread("export")
    def _export(self, choice: ExportChoice) -> None:
        try:
            export_folder(self._folder, self._folder.path, html=True, **choice)
        except BadInput as error:
            self.show_error(error)
        else:
            done = N_("The page to share is {page}. CSV and Markdown are beside it.")
            self.notify(_(done, page=self._folder.path / PAGE), markup=False, timeout=10)

    def action_watch(self) -> None:
        on_games = self.query_one(TabbedContent).active == "games"
        if game := self.query_one(GameList).highlighted if on_games else self._latest_game:
            self._chosen(GameList.Chosen(game))

    @on(GameList.Chosen)
    def _chosen(self, event: GameList.Chosen) -> None:
        if not self._is_running_worker("watch"):
            self._fetch(event.game.game.id)

    @in_a_thread("watch")
    def _fetch(self, game_id: str) -> None:
        try:
            place, record = self._folder.record(self._plan, game_id)
            with located(place):
                record.replay()
        except BadInput as error:
            self.show_error(error)
        else:
            self.call_later(self._play_back, record)

    def _play_back(self, record: Record) -> None:
        if self.is_active:
            self.app.push_screen(routes.watch(record, None, self._folder))

    @on(Sheet.Picked)
    def _show_games_of(self, event: Sheet.Picked) -> None:
        self.query_one(GameList).show_only(event.spot.at[0])
        self.set_focus(None)  # otherwise the focused page would become active again
        self.query_one(TabbedContent).active = "games"

    def _begin(self, tournament: Tournament | None) -> None:
        self._broadcaster = Broadcaster(self.post_message)
        self._set_busy(True, "")
        self._run_or_read(tournament, self._broadcaster)

    @in_a_thread("tournament")
    def _run_or_read(self, tournament: Tournament | None, broadcaster: Broadcaster) -> None:
        try:
            if tournament:
                progress = tournament.run(self._folder, broadcaster)
            else:
                progress = self._folder.progress(self._plan, broadcaster.stop.is_set)
            if self.is_attached:
                broadcaster.tell(progress)
        except BadInput as error:
            self.post_message(Ended(tell(error)))
        else:
            self.post_message(Ended(""))

    @on(Reported)
    def _reported(self, event: Reported) -> None:
        latest = self.report = event.report
        self._plan, self._latest_game = latest.plan, event.games[-1] if event.games else None
        self.query_one(ProgressBar).update(total=latest.total, progress=latest.played)
        left = event.time_left
        self._show_status(_("starting") if left is None else _("{time} left", time=left))
        pictures: dict[str, Picture] = {
            "standings": partial(paint_standings, latest, event.climbs),
            "bracket": partial(paint_bracket, latest),
            "cross-table": partial(paint_cross_tables, latest),
            "rounds": partial(paint_rounds, latest.plan, event.rounds),
            "details": partial(paint_details, latest),
        }
        for page, picture in pictures.items():
            for sheet in self.query(f"#{page} Sheet").results(Sheet):
                sheet.show(picture)
        self.query_one(GameList).show(event.games)
        self.query_one("#watch").disabled = not event.games

    @on(Ended)
    def _ended(self, event: Ended) -> None:
        self._set_busy(False, event.problem)
        self._show_status(_("finished") if self.report and self.report.finished else _("stopped"))

    def _is_running_worker(self, group: str) -> bool:
        return any(worker.group == group and not worker.is_finished for worker in self.workers)

    def _set_busy(self, busy: bool, problem: str) -> None:
        self.busy = busy
        self.query_one("#stop").display = busy
        self.query_one("#resume").display = not (busy or (self.report and self.report.finished))
        self.query_one("#update").display = not busy and self._plan.is_league
        self.query_one("#problem", Static).update(problem)
        self.query_one("#problem").display = bool(problem)

    def _show_status(self, status: str) -> None:
        if latest := self.report:
            games = _("{played:,} of {total:,} games", played=latest.played, total=latest.total)
            status = dotted(games, status)
        self.query_one("#status", Label).update(status)
