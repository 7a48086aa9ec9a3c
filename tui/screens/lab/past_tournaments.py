"""The tournaments in the data directory, to look at again or to resume."""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.results.folder import Folder
from cardhall.tui.reports.findings import describe
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.lists import Listing


class PastTournamentsScreen(BaseScreen):
    KEYS = {
        N_("Arrows"): N_("Choose a tournament"),
        N_("Enter"): N_("Open it"),
        N_("Esc"): N_("Back"),
    }

    def content(self) -> ComposeResult:
        self._folders = Folder.past()
        options = list(map(_option, self._folders))
        yield TopBar(_("Past tournaments"), keys_button())
        nothing = Option(_("No tournament has been run yet."), disabled=True)
        yield Listing(*options or [nothing], classes="list")
        with Horizontal(classes="buttons"):
            yield button(_("Back"), "back", "b")

    @on(OptionList.OptionSelected)
    def _open(self, event: OptionList.OptionSelected) -> None:
        folder = self._folders[event.option_index]
        try:
            self.app.push_screen(self.context.routes.tournament(folder, folder.plan()))
        except BadInput as error:
            self.complain(error)


def _option(folder: Folder) -> Option:
    try:
        plan = folder.plan()
        about = f"{describe(plan)} · {', '.join(plan.names)}"
    except BadInput:
        about = _("Cannot be read. Open it to see why.")
    return Option(Text.assemble((printable(folder.path.name), "bold"), f"\n  {printable(about)}"))
