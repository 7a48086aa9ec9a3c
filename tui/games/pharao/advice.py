"""The suggested actions of Oh, Pharao! in plain words."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, count_cards
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.words import PlayerNames, listed

_PHRASES = {"tax": "collect tax", "end": "end the turn", "pharaoh": "play the Pharaoh"}
_GAINS = {
    "draw": "tries for a better card than the display has",
    "joker": "wins a joker",
    "tax": "taxes each opponent",
    "pharaoh": "saves your card",
    "allow": "spends no Pharaoh",
    "accept": "helps your pyramid at least as much as theirs",
    "decline": "gives nothing away",
    "offer": "may bring the card that you lack",
}


def phrase(action: Action, names: PlayerNames) -> str:
    match action:
        case act.Take(card) | act.Discard(card):
            return f"{action.kind} {one(card)}"
        case act.Build(pyramid=pyramid):
            return f"build {pyramid}"
        case act.Swap(value=value):
            return f"swap {one(NUMBERS[value])} for a joker"
        case act.Thief(seat, _, value, joker):
            return f"steal {one(JOKER if joker else NUMBERS[value])} from {names.whom(seat)}"
        case act.Keep(pyramid):
            return f"keep {pyramid or 'nothing'}"
        case act.Offer(seat, cards, wanted):
            return f"offer {names.whom(seat)} {several(cards)} for {one(wanted)}"
    return _PHRASES.get(action.kind, action.kind)


def gain(view: PharaoView, line: Sequence[Action]) -> str:
    gains = [*dict.fromkeys(filter(None, (_gain(view, action) for action in line)))]
    return f"That {listed(gains[:2])}." if gains else "That keeps your best cards for later."


def _gain(view: PharaoView, action: Action) -> str:
    match action:
        case act.Score(site):
            return f"scores {legality.worth(view, legality.pyramid_at(view, view.to_move, site))}"
        case act.Take(card):
            from cardhall.ai.games.pharao.builds import best_points  # the home screen needs no bots

            points = best_points(view, count_cards([*view.hand, card]))
            better = points > best_points(view, view.held)
            return f"lets you build {points} points" if better else f"gets {one(card)} for later"
        case act.Build(pyramid=pyramid) | act.Keep(pyramid) if pyramid:
            return f"leaves a pyramid worth {pyramid.points}"
        case act.Thief(seat, site):
            return f"attacks a pyramid worth {legality.pyramid_at(view, seat, site).points}"
    return _GAINS.get(action.kind, "")
