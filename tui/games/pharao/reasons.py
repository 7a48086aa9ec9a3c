"""Puts the coach's reasons in Oh, Pharao! into words: a fact, and what follows from it."""

from cardhall.ai.analysis.reasons import Reason
from cardhall.ai.games.pharao.facts import gained_card
from cardhall.ai.search.school import Plan
from cardhall.engine.core.messages import N_
from cardhall.tui.games.pharao.faces import one
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames

_FORECAST = N_(
    "With the cards still to come, the turn ends on average with {better:.0f} points scored or "
    "built, against {weaker:.0f}."
)
_LONG_FORECAST = N_(
    "After the next turn, this line has {weaker:.0f} points scored or built on average, and the "
    "coach's has {better:.0f}."
)
_SENTENCES = {
    "other_score": N_("This line scores a pyramid that the coach's line lets stand for now."),
    "other_card": N_("The coach's line takes {card} from the display, and this line does not."),
    "other_theft": N_("The coach's line steals {card}, and this line does not."),
    "growth": N_(
        "This line scores a pyramid that the coach's line can raise to {better} points in this "
        "turn. Once it is scored, it cannot grow."
    ),
    "scored": N_(
        "Points scored: {weaker} by this line, and {better} by the coach's. "
        "What still stands can be stolen, but what is scored is safe."
    ),
    "special_taken": N_(
        "The coach's line takes {card} from the display, and this line does not. "
        "The next player can then take it."
    ),
    "taken_card": N_(
        "The coach's line takes {card}, which adds {better} points to the best build."
    ),
    "useless_card": N_(
        "This line takes {card}, which adds nothing to a build. "
        "The coach's line draws, and may get a better card."
    ),
    "points": N_(
        "Points built: {weaker} after this line, and {better} after the coach's. "
        "Only what is built can be scored in the next turn."
    ),
    "new_cards": N_(
        "New cards at the end of the turn: {weaker} after this line, and {better} after the "
        "coach's. More new cards bring the next pyramid sooner."
    ),
    "risk": N_(
        "One theft can cost {weaker} points after this line, and only {better} after the coach's. "
        "A level with a card to spare does not fall."
    ),
    "harm": N_(
        "The coach's theft costs its victim {better} points, and this line costs nobody more "
        "than {weaker}. A pyramid that falls cannot be scored in the next turn."
    ),
    "loot": N_("The coach's line steals {card}, which adds {better} points to the best build."),
    "thieves_kept": N_(
        "This line gives up a Thief that the coach's line keeps. "
        "It could hit a larger pyramid later, or fetch a card that is needed."
    ),
    "jokers": N_(
        "Jokers in hand: {weaker} after this line, and {better} after the coach's. "
        "A joker in hand fills any gap, but one in a pyramid can be swapped away."
    ),
}


def tell_reason(reason: Reason, weaker: Plan, better: Plan, _names: PlayerNames) -> str:
    card = gained_card(weaker if reason.fact == "useless_card" else better)
    values = {"weaker": reason.weaker, "better": reason.better, "card": card and one(card)}
    told = [_(_SENTENCES[reason.fact], **values)]
    if reason.forecast:
        forecast = _LONG_FORECAST if reason.fact.startswith("other_") else _FORECAST
        told.append(_(forecast, weaker=reason.forecast[0], better=reason.forecast[1]))
    return " ".join(told)
