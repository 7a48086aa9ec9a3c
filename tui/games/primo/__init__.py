"""Primo's presenter, which gathers all that the app needs to show the game."""

from cardhall.engine.core.messages import N_
from cardhall.tui.games.primo import (
    advice,
    controls,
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
    tagline=N_("Shed your pile onto six descending rows."),
    keys={
        N_("a to f"): N_("Pick that row"),
        N_("1 to 6"): N_("Pick that card of your hand, from the left"),
    },
    controls=controls.PrimoControls,
    paint=table.paint,
    paint_cover=pictures.paint_cover,
    examples=pictures.EXAMPLES,
    narrate=story.narrate,
    card_name=faces.name,
    flights=flights.flights,
    effects=flights.effects,
    phrase=advice.phrase,
    gain=advice.gain,
    score_parts=story.score_parts,
    ending=story.ending,
    race=N_("Cards left, turn by turn"),
    lesson=lesson.LESSON,
    school=school.WORDS,
    known_cards=diagrams.known_cards,
    describe_score=advice.describe_score,
    describe_lead=advice.describe_lead,
)
