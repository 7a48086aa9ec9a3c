"""Which cards move where in Oh, Pharao!"""

from collections.abc import Sequence

from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.flights import FACE_DOWN, Flight
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.faces import face


def flights(events: Sequence[PharaoEvent], view: PharaoView) -> list[Flight]:
    return [flight for event in events if (flight := _flight(event, view))]


def _flight(event: PharaoEvent, view: PharaoView) -> Flight | None:
    faces = [*map(face, event.cards)] or [FACE_DOWN] * event.count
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
        case "score":
            return Flight(faces, site, spots.DISCARDS)
        case "pay":
            return Flight(faces, hand, other_hand)
        case "accept":
            return Flight(faces, other_hand, hand)
        case "discard" | "tax" | "pharaoh":
            return Flight(faces, hand, spots.DISCARDS)
    return None
