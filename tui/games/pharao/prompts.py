"""The one line that says what a player of Oh, Pharao! can do now."""

from typing import TYPE_CHECKING

from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import NUMBERS, PHARAOH, TAX, THIEF
from cardhall.engine.games.pharao.rules import FORCED_SCORING_CARDS, HAND_SIZE
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import clip
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.words import counted

if TYPE_CHECKING:
    from cardhall.tui.games.pharao.controls import PharaoControls


def prompt(controls: "PharaoControls") -> str:
    view = controls.view
    asker = clip(controls.names[view.turn], 16)
    defence = "Play your Pharaoh?" if PHARAOH in view.hand else "You have no Pharaoh."
    match view.phase, view.pending:
        case "start", _:
            return _opening(view)
        case "defend", act.Thief(value=value, joker=joker):
            card = "a joker" if joker else one(NUMBERS[value])
            return f"{asker} wants {card} from your pyramid. {defence}"
        case "defend", _:
            return f"{asker} wants a random card of yours as tax. {defence}"
        case "repair", _:
            return "Your pyramid is broken. Choose what stays; the rest goes to your hand."
        case "trade", act.Offer(cards=cards, wanted=wanted):
            lacking = "" if wanted in view.hand else " You have none."
            return f"{asker} offers {several(cards)} for {one(wanted)}.{lacking}"
        case "discard", _:
            return f"Discard {counted(len(view.hand) - HAND_SIZE, 'more card')}, one at a time."
    return _acting(controls)


def _opening(view: PharaoView) -> str:
    if legality.forced_sites(view):
        return f"A pyramid of {FORCED_SCORING_CARDS} or more cards must be scored now."
    if legality.scorable_sites(view):
        return "Your turn. Score a pyramid now, or let it stand and take a card."
    if any(view.pyramids[view.to_move]) and legality.may_score(view):
        return "Two levels can no longer be scored. Draw a card, or take one from the display."
    return "Your turn. Draw a card from the deck, or take one from the display."


def _acting(controls: "PharaoControls") -> str:
    view, cards = controls.view, controls.cards
    if controls.partner is not None:
        partner = clip(controls.names[controls.partner], 16)
        return f"Pick the card to ask of {partner} for {several(cards)}."
    if controls.offering:
        return "Click the player to trade with."
    if ghost := controls.ghost():
        return f"Build {ghost[1]}, worth {ghost[1].points}? You can pick more cards first."
    if cards == (THIEF,):
        if not legality.thefts(view):
            return "No opponent has a pyramid to rob yet."
        return "Click the card to steal. Taking one that breaks the pyramid hurts most."
    if cards == (TAX,):
        return "The Tax collector takes a random card from each opponent."
    if cards == (PHARAOH,):
        return "Keep the Pharaoh: you are asked for it when a Thief or a Tax comes."
    if any(spot.kind == "stone" for spot in controls.lit()):
        return "Click a marked joker to swap your card for it, or pick cards to build."
    if len(cards) >= 3 and (shapes := controls.shapes()):
        return shapes[-1][1].flaw() or ""
    if len(view.hand) > HAND_SIZE:
        return "Pick cards to build with, like 3 3 4. To end your turn, discard down to seven."
    return "Pick cards to build with, like 3 3 4, or end your turn and draw up to seven."
