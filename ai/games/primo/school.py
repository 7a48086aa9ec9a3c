"""Primo's ideas, and the themes of its puzzles. docs/strategy/primo.md explains each idea."""

from cardhall.ai.games.primo import facts, student
from cardhall.ai.search.school import Idea, School, Theme
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.view import PrimoView

_IDEAS = (
    Idea(
        "plan",
        N_("Plan the whole turn"),
        N_("Before you lay a card, look for the order of cards and moves that sheds the most."),
    ),
    Idea(
        "slots",
        N_("Leave no slot open"),
        N_("Leave no slot that is empty, or that one move can free. Each is worth two cards."),
    ),
    Idea(
        "ends",
        N_("Let few numbers fit"),
        N_("Of equal turns, choose the one after which the fewest different numbers fit."),
    ),
    Idea(
        "takes",
        N_("Save your Take"),
        N_("Play a Take only if it helps you to lay another card, or to win."),
    ),
    Idea(
        "thirteens",
        N_("Get rid of the 13"),
        N_("Count a 13 as three cards. When you exchange, keep one 13 for the next empty slot."),
    ),
    Idea(
        "exchange",
        N_("Exchange a weak hand"),
        N_("Exchange rather than shed a single card, but keep your special cards."),
    ),
)


def _next_player_may_go_out(view: PrimoView) -> bool:
    return not view.pile_sizes[(view.to_move + 1) % view.players]


_THEMES = (
    Theme("shed", "plan"),
    Theme("win", "plan", ("wins",)),
    Theme("stop", "slots", ("open_slots", "ends"), _next_player_may_go_out),
    Theme("slots", "slots", ("open_slots",)),
    Theme("ends", "ends", ("ends",)),
    Theme("takes", "takes", ("takes",)),
    Theme("thirteens", "thirteens", ("thirteens_laid", "last_thirteen")),
    Theme("exchange", "exchange", ("exchanges", "specials_exchanged")),
)

SCHOOL = School(_IDEAS, student.plan, facts.FACTS, _THEMES)
