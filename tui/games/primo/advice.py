"""Describes Primo's actions and scores in words, for hints, reviews and results."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames


def phrase(action: Action, _names: PlayerNames, table: PrimoState | None) -> str:
    """Describes an action in a few words, such as "move A to B"."""
    match action:
        case Play(card, row):
            return _("{card} to {row}", card=name(card), row=SLOTS[row])
        case Move(source, row) if table:
            rows = table.rows
            first = rows[source][table.rules.cut(rows[source], rows[row]) or 0]
            return _(
                "move {card} from {source} to {row}",
                card=name(first),
                source=SLOTS[source],
                row=SLOTS[row],
            )
        case Move(source, row):
            return _("move {source} to {row}", source=SLOTS[source], row=SLOTS[row])
        case Top(int(row), cards):
            return _("{cards} with a Top on {row}", cards=several(cards), row=SLOTS[row])
        case Top():
            return _("throw the Top away")
        case Take(row):
            return _("Take from {row}", row=SLOTS[row])
        case Exchange(cards):
            return _("exchange {cards}", cards=several(cards))
    return _("end the turn")


def gain(view: PrimoView, line: Sequence[Action]) -> str:
    """Says in a sentence what a sequence of actions achieves, such as the cards shed."""
    shed = 0
    for action in line:
        if isinstance(action, Play | Take):
            shed += 1
        elif isinstance(action, Top):
            shed += 1 + len(action.cards)
    if shed == len(view.hand) + view.pile_size:
        return _("That sheds your last cards, and wins.")
    if any(isinstance(action, Take) for action in line):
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


def describe_lead(lead: int) -> str:
    return ngettext("{count} card", "{count} cards", lead)


def describe_score(score: int) -> str:
    """Describes a score by the cards that the player has left, each of which scores minus one."""
    return ngettext("{count} card left", "{count} cards left", -score) if score else _("out")
