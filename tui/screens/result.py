"""Who won, and what to do next."""

from collections.abc import Callable

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.engine import Outcome
from cardhall.tui.screens.base import Dialog
from cardhall.tui.widgets.frame import button
from cardhall.tui.words import Cast, listed


def verdict(outcome: Outcome, cast: Cast) -> str:
    if len(outcome.winners) == 1:
        return f"{cast.does(outcome.winners[0], 'win')}!"
    return f"The win is shared by {listed(map(cast.whom, outcome.winners))}."


class ResultDialog(Dialog[str]):
    heading = "Game over"

    def __init__(self, outcome: Outcome, cast: Cast, describe: Callable[[int], str]) -> None:
        super().__init__()
        self._outcome, self._cast, self._describe = outcome, cast, describe

    def content(self) -> ComposeResult:
        scores = self._outcome.scores
        table = Table.grid(padding=(0, 2), expand=True)
        table.add_column(justify="right")
        table.add_column(ratio=1, no_wrap=True)
        table.add_column(justify="right")
        for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
            place = 1 + sum(score > scores[seat] for score in scores)
            cells = f"{place}.", Text(self._cast.names[seat]), self._describe(scores[seat])
            table.add_row(*cells, style="bold" if seat in self._outcome.winners else "")
        yield Static(verdict(self._outcome, self._cast), classes="verdict", markup=False)
        yield Static(table)
        starter = f"In a rematch, {self._cast.whom(1)} will start."
        yield Static(starter, classes="note", markup=False)
        with Horizontal(classes="buttons"):
            yield button("Rematch", "answer('rematch')", primary=True)
            yield button("Replay", "answer('replay')")
            yield button("See the table", "answer(None)")
            yield button("Home", "answer('home')")
