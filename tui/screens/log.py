"""The dialog that tells the story of a game so far, turn by turn."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from cardhall.tui.drawing.portraits import animals_of, colour_of
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Digest, Turn
from cardhall.tui.widgets.frame import button


def tell_digest(digest: Digest, names: PlayerNames, palette: Palette) -> list[Text]:
    """Returns paragraphs about what has happened since the player's last turn, attacks first."""
    heading = [Text(_("Since your last turn"), f"bold {palette.accent}")] if digest.since else []
    attacks = [Text(f"┃ {line.text}", f"bold {palette.alert}") for line in digest.attacks]
    return [*heading, *attacks, *_paragraphs(digest.since, names, palette)]


class LogDialog(Dialog[None]):
    """A scrolling dialog with a paragraph for each turn, followed by any further `notes`."""

    def __init__(
        self, digest: Digest, names: PlayerNames, notes: Sequence[str], heading: str = ""
    ) -> None:
        """The dialog opens at its end, unless it begins with what the player has missed."""
        super().__init__()
        self.heading = heading or _("Log")
        self._digest, self._names, self._notes = digest, names, notes

    def content(self) -> ComposeResult:
        digest, names, palette = self._digest, self._names, self.context.appearance.palette
        own = _paragraphs([digest.own] if digest.own else [], names, palette)
        paragraphs = [
            *_paragraphs(digest.earlier, names, palette),
            *tell_digest(digest, names, palette),
            *([Text(_("This turn"), f"bold {palette.accent}")] if own and digest.since else []),
            *own,
            *map(Text, self._notes),
        ]
        with VerticalScroll():
            yield Static(Text("\n\n").join(paragraphs) or _("Nothing has happened yet."))
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "l", primary=True)

    def on_mount(self) -> None:
        if self._digest.earlier or not (self._digest.since or self._digest.attacks):
            self.query_one(VerticalScroll).scroll_end(animate=False)


def _with_remarks_apart(turn: Turn) -> list[str]:
    events = " ".join(line.text for line in turn.lines if line.speaker is None)
    return [events, *(line.text for line in turn.lines if line.speaker is not None)]


def _paragraphs(turns: Sequence[Turn], names: PlayerNames, palette: Palette) -> list[Text]:
    return [
        Text(
            "\n".join(_with_remarks_apart(turn)),
            colour_of(animals_of(names)[turn.seat], palette),
        )
        for turn in turns
        if turn.lines
    ]
