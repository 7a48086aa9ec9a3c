"""Who won, in words."""

from cardhall.engine import Outcome
from cardhall.tui.text.words import PlayerNames, listed


def verdict(outcome: Outcome, names: PlayerNames, what: str = "") -> str:
    if len(outcome.winners) == 1:
        return f"{names.does(outcome.winners[0], 'win')}{f' the {what}' * bool(what)}!"
    return f"The {what or 'win'} is shared by {listed(map(names.whom, outcome.winners))}."
