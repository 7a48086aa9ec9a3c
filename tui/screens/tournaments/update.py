"""The screen on which a tournament's entrants are changed, with a preview of the games to play."""

from collections.abc import Callable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import SelectionList, Static
from textual.worker import get_current_worker

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.finding import is_path
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.reports.findings import tell_update
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.roster import Roster
from cardhall.tui.widgets.threads import in_a_thread

_ABOUT = N_("Only the games of new and changed bots are played. No game is deleted.")
_NEEDS_FILES = N_(
    "Some entrants came from files, and a tournament does not keep their paths. "
    "Type their file or folder under Bot files."
)


class UpdateScreen(BaseScreen):
    KEYS = {**BaseScreen.KEYS, N_("Space"): N_("Enter a bot, or take it out")}

    def __init__(self, folder: Folder, plan: Plan, start: Callable[[Tournament], None]) -> None:
        super().__init__()
        self._folder, self._plan, self._start = folder, plan, start
        self._ready: Tournament | None = None

    def content(self) -> ComposeResult:
        config, names = self.context.config, self._plan.names
        named = config.tournaments.get(self._plan.name)
        paths = [bot for bot in named.bots if is_path(config.bots, bot)] if named else []
        known = [name for name in names if name in config.bots]
        yield TopBar(_("Update the tournament"), keys_button())
        with Horizontal(classes="form"):
            yield Roster(config.bots, [*known, *paths])
            with VerticalScroll(can_focus=False):
                yield Static(_(_ABOUT), classes="note", markup=False)
                yield Static(_(_NEEDS_FILES), id="files-needed", markup=False)
                yield Static(id="summary", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Start the update"), "start", "s", primary=True)
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._check_entrants()
        if self.query_one("#files-needed").display:
            self.query_one("#files").focus()

    @on(SelectionList.SelectedChanged)
    def _check_entrants(self) -> None:
        config, roster, before = self.context.config, self.query_one(Roster), self._plan.names
        self.query_one("#files-needed").display = any(name not in config.bots for name in before)
        # The old order is kept, since with three or more seats it decides who sits where.
        entered = roster.entered
        names = [name for name in dict.fromkeys([*before, *entered]) if name in entered]
        self.workers.cancel_group(self, "preview")
        try:
            tournament = Tournament.update_of(config, self._plan, names).without(roster.skipped)
        except BadInput as error:
            self._show(tell(error), problem=True)
        else:
            self._show(_("Reading…"))
            self._preview(tournament)

    @in_a_thread("preview")
    def _preview(self, tournament: Tournament) -> None:
        """Reads the logged games in a thread, and shows what the update would keep and play."""
        worker = get_current_worker()
        try:
            plan = tournament.plan.following(self._plan)
            update = LeagueUpdate.of(
                self._plan, self._folder.progress(plan, lambda: worker.is_cancelled)
            )
            show = partial(self._show, "\n".join(tell_update(update)), tournament)
        except BadInput as error:
            show = partial(self._show, tell(error), problem=True)
        self.call_later(lambda: None if worker.is_cancelled else show())

    def _show(self, text: str, ready: Tournament | None = None, *, problem: bool = False) -> None:
        self._ready = ready
        self.query_one("#summary", Static).set_class(problem, "problem").update(text)
        self.query_one("#start").disabled = ready is None

    def action_start(self) -> None:
        if self._ready and self.is_active:
            self.app.pop_screen()
            self._start(self._ready)
