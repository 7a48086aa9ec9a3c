"""A tournament, running or past: its progress, standings, bracket and games."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer
from textual.message import Message
from textual.widgets import Label, ProgressBar, Static, TabbedContent, TabPane

from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.tournaments.results.export import export_folder
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.running.runner import Tournament, Watcher
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Stage
from cardhall.tui.reports import standings
from cardhall.tui.reports.bracket import draw_bracket
from cardhall.tui.reports.findings import describe
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.game_list import GameList

_PAGES = {
    "standings": N_("Standings"),
    "bracket": N_("Bracket"),
    "cross-table": N_("Cross-table"),
    "rounds": N_("Rounds"),
    "times": N_("Times"),
}


@dataclass
class Reported(Message):
    report: Report
    stages: list[Stage]


@dataclass
class Ended(Message):
    problem: str


class LiveWatcher(Watcher):
    """Reports from the run's thread, spending at most a tenth of the time on it."""

    def __init__(self, post: Callable[[Message], object]) -> None:
        super().__init__()
        self._post = post
        self._due = 0.0

    def stage_began(self, progress: Progress) -> None:
        self._progress = progress
        self._report_if_due()

    def game_ended(self, record: Record) -> None:
        self._report_if_due()

    def tell(self, progress: Progress) -> None:
        self._post(Reported(report(progress), progress.stages))

    def _report_if_due(self) -> None:
        began = time.monotonic()
        if began >= self._due and not self.stop.is_set():
            self.tell(self._progress.again())
            self._due = began + max(0.5, 10 * (time.monotonic() - began))


class TournamentScreen(BaseScreen):
    KEYS = {
        N_("Left, right"): N_("Another page"),
        N_("Tab"): N_("Into the page, or on to the buttons"),
        N_("Enter"): N_("Watch the chosen game"),
        "s, r, e": N_("Stop, resume, export"),
        N_("Esc"): N_("Stop and go back"),
    }

    def __init__(self, folder: Folder, plan: Plan, tournament: Tournament | None = None) -> None:
        """Runs `tournament` if there is one, and otherwise shows what the folder holds."""
        super().__init__()
        self._folder, self._plan, self._tournament = folder, plan, tournament
        self.report: Report | None = None
        self.busy = False
        self._watcher = LiveWatcher(self.post_message)

    def content(self) -> ComposeResult:
        yield TopBar(describe(self._plan), keys_button())
        with Horizontal(id="progress"):
            yield ProgressBar(total=1, show_eta=False, show_percentage=False)
            yield Label(_("Reading…"), id="status")
        yield Static(id="problem", classes="problem", markup=False)
        with TabbedContent():
            for page, title in _PAGES.items():
                if page != "bracket" or self._plan.kind == "knockout":
                    with TabPane(_(title), id=page), ScrollableContainer():
                        yield Static()
            with TabPane(_("Games"), id="games"):
                yield GameList(self._folder, self._plan)
        with Horizontal(classes="buttons"):
            yield button(_("Stop"), "stop", "s")
            yield button(_("Resume"), "resume", "r", primary=True)
            yield button(_("Export"), "export", "e")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._begin(self._tournament)

    def on_unmount(self) -> None:
        self._watcher.stop.set()

    def on_resize(self) -> None:
        self._show_standings()

    def action_stop(self) -> None:
        self._watcher.stop.set()

    def action_resume(self) -> None:
        if self.busy or (self.report and self.report.finished):
            return
        try:
            self._begin(self._tournament or Tournament.resume(self.context.config, self._plan))
        except BadInput as error:
            self._ended(Ended(tell(error)))

    def action_export(self) -> None:
        if not any(each.group == "export" and not each.is_finished for each in self.workers):
            self._export()

    @work(thread=True, group="export")
    def _export(self) -> None:
        try:
            export_folder(self._folder, self._folder.path)
        except BadInput as error:
            self.complain(error)
        else:
            self.notify(
                _("CSV and Markdown are in {folder}", folder=self._folder.path),
                markup=False,
                timeout=10,
            )

    def _begin(self, tournament: Tournament | None) -> None:
        self._watcher = LiveWatcher(self.post_message)
        self._pace: tuple[float, int] | None = None
        self._set_busy(True, "")
        self._follow(tournament, self._watcher)

    @work(thread=True, group="tournament")
    def _follow(self, tournament: Tournament | None, watcher: LiveWatcher) -> None:
        try:
            if tournament:
                progress = tournament.run(self._folder, watcher)
            else:
                progress = Progress(
                    self._plan, self._folder.results(self._plan, watcher.stop.is_set)
                )
            if self.is_attached:
                watcher.tell(progress)
        except BadInput as error:
            self.post_message(Ended(tell(error)))
        else:
            self.post_message(Ended(""))

    @on(Reported)
    def _reported(self, event: Reported) -> None:
        latest = self.report = event.report
        self.query_one(ProgressBar).update(total=latest.total, progress=latest.played)
        self._show_status(self._time_left(latest))
        self._show_standings()
        pages = {
            "cross-table": standings.cross_table(latest),
            "rounds": standings.rounds(self._plan, event.stages),
            "times": standings.timings(latest),
        }
        if latest.bracket:
            pages["bracket"] = draw_bracket(latest)
        for page, content in pages.items():
            self.query_one(f"#{page} Static", Static).update(content)
        self.query_one(GameList).catch_up()

    @on(Ended)
    def _ended(self, event: Ended) -> None:
        self._set_busy(False, event.problem)
        self._show_status(_("finished") if self.report and self.report.finished else _("stopped"))

    @on(GameList.Chosen)
    def _watch(self, event: GameList.Chosen) -> None:
        try:
            event.record.replay()
        except BadInput as error:
            self.complain(error)
        else:
            self.app.push_screen(self.context.routes.replay(event.record, folder=self._folder))

    def _set_busy(self, busy: bool, problem: str) -> None:
        self.busy = busy
        self.query_one("#stop").display = busy
        self.query_one("#resume").display = not (busy or (self.report and self.report.finished))
        self.query_one("#problem", Static).update(problem)
        self.query_one("#problem").display = bool(problem)

    def _show_status(self, status: str) -> None:
        if latest := self.report:
            games = _("{played:,} of {total:,} games", played=latest.played, total=latest.total)
            status = dotted(games, status)
        self.query_one("#status", Label).update(status)

    def _show_standings(self) -> None:
        if self.report:
            table = standings.standings(self.report, self.size.width - 4)
            self.query_one("#standings Static", Static).update(table)

    def _time_left(self, latest: Report) -> str:
        since, played = self._pace = self._pace or (time.monotonic(), latest.played)
        if latest.played <= played:
            return _("starting")
        each = (time.monotonic() - since) / (latest.played - played)
        return _(
            "{time} left", time=timedelta(seconds=round(each * (latest.total - latest.played)))
        )
