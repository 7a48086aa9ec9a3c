"""The screen's part of Tricks."""

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.table.controls import Controls, hand_spots
from cardhall.tui.table.presenter import Presenter
from cardhall.tui.text.words import StoryLine
from tests.support.tiny.rules import Play, write


class TricksControls(Controls):
    def prompt(self):
        return "Click a card to play it."

    def gestures(self, action):
        return hand_spots(self.view.hand, [action.card])

    def _pick(self, spot):
        return Play(self.view.hand[spot.at[0]])


def paint(canvas, area, controls):
    view, hand = controls.view, controls.hands.get(controls.seat, ())
    scores = (f"{name} {score}" for name, score in zip(controls.names, view.scores, strict=True))
    canvas.centre(area, area.y + 1, "   ".join(scores))
    canvas.centre(area, area.y + 6, write(view.trick))
    for index, x in enumerate(spread(area, [7] * len(hand), 1)):
        place = Region(x, area.bottom - 6, 7, 5)
        draw_card(canvas, place, Face(str(hand[index])))
        canvas.mark(Spot("hand", (index,)), place)


def narrate(events, names):
    return [StoryLine(f"{names[each.seat]}: {each.kind} {write(each.cards)}") for each in events]


PRESENTER = Presenter(TricksControls, paint, narrate)
