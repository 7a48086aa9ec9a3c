"""Splits the actions of Primo into small steps, for reinforcement learning.

The steps follow the words of the notation.
"""

from cardhall.ai.search.spaces import DONE, Menu, menu_of
from cardhall.engine import Action
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top
from cardhall.engine.games.primo.cards import CARDS
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView

_KINDS = ("play", "move", "top", "take", "exchange", "end")
_CARDS = {card: f"card {card}" for card in CARDS.values()}
_ROWS = [f"row {slot}" for slot in SLOTS]
STEPS = (*_KINDS, *_CARDS.values(), *_ROWS, DONE)


def menu(view: PrimoView) -> Menu:
    return menu_of(view.legal_actions(), _steps_of)


def _steps_of(action: Action) -> list[str]:
    match action:
        case Play(card, row):
            return [_CARDS[card], _ROWS[row]]
        case Move(source, row):
            return [_ROWS[source], _ROWS[row]]
        case Top(int(row), cards):
            return [_ROWS[row], *[_CARDS[card] for card in cards], DONE]
        case Top():
            return [DONE]
        case Take(row):
            return [_ROWS[row]]
        case Exchange(cards):
            return [*[_CARDS[card] for card in cards], DONE]
    return []
