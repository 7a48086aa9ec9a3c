"""The dialog that shows what the bots of a stored game printed, and why one of them forfeited."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from cardhall.engine import Record
from cardhall.tournaments.results.record_keys import output_of, traceback_of
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, printable_lines
from cardhall.tui.widgets.frame import button


def has_output(record: Record) -> bool:
    seats = range(len(record.players))
    return any(traceback_of(record, seat) or output_of(record, seat) for seat in seats)


class OutputDialog(Dialog[None]):
    """A dialog with each bot's output. A bot that forfeited comes last, followed by its error."""

    def __init__(self, record: Record, names: PlayerNames, command: str | None) -> None:
        """Shows a record's output. `command`, if given, runs the decision that forfeited again."""
        super().__init__()
        self.heading, self._record, self._names, self._command = _("Output"), record, names, command

    def content(self) -> ComposeResult:
        style = f"bold {self.context.appearance.palette.accent}"
        sections = (
            Text.assemble((heading, style), "\n", printable_lines(text).rstrip())
            for heading, text in self._sections()
            if text
        )
        with VerticalScroll():
            yield Static(Text("\n\n").join(sections))
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)
            if self._command:
                yield button(_("Copy the command"), "copy", "m")

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._command or "")
        self.notify(_("The command is on the clipboard, if your terminal allows that."))

    def _sections(self) -> Iterator[tuple[str, str]]:
        record, names = self._record, self._names
        culprits = [fault.seat for fault in record.faults]
        for seat in sorted(range(len(record.players)), key=lambda seat: seat in culprits):
            yield _("What {name} printed last", name=names[seat]), output_of(record, seat)
        for seat in culprits:
            yield _("Why {name} forfeited", name=names[seat]), traceback_of(record, seat)
        yield _("To run that decision again"), self._command or ""
