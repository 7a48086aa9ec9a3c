"""Oh, Pharao! on screen."""

from cardhall.engine.core.messages import N_
from cardhall.tui.games.pharao import advice, controls, faces, flights, lesson, story, table
from cardhall.tui.table.presenter import Presenter

PRESENTER = Presenter(
    tagline=N_("Build pyramids, and score them before they are robbed."),
    keys={N_("1 to 9, j"): N_("Pick a card of that kind from your hand")},
    controls=controls.PharaoControls,
    paint=table.paint,
    paint_cover=table.paint_cover,
    narrate=story.narrate,
    card_name=faces.name,
    flights=flights.flights,
    phrase=advice.phrase,
    gain=advice.gain,
    lesson=lesson.LESSON,
)
