"""The events of Oh, Pharao! in plain words."""

from collections.abc import Sequence
from dataclasses import replace

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import Card
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.language import _, plural
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import Line

_LOUD = {"roll", "steal", "collapse", "hurry", "over"}
_UNTOLD = {"allow", "repeat"}
_TOLD_TOGETHER = {"refill", "show"}
_BY_THE_TABLE = {
    "step": N_("The overseer steps to field {value}."),
    "hurry": N_("Nobody has scored for too long: the overseer steps to field {value}."),
    "shuffle": N_("The discards are shuffled into a new deck."),
    "empty": N_("There is no card left to draw."),
    "show": N_("The display gets {cards}."),
    "over": N_("The end card is drawn: the game is over."),
}
_BY_A_SEAT = {
    "score": Sentence(
        N_("You score a pyramid for {value} points."),
        N_("{name} scores a pyramid for {value} points."),
    ),
    "draw": Sentence(N_("You draw {cards}."), N_("{name} draws {cards}.")),
    "take": Sentence(
        N_("You take {cards} from the display."), N_("{name} takes {cards} from the display.")
    ),
    "build": Sentence(
        N_("You build {pyramid}, worth {points}."), N_("{name} builds {pyramid}, worth {points}.")
    ),
    "joker": Sentence(
        N_("You swap {cards} for a joker in {other}'s pyramid."),
        N_("{name} swaps {cards} for a joker in {other}'s pyramid."),
        N_("{name} swaps {cards} for a joker in your pyramid."),
    ),
    "thief": Sentence(
        N_("You send a Thief to {other}'s pyramid."),
        N_("{name} sends a Thief to {other}'s pyramid."),
        N_("{name} sends a Thief to your pyramid."),
    ),
    "steal": Sentence(
        N_("You steal {cards} from {other}'s pyramid."),
        N_("{name} steals {cards} from {other}'s pyramid."),
        N_("{name} steals {cards} from your pyramid."),
    ),
    "collapse": Sentence(
        N_("Your pyramid collapses into the hand."), N_("{name}'s pyramid collapses into the hand.")
    ),
    "tax": Sentence(
        N_("You send the Tax collector round."), N_("{name} sends the Tax collector round.")
    ),
    "pay": Sentence(
        N_("You pay {cards} to {other}."),
        N_("{name} pays {cards} to {other}."),
        N_("{name} pays {cards} to you."),
    ),
    "pharaoh": Sentence(
        N_("You play a Pharaoh, and nothing is lost."),
        N_("{name} plays a Pharaoh, and nothing is lost."),
    ),
    "offer": Sentence(
        N_("You offer {other} {cards} for {wanted}."),
        N_("{name} offers {other} {cards} for {wanted}."),
        N_("{name} offers you {cards} for {wanted}."),
    ),
    "accept": Sentence(N_("You accept the offer."), N_("{name} accepts the offer.")),
    "decline": Sentence(N_("You decline the offer."), N_("{name} declines the offer.")),
    "discard": Sentence(N_("You discard {cards}."), N_("{name} discards {cards}.")),
    "end": Sentence(N_("You end the turn."), N_("{name} ends the turn.")),
    "final": Sentence(
        N_("You score a standing pyramid for {value} points."),
        N_("{name} scores a standing pyramid for {value} points."),
    ),
}
_DRAWS_UNSEEN = Sentence(
    plural("You draw {count} card.", "You draw {count} cards."),
    plural("{name} draws {count} card.", "{name} draws {count} cards."),
)
_PAYS_UNSEEN = Sentence(
    N_("You pay 1 card to {other}."),
    N_("{name} pays 1 card to {other}."),
    N_("{name} pays 1 card to you."),
)
_SWAPS_OWN_JOKER = Sentence(
    N_("You swap {cards} for a joker in your pyramid."),
    N_("{name} swaps {cards} for a joker in {name}'s pyramid."),
)
_KEEPS = Sentence(
    N_("You keep {pyramid}; the rest goes to the hand."),
    N_("{name} keeps {pyramid}; the rest goes to the hand."),
)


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
    value, pyramid = event.value, event.pyramid
    cards = several(event.cards) if event.cards else ""
    if event.kind == "shuffle" and event.cards:
        return _("The end card is shuffled into the deck. When it is drawn, the game ends.")
    if event.kind == "roll" and pyramid:
        enough = N_("The die shows {value} against {levels} levels: enough.")
        fails = N_("The die shows {value} against {levels} levels: the theft fails.")
        return _(enough if value >= pyramid.levels else fails, value=value, levels=pyramid.levels)
    if event.kind in _BY_THE_TABLE:
        return _(_BY_THE_TABLE[event.kind], value=value, cards=cards)
    return names.say(
        _sentence(event),
        event.seat,
        None if event.other < 0 else event.other,
        cards=cards,
        count=event.count,
        value=value,
        pyramid=pyramid,
        points=pyramid.points if pyramid else 0,
        wanted=one(Card(value)) if event.kind == "offer" else "",
    )


def _sentence(event: PharaoEvent) -> Sentence:
    match event.kind:
        case "draw" | "refill":
            return _BY_A_SEAT["draw"] if event.cards else _DRAWS_UNSEEN
        case "pay" if not event.cards:
            return _PAYS_UNSEEN
        case "joker" if event.other == event.seat:
            return _SWAPS_OWN_JOKER
        case "collapse" if event.pyramid:
            return _KEEPS
    return _BY_A_SEAT[event.kind]
