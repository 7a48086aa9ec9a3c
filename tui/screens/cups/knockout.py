"""A cup's bracket, which ends at the trophy."""

from collections.abc import Iterator

from textual.geometry import Region

from cardhall.tournaments.results.progress import Tie
from cardhall.tournaments.scheduling.bracket import advancing
from cardhall.tui.career.cups.cup import Cup
from cardhall.tui.drawing.bracket import Box, Slot, draw_bracket, draw_links
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import bold
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.drawing.portraits import animals_of, colour_of
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.screens.cups import words
from cardhall.tui.screens.cups.groups import game_spot
from cardhall.tui.text.language import _


def paint_knockout(canvas: Canvas, area: Region, cup: Cup) -> None:
    side = 24 if area.width >= 120 and area.height >= 20 else 12
    area = centred(area, min(area.width - 2, 128), area.height)
    rounds = [
        [_box(cup, number, tie) for tie in ties]
        for number, ties in enumerate(cup.progress.bracket, start=1)
    ]
    rounds[0][:0] = _byes(cup)
    final = draw_bracket(canvas, area.shrink((0, side + 4, 0, 0)), rounds)
    room = Region(final.right + 4, final.y + final.height // 2 - side // 4, side, side // 2)
    draw_links(canvas, [(final, room)], canvas.palette.faint)
    trophy, names = draw_trophy(canvas, room), words.names_of(cup.plan)
    for champion in cup.progress.places[:1]:
        ink = bold(colour_of(animals_of(names)[champion], canvas.palette))
        canvas.centre(room, trophy.bottom, names[champion], ink)


def _byes(cup: Cup) -> Iterator[Box]:
    """A box for each seed that sits out the first round."""
    first, *later = ({line for tie in ties for line in tie.lines} for ties in cup.progress.bracket)
    for line in sorted(set().union(*later) - first):
        seeds = cup.progress.seeds
        slot = _slot(cup, seeds[line], "", True) if seeds else Slot(_("The best group winner"))
        yield Box(_("Straight through"), [slot], [line])


def _box(cup: Cup, number: int, tie: Tie) -> Box:
    title, stage = words.round_name(cup, number), tie.stage
    if stage is None:
        slots = [_slot(cup, entrant, "", None) for entrant in tie.entrants]
        slots += [Slot(_awaited(cup, number, line)) for line in tie.lines[len(slots) :]]
        return Box(title, slots, tie.lines)
    tally, slots = cup.progress.results.tally([stage]), []
    through = 1 if number == len(cup.progress.bracket) else advancing(len(tie.lines))
    for place, entrant in enumerate(tally.ranked(stage.entrants)):
        total = tally.totals[entrant]
        decided = place < through if cup.progress.is_over(stage) else None
        slot = _slot(cup, entrant, words.score(cup, total.points), decided)
        slots.append(slot._replace(wins=words.wins(total)) if stage.games > 1 else slot)
    played = [game_spot(cup, game) for game in cup.played if game.stage == stage]
    is_next = bool(cup.next_game and cup.next_game.stage == stage)
    return Box(title, slots, tie.lines, is_next, played[-1] if played else None)


def _slot(cup: Cup, entrant: int, score: str, through: bool | None) -> Slot:
    names = words.names_of(cup.plan)
    return Slot(names[entrant], animals_of(names)[entrant], score, through)


def _awaited(cup: Cup, number: int, line: int) -> str:
    if number > 1:
        return _("Still open")
    if line < cup.plan.groups:
        return _("A group winner")
    return _("A runner-up")
