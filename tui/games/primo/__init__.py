"""Primo on screen."""

from cardhall.tui.games.primo import advice, controls, faces, flights, lesson, story, table
from cardhall.tui.table.presenter import Presenter
from cardhall.tui.text.words import counted

PRESENTER = Presenter(
    tagline="Shed your pile onto six descending rows.",
    keys={"a to f": "Pick that row", "1 to 6": "Pick that card of your hand, from the left"},
    controls=controls.PrimoControls,
    paint=table.paint,
    paint_cover=table.paint_cover,
    narrate=story.narrate,
    card_name=faces.name,
    flights=flights.flights,
    phrase=advice.phrase,
    gain=advice.gain,
    lesson=lesson.LESSON,
    describe_score=lambda score: f"{counted(-score, 'card')} left" if score else "out",
)
