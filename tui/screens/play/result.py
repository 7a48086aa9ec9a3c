"""Who won, and what to do next."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.engine import Outcome
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import PlayerNames
from cardhall.tui.widgets.frame import button


class ResultDialog(Dialog[str]):
    def __init__(self, last: Update, names: PlayerNames) -> None:
        super().__init__()
        assert last.view.outcome
        self._game, self._outcome, self._match = last.view.game, last.view.outcome, last.match
        self._names, self._totals = names, last.match.totals(self._outcome)
        self._is_match = last.match.deals > 1
        deal = f"Deal {last.match.number} of {last.match.deals}"
        self.heading = (deal if self._is_match else "Game over") + " · assisted" * last.assisted

    def content(self) -> ComposeResult:
        goes_on = self._match.goes_on
        verdicts = [verdict(self._outcome, self._names, "deal" * self._is_match)]
        if self._is_match and not goes_on:
            verdicts.append(verdict(Outcome.best_of(self._totals), self._names, "match"))
        yield Static("\n".join(verdicts), classes="verdict", markup=False)
        yield Static(self._scores())
        starter = (
            f"In {'the next deal' if goes_on else 'a rematch'}, {self._names.whom(1)} will start."
        )
        yield Static(starter, classes="note", markup=False)
        with Horizontal(classes="buttons"):
            yield button("Next deal" if goes_on else "Rematch", "answer('next')", primary=True)
            yield button("Review", "answer('review')")
            yield button("Replay", "answer('replay')")
            yield button("See the table", "answer(None)")
            yield button("Home", "answer('home')")

    def _scores(self) -> Table:
        totals, describe = self._totals, PRESENTERS[self._game].describe_score
        table = Table.grid(padding=(0, 2), expand=True)
        table.add_column(justify="right")
        table.add_column(ratio=1, no_wrap=True)
        for _ in range(1 + self._is_match):
            table.add_column(justify="right")
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
            table.add_row(
                f"{1 + sum(total > totals[seat] for total in totals)}.",
                Text(self._names[seat]),
                describe(self._outcome.scores[seat]),
                *[f"match {totals[seat]:>4}"] * self._is_match,
                style="bold" if totals[seat] == max(totals) else "",
            )
        return table
