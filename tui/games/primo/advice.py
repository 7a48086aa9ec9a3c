"""Primo's suggested actions in plain words."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name
from cardhall.tui.text.words import PlayerNames, counted


def phrase(action: Action, _names: PlayerNames) -> str:
    match action:
        case Play(card, row):
            return f"{name(card)} to {SLOTS[row]}"
        case Move(source, row):
            return f"move {SLOTS[source]} to {SLOTS[row]}"
        case Top(int(row), cards):
            return f"Top {' '.join(map(name, cards))} on {SLOTS[row]}"
        case Top():
            return "throw the Top away"
        case Take(row):
            return f"Take from {SLOTS[row]}"
        case Exchange(cards):
            return f"exchange {' '.join(map(name, cards))}"
    return "end the turn"


def gain(view: PrimoView, line: Sequence[Action]) -> str:
    shed = sum(isinstance(each, Play | Take | Top) for each in line)
    shed += sum(len(each.cards) for each in line if isinstance(each, Top))
    if shed == len(view.hand) + view.pile_size:
        return "That sheds your last cards, and wins."
    if shed:
        takes = any(isinstance(each, Take) for each in line)
        return f"That sheds {counted(shed, 'card')}{', and adds to their piles' * takes}."
    if isinstance(line[-1], Exchange):
        return "That sheds nothing, but brings fresh cards."
    return "There is nothing more to gain this turn."
