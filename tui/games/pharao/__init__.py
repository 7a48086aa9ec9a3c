"""The presenter of Oh, Pharao!, which draws the game and turns clicks into its actions."""

from cardhall.engine.core.messages import N_
from cardhall.tui.games.pharao import (
    advice,
    controls,
    desert,
    diagrams,
    faces,
    flights,
    lesson,
    pictures,
    school,
    story,
    table,
)
from cardhall.tui.table.presenter import Presenter

PRESENTER = Presenter(
    tagline=N_("Build pyramids, and score them before they are robbed."),
    keys={
        N_("1 to 9"): N_("Take that number from the display, or pick it in your hand"),
        "j, i, x, p": N_("The same for a joker, Thief, Tax or Pharaoh"),
        "a": N_("Pick all equal cards"),
        "b, v, g, m": N_("Make one of the moves on offer"),
    },
    controls=controls.PharaoControls,
    paint=table.paint,
    paint_cover=pictures.paint_cover,
    paint_scenery=desert.paint_desert,
    examples=pictures.EXAMPLES,
    narrate=story.narrate,
    card_name=faces.name,
    flights=flights.flights,
    effects=flights.effects,
    phrase=advice.phrase,
    gain=advice.gain,
    score_parts=story.score_parts,
    ending=story.ending,
    lesson=lesson.LESSON,
    school=school.WORDS,
    known_cards=diagrams.known_cards,
)
