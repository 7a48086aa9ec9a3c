"""Primo on screen."""

from cardhall.engine.core.messages import N_
from cardhall.tui.games.primo import advice, controls, faces, flights, lesson, story, table
from cardhall.tui.table.presenter import Presenter

PRESENTER = Presenter(
    tagline=N_("Shed your pile onto six descending rows."),
    keys={
        N_("a to f"): N_("Pick that row"),
        N_("1 to 6"): N_("Pick that card of your hand, from the left"),
    },
    controls=controls.PrimoControls,
    paint=table.paint,
    paint_cover=table.paint_cover,
    narrate=story.narrate,
    card_name=faces.name,
    flights=flights.flights,
    phrase=advice.phrase,
    gain=advice.gain,
    lesson=lesson.LESSON,
    describe_score=advice.describe_score,
)
