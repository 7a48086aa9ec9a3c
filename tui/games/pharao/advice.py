"""Puts the coach's advice for Oh, Pharao! into plain words."""

from collections.abc import Sequence

from cardhall.ai.games.pharao.builds import best_points
from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, count_cards
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.games.pharao.moves import falls_without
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


def phrase(action: Action, names: PlayerNames) -> str:
    """Names an action in a few words, such as "take a 4"."""
    match action:
        case act.Take(card):
            return _("take {card}", card=one(card))
        case act.Discard(card):
            return _("discard {card}", card=one(card))
        case act.Build(pyramid=pyramid):
            return _("build from {base} to {top}", base=pyramid.base, top=pyramid.top)
        case act.Swap(value=value):
            return _("swap {card} for a joker", card=one(NUMBERS[value]))
        case act.Thief(seat=seat, value=value, joker=joker):
            return names.say(_STEAL, seat, card=one(JOKER if joker else NUMBERS[value]))
        case act.Keep(pyramid) if pyramid:
            return _("keep from {base} to {top}", base=pyramid.base, top=pyramid.top)
        case act.Offer(seat, cards, wanted):
            return names.say(_OFFER, seat, cards=several(cards), wanted=one(wanted))
    return _(_PHRASES[action.kind])


def gain(view: PharaoView, line: Sequence[Action]) -> str:
    """Says in one or two sentences what a sequence of actions achieves."""
    gains = [*dict.fromkeys(filter(None, (_gain(view, action, line) for action in line)))]
    return " ".join(gains[:2]) or _("That keeps your best cards for later.")


def explain(view: PharaoView, line: Sequence[Action], names: PlayerNames) -> str:
    """Gives up to two reasons for a sequence of actions, or for what it leaves undone."""
    told = [*dict.fromkeys(filter(None, (_reason_for(view, action) for action in line)))]
    kinds = {action.kind for action in line}
    if view.phase == "start" and "score" not in kinds and legality.scorable_sites(view):
        told.insert(
            0, _("The coach would let your pyramid stand, and risk a Thief for more points.")
        )
    if view.phase == "act" and kinds <= {"end", "discard"} and best_points(view, view.held):
        told.insert(
            0, _("You could build, but the coach would keep those cards out of a Thief's reach.")
        )
    return " ".join(told[:2])


def _reason_for(view: PharaoView, action: Action) -> str:
    """Returns a sentence on what speaks for an action or what it risks, or "" if there is none."""
    match action:
        case act.Score():
            return _("Points that are scored can no longer be stolen.")
        case act.Build(pyramid=pyramid):
            if any(falls_without(pyramid, *brick) for brick in legality.loot(pyramid)):
                return _("You can score it next turn, unless a Thief brings it down first.")
            return _("No single theft could bring it down.")
        case act.Thief(seat, site, value, joker):
            if falls_without(legality.pyramid_at(view, seat, site), value, joker):
                return _("Without that brick it falls, unless its owner has a Pharaoh.")
            return _("It would stay standing, but you get the card.")
        case act.Allow() if isinstance(theft := view.pending, act.Thief):
            if not falls_without(
                legality.pyramid_at(view, theft.seat, theft.site), theft.value, theft.joker
            ):
                return _("Your pyramid stands without that brick.")
        case act.Swap():
            return _("A joker can stand for any number that you lack.")
        case act.Discard(card):
            return _("Of your cards, the coach would miss {card} least.", card=one(card))
    return ""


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
            return _("That gets {card} for later.", card=one(card))
        case act.Build(pyramid=pyramid) | act.Keep(pyramid) if pyramid:
            return _("That leaves a pyramid worth {points}.", points=pyramid.points)
        case act.Thief(seat, site):
            points = legality.pyramid_at(view, seat, site).points
            return _("That attacks a pyramid worth {points}.", points=points)
    return _(_GAINS.get(action.kind, ""))
