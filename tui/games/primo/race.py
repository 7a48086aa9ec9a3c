"""Draws the panel at the left of a Primo table, which shows how near each player is to winning.

It looks like a race. Each player has a progress bar that reaches the finish line when they have no
cards left.
"""

from rich.cells import cell_len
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
"""The number cards that are dealt to the players: all 104, less the six that start the rows."""
_MAX_SEAT_HEIGHT = 13
_STANDING_HEIGHT = 3


def paint_race(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    """Draws all players one below another, in playing order and with the viewer's seat last."""
    canvas.fill(area, mix(canvas.palette.felt, canvas.palette.panel, 0.65))
    seats = [*opponents(controls.seat, controls.view.players), controls.seat]
    seat_height = min(_MAX_SEAT_HEIGHT, area.height // len(seats))
    gap = 1 if seat_height > 8 else 0
    top = area.y + (area.height - seat_height * len(seats) + 1) // 2 + gap
    _paint_finish_line(canvas, Region(area.right - 2, area.y, 2, area.height))
    for index, seat in enumerate(seats):
        place = Region(area.x + 1, top + seat_height * index, area.width - 4, seat_height - gap)
        _paint_seat(canvas, place, seat, controls)


def height_of_standings(controls: PrimoControls) -> int:
    return _STANDING_HEIGHT * -(-controls.view.players // _standings_in_a_line(controls))


def paint_standings(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    """Draws the players side by side for the upright layout, with the viewer's seat last."""
    view, palette, in_a_line = controls.view, canvas.palette, _standings_in_a_line(controls)
    canvas.fill(area, mix(palette.felt, palette.panel, 0.65))
    width = area.width // in_a_line
    for index, seat in enumerate([*opponents(controls.seat, view.players), controls.seat]):
        line, column = divmod(index, in_a_line)
        place = Region(area.x + width * column, area.y + _STANDING_HEIGHT * line, width, 2)
        animal = animals_of(controls.names)[seat]
        portrait = draw_portrait(canvas, place._replace(width=5), animal)
        canvas.places[spots.seat(seat)] = canvas.places[spots.pile(seat)] = portrait
        text, has_turn = place.shrink((0, 0, 0, 6)), seat == view.turn and not view.outcome
        name = clip(controls.names[seat], text.width - 1) + ("◂" if has_turn else "")
        canvas.text(text.x, text.y, name, bold(colour_of(animal, palette)))
        hand, pile = view.hand_sizes[seat], view.pile_sizes[seat]
        canvas.text(text.x, text.y + 1, ngettext("{count} left", "{count} left", hand + pile), BOLD)
        below = Region(place.x, place.bottom, width - 1, 1)
        if not _paint_cards(canvas, below, seat, controls):
            counts = _("hand {hand} · pile {pile}", hand=hand, pile=pile)
            fits = cell_len(counts) < below.width
            counts = counts if fits else _("hand {count}", count=hand)
            canvas.text(below.x if fits else text.x, below.y, counts, palette.faint)


def _standings_in_a_line(controls: PrimoControls) -> int:
    return 2 if controls.view.players in (2, 4) else 3


def _paint_finish_line(canvas: Canvas, area: Region) -> None:
    light = mix(canvas.palette.felt, canvas.palette.text, 0.45)
    for y in area.line_range:
        if canvas.appearance.lines:
            canvas.text(area.x, y, "║", canvas.palette.faint)
        else:
            canvas.pixels(area.x, 2 * y, 1, 1, light)
            canvas.pixels(area.x + 1, 2 * y + 1, 1, 1, light)


def _paint_seat(canvas: Canvas, area: Region, seat: int, controls: PrimoControls) -> None:
    """Draws one player's portrait, name, numbers of cards and progress bar.

    The bar is below the portrait, or beside it if there is no room below.
    """
    view, palette, animal = controls.view, canvas.palette, animals_of(controls.names)[seat]
    colour, hand, pile = colour_of(animal, palette), view.hand_sizes[seat], view.pile_sizes[seat]
    lines_below = 2 if area.height > 5 else 1
    portrait_height = min(6, max(2, area.height - lines_below))
    portrait = draw_portrait(
        canvas, Region(area.x, area.y, area.width - 12, portrait_height), animal
    )
    text = Region(portrait.right + 1, area.y, area.right - portrait.right - 1, portrait.height)
    _paint_name_and_counts(canvas, text, seat, colour, controls)

    bar = Region(area.x, portrait.bottom, area.width + 1, 1)
    if area.height == portrait.height:
        bar = Region(text.x, text.y + 1, text.width + 1, 1)
    elif text.height == 2:
        counts = _("hand {hand} · pile {pile}", hand=hand, pile=pile)
        canvas.text(text.x, text.y + 1, clip(counts, text.width + 1), palette.faint)
    canvas.places[spots.seat(seat)] = canvas.places[spots.pile(seat)] = portrait

    below = Region(area.x, bar.bottom, area.width, area.bottom - bar.bottom)
    if below.height:
        _paint_cards(canvas, below, seat, controls)
    elif _paint_cards(canvas, bar, seat, controls):
        return  # There is room for only one of them, and the cards matter more than the bar.
    dealt = (_NUMBER_CARDS_DEALT + len(view.rules.special_cards())) // view.players
    progress = max(0.0, 1 - (hand + pile) / dealt)
    draw_bar(canvas, bar, progress, colour)
    canvas.text(bar.x + round(progress * (bar.width - 1)), bar.y, "▶", bold(colour))


def _paint_name_and_counts(
    canvas: Canvas, area: Region, seat: int, colour: str, controls: PrimoControls
) -> None:
    """Writes a player's name, an arrow if it is their turn, and how many cards they have left."""
    view, palette = controls.view, canvas.palette
    hand, pile = view.hand_sizes[seat], view.pile_sizes[seat]
    cards_left = ngettext("{count} left", "{count} left", hand + pile)
    y = area.y + 1 if area.height > 4 else area.y
    name_width = area.width
    if area.height > 2:
        canvas.text(area.x, y + 1, cards_left, BOLD)
        canvas.text(area.x, y + 2, _("hand {count}", count=hand), palette.faint)
        canvas.text(area.x, y + 3, _("pile {count}", count=pile), palette.faint)
    else:
        name_width -= canvas.right(area, y, cards_left, BOLD).width + 1
    has_turn = seat == view.turn and not view.outcome
    if has_turn:
        name_width -= 2
    name = canvas.text(area.x, y, clip(controls.names[seat], name_width), bold(colour))
    if has_turn:
        canvas.text(name.right + 1, y, "◂", palette.lit if seat == controls.seat else BOLD)


def _paint_cards(canvas: Canvas, area: Region, seat: int, controls: PrimoControls) -> bool:
    """Draws the cards that the selected Take would give an opponent, or else the opponent's hand.

    Returns whether it drew any cards face up. A hidden hand is drawn only if there is ample room.
    """
    if gifts := controls.gifts(seat):
        x, chip_width = area.x, 5 if area.width > 15 else 3
        for side, card in gifts:
            x = canvas.text(x, area.y, f"{side}: ", canvas.palette.lit).right
            x = draw_chips(canvas, x, area.y, [face(card)], chip_width).right + 1
        return True
    if seat == controls.seat:
        return False
    if seat in controls.hands:
        faces = [face(card) for card in controls.hands[seat]]
        draw_chips(canvas, area.x, area.y, faces, area.width + 1)
        return True
    if area.height > 2 and not canvas.appearance.lines:
        back = mix(BACK.paper, canvas.palette.muted, 0.25)
        lefts = range(area.x, area.right - 2, 3)
        for x in lefts[: controls.view.hand_sizes[seat]]:
            canvas.pixels(x, 2 * area.y, 2, 3, back)
    return False
