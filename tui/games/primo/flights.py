"""Chooses the animations for Primo's events: flying cards, and banners for special moments."""

from collections.abc import Sequence

from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.rules import HAND_SIZE
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.effects import Effect
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.faces import BACK, face, several
from cardhall.tui.games.primo.story import cards_shed
from cardhall.tui.text.language import _


def flights(events: Sequence[PrimoEvent], view: PrimoView) -> list[Flight]:
    """Lists the cards that fly for one action's events. `view` is from before the action."""
    return [flight for event in events if (flight := _flight(event, view))]


def effects(events: Sequence[PrimoEvent], view: PrimoView) -> list[Effect]:
    """Lists the banners to show for one action's events. `view` is from before the action."""
    found = []
    for event in events:
        if event.kind == "complete":
            found.append(Effect([_("13 to 1: cleared!")], spots.row(event.row)))
        elif event.kind == "jam":
            found.append(Effect([_("Jam! This row goes.")], spots.row(event.row)))
        elif event.kind == "receive" and event.seat == view.seat:
            caption = _("Take! You get {cards}.", cards=several(event.cards))
            found.append(Effect([caption], spots.pile(event.seat), victim=event.seat))
    shed = cards_shed(events)
    empties_hand = shed > 0 and shed == view.hand_sizes[view.turn]
    if empties_hand and _shed_this_turn(view) + shed == HAND_SIZE:
        found.append(Effect([_("All six cards!")], spots.seat(view.turn)))
    return found


def _shed_this_turn(view: PrimoView) -> int:
    """Counts the cards that the current player has shed since the previous turn ended."""
    turn_ends = [
        index
        for index, event in enumerate(view.events)
        if event.kind in ("end", "pass", "exchange")
    ]
    return cards_shed(view.events[max(turn_ends, default=0) :])


def _flight(event: PrimoEvent, view: PrimoView) -> Flight | None:
    faces = [face(card) for card in event.cards] if event.cards else [BACK] * event.count
    row, own = event.row, event.seat == view.seat
    match event.kind:
        case "play":
            return Flight(faces, _origin(event, view), spots.end(row), spots.row(row))
        case "top" if event.cards:
            return Flight(faces[::-1], _origin(event, view), spots.head(row), spots.row(row))
        case "move":
            return Flight(faces, spots.end(event.source), spots.end(row), spots.row(row))
        case "receive":
            return Flight(faces, spots.head(row), spots.pile(event.seat))
        case "draw" if own:
            return Flight(faces, spots.pile(event.seat), spots.seat(event.seat))
    return None


def _origin(event: PrimoEvent, view: PrimoView) -> Spot:
    """Returns where a played card flies from: its place in the viewer's hand, or its player."""
    own = event.seat == view.seat
    return spots.hand(view.hand.index(event.cards[0])) if own else spots.seat(event.seat)
