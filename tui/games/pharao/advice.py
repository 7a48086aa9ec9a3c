"""Puts the coach's advice for Oh, Pharao! into plain words."""

from collections.abc import Sequence

from cardhall.ai.games.pharao.builds import best_points
from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, count_cards
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import one, several, spelt
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence

_PHRASES = {
    "score": N_("score"),
    "draw": N_("draw"),
    "tax": N_("collect tax"),
    "end": N_("end the turn"),
    "allow": N_("allow"),
    "pharaoh": N_("play the Pharaoh"),
    "keep": N_("keep nothing"),
    "accept": N_("accept"),
    "decline": N_("decline"),
}
_STEAL = Sentence(N_("steal {card} from you"), N_("steal {card} from {name}"))
_STEAL_FROM = Sentence(
    N_("steal {card} from your {pyramid}"), N_("steal {card} from {name}'s {pyramid}")
)
_OFFER = Sentence(N_("offer you {cards} for {wanted}"), N_("offer {name} {cards} for {wanted}"))
_GAINS = {
    "draw": N_("The deck may hold a better card than the display."),
    "tax": N_("That taxes each opponent."),
    "pharaoh": N_("That saves your card."),
    "allow": N_("That spends no Pharaoh."),
    "accept": N_("That helps your pyramid at least as much as theirs."),
    "decline": N_("That gives nothing away."),
    "offer": N_("That may bring the card that you lack."),
}


def phrase(action: Action, names: PlayerNames, table: PharaoState | None) -> str:
    """Names an action in a few words, such as "take a 4"."""
    match action:
        case act.Take(card):
            return _("take {card}", card=one(card))
        case act.Discard(card):
            return _("discard {card}", card=one(card))
        case act.Build(pyramid=pyramid):
            return _("build {pyramid}", pyramid=spelt(pyramid))
        case act.Score(site) if table:
            scored = legality.pyramid_at(table, table.to_move, site)
            return _("score {pyramid}", pyramid=spelt(scored))
        case act.Thief(seat, site, value, joker) if table:
            card, robbed = (
                JOKER if joker else NUMBERS[value],
                legality.pyramid_at(table, seat, site),
            )
            return names.say(_STEAL_FROM, seat, card=one(card), pyramid=spelt(robbed))
        case act.Swap(value=value):
            return _("swap {card} for a joker", card=one(NUMBERS[value]))
        case act.Thief(seat=seat, value=value, joker=joker):
            return names.say(_STEAL, seat, card=one(JOKER if joker else NUMBERS[value]))
        case act.Keep(pyramid) if pyramid:
            return _("keep {pyramid}", pyramid=spelt(pyramid))
        case act.Offer(seat, cards, wanted):
            return names.say(_OFFER, seat, cards=several(cards), wanted=one(wanted))
    return _(_PHRASES[action.kind])


def gain(view: PharaoView, line: Sequence[Action]) -> str:
    """Says in one or two sentences what a sequence of actions achieves."""
    gains = [*dict.fromkeys(filter(None, (_gain(view, action, line) for action in line)))]
    return " ".join(gains[:2]) or _("That keeps your best cards for later.")


def _gain(view: PharaoView, action: Action, line: Sequence[Action]) -> str:
    match action:
        case act.Swap():
            jokers = sum(isinstance(step, act.Swap) for step in line)
            return ngettext("That wins a joker.", "That wins {count} jokers.", jokers)
        case act.Score(site):
            points = legality.worth(view, legality.pyramid_at(view, view.to_move, site))
            return _("That scores {points}.", points=points)
        case act.Take(card):
            points = best_points(view, count_cards([*view.hand, card]))
            if points > best_points(view, view.held):
                return _("That lets you build {points} points.", points=points)
            if not card.number:
                return _("A special card is worth more than most numbers.")
            return _("That card may complete a later pyramid.")
        case act.Build(pyramid=pyramid) | act.Keep(pyramid) if pyramid:
            return _("That leaves a pyramid worth {points}.", points=pyramid.points)
        case act.Thief(seat, site):
            points = legality.pyramid_at(view, seat, site).points
            return _("That attacks a pyramid worth {points}.", points=points)
    return _(_GAINS.get(action.kind, ""))
