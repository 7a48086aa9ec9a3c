"""A game's table on a canvas, with no screen around it."""

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import Appearance
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.names import PlayerNames

SMALLEST = (80, 19)
"""What 80x24 leaves between the top bar and the footer."""


def controls_for(state, seat=None):
    names = PlayerNames(["lookahead"] * state.players, state.to_move)
    view = state.view(state.to_move if seat is None else seat)
    return PRESENTERS[state.game].controls(
        view, names, {view.seat: view.hand}, view.seat, active=seat is None
    )


def painted(controls, size=SMALLEST, appearance=None):
    canvas = Canvas(*size, appearance or Appearance())
    PRESENTERS[controls.view.game].paint(canvas, canvas.area, controls)
    return canvas


def clickable(canvas):
    return {canvas.spot_at(x, y) for x in canvas.area.column_range for y in canvas.area.line_range}


def text_on(canvas):
    return "\n".join("".join(each.text for each in canvas.line(y)) for y in canvas.area.line_range)
