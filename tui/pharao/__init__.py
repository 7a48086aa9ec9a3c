"""Oh, Pharao! on screen."""

from cardhall.tui.look import Look
from cardhall.tui.pharao import advice, controls, flights, lesson, story, table
from cardhall.tui.words import counted

LOOK = Look(
    tagline="Build pyramids, and score them before they are robbed.",
    keys={"1 to 9, j": "Pick a card of that kind from your hand"},
    controls=controls.PharaoControls,
    paint=table.paint,
    paint_cover=table.paint_cover,
    narrate=story.narrate,
    face_down=story.face_down,
    flights=flights.flights,
    phrase=advice.phrase,
    gain=advice.gain,
    revealing=frozenset({"draw", "refill", "show", "repeat", "pay", "roll"}),
    lesson=lesson.LESSON,
    automatic=controls.automatic,
    describe_score=lambda score: counted(score, "point"),
)
