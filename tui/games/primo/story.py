"""Describes Primo's turns and the end of a game in sentences, for the log and the result."""

from collections.abc import Iterator, Sequence

from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.rules import HAND_SIZE, SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, plural
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import StoryLine

_LAID = Sentence(N_("You laid {cards}."), N_("{name} laid {cards}."))
_LAID_BY_TOP = Sentence(N_("You laid {cards} with a Top."), N_("{name} laid {cards} with a Top."))
_SHED_ALL = Sentence(N_("You shed all six cards!"), N_("{name} shed all six cards!"))
_MOVED = Sentence(
    N_("You moved cards from {source} to {row}."), N_("{name} moved cards from {source} to {row}.")
)
_MOVED_OFTEN = Sentence(N_("You made {count} row moves."), N_("{name} made {count} row moves."))
_GAVE = Sentence(
    N_("Your Take put {cards} onto {other}'s pile."),
    N_("{name} put {cards} onto {other}'s pile with a Take."),
    N_("{name} put {cards} onto your pile with a Take."),
)
_WITHOUT_A_ROW = {
    "top": Sentence(N_("You threw a Top away."), N_("{name} threw a Top away.")),
    "pass": Sentence(N_("You passed."), N_("{name} passed.")),
    "exchange": Sentence(
        plural("You exchanged {count} card.", "You exchanged {count} cards."),
        plural("{name} exchanged {count} card.", "{name} exchanged {count} cards."),
    ),
}
"""The sentences for actions that touch no row, by the kind of their event."""
_CLEARED = Sentence(
    N_("You cleared row {row}, from 13 to 1!"), N_("{name} cleared row {row}, from 13 to 1!")
)
_WENT_OUT = Sentence(N_("You shed your last card."), N_("{name} shed the last card."))
_STALLED = N_("Nobody laid a card for six rounds, so the fewest cards win.")


def narrate(events: Sequence[PrimoEvent], names: PlayerNames) -> list[StoryLine]:
    """Describes one turn's events: first a summary of the cards played, and then other events."""
    seat = events[0].seat
    lines = list(_summary(events, seat, names))
    for event in events:
        row = SLOTS[event.row]
        match event.kind:
            case "top" | "pass" | "exchange" if event.row < 0:
                lines.append(
                    StoryLine(names.say(_WITHOUT_A_ROW[event.kind], seat, count=event.count))
                )
            case "complete":
                lines.append(StoryLine(names.say(_CLEARED, seat, row=row), loud=True, merit=8))
            case "jam":
                jam = N_("The table jammed, so row {row}, headed by {card}, left the game.")
                lines.append(StoryLine(_(jam, row=row, card=name(event.cards[0])), loud=True))
            case "out":
                lines.append(StoryLine(names.say(_WENT_OUT, seat), loud=True))
            case "stall":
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


def _summary(events: Sequence[PrimoEvent], seat: int, names: PlayerNames) -> Iterator[StoryLine]:
    """Sums up a turn's laid cards, row moves and Takes, without a sentence for each action."""
    for kind, sentence in (("play", _LAID), ("top", _LAID_BY_TOP)):
        if cards := [card for event in events if event.kind == kind for card in event.cards]:
            yield StoryLine(names.say(sentence, seat, cards=several(cards)), merit=len(cards))
    moves = [event for event in events if event.kind == "move"]
    if len(moves) == 1:
        source, row = SLOTS[moves[0].source], SLOTS[moves[0].row]
        yield StoryLine(names.say(_MOVED, seat, source=source, row=row))
    elif moves:
        yield StoryLine(names.say(_MOVED_OFTEN, seat, count=len(moves)))
    gifts = [event for event in events if event.kind == "receive"]
    for victim in dict.fromkeys(gift.seat for gift in gifts):
        cards = [card for gift in gifts if gift.seat == victim for card in gift.cards]
        yield StoryLine(
            names.say(_GAVE, seat, victim, cards=several(cards)), victim=victim, merit=1
        )
    if cards_shed(events) == HAND_SIZE:
        yield StoryLine(names.say(_SHED_ALL, seat), loud=True, merit=10)
