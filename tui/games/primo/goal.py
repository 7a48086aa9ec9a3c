"""The sentences in which puzzles and the live coach ask a Primo player to shed more cards."""

from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.table.presenter import GoalWords
from cardhall.tui.text.language import ngettext


def _task(view: PrimoView, goal: int) -> str:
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


WORDS = GoalWords(
    task=_task,
    shortfall=_shortfall,
    ideas={
        "play": N_("Lay a number next."),
        "move": N_("Move cards from one row to another next."),
        "top": N_("Use a Top next."),
        "take": N_("Use a Take next."),
    },
)
