"""Paints each player's building sites, with the pyramids, their worth, and any proposed change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import THIEF
from cardhall.engine.games.pharao.pyramid import Pyramid, read_pyramid
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import Face, draw_place
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.themes import ATTACK, PRIMARY
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.moves import falls_without, is_lost_at_the_end
from cardhall.tui.games.pharao.pyramids import SCALES, Brick, Scale, draw_pyramid
from cardhall.tui.text.language import _

FRAGILE = "!"
"""The sign on a brick without which its pyramid would collapse."""
_USUAL = read_pyramid("1111/222/33/4")
"""A pyramid of a usual size.

The scale always leaves space for it, so that the scale seldom changes during a game.
"""
_LARGEST_SCALE = (3, 1, 0)
"""The index of the largest allowed scale, for the card sizes small, medium and large."""
_LEAST_WIDTH = 10
_GAP = 2


class _Site(NamedTuple):
    """One building site as it is drawn."""

    number: int
    shown: Pyramid | None
    solid: Pyramid | None
    """The part of the shown pyramid that is drawn solid. The rest is drawn as ghosts."""
    caption: str


def paint_sites(canvas: Canvas, regions: Mapping[int, Region], controls: PharaoControls) -> None:
    """Paints each seat's pyramids into its region, whose last line is for the captions.

    All pyramids share one scale, so that a better one looks bigger.
    """
    sites = {seat: _sites_of(seat, controls) for seat in regions}
    allowed = SCALES[_LARGEST_SCALE[canvas.appearance.card_size] :]
    usual = [_Site(0, _USUAL, None, "")]

    def fits(scale: Scale) -> bool:
        return all(
            _fit(to_fit, regions[seat], scale)
            for seat in regions
            for to_fit in (sites[seat], usual)
        )

    scale, lit = next(filter(fits, allowed), SCALES[-1]), controls.lit()
    for seat, region in regions.items():
        # Cards can fly to an empty site too, so every site gets a place.
        canvas.places |= {spots.site(seat, site): region for site in (0, 1)}
        widths = _widths(sites[seat], scale)
        gap = max(1, min(2 * _GAP, region.width - sum(widths)))
        if sum(widths) + gap * (len(widths) - 1) > region.width:
            widths = [(region.width - gap) // len(widths)] * len(widths)
        for site, x, width in zip(sites[seat], spread(region, widths, gap), widths, strict=True):
            area = Region(x, region.y, width, region.height)
            _paint_site(canvas, area, scale, (seat, site), controls, lit)


def _sites_of(seat: int, controls: PharaoControls) -> list[_Site]:
    view, own = controls.view, seat == controls.seat
    ghost = controls.preview() if own else None
    found = []
    for number, standing in enumerate(view.pyramids[seat]):
        proposed = ghost.pyramid if ghost and ghost.site == number else None
        # A repair proposes fewer bricks than stand, and a build more. The difference is drawn as
        # ghosts.
        shown, solid = (standing, proposed) if view.phase == "repair" else (proposed, standing)
        if not proposed:
            shown = solid = standing
        if shown:
            found.append(_Site(number, shown, solid, _caption(controls, standing, proposed)))
    return found or ([_Site(0, None, None, "")] if own else [])


def _widths(sites: Sequence[_Site], scale: Scale) -> list[int]:
    return [max(_LEAST_WIDTH, scale.size_of(site.shown)[0]) if site.shown else 15 for site in sites]


def _fit(sites: Sequence[_Site], region: Region, scale: Scale) -> bool:
    tallest = max((scale.size_of(site.shown)[1] for site in sites if site.shown), default=0)
    return tallest < region.height and sum(_widths(sites, scale)) + len(sites) - 1 <= region.width


def _paint_site(
    canvas: Canvas,
    area: Region,
    scale: Scale,
    whose: tuple[int, _Site],
    controls: PharaoControls,
    lit: set[Spot],
) -> None:
    (seat, site), view = whose, controls.view
    region, foot = area.split_horizontal(-1)
    spot = spots.site(seat, site.number)
    caption = f" {site.caption} " if cell_len(site.caption) + 2 <= foot.width else site.caption
    if site.shown and cell_len(caption) > foot.width:
        caption = "".join(filter(str.isdigit, caption.split()[-1])) or "0"
    place = canvas.centre(foot, foot.y, caption, PRIMARY if spot in lit else BOLD)
    canvas.places[spot] = area
    if site.shown is None:
        outline = Region(region.x, area.bottom - 3, region.width, 3)
        draw_place(canvas, outline, _("free site"), canvas.palette.faint)
        canvas.mark(spot, area, anchor=outline)
        return
    if seat == controls.seat:
        canvas.mark(spot, area, anchor=place)
    standing, theft = view.pyramids[seat][site.number], view.pending
    stealing = controls.cards == (THIEF,)
    warns = standing and not standing.flaw() and (stealing or seat == controls.seat)

    def spot_of(brick: Brick) -> Spot:
        return spots.stone(seat, site.number, brick.value, brick.joker)

    def decorate(brick: Brick, face: Face) -> tuple[Face, str]:
        aimed_at = act.Thief(seat, site.number, brick.value, brick.joker) == theft
        if aimed_at and view.phase == "defend":
            ink = ATTACK if seat == controls.seat else PRIMARY
            face = replace(face, paper=ink.ground, ink=ink.colour)
        if brick.joker and spot_of(brick) in lit and not stealing:
            return face, "↔"
        there = warns and standing and not brick.ghost
        fragile = there and standing and falls_without(standing, brick.value, brick.joker)
        return face, FRAGILE if fragile else ""

    for brick, place in draw_pyramid(canvas, region, scale, site.shown, site.solid, decorate):
        if spot_of(brick) in lit and not brick.ghost:
            canvas.mark(spot_of(brick), place)
        elif not brick.ghost:
            canvas.catch(spot_of(brick), place)


def _caption(controls: PharaoControls, standing: Pyramid | None, proposed: Pyramid | None) -> str:
    """Returns the text under a site: the pyramid's worth, and what a proposal would make of it."""
    if standing is None:
        return f"→ {proposed.points}" if proposed else ""
    if standing.flaw():
        return _("keep {points}", points=proposed.points) if proposed else _("broken")
    if proposed:
        return f"{standing.points} → {proposed.points}"
    view = controls.view
    if not legality.worth(view, standing) or (view.outcome and is_lost_at_the_end(view, standing)):
        return _("too low")
    return _("worth {points}", points=standing.points)
