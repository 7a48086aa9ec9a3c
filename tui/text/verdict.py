"""The sentences that announce who has won a game, a deal or a match."""

from typing import NamedTuple

from cardhall.engine import Outcome
from cardhall.engine.core.messages import N_
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import all_of


class Verdicts(NamedTuple):
    """The ways to announce the winners of one kind of contest, such as a match."""

    won: Sentence
    """The sentence for a single winner."""
    shared: str
    """The message for a shared win, in which `{names}` lists the winners."""
    shared_with_you: str
    """The message for a win that the reader shares, in which `{names}` lists the other winners."""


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
    """Returns the sentence that says who has won. `of` is `GAME`, `DEAL` or `MATCH`."""
    if len(outcome.winners) == 1:
        return names.say(of.won, outcome.winners[0])
    others = all_of(names[seat] for seat in outcome.winners if seat != names.you)
    return _(of.shared_with_you if names.you in outcome.winners else of.shared, names=others)
