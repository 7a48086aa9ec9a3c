"""The words of the puzzles of Oh, Pharao!, gathered with its reasons and diagrams."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao import actions as act
from cardhall.tui.games.pharao import diagrams, reasons
from cardhall.tui.table.presenter import SchoolWords, ThemeWords
from cardhall.tui.text.language import _


def _trick_of_building(solution: Sequence[Action]) -> str:
    if any(action.kind == "joker" for action in solution):
        return _("The trick was to swap the right numbers for jokers, and build with those.")
    return _("The trick was to share the cards between both sites, and not to build greedily.")


def _trick_of_scoring(solution: Sequence[Action]) -> str:
    if solution[0].kind == "score":
        return _("The trick was to make the right points safe now.")
    return _("The trick was to wait, since the pyramid can still grow in this turn.")


def _trick_of_taking(solution: Sequence[Action]) -> str:
    if isinstance(last := solution[-1], act.Take) and last.card.number:
        return _("The trick was to see which number lets you build more.")
    return _("The trick was to take the special card before an opponent does.")


_THEMES = {
    "build": ThemeWords(
        N_("Build the most"), N_("Build as many points as the turn allows."), _trick_of_building
    ),
    "score": ThemeWords(
        N_("Score or wait"), N_("Decide whether to score, and then take a card."), _trick_of_scoring
    ),
    "display": ThemeWords(
        N_("The right card"), N_("Find the best start of this turn."), _trick_of_taking
    ),
    "thefts": ThemeWords(
        N_("The best theft"),
        N_("You hold a Thief. Find its best use."),
        lambda solution: _("The trick was to weigh what you gain along with what they lose."),
    ),
    "width": ThemeWords(
        N_("Wide or narrow"),
        N_("Find the best way to build, and end the turn."),
        lambda solution: _("The trick was to lay more cards, and so draw more new ones."),
    ),
    "jokers": ThemeWords(
        N_("Jokers"),
        N_("A joker is in play. Find the best turn."),
        lambda solution: _("The trick was to end up with a joker in your hand."),
    ),
}

WORDS = SchoolWords(
    reason=reasons.tell_reason,
    diagram=diagrams.diagram,
    themes=_THEMES,
    goal=lambda view, goal: _("Build your pyramids up to {goal} points in all.", goal=goal),
    shortfall=lambda built, possible: _(
        "You have {built} points standing, and {possible} were possible.",
        built=built,
        possible=possible,
    ),
    nudges={
        "build": N_("Build next. The largest build need not be the best."),
        "joker": N_("Swap a number for a joker next."),
    },
)
