"""The race: a lane for every player, on one track that ends where no card is left."""

from textual.geometry import Region

from cardhall.engine.core.seats import opponents
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD, bold, mix
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.tiles import draw_chips
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.controls import PrimoControls
from cardhall.tui.games.primo.faces import BACK, face
from cardhall.tui.text.language import _, ngettext

_NUMBER_CARDS_DEALT = 98
_TALLEST = 13


def paint_race(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    view = controls.view
    canvas.fill(area, mix(canvas.palette.felt, canvas.palette.panel, 0.65))
    seats = [*opponents(controls.seat, view.players), controls.seat]
    each = min(_TALLEST, area.height // len(seats))
    top = area.y + (area.height - each * len(seats) + 1) // 2 + (each > 8)
    _paint_finish(canvas, Region(area.right - 2, area.y, 2, area.height))
    for number, seat in enumerate(seats):
        _paint_seat(
            canvas,
            Region(area.x + 1, top + each * number, area.width - 4, each - (each > 8)),
            seat,
            controls,
        )


def _paint_finish(canvas: Canvas, area: Region) -> None:
    light = mix(canvas.palette.felt, canvas.palette.text, 0.45)
    for y in area.line_range:
        if canvas.appearance.lines:
            canvas.text(area.x, y, "║", canvas.palette.faint)
        else:
            canvas.pixels(area.x, 2 * y, 1, 1, light)
            canvas.pixels(area.x + 1, 2 * y + 1, 1, 1, light)


def _paint_seat(canvas: Canvas, area: Region, seat: int, controls: PrimoControls) -> None:
    """The portrait with a few lines beside it, and the lane beneath or, if it must, beside."""
    view, palette, animal = controls.view, canvas.palette, animals_of(controls.names)[seat]
    colour, hand, pile = colour_of(animal, palette), view.hand_sizes[seat], view.pile_sizes[seat]
    tall = min(6, max(2, area.height - 1 - (area.height > 5)))
    portrait = draw_portrait(canvas, Region(area.x, area.y, area.width - 12, tall), animal)
    text = Region(portrait.right + 1, area.y, area.right - portrait.right - 1, portrait.height)
    on_turn = seat == view.turn and not view.outcome
    left = ngettext("{count} left", "{count} left", hand + pile)
    y = text.y + (text.height > 4)
    if text.height > 2:
        canvas.text(text.x, y + 1, left, BOLD)
        canvas.text(text.x, y + 2, _("hand {count}", count=hand), palette.faint)
        canvas.text(text.x, y + 3, _("pile {count}", count=pile), palette.faint)
    taken = canvas.right(text, y, left, BOLD).width + 1 if text.height == 2 else 0
    name = clip(controls.names[seat], text.width - taken - 2 * on_turn)
    after = canvas.text(text.x, y, name, bold(colour)).right
    canvas.text(
        after + 1, y, "◂" if on_turn else "", palette.lit if seat == controls.seat else BOLD
    )

    lane = Region(area.x, portrait.bottom, area.width + 1, 1)
    if area.height == portrait.height:
        lane = Region(text.x, text.y + 1, text.width + 1, 1)
    elif text.height == 2:
        counts = _("hand {hand} · pile {pile}", hand=hand, pile=pile)
        canvas.text(text.x, text.y + 1, clip(counts, text.width + 1), palette.faint)
    canvas.places[spots.seat(seat)] = canvas.places[spots.pile(seat)] = portrait
    below = Region(area.x, lane.bottom, area.width, area.bottom - lane.bottom)
    if _paint_cards(canvas, below if below.height else lane, seat, controls) and not below.height:
        return
    dealt = (_NUMBER_CARDS_DEALT + len(view.rules.special_cards())) // view.players
    share = max(0.0, 1 - (hand + pile) / dealt)
    draw_bar(canvas, lane, share, colour)
    canvas.text(lane.x + round(share * (lane.width - 1)), lane.y, "▶", bold(colour))


def _paint_cards(canvas: Canvas, area: Region, seat: int, controls: PrimoControls) -> bool:
    """What a Take would bring the seat, or its hand. Returns whether that must be seen."""
    if gifts := controls.gifts(seat):
        x = area.x
        for side, card in gifts:
            x = canvas.text(x, area.y, f"{side}: ", canvas.palette.lit).right
            x = draw_chips(canvas, x, area.y, [face(card)], 5).right + 1
        return True
    if seat == controls.seat:
        return False
    if seat in controls.hands:
        draw_chips(canvas, area.x, area.y, [*map(face, controls.hands[seat])], area.width + 1)
        return True
    if area.height > 2 and not canvas.appearance.lines:
        back = mix(BACK.paper, canvas.palette.muted, 0.25)
        for x in range(area.x, area.right - 2, 3)[: controls.view.hand_sizes[seat]]:
            canvas.pixels(x, 2 * area.y, 2, 3, back)
    return False
