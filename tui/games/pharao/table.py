"""Lays out a table of Oh, Pharao!, with the opponents on the horizon and the player in front."""

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.engine.core.seats import opponents
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, Ink, bold, mix
from cardhall.tui.drawing.geometry import centred, clip, inset, spread
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.themes import PRIMARY
from cardhall.tui.drawing.tiles import draw_chips
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.desert import paint_desert
from cardhall.tui.games.pharao.faces import chip
from cardhall.tui.games.pharao.hand import height_of_upright_hand, paint_hand
from cardhall.tui.games.pharao.sites import paint_sites
from cardhall.tui.games.pharao.supply import paint_move_tiles, paint_moves, paint_supply
from cardhall.tui.games.pharao.track import paint_track, track_height
from cardhall.tui.text.language import _, ngettext

_CARDS = ((8, 4), (10, 6), (12, 8))
"""The width and height of a hand card, for the card sizes small, medium and large."""
_SLIM_SEAT = 26
"""The width below which an opponent's name and figures take a line each."""
_WIDE_SEAT = 38
"""The width from which an opponent's portrait stands beside their pyramids, and not above them."""


def paint(canvas: Canvas, area: Region, controls: PharaoControls) -> None:
    if is_upright(area.width):
        _paint_upright(canvas, area, controls)
        return
    view = controls.view
    largest_that_fits = 2 if area.height >= 38 else 1 if area.height >= 28 else 0
    size = min(canvas.appearance.card_size, largest_that_fits)
    width, height = _CARDS[size]
    track, rest = area.split_horizontal(track_height(area.height))
    bottom_margin = 1 if area.height >= 44 else 0
    rest, hand = rest.shrink((0, 0, bottom_margin, 0)).split_horizontal(-height - 1)
    far, near = rest.split_horizontal(-max(5, rest.height * 9 // 20))
    paint_desert(canvas, area, horizon=far.bottom - 1)
    paint_track(canvas, track, view)

    regions = _paint_opponents(canvas, far, controls)
    rest = near.shrink((0, 0, 0, paint_supply(canvas, near, controls)))
    moves, regions[controls.seat] = rest.split_vertical(min(32, max(19, rest.width // 3)))
    (paint_move_tiles if canvas.appearance.touch else paint_moves)(canvas, moves, controls)
    paint_sites(canvas, regions, controls)
    plate, cards = hand.split_vertical(14 if size else 12)
    _paint_plate(canvas, plate.shrink((0, 0, 0, 1)), controls.seat, controls)
    paint_hand(canvas, cards, width, controls)


def _paint_upright(canvas: Canvas, area: Region, controls: PharaoControls) -> None:
    """Paints everything one below another. In a low window, the own sites are beside the deck."""
    track, rest = area.split_horizontal(2)
    rest, hand = rest.split_horizontal(-height_of_upright_hand(area.width, controls))
    rest, moves = rest.split_horizontal(-2)
    is_roomy = rest.height >= 21
    far, near = rest.split_horizontal(-(5 + (rest.height - 5) * 2 // 5 if is_roomy else 7))
    paint_desert(canvas, area, horizon=far.bottom - 1)
    paint_track(canvas, track, controls.view)
    regions = _paint_opponents(canvas, far, controls)
    supply = near._replace(height=5)
    taken = paint_supply(canvas, supply, controls, narrow=not is_roomy)
    if is_roomy:
        plate, regions[controls.seat] = near.shrink((5, 0, 0, 0)).split_vertical(12)
        _paint_plate(canvas, centred(plate, 11, min(6, plate.height)), controls.seat, controls)
    else:
        plate = Region(near.x + 1, supply.bottom, taken - 2, 2)
        _paint_low_plate(canvas, plate, controls.seat, controls)
        regions[controls.seat] = near.shrink((0, 0, 0, taken - 1))
    paint_sites(canvas, regions, controls)
    paint_move_tiles(canvas, moves, controls)
    paint_hand(canvas, hand, _CARDS[0][0], controls)


def _paint_opponents(canvas: Canvas, area: Region, controls: PharaoControls) -> dict[int, Region]:
    """Paints the opponents side by side, and returns the region for each one's pyramids."""
    seats = opponents(controls.seat, controls.view.players)
    width = min(76, area.width // len(seats))
    return {
        seat: _paint_opponent(canvas, Region(x, area.y, width, area.height), seat, controls)
        for seat, x in zip(seats, spread(area, [width] * len(seats), 0), strict=True)
    }


def _paint_opponent(canvas: Canvas, area: Region, seat: int, controls: PharaoControls) -> Region:
    """Paints an opponent's portrait and score, and returns the region left for their pyramids."""
    if spots.seat(seat) in controls.lit():
        canvas.catch(spots.seat(seat), area)
    if seat in controls.hands:
        draw_chips(canvas, area.x + 1, area.y, [*map(chip, controls.hands[seat])], area.width - 2)
        area = area.shrink((1, 0, 0, 0))
    if not canvas.appearance.lines:  # a plinth in the owner's colour
        colour = colour_of(animals_of(controls.names)[seat], canvas.palette)
        plinth = mix(colour, canvas.ground_at(area.x, area.bottom - 1), 0.72)
        canvas.fill(Region(area.x + 1, area.bottom - 1, area.width - 2, 1), plinth)
    if area.width >= _WIDE_SEAT:
        plate, region = area.split_vertical(14 if area.height > 10 else 11)
        _paint_plate(canvas, plate.shrink((1 if area.height > 9 else 0, 0, 1, 1)), seat, controls)
    else:
        is_slim = area.width < _SLIM_SEAT
        plate, region = area.split_horizontal(3 if is_slim else 4 if area.height > 13 else 2)
        _paint_low_plate(canvas, plate if is_slim else inset(plate, 1), seat, controls)
    return region


def _paint_plate(canvas: Canvas, area: Region, seat: int, controls: PharaoControls) -> None:
    """Paints a player's portrait, with their name and their figures under it."""
    lines = _facts(canvas, seat, controls, area.width)
    region = Region(area.x, area.y, area.width, max(2, area.height - len(lines)))
    portrait = draw_portrait(canvas, region, animals_of(controls.names)[seat], middle=True)
    for y, (text, ink) in enumerate(lines, start=portrait.bottom):
        canvas.centre(area, y, text, ink)
    canvas.places[spots.holder(seat)] = canvas.places[spots.seat(seat)] = portrait


def _paint_low_plate(canvas: Canvas, area: Region, seat: int, controls: PharaoControls) -> None:
    """Paints a player's portrait, with their name and their figures beside it."""
    portrait = draw_portrait(canvas, area, animals_of(controls.names)[seat])
    x = portrait.right + 1
    (name, ink), *figures = _facts(canvas, seat, controls, area.right - x)
    canvas.text(x, area.y, name, ink)
    y = area.y + 1
    for text, ink in figures:
        if area.height > 2:
            y = canvas.text(x, y, text, ink).y + 1
        elif x + cell_len(text) <= area.right + 1:
            x = canvas.text(x, y, text, ink).right + 1
    canvas.places[spots.holder(seat)] = canvas.places[spots.seat(seat)] = portrait


def _facts(
    canvas: Canvas, seat: int, controls: PharaoControls, width: int
) -> list[tuple[str, Ink]]:
    """Returns a player's name and score with their styles, and for an opponent the hand's size."""
    view, name = controls.view, clip(controls.names[seat], width - 2)
    ink = bold(colour_of(animals_of(controls.names)[seat], canvas.palette))
    if spots.seat(seat) in controls.lit():
        name, ink = f" {name} ", PRIMARY
    elif seat == view.turn and not view.outcome:
        name, ink = f"{name} ◂", canvas.palette.lit if seat == controls.seat else ink
    points = ngettext("{count} point", "{count} points", view.scores[seat])
    if cell_len(points) > width:
        points = _("{points} pts", points=view.scores[seat])
    cards = ngettext("{count} card", "{count} cards", view.hand_sizes[seat])
    facts = [(name, ink), (points, BOLD)]
    return facts if seat == controls.seat else [*facts, (cards, Ink())]
