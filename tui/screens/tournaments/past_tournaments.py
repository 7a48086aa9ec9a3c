"""The screen that lists the tournaments in the data directory, to look at one or to resume it."""

from pathlib import Path

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.anchoring import beside
from cardhall.tournaments.results.folder import Folder
from cardhall.tui.reports.findings import describe
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.forms import Field
from cardhall.tui.widgets.frame import TopBar, button, keys_button

_BOTS_NAMED = 8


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
        other = Input(placeholder=_("a path, then Enter"), compact=True, id="folder")
        yield Field(_("Another folder"), other)
        with Horizontal(classes="buttons"):
            yield button(_("Back"), "back", "b")

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        self._open(self._folders[event.option_index])

    @on(Input.Submitted)
    def _typed(self, event: Input.Submitted) -> None:
        self._open(Folder(beside(event.value.strip(), Path())))

    def _open(self, folder: Folder) -> None:
        try:
            self.app.push_screen(routes.tournament(folder, folder.plan()))
        except BadInput as error:
            self.show_error(error)


def _option(folder: Folder) -> Option:
    try:
        plan = folder.plan()
        few = len(plan.names) <= _BOTS_NAMED
        count = ngettext("{count} bot", "{count} bots", len(plan.names))
        about = dotted(describe(plan), ", ".join(plan.names) if few else count)
    except BadInput:
        about = _("Cannot be read. Open it to see why.")
    return Option(Text.assemble((printable(folder.path.name), "bold"), f"\n  {printable(about)}"))
