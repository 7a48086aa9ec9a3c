"""The facts by which the coach tells two lines of Oh, Pharao! apart, and what follows from them."""

from cardhall.ai.games.pharao.builds import spans
from cardhall.ai.games.pharao.features import standing
from cardhall.ai.games.pharao.greedy import greedy
from cardhall.ai.games.pharao.student import WANTED, damage, loot_of, with_card
from cardhall.ai.search.school import Fact, Forecast, Plan
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, THIEF, Card, Counts, count_cards, size_of
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.state import PharaoState


def gained_card(plan: Plan) -> Card | None:
    """Returns the card that a line takes from the display or tries to steal, if there is one."""
    if isinstance(plan.last, act.Take):
        return plan.last.card
    return loot_of(plan.last) if isinstance(plan.last, act.Thief) else None


def _hand(plan: Plan) -> Counts:
    held: Counts = plan.state.held
    return with_card(held, card) if (card := gained_card(plan)) else held


def _own(plan: Plan) -> list[Pyramid | None]:
    return list(plan.state.pyramids[plan.view.to_move])


def _is_opening(plan: Plan) -> bool:
    return bool(plan.view.phase == "start")


def _stops_building(plan: Plan) -> bool:
    return isinstance(plan.last, act.End | act.Discard)


def _highest(old: Pyramid | None, hand: Counts) -> int:
    """Returns the points of the best pyramid that a hand can make of `old`, or of an empty site."""
    return max((span[0] for span in spans(old, hand)), default=old.points if old else 0)


def _growth(plan: Plan, other: Plan) -> int:
    """Returns the points to which a line can raise a pyramid that the other line scores."""
    scored = {action.site for action in other.line if isinstance(action, act.Score)}
    waiting = (old for site, old in enumerate(_own(plan)) if old and site in scored)
    grown = ((_highest(old, _hand(plan)), old.points) for old in waiting)
    return max((points for points, before in grown if points > before), default=0)


def _scored(plan: Plan, other: Plan) -> int:
    seat = plan.view.to_move
    return int(plan.state.points[seat] - plan.view.scores[seat])


def _special_taken(plan: Plan, other: Plan) -> int:
    return int(isinstance(plan.last, act.Take) and plan.last.card in WANTED)


def _worth_of_card(plan: Plan) -> int:
    """Returns the points that the card which a line gains adds to the best build."""
    own, sites = _own(plan), legality.building_sites(plan.state)

    def most_added(hand: Counts) -> int:
        return max(_highest(own[site], hand) - _highest(own[site], _NO_CARDS) for site in sites)

    return most_added(_hand(plan)) - most_added(plan.state.held)


def _taken_card(plan: Plan, other: Plan) -> int | None:
    return _worth_of_card(plan) if _is_opening(plan) and plan.last != other.last else None


def _useless_card(plan: Plan, other: Plan) -> int | None:
    if act.DRAW not in (plan.last, other.last):
        return None
    card = gained_card(plan)
    return int(card is not None and card not in WANTED and not _worth_of_card(plan))


def _points(plan: Plan, other: Plan) -> int | None:
    return int(standing(plan.state, plan.view.to_move)) if _stops_building(plan) else None


def _new_cards(plan: Plan, other: Plan) -> int | None:
    left = size_of(plan.state.held) - isinstance(plan.last, act.Discard)
    return max(0, HAND_SIZE - left) if _stops_building(plan) else None


def _risk(plan: Plan, other: Plan) -> int | None:
    """Returns the most points that one theft can cost the player."""
    harms = (damage(own, *card) for own in _own(plan) if own for card in legality.loot(own))
    return max(harms, default=0) if _stops_building(plan) else None


def _harm(plan: Plan, other: Plan) -> int | None:
    if isinstance(theft := plan.last, act.Thief):
        robbed = legality.pyramid_at(plan.state, theft.seat, theft.site)
        return damage(robbed, theft.value, theft.joker)
    return 0 if _stops_building(plan) else None


def _loot(plan: Plan, other: Plan) -> int | None:
    if isinstance(plan.last, act.Thief):
        return _worth_of_card(plan) if gained_card(plan) != gained_card(other) else None
    return 0 if _stops_building(plan) else None


def _thieves_kept(plan: Plan, other: Plan) -> int | None:
    if isinstance(plan.last, act.Thief):
        return 0
    is_kept = plan.state.held[THIEF.order] and plan.last != act.DISCARDS[THIEF]
    return int(bool(is_kept)) if _stops_building(plan) else None


def _jokers(plan: Plan, other: Plan) -> int | None:
    return (
        None if _is_opening(plan) else _hand(plan)[JOKER.order] - (plan.last == act.DISCARDS[JOKER])
    )


def _misses_card(plan: Plan, other: Plan) -> int:
    """Tells whether the other line takes a card from the display that this one does not."""
    return int(isinstance(other.last, act.Take) and plan.last != other.last)


def _misses_theft(plan: Plan, other: Plan) -> int:
    return int(isinstance(other.last, act.Thief) and gained_card(plan) != gained_card(other))


def _scores_other(plan: Plan, other: Plan) -> int:
    """Counts the pyramids that this line scores, and that the other lets stand."""
    return sum(isinstance(action, act.Score) and action not in other.line for action in plan.line)


def _points_after_turn(world: PharaoState, seat: int) -> float:
    """Lets `greedy` finish the seat's turn, and returns its points, scored or standing."""
    while world.turn == seat and not world.outcome:
        world.advance(greedy(world))
    return world.points[seat] + standing(world, seat)


def _points_after_next_turn(world: PharaoState, seat: int) -> float:
    _points_after_turn(world, seat)
    while world.turn != seat and not world.outcome:
        world.advance(greedy(world))
    points = _points_after_turn(world, seat)
    return world.points[seat] if world.outcome else points


_NO_CARDS = count_cards([])
_THIS_TURN = Forecast(_points_after_turn, is_good=True, least=1)
_NEXT_TURN = Forecast(_points_after_next_turn, is_good=True, least=1)

# The weights are in points.
FACTS = (
    Fact("growth", "score", _growth, 0.7),
    Fact("scored", "score", _scored, 0.4),
    Fact("special_taken", "display", _special_taken, 20),
    Fact("taken_card", "display", _taken_card, 0.8, _THIS_TURN),
    Fact("useless_card", "display", _useless_card, -3),
    Fact("points", "height", _points, 1),
    Fact("new_cards", "width", _new_cards, 4),
    Fact("risk", "width", _risk, -0.2),
    Fact("harm", "thefts", _harm, 0.5),
    Fact("loot", "thefts", _loot, 1, _THIS_TURN),
    Fact("thieves_kept", "thefts", _thieves_kept, 8),
    Fact("jokers", "jokers", _jokers, 8),
    Fact("other_score", "score", _scores_other, 2, _NEXT_TURN, is_neutral=True),
    Fact("other_card", "display", _misses_card, 2.5, _NEXT_TURN, is_neutral=True),
    Fact("other_theft", "thefts", _misses_theft, 2, _NEXT_TURN, is_neutral=True),
)
