"""The facts by which the coach tells two lines of Primo apart, and what follows from them."""

from collections import Counter
from collections.abc import Sequence

from cardhall.ai.games.primo import student
from cardhall.ai.games.primo.greedy import greedy
from cardhall.ai.search.school import Fact, Forecast, Plan
from cardhall.engine.games.primo.actions import Exchange
from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.engine.games.primo.fitting import FITTINGS
from cardhall.engine.games.primo.state import PrimoState

_LAST_CARDS = 2
"""The number of cards left at which a player can hardly free a slot for a 13 any more."""


def exchanged(plan: Plan) -> tuple[Card, ...]:
    return plan.last.cards if isinstance(plan.last, Exchange) else ()


def kept(plan: Plan) -> tuple[Card, ...]:
    """Returns the cards that stay in the hand, before any are drawn."""
    hand = list(plan.state.hand)
    for card in exchanged(plan):
        hand.remove(card)
    return tuple(hand)


def _wins(plan: Plan, other: Plan) -> int:
    return int(not plan.state.cards_left(plan.view.to_move))


def _shed(plan: Plan, other: Plan) -> int:
    return len(plan.view.hand) - len(plan.state.hand)


def _open_slots(plan: Plan, other: Plan) -> int:
    return student.open_slots(plan.state.rows, FITTINGS[plan.view.rules.colours])


def _ends(plan: Plan, other: Plan) -> int:
    return len(student.fitting_numbers(plan.state.rows))


def own_openings(plan: Plan, other: Plan) -> list[int]:
    """Lists the numbers that fit after one line but not after the other, the likeliest first."""
    numbers = student.fitting_numbers(plan.state.rows) - student.fitting_numbers(other.state.rows)
    unseen = Counter(card.number for card in plan.view.unseen)
    return sorted(numbers, key=lambda number: (-unseen[number], number))


def only_kept(plan: Plan, other: Plan) -> list[Card]:
    """Lists the number cards that one line keeps, and of whose number the other keeps fewer."""
    more = Counter(card.number for card in kept(plan)) - Counter(c.number for c in kept(other))
    return [card for card in kept(plan) if card.number and more[card.number]]


def _takes(plan: Plan, other: Plan) -> int:
    return kept(plan).count(TAKE)


def _thirteens_laid(plan: Plan, other: Plan) -> int:
    return student.thirteens(plan.view.hand) - student.thirteens(plan.state.hand)


def _thirteens_buried(plan: Plan, other: Plan) -> int:
    return student.thirteens(exchanged(plan))


def _last_thirteen(plan: Plan, other: Plan) -> int:
    """Tells whether a 13 is known to be among the last few cards, with no special card to help."""
    left: Sequence[Card | None] = [*plan.state.hand, *plan.view.known_piles[plan.view.to_move]]
    known = tuple(card for card in left if card)
    is_helped = TOP in known or TAKE in known
    return int(len(left) <= _LAST_CARDS and student.thirteens(known) > 0 and not is_helped)


def _exchanges(plan: Plan, other: Plan) -> int | None:
    return None if _shed(plan, other) > 2 else int(bool(exchanged(plan)))


def _keeps_other_cards(plan: Plan, other: Plan) -> int | None:
    if _shed(plan, other) or _shed(other, plan):
        return None
    return len(only_kept(plan, other)) + len(only_kept(other, plan))


def _own_openings(plan: Plan, other: Plan) -> int:
    return len(own_openings(plan, other))


def _specials_exchanged(plan: Plan, other: Plan) -> int:
    return sum(not card.number for card in exchanged(plan))


def _shed_in_turn(world: PrimoState) -> float:
    """Lets `greedy` play the turn that begins, and returns the number of cards that it sheds."""
    seat, before = world.turn, world.cards_left(world.turn)
    while world.turn == seat and not world.outcome:
        world.advance(greedy(world))
    return before - world.cards_left(seat)


def _own_next_turn(world: PrimoState, seat: int) -> float:
    while world.turn != seat and not world.outcome:
        _shed_in_turn(world)
    return _shed_in_turn(world)


_NEXT_PLAYER = Forecast(lambda world, seat: _shed_in_turn(world), is_good=False, least=0.2)
_OWN_NEXT_TURN = Forecast(_own_next_turn, is_good=True, least=0.2)

# The weights are in cards shed. They follow what grandmaster gives up for each thing.
FACTS = (
    Fact("wins", "plan", _wins, 100),
    Fact("shed", "plan", _shed, 1),
    Fact("open_slots", "slots", _open_slots, -3, _NEXT_PLAYER),
    Fact("ends", "ends", _ends, -0.7, _NEXT_PLAYER),
    Fact("opening", "ends", _own_openings, 0.4, _NEXT_PLAYER, is_neutral=True),
    Fact("takes", "takes", _takes, 5),
    Fact("thirteens_laid", "thirteens", _thirteens_laid, 1.5),
    Fact("thirteens_buried", "thirteens", _thirteens_buried, -1.5),
    Fact("last_thirteen", "thirteens", _last_thirteen, -8),
    Fact("exchanges", "exchange", _exchanges, 1.2, _OWN_NEXT_TURN),
    Fact("specials_exchanged", "exchange", _specials_exchanged, -1.3),
    Fact("other_cards", "exchange", _keeps_other_cards, 0.3, _OWN_NEXT_TURN, is_neutral=True),
)
