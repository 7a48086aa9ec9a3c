"""Describes Primo's actions and scores in words, for hints, reviews and results."""

from collections.abc import Sequence
from random import Random

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import all_of


def phrase(action: Action, _names: PlayerNames) -> str:
    """Describes an action in a few words, such as "move A to B"."""
    match action:
        case Play(card, row):
            return _("{card} to {row}", card=name(card), row=SLOTS[row])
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


def explain(view: PrimoView, line: Sequence[Action], names: PlayerNames) -> str:
    """Gives up to two sentences that explain a sequence of actions which the coach suggests.

    The actions are played on a state with random hidden cards. Those cards cannot affect the
    explanation, because an action that ends the turn and draws cards is not played.
    """
    world = view.sample(Random(0))
    ends_turn = line[-1].kind in ("exchange", "end")
    played = line[:-1] if ends_turn else line
    events = [event for action in played for event in world.apply(action)]
    kinds = [action.kind for action in line]
    reasons = []
    if "move" in kinds and {"play", "top"} & set(kinds[kinds.index("move") :]):
        reasons.append(_("Moving cards between rows first opens places for yours."))
    elif "move" in kinds:
        reasons.append(_("The move changes which numbers the next player can lay."))
    if any(event.kind == "complete" for event in events):
        reasons.append(_("A row runs from 13 to 1 and leaves, which frees its slot."))
    if victims := [names[event.seat] for event in events if event.kind == "receive"]:
        reasons.append(
            _("The Take makes the piles of {names} one card higher.", names=all_of(victims))
        )
    if "top" in kinds:
        reasons.append(_("The Top itself counts as a card shed."))
    if not world.view(view.to_move).hand and view.pile_size:
        reasons.append(_("With an empty hand, you draw the most cards from your pile."))
    fitting = sorted({action.card for action in world.legal_actions() if isinstance(action, Play)})
    if fitting:
        held = N_("The coach holds back {cards}, since it rates your next turn higher that way.")
        reasons.append(_(held, cards=several(fitting)))
    elif ends_turn and any(card.number for card in world.view(view.to_move).hand):
        reasons.append(
            _("None of your other numbers fits under a row then.")
            if events
            else _("None of your numbers fits under a row.")
        )
    return " ".join(reasons[:2])


def describe_lead(lead: int) -> str:
    return ngettext("{count} card", "{count} cards", lead)


def describe_score(score: int) -> str:
    """Describes a score by the cards that the player has left, each of which scores minus one."""
    return ngettext("{count} card left", "{count} cards left", -score) if score else _("out")
