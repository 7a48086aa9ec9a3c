"""The animations of Oh, Pharao!: which cards fly where, and which events get an effect."""

from collections.abc import Sequence

from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.effects import Effect
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.faces import BACK, counting, face
from cardhall.tui.text.language import _


def flights(events: Sequence[PharaoEvent], view: PharaoView) -> list[Flight]:
    """Returns the flights of the cards that one action moves. `view` is from before the action."""
    return [flight for event in events if (flight := _flight(event, view))]


def effects(events: Sequence[PharaoEvent], view: PharaoView) -> list[Effect]:
    """Returns the captions that play after an action, such as for a scoring or a theft."""
    found, kinds = [], {event.kind for event in events}
    for event in events:
        site, robbed = spots.site(event.seat, event.site), spots.site(event.other, event.site)
        match event.kind:
            case "score" | "final" if event.pyramid and event.value:
                found.append(Effect(counting(event.pyramid), site, holds=True))
            case "steal":
                caption = _("Stolen, and it falls!") if "collapse" in kinds else _("Stolen!")
                found.append(Effect([caption], robbed, victim=event.other))
            case "roll" if "steal" not in kinds:
                found.append(Effect([_("The die shows {pips}: safe!", pips=event.value)], robbed))
            case "pharaoh":
                found.append(Effect([_("Blocked by the Pharaoh!")], spots.seat(event.seat)))
    return found


def _flight(event: PharaoEvent, view: PharaoView) -> Flight | None:
    faces = [*map(face, event.cards)] or [BACK] * event.count
    hand, other_hand = spots.holder(event.seat), spots.holder(event.other)
    site, other_site = spots.site(event.seat, event.site), spots.site(event.other, event.site)
    match event.kind:
        case "draw" | "refill":
            return Flight(faces, spots.DECK, hand)
        case "over":
            return Flight(faces, spots.DECK, spots.DISCARDS)
        case "take":
            return Flight(faces, spots.display(view.display.index(event.cards[0])), hand)
        case "build":
            return Flight(faces, hand, site, site)
        case "joker":
            return Flight(faces, hand, other_site, other_site)
        case "thief":
            return Flight(faces, hand, other_site)
        case "steal":
            return Flight(faces, other_site, hand)
        case "collapse":
            return Flight(faces, site, hand)
        case "pay":
            return Flight(faces, hand, other_hand)
        case "accept":
            return Flight(faces, other_hand, hand)
        case "discard" | "tax" | "pharaoh":
            return Flight(faces, hand, spots.DISCARDS)
    return None
