"""Who won, in words."""

from typing import NamedTuple

from cardhall.engine import Outcome
from cardhall.engine.core.messages import N_
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import all_of


class Verdicts(NamedTuple):
    won: Sentence
    shared: str
    """With the winners' `{names}`."""
    shared_with_you: str
    """With the other winners' `{names}`."""


GAME = Verdicts(
    Sentence(N_("You win!"), N_("{name} wins!")),
    N_("The win is shared by {names}."),
    N_("You share the win with {names}."),
)
DEAL = Verdicts(
    Sentence(N_("You win the deal!"), N_("{name} wins the deal!")),
    N_("The deal is shared by {names}."),
    N_("You share the deal with {names}."),
)
MATCH = Verdicts(
    Sentence(N_("You win the match!"), N_("{name} wins the match!")),
    N_("The match is shared by {names}."),
    N_("You share the match with {names}."),
)


def verdict(outcome: Outcome, names: PlayerNames, of: Verdicts = GAME) -> str:
    if len(outcome.winners) == 1:
        return names.say(of.won, outcome.winners[0])
    others = all_of(names[seat] for seat in outcome.winners if seat != names.you)
    return _(of.shared_with_you if names.you in outcome.winners else of.shared, names=others)
