"""Draws the list of a tournament's games, with one game on each line."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.reports.badges import Badge, badges_of, shortened
from cardhall.tui.text.language import _, tell

_SCORE = 7
"""The width in cells that a seat needs besides its name: for a sign, the score and a gap."""
_LONGEST_NAME = 22


def paint_games(
    plan: Plan, games: Sequence[ListedGame], cursor: int, canvas: Canvas, scroll: Offset
) -> Size:
    palette, room = canvas.palette, canvas.area
    if not games:
        canvas.text(0, 0, _("There is no such game."), palette.faint)
        return Size(room.width, 1)
    badges, upset, forfeit = badges_of(plan, palette), _("upset"), _("forfeit")
    notes = max(cell_len(upset), cell_len(forfeit)) + 1
    name = min(_LONGEST_NAME, max(cell_len(badge.name) for badge in badges))
    deals = 2 + cell_len(_("deal {number}", number=max(plan.deals, plan.tie_deals or 0)))
    stages = 2 + cell_len(_("Round {number}", number=100))
    if stages + deals + notes + plan.seats * (_SCORE + min(name, 8)) > room.width:
        stages = 0
    width = min(name + _SCORE, (room.width - stages - deals - notes) // plan.seats)
    badges = shortened(badges, width - _SCORE)
    for y, listed in enumerate(games[scroll.y : scroll.y + room.height]):
        line = Region(0, y, room.width, 1)
        if scroll.y + y == cursor:
            canvas.fill(line, palette.raised)
        if stages:
            knockout = plan.kind == "knockout"
            where = (
                tell(listed.stage.name) if knockout else _("Round {number}", number=listed.round)
            )
            canvas.text(0, y, clip(where, stages - 1), palette.faint)
        canvas.text(stages, y, _("deal {number}", number=listed.deal), palette.faint)
        for seat in range(plan.seats):
            place = Region(stages + deals + width * seat, y, width - 2, 1)
            _draw_seat(canvas, place, badges, listed, seat)
        x = stages + deals + width * plan.seats
        if listed.game.fault:
            canvas.text(x, y, forfeit, bold(palette.alert))
        elif listed.is_upset:
            canvas.text(x, y, upset, BOLD)
        canvas.catch(Spot("game", (scroll.y + y,)), line)
    return Size(room.width, len(games))


def _draw_seat(
    canvas: Canvas, place: Region, badges: Sequence[Badge], listed: ListedGame, seat: int
) -> None:
    game, badge = listed.game, badges[listed.game.entrants[seat]]
    won = seat in game.outcome.winners
    if game.fault_of(seat):
        canvas.text(place.x, place.y, "×", bold(canvas.palette.alert))
    elif won:
        canvas.text(place.x, place.y, "★", bold(badge.colour))
    x = canvas.text(place.x + 1, place.y, badge.name, Ink(badge.colour, bold=won)).right + 1
    if game.counted_scores[seat] is not None and not game.fault_of(seat):
        canvas.text(x, place.y, str(game.outcome.scores[seat]), BOLD if won else PLAIN)
