"""The words of Primo's puzzles, gathered with its reasons and diagrams."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.games.primo import diagrams, reasons
from cardhall.tui.table.presenter import SchoolWords, ThemeWords
from cardhall.tui.text.language import _, ngettext


def _goal(view: PrimoView, goal: int) -> str:
    if goal == len(view.hand):
        return ngettext("Shed your last card.", "Shed all {count} cards.", goal)
    return ngettext("Shed {count} card this turn.", "Shed {count} cards this turn.", goal)


def _shortfall(shed: int, possible: int) -> str:
    return ngettext(
        "You shed {shed}, and {count} was possible.",
        "You shed {shed}, and {count} were possible.",
        possible,
        shed=shed,
    )


def _trick_of_shedding(solution: Sequence[Action]) -> str:
    kinds = {action.kind for action in solution}
    if "take" in kinds:
        return _("The trick was to play the Take at the right moment, from the right side.")
    if "top" in kinds:
        return _("The trick was to find the right card and the right row for the Top.")
    if "move" in kinds:
        return _("The trick was to move cards between the rows, and so make room for yours.")
    return _("The trick was to lay the cards in the right order and in the right places.")


_THEMES = {
    "shed": ThemeWords(
        N_("Shed the most"), N_("Shed as many cards as the turn allows."), _trick_of_shedding
    ),
    "win": ThemeWords(N_("Win this turn"), N_("Win the game in this turn."), _trick_of_shedding),
    "stop": ThemeWords(
        N_("Stop them going out"),
        N_("The next player has no pile left. Find the best turn."),
        lambda solution: _("The trick was to leave their last cards as few places as possible."),
    ),
    "slots": ThemeWords(
        N_("Close the table"),
        N_("Find the best turn, and mind what you leave behind."),
        lambda solution: _("The trick was to leave fewer slots that the next player can use."),
    ),
    "ends": ThemeWords(
        N_("Give nothing away"),
        N_("Find the best turn, and mind how the rows end."),
        lambda solution: _("The trick was to leave fewer numbers that fit under a row."),
    ),
    "takes": ThemeWords(
        N_("Take or keep"),
        N_("You hold a Take. Find the best turn."),
        lambda solution: _("The trick was to keep a Take for a turn in which it does more."),
    ),
    "thirteens": ThemeWords(
        N_("The awkward 13"),
        N_("You hold a 13. Find the best turn."),
        lambda solution: _("The trick was to deal with the 13 while you still could."),
    ),
    "exchange": ThemeWords(
        N_("Lay or exchange"),
        N_("Your hand is weak. Find the best turn."),
        lambda solution: _("The trick was to give up only the cards that do nothing for you."),
    ),
}

WORDS = SchoolWords(
    reason=reasons.tell_reason,
    diagram=diagrams.diagram,
    themes=_THEMES,
    goal=_goal,
    shortfall=_shortfall,
    nudges={
        "play": N_("Lay a number next."),
        "move": N_("Move cards from one row to another next."),
        "top": N_("Use a Top next."),
        "take": N_("Use a Take next."),
    },
)
