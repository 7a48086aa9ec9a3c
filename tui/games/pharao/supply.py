"""Paints the middle of the table: the deck, the display, the die, and the moves on offer."""

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.engine.games.pharao.cards import THIEF
from cardhall.engine.games.pharao.rules import DISPLAY_SIZE
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import draw_card, draw_place
from cardhall.tui.drawing.colours import BOLD, WHITE, Ink, bold, mix
from cardhall.tui.drawing.geometry import clip, wrap
from cardhall.tui.drawing.themes import DARK, PRIMARY
from cardhall.tui.drawing.tiles import draw_chips
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.faces import BACK, KEYS, chip, face
from cardhall.tui.games.pharao.moves import Move
from cardhall.tui.games.pharao.sites import FRAGILE
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _

_PIPS = ("    *    ", "*       *", "*   *   *", "* *   * *", "* * * * *", "* ** ** *")
"""Each face of the die, as three rows of three characters."""


def paint_supply(
    canvas: Canvas, area: Region, controls: PharaoControls, *, narrow: bool = False
) -> int:
    """Paints the deck, the display and the discards at the left of `area`. Returns their width."""
    view, lit, palette = controls.view, controls.lit(), canvas.palette
    width, height = (
        (7, 4) if area.height < 9 else (8, 6) if area.height < 11 or area.width < 100 else (10, 7)
    )
    width -= narrow
    top = area.y + max(0, (area.height - height - 2) // 2)
    display_lefts = [area.x + 2 + (width + 1) * number for number in range(1, DISPLAY_SIZE + 1)]
    lefts = [area.x + 1, *display_lefts]
    deck = Region(lefts[0], top, width, height)
    if view.deck_size:
        draw_card(canvas, deck, BACK, lit=spots.DECK in lit)
    else:
        draw_place(canvas, deck, "", palette.faint)
    canvas.mark(spots.DECK, deck)
    label = _("deck {count}", count=view.deck_size)
    under_deck = Region(area.x, deck.y, deck.width + 2 + narrow, deck.height)
    canvas.centre(under_deck, deck.bottom, label, palette.lit if spots.DECK in lit else Ink())
    for index, (card, x) in enumerate(zip(view.display, display_lefts, strict=False)):
        place = Region(x, top, width, height)
        draw_card(canvas, place, face(card), lit=spots.display(index) in lit)
        canvas.mark(spots.display(index), place)
        if spots.display(index) in lit:
            key = "" if canvas.appearance.touch else KEYS[card]
            canvas.centre(place, place.bottom, f"▴{key}", palette.lit)

    under = Region(lefts[1], deck.bottom, lefts[-1] + width - lefts[1], 1)
    if area.bottom - under.y > 2:
        under = Region(lefts[0], under.y + 2, under.right - lefts[0], 1)
    elif spots.DECK in lit:  # the display's keys take up the discards' line
        canvas.places[spots.DISCARDS] = under
        return under.right + 2 - area.x
    ink = PRIMARY if spots.DISCARDS in lit else Ink()
    text = _("discards {count}", count=len(view.discard))
    canvas.mark(spots.DISCARDS, canvas.text(under.x - 1 + narrow, under.y, f" {text} ", ink))
    _paint_die(canvas, under, area.bottom, view)
    return under.right + 2 - area.x


def paint_moves(canvas: Canvas, area: Region, controls: PharaoControls) -> None:
    """Paints a clickable line for each move on offer.

    If there is space left, it also explains the sign on fragile bricks.
    """
    moves, step = controls.shown_moves(), 2 if area.height > 9 else 1
    y = area.y + 1 if area.height > 11 else area.y
    if moves:
        heading = _("Steal") if controls.cards == (THIEF,) else _("You can lay")
        canvas.text(area.x, y, heading, BOLD)
    for choice, move in moves:
        y += step
        _paint_move(canvas, Region(area.x, y, area.width - 1, 1), choice, move)
    legend = _("A pyramid falls without a brick marked {sign}.", sign=FRAGILE)
    lines = wrap(legend, area.width - 2)
    top = area.bottom - len(lines) - (1 if area.height > 5 else 0)
    if any(controls.view.pyramids[controls.seat]) and (not moves or top > y + 1):
        for y, text in enumerate(lines, start=top):
            ink = Ink(mix(canvas.ground_at(area.x, y), canvas.palette.text, 0.75))
            canvas.text(area.x, y, text, ink)


def paint_move_tiles(canvas: Canvas, area: Region, controls: PharaoControls) -> None:
    """Paints the moves on offer as tiles for a finger: in one row, or in two if there is room."""
    columns = 2 if area.height >= 4 else 4
    width, pitch = area.width // columns, 3 if area.height >= 5 else 2
    for index, (choice, move) in enumerate(controls.shown_moves()):
        row, column = divmod(index, columns)
        tile = Region(area.x + width * column, area.y + pitch * row, width - 1, 2)
        canvas.fill(tile, mix(canvas.ground_at(tile.x, tile.y), canvas.palette.panel, 0.6))
        _paint_chips(canvas, tile.x, tile.y, move, tile.width)
        result = move.result
        if cell_len(result) > tile.width:  # a theft, with its victim's name and then the loss
            name, _space, result = result.rpartition(" ")
            canvas.right(tile, tile.y, clip(name, tile.width - 3))
        canvas.centre(tile, tile.y + 1, result, canvas.palette.lit)
        canvas.mark(choice.spot, tile)


def _paint_chips(canvas: Canvas, x: int, y: int, move: Move, space: int) -> None:
    shown = move.cards if len(move.cards) <= space else move.cards[: space - 1]
    chips = draw_chips(canvas, x, y, [*map(chip, shown)], space)
    canvas.text(chips.right, y, "…" if shown != move.cards else "")


def _paint_move(canvas: Canvas, line: Region, choice: Choice, move: Move) -> None:
    canvas.fill(line, mix(canvas.ground_at(line.x, line.y), canvas.palette.panel, 0.6))
    canvas.text(line.x + 1, line.y, choice.key, canvas.palette.lit._replace(underline=True))
    _paint_chips(canvas, line.x + 3, line.y, move, max(1, line.width - cell_len(move.result) - 5))
    canvas.right(line, line.y, f"{move.result} ", BOLD)
    canvas.mark(choice.spot, line)


def _paint_die(canvas: Canvas, line: Region, bottom: int, view: PharaoView) -> None:
    """Paints the die at the right of `line`, from its roll until the game moves on."""
    aftermath = ("steal", "collapse")
    last = next((event for event in reversed(view.events) if event.kind not in aftermath), None)
    if not (last and last.kind == "roll"):
        return
    if bottom - line.y < 2:
        label = _("die {pips}", pips=last.value)
        canvas.right(line, line.y, f" {label} ", bold(DARK, WHITE))
        return
    pips = _PIPS[last.value - 1].replace("*", "●")
    for row in range(3):
        canvas.right(
            line, line.y - 1 + row, f" {' '.join(pips[3 * row : 3 * row + 3])} ", bold(DARK, WHITE)
        )
