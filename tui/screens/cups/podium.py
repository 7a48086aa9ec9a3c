"""Paints the end of a cup: the best three on a podium, and the trophy."""

from random import Random

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.career.cups.cup import Cup
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BLACK, BOLD, PLAIN, WHITE, bold, mix
from cardhall.tui.drawing.geometry import centred, spread, wrap
from cardhall.tui.drawing.grid import SOLID
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.sprites import largest, lettering
from cardhall.tui.drawing.themes import DARK, GOLD
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.cups import words

_METALS = (GOLD, "#c9d2dc", "#d1925a")
_FACE = 6
_CELLS_PER_PIECE_OF_CONFETTI = 22


def paint_podium(canvas: Canvas, area: Region, cup: Cup) -> None:
    plan, places = cup.plan, cup.progress.places
    names, large = words.names_of(plan), area.height >= 32 and area.width >= 110
    animals = animals_of(names)
    widths, heights = ([26, 44, 26], (12, 9, 7)) if large else ([18, 30, 18], (7, 5, 3))
    floor = area.bottom - max(1, (area.height - heights[0] - 2 * _FACE) // 4 if large else 1)
    PRESENTERS[plan.game].paint_scenery(canvas, area, floor - 2)
    if places[0] in plan.people:
        sky = area.shrink((0, 0, area.bottom - floor + 2, 0))
        _paint_confetti(
            canvas, sky, [colour_of(animal, canvas.palette) for animal in animals], plan.seed
        )
    for x, width, place in zip(spread(area, widths, 1), widths, (1, 0, 2), strict=True):
        step = Region(x, floor - heights[place], width, heights[place])
        _paint_step(canvas, step, place, names[places[place]], numbered=large)
        region = Region(x, step.y - _FACE, width, _FACE)
        if place == 0:
            side = 24 if large else 12
            region = centred(region, 14 + side, _FACE)
            draw_trophy(canvas, Region(region.right - side, step.y - side // 2, side, side // 2))
            region = region.shrink((0, side + 2, 0, 0))
        draw_portrait(canvas, region, animals[places[place]], middle=True)
    _paint_headline(canvas, area, cup)


def _paint_headline(canvas: Canvas, area: Region, cup: Cup) -> None:
    palette, plan = canvas.palette, cup.plan
    headline = words.tell_champion(cup)
    lines = [(headline, palette.lit if plan.is_won else BOLD)]
    lines += [(line, PLAIN) for line in wrap(" ".join(words.fates(cup)), area.width - 10)]
    width = max(cell_len(line) for line, _ink in lines) + 6
    plate = Region(area.x + (area.width - width) // 2, area.y + 1, width, len(lines) + 2)
    canvas.fill(plate, palette.panel)
    for y, (line, ink) in enumerate(lines, start=plate.y + 1):
        canvas.centre(plate, y, line, ink)


def _paint_step(canvas: Canvas, step: Region, place: int, name: str, *, numbered: bool) -> None:
    metal, number = _METALS[place], str(place + 1)
    if canvas.appearance.lines:
        canvas.box(step, SOLID, canvas.palette.faint)
        canvas.centre(step.shrink((0, 1, 0, 1)), step.y + 1, f"{number}. {name}", bold(""))
        return
    canvas.fill(step, metal)
    canvas.pixels(step.x, 2 * step.y, step.width, 1, mix(metal, WHITE, 0.5))
    canvas.pixels(step.x, 2 * step.bottom - 1, step.width, 1, mix(metal, BLACK, 0.3))
    numeral = largest(lettering(number), step.width, 2 * step.height - 7) if numbered else None
    canvas.centre(step, step.y + 1, name if numeral else f"{number}. {name}", bold(DARK))
    if numeral:
        x, y = step.x + (step.width - numeral.width) // 2, step.y + step.bottom + 2
        numeral.draw(canvas, x, y - numeral.height // 2 - 1, mix(metal, BLACK, 0.45))


def _paint_confetti(canvas: Canvas, area: Region, colours: list[str], seed: int) -> None:
    """Scatters confetti over the area, thinning out towards the floor."""
    rng = Random(seed)
    for _ in range(area.area // _CELLS_PER_PIECE_OF_CONFETTI):
        x, y = (
            rng.choice(area.column_range),
            2 * area.y + int(2 * area.height * rng.random() ** 1.6),
        )
        if canvas.appearance.lines:
            canvas.text(x, y // 2, "*", bold(rng.choice(colours)))
        else:
            canvas.pixels(x, y, 1, 1, rng.choice([GOLD, GOLD, *colours]))
