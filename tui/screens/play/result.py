"""Who won, and what to do next."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.engine import Outcome
from cardhall.engine.core.messages import N_
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.verdict import DEAL, GAME, MATCH, verdict
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import button

_STARTS_DEAL = Sentence(
    N_("In the next deal, you will start."), N_("In the next deal, {name} will start.")
)
_STARTS_REMATCH = Sentence(
    N_("In a rematch, you will start."), N_("In a rematch, {name} will start.")
)


class ResultDialog(Dialog[str]):
    def __init__(self, last: Update, names: PlayerNames) -> None:
        super().__init__()
        assert last.view.outcome
        self._game, self._outcome, self._match = last.view.game, last.view.outcome, last.match
        self._names, self._totals = names, last.match.totals(self._outcome)
        self._is_match = last.match.deals > 1
        deal = _("Deal {number} of {deals}", number=last.match.number, deals=last.match.deals)
        title = deal if self._is_match else _("Game over")
        self.heading = dotted(title, _("assisted") if last.assisted else "")

    def content(self) -> ComposeResult:
        goes_on = self._match.goes_on
        verdicts = [verdict(self._outcome, self._names, DEAL if self._is_match else GAME)]
        if self._is_match and not goes_on:
            verdicts.append(verdict(Outcome.best_of(self._totals), self._names, MATCH))
        yield Static("\n".join(verdicts), classes="verdict", markup=False)
        yield Static(self._scores())
        starter = self._names.say(_STARTS_DEAL if goes_on else _STARTS_REMATCH, 1)
        yield Static(starter, classes="note", markup=False)
        with Horizontal(classes="buttons"):
            yield button(
                _("Next deal") if goes_on else _("Rematch"), "answer('next')", primary=True
            )
            yield button(_("Review"), "answer('review')")
            yield button(_("Replay"), "answer('replay')")
            yield button(_("See the table"), "answer(None)")
            yield button(_("Home"), "answer('home')")

    def _scores(self) -> Table:
        totals, describe = self._totals, PRESENTERS[self._game].describe_score
        table = Table.grid(padding=(0, 2), expand=True)
        table.add_column(justify="right")
        table.add_column(ratio=1, no_wrap=True)
        table.add_column(justify="right")
        if self._is_match:
            table.add_column(justify="right")
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
            table.add_row(
                f"{1 + sum(total > totals[seat] for total in totals)}.",
                Text(self._names[seat]),
                describe(self._outcome.scores[seat]),
                *([_("match {total:>4}", total=totals[seat])] if self._is_match else []),
                style="bold" if totals[seat] == max(totals) else "",
            )
        return table
