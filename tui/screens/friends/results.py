"""The result screens of a hosted game."""

from textual.app import ComposeResult

from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.friends.presence import Presence
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import tell_turns
from cardhall.tui.widgets.frame import button


class HostedResult(ResultScreen):
    """The result screen of a hosted game.

    Only the host can deal again, and a guest can ask for it.
    """

    is_host = False

    def buttons(self) -> ComposeResult:
        if self.is_host:
            again = _("Next deal") if self._last.match.goes_on else _("Again")
            yield button(again, "answer('next')", "a", primary=True)
        else:
            yield button(_("Ask for another"), "answer('ask')", "a", primary=True)
        yield button(_("Review"), "answer('review')", "r")
        yield button(_("Table"), "answer(None)", "t")
        if self.is_host and not self._last.match.goes_on:
            yield button(_("Lobby"), "answer('lobby')", "l")
        yield button(_("Quit"), "answer('quit')", "q")


class MissedResult(ResultScreen):
    """The result of a game from which the table moved on while a person was away or reading."""

    def __init__(self, last: Update, presence: Presence) -> None:
        names = PlayerNames(last.players, last.viewer.seat, portraits=presence.portraits())
        story = tell_turns(last.log, last.turns, PRESENTERS[last.view.game].narrate, names)
        super().__init__(last, names, story, _("the last deal"), None)

    def buttons(self) -> ComposeResult:
        yield button(_("Continue"), "answer(None)", "c", primary=True)
