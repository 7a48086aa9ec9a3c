"""Describes Primo's turns and the end of a game in sentences, for the log and the result."""

from collections.abc import Iterator, Sequence

from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.rules import HAND_SIZE, SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import NP_, _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Deed, in_one_sentence
from cardhall.tui.text.words import StoryLine

_SHED_ALL = Sentence(N_("That was your whole hand!"), N_("That was {name}'s whole hand!"))
_SHED_SIX = Sentence(N_("You shed all six cards!"), N_("{name} shed all six cards!"))
_GAVE = Sentence(
    N_("Your Take put {cards} onto {other}'s pile."),
    N_("{name} put {cards} onto {other}'s pile with a Take."),
    N_("{name} put {cards} onto your pile with a Take."),
)
_DEEDS = {
    "play": Deed(NP_("you", "laid {cards}"), NP_("a name", "laid {cards}")),
    "top": Deed(NP_("you", "laid {cards} with a Top"), NP_("a name", "laid {cards} with a Top")),
    "move": Deed(
        NP_("you", "moved cards from {source} to {row}"),
        NP_("a name", "moved cards from {source} to {row}"),
    ),
    "moves": Deed(NP_("you", "made {count} row moves"), NP_("a name", "made {count} row moves")),
    "complete": Deed(
        NP_("you", "cleared row {row} from 13 to 1"),
        NP_("a name", "cleared row {row} from 13 to 1"),
    ),
    "exchange": Deed(
        NP_("you", "exchanged {count} cards"), NP_("a name", "exchanged {count} cards")
    ),
    "exchange one": Deed(NP_("you", "exchanged one card"), NP_("a name", "exchanged one card")),
    "pass": Deed(NP_("you", "passed"), NP_("a name", "passed")),
    "throw": Deed(NP_("you", "threw a Top away"), NP_("a name", "threw a Top away")),
}
_WENT_OUT = Sentence(N_("You shed your last card."), N_("{name} shed the last card."))
_STALLED = N_("Nobody laid a card for six rounds, so the fewest cards win.")


def narrate(events: Sequence[PrimoEvent], names: PlayerNames) -> list[StoryLine]:
    """Describes one turn's events: first a summary of the cards played, and then other events."""
    seat = events[0].seat
    lines = in_one_sentence([*_deeds(events, is_you=seat == names.you)], seat, names)
    gifts = [event for event in events if event.kind == "receive"]
    for victim in dict.fromkeys(gift.seat for gift in gifts):
        cards = several(card for gift in gifts if gift.seat == victim for card in gift.cards)
        lines.append(StoryLine(names.say(_GAVE, seat, victim, cards=cards), victim=victim, merit=1))
    if events[-1].kind != "out" and cards_shed(events) == HAND_SIZE:
        gist = names.say(_SHED_SIX, seat)
        lines.append(StoryLine(names.say(_SHED_ALL, seat), loud=True, merit=10, gist=gist))
    for event in events:
        if event.kind == "jam":
            jam = N_("The table jammed, so row {row}, headed by {card}, left the game.")
            lines.append(StoryLine(_(jam, row=SLOTS[event.row], card=name(event.cards[0])), True))
        elif event.kind == "out":
            lines.append(StoryLine(names.say(_WENT_OUT, seat), loud=True))
        elif event.kind == "stall":
            lines.append(StoryLine(_(_STALLED), loud=True))
    return lines


def cards_shed(events: Sequence[PrimoEvent]) -> int:
    """Counts the cards that left a player's hand for good in these events."""
    shed = 0
    for event in events:
        if event.kind == "play":
            shed += event.count
        elif event.kind in ("top", "take"):
            shed += event.count + 1  # The event does not list the Top or the Take itself.
    return shed


def ending(view: PrimoView, names: PlayerNames) -> str:
    """Says why the game has ended: a player shed their last card, or the table stalled."""
    last = view.events[-1]
    return names.say(_WENT_OUT, last.seat) if last.kind == "out" else _(_STALLED)


def score_parts(view: PrimoView, seat: int) -> str:
    """Says how many cards a player has left in their hand and pile, or "" if they have none."""
    hand, pile = view.hand_sizes[seat], view.pile_sizes[seat]
    return _("hand {hand} · pile {pile}", hand=hand, pile=pile) if hand + pile else ""


def _deeds(events: Sequence[PrimoEvent], *, is_you: bool) -> Iterator[StoryLine]:
    """Yields a clause for each kind of thing that the player did, and not one for each action."""

    def deed(kind: str, merit: int = 0, **values: object) -> StoryLine:
        return StoryLine(_DEEDS[kind].told(is_you, **values), loud=kind == "complete", merit=merit)

    for kind in ("play", "top"):
        if cards := [card for event in events if event.kind == kind for card in event.cards]:
            yield deed(kind, len(cards), cards=" ".join(map(name, cards)))
    moves = [event for event in events if event.kind == "move"]
    if len(moves) == 1:
        yield deed("move", source=SLOTS[moves[0].source], row=SLOTS[moves[0].row])
    elif moves:
        yield deed("moves", count=len(moves))
    for event in events:
        if event.kind == "complete":
            yield deed("complete", 8, row=SLOTS[event.row])
        elif event.kind == "exchange":
            yield deed("exchange" if event.count > 1 else "exchange one", count=event.count)
        elif event.kind == "pass" or (event.kind == "top" and not event.cards):
            yield deed("pass" if event.kind == "pass" else "throw")
