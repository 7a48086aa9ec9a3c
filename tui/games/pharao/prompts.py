"""The line under the table that says what a player of Oh, Pharao! can do now."""

from typing import NamedTuple

from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, PHARAOH, TAX, THIEF, Card
from cardhall.engine.games.pharao.rules import FORCED_SCORING_CARDS, HAND_SIZE
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.games.pharao.faces import counting, one, several
from cardhall.tui.games.pharao.moves import falls_without, is_lost_at_the_end
from cardhall.tui.games.pharao.proposals import Proposal, refusal
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import PlayerNames


class Selection(NamedTuple):
    """What the player has picked so far towards their next action."""

    cards: tuple[Card, ...]
    ghost: Proposal | None
    """The pyramid that the picked cards would build."""
    offering: bool
    """Whether the cards are being offered in a trade."""
    partner: int | None
    """The seat that they are offered to, once it has been chosen."""


def prompt(view: PharaoView, names: PlayerNames, selection: Selection, *, has_moves: bool) -> str:
    """Tells the player what they can do now. `has_moves` says if one-click moves are on offer."""
    asker = clip(names[view.turn], 16)
    defence = _("Play your Pharaoh?") if PHARAOH in view.hand else _("You have no Pharaoh.")
    match view.phase:
        case "start":
            return _opening(view)
        case "defend" if isinstance(theft := view.pending, act.Thief):
            card = one(JOKER if theft.joker else NUMBERS[theft.value])
            pyramid = legality.pyramid_at(view, theft.seat, theft.site)
            wants = _("{name} wants {card} from your pyramid.", name=asker, card=card)
            falls = falls_without(pyramid, theft.value, theft.joker)
            return " ".join(
                [wants, _("It would fall.") if falls else _("It would stand."), defence]
            )
        case "defend":
            return " ".join([_("{name} wants a random card of yours as tax.", name=asker), defence])
        case "repair":
            return _("Your pyramid is broken. Choose what stays; the rest goes to your hand.")
        case "trade" if isinstance(view.pending, act.Offer):
            cards, wanted = view.pending.cards, view.pending.wanted
            offer = _(
                "{name} offers {cards} for {wanted}.",
                name=asker,
                cards=several(cards),
                wanted=one(wanted),
            )
            return offer if wanted in view.hand else " ".join([offer, _("You have none.")])
        case "discard":
            return ngettext(
                "Discard {count} more card, one at a time.",
                "Discard {count} more cards, one at a time.",
                len(view.hand) - HAND_SIZE,
            )
    return _acting(view, names, selection, has_moves=has_moves)


def _opening(view: PharaoView) -> str:
    """Returns the prompt for the start of a turn, when the player scores or takes a card."""
    if legality.forced_sites(view):
        return _(
            "A pyramid of {cards} or more cards must be scored now.", cards=FORCED_SCORING_CARDS
        )
    own = view.pyramids[view.to_move]
    if any(is_lost_at_the_end(view, own[site]) for site in legality.scorable_sites(view)):
        return _("Your turn. Score now, or take a card: at the end, two levels count nothing.")
    if legality.scorable_sites(view):
        return _("Your turn. Score a pyramid now, or let it stand and take a card.")
    if any(view.pyramids[view.to_move]) and legality.may_score(view):
        return _("Two levels can no longer be scored. Draw a card, or take one from the display.")
    return _("Your turn. Draw a card from the deck, or take one from the display.")


def _acting(view: PharaoView, names: PlayerNames, selection: Selection, *, has_moves: bool) -> str:
    """Returns the prompt for the main part of a turn, which depends on the picked cards."""
    cards = selection.cards
    if selection.partner is not None:
        partner = clip(names[selection.partner], 16)
        return _("Pick the card to ask of {name} for {cards}.", name=partner, cards=several(cards))
    if selection.offering:
        return _("Click the player to trade with.")
    if ghost := selection.ghost:
        return _(
            "That makes {sum}. You can pick more cards first.", sum=counting(ghost.pyramid)[-1]
        )
    if cards == (THIEF,):
        if not legality.thefts(view):
            return _("No opponent has a pyramid to rob yet.")
        return _("Click the brick to steal. If it is marked !, its pyramid falls.")
    if cards == (TAX,):
        return _("The Tax collector takes a random card from each opponent.")
    if cards == (PHARAOH,):
        return _("Keep the Pharaoh: you are asked for it when a Thief or a Tax comes.")
    if any(cards == (NUMBERS[swap.value],) for swap in legality.swaps(view)):
        return _("Click a joker marked ↔ to swap your card for it, or pick more cards to build.")
    if len(cards) >= 3 and (why_not := refusal(view, cards, None)):
        return tell(why_not)
    too_many = len(view.hand) > HAND_SIZE
    if has_moves:
        if too_many:
            return _("Click one of the moves on offer. To end your turn, discard down to seven.")
        return _("Click one of the moves on offer, or end your turn.")
    if cards and too_many:
        return _("Pick more cards to build with, or discard one to end your turn.")
    own = view.pyramids[view.to_move]
    if cards and all(own[site] for site in legality.building_sites(view)):
        return _("You cannot begin another pyramid now. Pick cards to add to one that stands.")
    if cards:
        return _("Pick more cards to build with, such as two 3s and a 4.")
    if legality.thefts(view) or TAX in view.hand:
        return _("There is nothing to build, but you can play a special card.")
    if too_many:
        return _("There is nothing to build. To end your turn, pick a card and discard it.")
    return _("There is nothing more to build. End your turn, and draw up to seven cards.")
