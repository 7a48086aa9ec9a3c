"""Primo's suggested actions in plain words."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames


def phrase(action: Action, _names: PlayerNames) -> str:
    match action:
        case Play(card, row):
            return _("{card} to {row}", card=name(card), row=SLOTS[row])
        case Move(source, row):
            return _("move {source} to {row}", source=SLOTS[source], row=SLOTS[row])
        case Top(int(row), cards):
            return _("Top {cards} on {row}", cards=several(cards), row=SLOTS[row])
        case Top():
            return _("throw the Top away")
        case Take(row):
            return _("Take from {row}", row=SLOTS[row])
        case Exchange(cards):
            return _("exchange {cards}", cards=several(cards))
    return _("end the turn")


def gain(view: PrimoView, line: Sequence[Action]) -> str:
    shed = sum(isinstance(each, Play | Take | Top) for each in line)
    shed += sum(len(each.cards) for each in line if isinstance(each, Top))
    if shed == len(view.hand) + view.pile_size:
        return _("That sheds your last cards, and wins.")
    if any(isinstance(each, Take) for each in line):
        return ngettext(
            "That sheds {count} card, and adds to their piles.",
            "That sheds {count} cards, and adds to their piles.",
            shed,
        )
    if shed:
        return ngettext("That sheds {count} card.", "That sheds {count} cards.", shed)
    if isinstance(line[-1], Exchange):
        return _("That sheds nothing, but brings fresh cards.")
    return _("There is nothing more to gain this turn.")


def describe_score(score: int) -> str:
    return ngettext("{count} card left", "{count} cards left", -score) if score else _("out")
