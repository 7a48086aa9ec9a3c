"""The events of Oh, Pharao! in plain words."""

from collections.abc import Sequence
from dataclasses import replace

from cardhall.engine.games.pharao.cards import Card
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.words import Line, PlayerNames, counted

_LOUD = {"roll", "steal", "collapse", "hurry", "over"}
_UNTOLD = {"allow", "repeat"}
_TOLD_TOGETHER = {"refill", "show"}


def narrate(events: Sequence[PharaoEvent], names: PlayerNames) -> list[Line]:
    told: list[PharaoEvent] = []
    for event in events:
        if told and event.kind == told[-1].kind and event.kind in _TOLD_TOGETHER:
            last = told.pop()
            told.append(replace(last, cards=last.cards + event.cards, count=last.count + 1))
        elif event.kind not in _UNTOLD:
            told.append(event)
    return [Line(_tell(event, names), _is_loud(event, names)) for event in told]


def _is_loud(event: PharaoEvent, names: PlayerNames) -> bool:
    last_stretch = event.kind == "shuffle" and bool(event.cards)
    return event.kind in _LOUD or last_stretch or (event.kind, event.seat) == ("pay", names.you)


def _tell(event: PharaoEvent, names: PlayerNames) -> str:
    seat, other, value, pyramid = event.seat, event.other, event.value, event.pyramid
    cards = several(event.cards) if event.cards else counted(event.count, "card")
    match event.kind:
        case "score":
            return f"{names.does(seat, 'score')} a pyramid for {value} points."
        case "step":
            return f"The overseer steps to field {value}."
        case "hurry":
            return f"Nobody has scored for too long: the overseer steps to field {value}."
        case "shuffle" if event.cards:
            return "The end card is shuffled into the deck. When it is drawn, the game ends."
        case "shuffle":
            return "The discards are shuffled into a new deck."
        case "empty":
            return "There is no card left to draw."
        case "draw" | "refill":
            return f"{names.does(seat, 'draw')} {cards}."
        case "take":
            return f"{names.does(seat, 'take')} {cards} from the display."
        case "show":
            return f"The display gets {cards}."
        case "build" if pyramid:
            return f"{names.does(seat, 'build')} {pyramid}, worth {pyramid.points}."
        case "joker":
            return f"{names.does(seat, 'swap')} {cards} for a joker in {_pyramid(other, names)}."
        case "thief":
            return f"{names.does(seat, 'send')} a Thief to {_pyramid(other, names)}."
        case "roll" if pyramid:
            result = "enough" if value >= pyramid.levels else "the theft fails"
            return f"The die shows {value} against {pyramid.levels} levels: {result}."
        case "steal":
            return f"{names.does(seat, 'steal')} {cards} from {_pyramid(other, names)}."
        case "collapse" if pyramid:
            return f"{names.does(seat, 'keep')} {pyramid}; the rest goes to the hand."
        case "collapse":
            return f"{names.whose(seat, first=True)} pyramid collapses into the hand."
        case "tax":
            return f"{names.does(seat, 'send')} the Tax collector round."
        case "pay":
            return f"{names.does(seat, 'pay')} {cards} to {names.whom(other)}."
        case "pharaoh":
            return f"{names.does(seat, 'play')} a Pharaoh, and nothing is lost."
        case "offer":
            return (
                f"{names.does(seat, 'offer')} {names.whom(other)} {cards} for {one(Card(value))}."
            )
        case "accept" | "decline":
            return f"{names.does(seat, event.kind)} the offer."
        case "discard":
            return f"{names.does(seat, 'discard')} {cards}."
        case "end":
            return f"{names.does(seat, 'end')} the turn."
        case "final":
            return f"{names.does(seat, 'score')} a standing pyramid for {value} points."
    return "The end card is drawn: the game is over."


def _pyramid(seat: int, names: PlayerNames) -> str:
    return f"{names.whose(seat)} pyramid"
