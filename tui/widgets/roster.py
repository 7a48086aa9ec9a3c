"""The list in which a tournament's entrants are chosen, from the config or from bot files."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, Static
from textual.worker import get_current_worker

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.finding import broken_bots, find_bots, is_path, remarks
from cardhall.tournaments.config.strategies import StillLoading
from cardhall.tui.terminal.lists import Checklist
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import printable
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.threads import in_a_thread

T = TypeVar("T")
_PROBLEMS_SHOWN = 2


class Roster(Vertical):
    """A checklist of bots, with a field in which the path of further bots can be typed.

    Loading a path runs the code in it, so a path must be typed by the user or come from the config.
    """

    def __init__(self, bots: Bots, given: Sequence[str]) -> None:
        """Lists the config's bots. `given` has the names and paths that are ticked at the start."""
        super().__init__()
        self._bots, self._paths = bots, [word for word in given if is_path(bots, word)]
        names = [word for word in given if word not in self._paths]
        self._names = list(dict.fromkeys([*names, *bots]))
        entries = ((Text(forms.bot_label(bots, name)), name, name in names) for name in self._names)
        self._list = Checklist(*entries, id="bots")
        self._list.border_title = _("Bots")
        self._broken: list[str] = []

    def compose(self) -> ComposeResult:
        yield self._list
        files = Input(placeholder=_("path or variant, Enter"), compact=True, id="files")
        yield forms.Field(_("Bot files"), files)
        yield Static(id="roster-problems", classes="problem", markup=False)

    def on_mount(self) -> None:
        if self._paths:
            self._load(self._paths)

    @property
    def entered(self) -> list[str]:
        """The names of the bots that are ticked."""
        return self._list.selected

    @property
    def skipped(self) -> list[str]:
        """The names of the bots that were found in files, cannot be loaded, and are not ticked."""
        return [name for name in self._broken if name not in self.entered]

    @on(Input.Submitted)
    def _submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if event.value.strip():
            self._load([event.value.strip()])

    @in_a_thread("roster")
    def _load(self, words: Sequence[str]) -> None:
        """Finds the bots at these paths and imports them, and then adds them to the list."""
        try:
            found = _wait_until_loaded(lambda: find_bots(self._bots, words))
        except BadInput as error:
            self.call_later(self._show_problems, [error])
            return
        self._bots.begin_loading(found.names)
        for name in found.names:
            with suppress(BadInput):
                _wait_until_loaded(partial(self._bots.get, name))
        broken = broken_bots(self._bots, found.names)
        self.call_later(self._add, found.names, broken, remarks(found, self._bots))

    def _add(
        self, names: Sequence[str], broken: Mapping[str, BadInput], left_out: Sequence[Message]
    ) -> None:
        self._broken += [name for name in broken if name not in self._broken]
        for name in names:
            if name not in self._names:
                self._names.append(name)
                self._list.add_option((Text(forms.bot_label(self._bots, name)), name))
            if name not in broken:
                self._list.select(name)
        self._list.highlighted = self._names.index(names[-1])
        self.query_one(Input).clear()
        self._show_problems([*broken.values(), *left_out])

    def _show_problems(self, errors: Sequence[BadInput | Message]) -> None:
        """Shows the first few errors. The list itself marks every broken bot."""
        note = self.query_one("#roster-problems", Static)
        note.update("\n".join(printable(tell(error)) for error in errors[:_PROBLEMS_SHOWN]))
        note.display = bool(errors)


def _wait_until_loaded(load: Callable[[], T]) -> T:
    """Calls `load` again and again for as long as a plug-in is still being imported.

    A single call waits only a moment, since screens use it too.
    """
    while True:
        try:
            return load()
        except StillLoading:
            if get_current_worker().is_cancelled:
                raise
