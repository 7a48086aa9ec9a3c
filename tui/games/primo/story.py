"""Primo's events in plain words."""

from collections.abc import Sequence

from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, plural
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import Line

_LOUD = {"jam", "complete", "out", "stall"}
_BY_A_SEAT = {
    "play": Sentence(N_("You lay {cards} in row {row}."), N_("{name} lays {cards} in row {row}.")),
    "move": Sentence(
        N_("You move {cards} from row {source} to {row}."),
        N_("{name} moves {cards} from row {source} to {row}."),
    ),
    "top": Sentence(
        N_("You play a Top: {cards} now heads row {row}."),
        N_("{name} plays a Top: {cards} now heads row {row}."),
    ),
    "take": Sentence(
        N_("You play a Take from row {row}."), N_("{name} plays a Take from row {row}.")
    ),
    "receive": Sentence(
        N_("{cards} goes from row {row} onto your pile."),
        N_("{cards} goes from row {row} onto {name}'s pile."),
    ),
    "exchange": Sentence(N_("You exchange {cards}."), N_("{name} exchanges {cards}.")),
    "end": Sentence(N_("You end the turn."), N_("{name} ends the turn.")),
    "pass": Sentence(N_("You skip the turn."), N_("{name} skips the turn.")),
    "draw": Sentence(N_("You draw {cards}."), N_("{name} draws {cards}.")),
    "out": Sentence(N_("You shed the last card!"), N_("{name} sheds the last card!")),
}
_WITH_NO_CARD_SHOWN = {
    "top": Sentence(N_("You throw away a Top."), N_("{name} throws away a Top.")),
    "exchange": Sentence(
        plural("You exchange {count} card.", "You exchange {count} cards."),
        plural("{name} exchanges {count} card.", "{name} exchanges {count} cards."),
    ),
    "draw": Sentence(
        plural("You draw {count} card.", "You draw {count} cards."),
        plural("{name} draws {count} card.", "{name} draws {count} cards."),
    ),
}


def narrate(events: Sequence[PrimoEvent], names: PlayerNames) -> list[Line]:
    return [Line(_tell(event, names), event.kind in _LOUD) for event in events]


def _tell(event: PrimoEvent, names: PlayerNames) -> str:
    row = SLOTS[event.row]
    match event.kind:
        case "complete":
            return _("Row {row} runs from 13 to 1, and leaves the game.", row=row)
        case "jam":
            jam = N_("Jam! The table is stuck, so row {row} ({cards}) leaves the game.")
            return _(jam, row=row, cards=_span(event))
        case "stall":
            return _("Nobody has laid a card for six rounds, so the game ends.")
    if not event.cards and event.kind in _WITH_NO_CARD_SHOWN:
        return names.say(_WITH_NO_CARD_SHOWN[event.kind], event.seat, count=event.count)
    cards = _span(event) if event.kind == "move" and event.count > 3 else several(event.cards)
    source = SLOTS[event.source]
    return names.say(_BY_A_SEAT[event.kind], event.seat, cards=cards, row=row, source=source)


def _span(event: PrimoEvent) -> str:
    first, last = name(event.cards[0]), name(event.cards[-1])
    return first if first == last else _("{first} to {last}", first=first, last=last)
