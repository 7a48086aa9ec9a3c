"""The ideas of Oh, Pharao!, and the themes of its puzzles. See docs/strategy/pharao.md."""

from cardhall.ai.games.pharao import facts, student
from cardhall.ai.search.school import Idea, School, Theme
from cardhall.engine.core.messages import N_

_IDEAS = (
    Idea(
        "height",
        N_("Build for points"),
        N_("Build in every turn, and choose the build that adds the most points."),
    ),
    Idea(
        "width",
        N_("Build wide"),
        N_("Lay every number that fits into your pyramids. You draw a new card for each."),
    ),
    Idea(
        "score",
        N_("Score when it is ripe"),
        N_("Score a pyramid at once, unless you can give it another level in this turn."),
    ),
    Idea(
        "display",
        N_("Use the display"),
        N_(
            "Take a Tax, a joker or a Thief, unless a number adds 20 points to your build. "
            "Otherwise take a number that adds something, or draw."
        ),
    ),
    Idea(
        "thefts",
        N_("Steal what you need"),
        N_(
            "Value a theft by what the card adds to your build, plus half of what its owner "
            "loses. Below 10 points, keep the Thief."
        ),
    ),
    Idea(
        "jokers",
        N_("Prize your jokers"),
        N_("Swap for every joker that you can get, and count a joker in hand as 8 points."),
    ),
)
_THEMES = (
    Theme("build", "height"),
    Theme("score", "score", ("growth", "scored")),
    Theme("display", "display", ("special_taken", "taken_card")),
    Theme("thefts", "thefts", ("harm", "loot")),
    Theme("width", "width", ("new_cards",)),
    Theme("jokers", "jokers", ("jokers",)),
)

SCHOOL = School(_IDEAS, student.plan, facts.FACTS, _THEMES)
