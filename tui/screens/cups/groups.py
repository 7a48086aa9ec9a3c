"""Paints the standings of a cup's groups, and the latest results."""

from textual.geometry import Region

from cardhall.tournaments.scheduling.schedule import Stage
from cardhall.tui.career.cups.cup import Cup, CupGame
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BOLD, Ink, bold
from cardhall.tui.drawing.geometry import abridged, centred, clip, inset, spread, wrap
from cardhall.tui.drawing.grid import SOLID
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.screens.cups import words
from cardhall.tui.text.language import _, pgettext, tell

_FRAME = 3
"""The lines of a group's table that show no player: two borders, and the qualifying line."""
_LATEST = 4
"""The least number of lines that is kept free for the latest results."""


def game_spot(cup: Cup, game: CupGame) -> Spot:
    """Returns the spot that stands for one of the cup's games, and opens it when it is clicked."""
    return Spot("game", (cup.games.index(game),))


def paint_groups(canvas: Canvas, area: Region, cup: Cup) -> None:
    groups = cup.progress.opening
    rows = max(len(group.entrants) for group in groups)
    row_height = next((h for h in (6, 4) if rows * h + _FRAME + _LATEST <= area.height), 2)
    width = min(66, area.width // len(groups) - 1)
    row_height = min(row_height, 6 if width >= 52 else 4 if width >= 46 else 2)
    tables, rest = area.split_horizontal(rows * row_height + _FRAME)
    for x, group in zip(spread(area, [width] * len(groups), 2), groups, strict=True):
        _paint_group(canvas, Region(x, tables.y, width, tables.height), cup, group, row_height)
    rest = centred(rest, (width + 2) * len(groups) - 2, rest.height)
    _paint_latest(canvas, rest.shrink((1, 0, 0, 0) if row_height > 2 else (0, 0, 1, 0)), cup)


def _paint_group(canvas: Canvas, area: Region, cup: Cup, group: Stage, row_height: int) -> None:
    palette, through = canvas.palette, cup.plan.advance or 0
    own = cup.next_game and cup.next_game.stage == group
    canvas.box(area, SOLID, palette.lit if own else palette.faint)
    canvas.text(area.x + 2, area.y, f" {tell(group.name)} ", palette.lit if own else BOLD)
    wins, divider = _("Wins"), _("▲ go through")
    canvas.right(inset(area, 2), area.y, f" {wins} ", palette.faint)
    inner = inset(area, 1, 1)
    canvas.fill(Region(inner.x, inner.y, inner.width, row_height * through), palette.well)
    canvas.text(inner.x, inner.y + row_height * through, "╌" * inner.width, palette.faint)
    canvas.centre(inner, inner.y + row_height * through, f" {divider} ", palette.faint)
    for place, entrant in enumerate(cup.progress.results.tally([group]).ranked(group.entrants)):
        divider_lines = 1 if place >= through else 0
        row = Region(inner.x, inner.y + row_height * place + divider_lines, inner.width, row_height)
        canvas.text(row.x + 1, row.y + (row_height - 1) // 2, str(place + 1), palette.faint)
        _paint_player(canvas, row.shrink((0, 2, 0, 3)), cup, group, entrant)


def _paint_player(canvas: Canvas, row: Region, cup: Cup, group: Stage, entrant: int) -> None:
    names, total = words.names_of(cup.plan), cup.progress.results.tally([group]).totals[entrant]
    animal, y = animals_of(names)[entrant], row.y + (row.height - 1) // 2
    x = draw_portrait(canvas, row, animal).right + (2 if row.height > 2 else 1)
    canvas.right(row, y, words.wins(total), BOLD)
    games = cup.games_of(entrant, group)
    step = 4 if row.right - x - 4 * len(games) >= 14 else 2
    left = row.right - 3 - step * len(games)
    for number, game in enumerate(games):
        sign, ink = _chip(canvas, cup, game, entrant)
        chip = canvas.text(left + step * number, y, sign.center(step - 1), ink)
        if game.record:
            canvas.catch(game_spot(cup, game), chip)
    ink = (
        canvas.palette.lit
        if entrant in cup.plan.people
        else bold(colour_of(animal, canvas.palette))
    )
    canvas.text(x, y, abridged(tuple(names), left - x - 1)[names[entrant]], ink)
    canvas.text(x, y + 1, clip(words.score(cup, total.points), row.right - x), canvas.palette.faint)


def _chip(canvas: Canvas, cup: Cup, game: CupGame, entrant: int) -> tuple[str, Ink]:
    """Returns the sign and the style that show an entrant's game as won, lost, next or to come."""
    palette = canvas.palette
    if not (game.record and game.record.outcome):
        is_next = game == cup.next_game
        return ("▸", bold(palette.accent, palette.raised)) if is_next else ("·", palette.faint)
    share = game.record.outcome.share(game.fixture.entrants.index(entrant))
    if not share:
        return pgettext("a game that was lost", "L"), Ink(palette.muted, palette.raised)
    won = pgettext("a game that was won", "W") if share == 1 else "="
    return won, bold(palette.panel, palette.text)


def _paint_latest(canvas: Canvas, area: Region, cup: Cup) -> None:
    games = [game for game in cup.played if game.stage in cup.progress.opening]
    if not games:
        note = _("All in a group play each other. Wins count first, and then the scores.")
        for y, line in enumerate(wrap(note, area.width), start=area.y + 1):
            canvas.centre(area, y, line, canvas.palette.faint)
        return
    heading = _("The latest games. Click one to watch it.")
    canvas.text(area.x + 1, area.y, heading, bold(canvas.palette.muted))
    for y, game in zip(range(area.y + 1, area.bottom), reversed(games), strict=False):
        x = canvas.text(area.x + 1, y, tell(game.stage.name), canvas.palette.faint).right + 2
        canvas.text(x, y, clip(words.result(cup, game), area.right - x))
        canvas.catch(game_spot(cup, game), Region(area.x, y, area.width, 1))
