"""Paints a cup's knock-out bracket, with the champion at its end."""

from collections.abc import Iterator

from textual.geometry import Region

from cardhall.tournaments.results.progress import Tie
from cardhall.tournaments.scheduling.bracket import advancing
from cardhall.tui.career.cups.cup import Cup
from cardhall.tui.drawing.bracket import Slot, TieBox, draw_bracket, draw_champion
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.drawing.portraits import animals_of, colour_of
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.screens.cups import words
from cardhall.tui.screens.cups.groups import game_spot
from cardhall.tui.text.language import _


def paint_knockout(canvas: Canvas, area: Region, cup: Cup) -> None:
    side = 24 if area.width >= 120 and area.height >= 20 else 12
    area = centred(area, min(area.width - 2, 128), area.height)
    palette, ties_area = canvas.palette, area.shrink((0, side + 4, 0, 0))
    rounds = [
        [_box(cup, palette, number, tie) for tie in ties]
        for number, ties in enumerate(cup.progress.bracket, start=1)
    ]
    rounds[0] = [*_byes(cup, palette), *rounds[0]]
    final = draw_bracket(canvas, ties_area, rounds, 5 if ties_area.width < 90 else 9)
    champions = (_slot(cup, palette, entrant, "", True) for entrant in cup.progress.places)
    draw_champion(canvas, final, side, next(champions, None))


def _byes(cup: Cup, palette: Palette) -> Iterator[TieBox]:
    """Yields a box for each seed who skips the first round."""
    for line, seed in cup.progress.byes[0].items():
        slot = (
            Slot(_("The best group winner"))
            if seed is None
            else _slot(cup, palette, seed, "", True)
        )
        yield TieBox(_("Straight through"), [slot], [line])


def _box(cup: Cup, palette: Palette, number: int, tie: Tie) -> TieBox:
    """Makes the box of one tie in round `number`, with its entrants and their scores."""
    title, stage = words.round_name(cup, number), tie.stage
    if stage is None:
        slots = [_slot(cup, palette, entrant, "", None) for entrant in tie.entrants]
        slots += [Slot(_awaited(cup, number, line)) for line in tie.lines[len(slots) :]]
        return TieBox(title, slots, tie.lines)
    tally, slots = cup.progress.results.tally([stage]), []
    through = 1 if number == len(cup.progress.bracket) else advancing(len(tie.lines))
    for place, entrant in enumerate(tally.ranked(stage.entrants)):
        total = tally.totals[entrant]
        decided = place < through if cup.progress.is_over(stage) else None
        slot = _slot(cup, palette, entrant, words.score(cup, total.points), decided)
        slots.append(slot._replace(wins=words.wins(total)) if stage.games > 1 else slot)
    played = [game_spot(cup, game) for game in cup.played if game.stage == stage]
    is_next = bool(cup.next_game and cup.next_game.stage == stage)
    return TieBox(title, slots, tie.lines, is_next, played[-1] if played else None)


def _slot(cup: Cup, palette: Palette, entrant: int, score: str, through: bool | None) -> Slot:
    names = words.names_of(cup.plan)
    animal = animals_of(names)[entrant]
    return Slot(names[entrant], colour_of(animal, palette), animal, score, through)


def _awaited(cup: Cup, number: int, line: int) -> str:
    """Returns the text for a place in the bracket whose entrant is not yet known."""
    if number > 1:
        return _("Still open")
    if line < cup.plan.groups:
        return _("A group winner")
    return _("A runner-up")
