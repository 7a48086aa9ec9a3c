"""Puts the coach's reasons in Primo into words: a fact, and what follows from it."""

from cardhall.ai.analysis.reasons import Reason
from cardhall.ai.games.primo.facts import exchanged, only_kept, own_openings
from cardhall.ai.search.school import Plan
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.tui.games.primo.faces import name, several
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence

_SHEDS_NEXT = Sentence(
    N_("In your next turn you then shed {weaker:.1f} cards on average, instead of {better:.1f}."),
    N_("{name} then sheds {weaker:.1f} cards on average, instead of {better:.1f}."),
)
_SENTENCES = {
    "wins": N_("The coach's line wins the game at once, and this line does not."),
    "takes": N_(
        "This line gives up a Take that the coach's line keeps. "
        "In the hand, it could free a slot later, when nothing else fits."
    ),
    "thirteens_laid": N_(
        "The coach's line lays a 13 that this line does not. "
        "A 13 fits under no row, so it must wait for an empty slot or a Top."
    ),
    "thirteens_buried": N_(
        "This line puts a 13 under the pile, which the coach's line does not. "
        "It comes back among the last cards, when an opponent can deny it an empty slot."
    ),
    "last_thirteen": N_(
        "After this line, a 13 is one of at most two cards left, with no Top or Take. "
        "It needs an empty slot, which an opponent can deny, and little is left to free one."
    ),
    "specials_exchanged": N_(
        "This line exchanges a special card that the coach's line does not. "
        "A special card can be played at any time, so it never clogs the hand."
    ),
}


def tell_reason(reason: Reason, weaker: Plan, better: Plan, names: PlayerNames) -> str:
    if reason.fact in _SENTENCES:
        return _(_SENTENCES[reason.fact])
    seat, fact = weaker.view.to_move, _tell_fact(reason, weaker, better)
    if not reason.forecast:
        left = [plan.state.cards_left(seat) for plan in (weaker, better)]
        follows = _(
            "That leaves {weaker} to go, instead of {better}.", weaker=left[0], better=left[1]
        )
    else:
        if reason.fact in ("open_slots", "ends", "opening"):
            seat = (seat + 1) % weaker.view.players
        follows = names.say(_SHEDS_NEXT, seat, weaker=reason.forecast[0], better=reason.forecast[1])
    return f"{fact} {follows}"


def _tell_fact(reason: Reason, weaker: Plan, better: Plan) -> str:
    match reason.fact:
        case "open_slots":
            return _tell_open_slot(reason, weaker, better)
        case "exchanges":
            cards = several(exchanged(better))
            return _("This line does not exchange, as the coach's does with {cards}.", cards=cards)
        case "opening":
            number = own_openings(weaker, better)[0]
            return _("After this line, {number:a} fits under a row.", number=number)
        case "other_cards" if missed := only_kept(better, weaker):
            return _(
                "This line exchanges {card}, which the coach's line keeps.", card=name(missed[0])
            )
        case "other_cards":
            card = name(only_kept(weaker, better)[0])
            return _("This line keeps {card}, which the coach's line exchanges.", card=card)
        case "ends":
            return ngettext(
                "After this line {count} number fits under a row, and after the coach's {better}.",
                "After this line {count} different numbers fit under a row, and after the coach's "
                "{better}.",
                reason.weaker,
                better=reason.better,
            )
    return ngettext(
        "This line sheds {count} card, and the coach's {better}.",
        "This line sheds {count} cards, and the coach's {better}.",
        reason.weaker,
        better=reason.better,
    )


def _tell_open_slot(reason: Reason, weaker: Plan, better: Plan) -> str:
    """Names a slot that only the weaker line leaves open, or else compares their numbers."""
    for slot, letter in enumerate(SLOTS):
        if _is_open(better, slot):
            continue
        if not weaker.state.rows[slot]:
            return _("This line leaves slot {slot} empty.", slot=letter)
        if _is_open(weaker, slot):
            return _("After this line, one move can free slot {slot}.", slot=letter)
    return ngettext(
        "This line leaves {count} slot open, and the coach's {better}.",
        "This line leaves {count} slots open, and the coach's {better}.",
        reason.weaker,
        better=reason.better,
    )


def _is_open(plan: Plan, slot: int) -> bool:
    rows = plan.state.rows
    return not rows[slot] or any(plan.view.rules.cut(rows[slot], row) == 0 for row in rows)
