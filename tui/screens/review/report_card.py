"""Paints the top of a review: the accuracy, the verdicts, and what decided the game."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.review import Account, TurnReview, accuracy
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import centred, clip, inset
from cardhall.tui.drawing.portraits import draw_coach
from cardhall.tui.drawing.sprites import largest, lettering
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.text.language import _
from cardhall.tui.text.marks import MARKS
from cardhall.tui.text.names import PlayerNames, Sentence

_OWN_PLAY = Sentence(N_("Your play"), N_("{name}'s play"))


def ink_of(verdict: Verdict, palette: Palette) -> Ink:
    if verdict >= Verdict.MISTAKE:
        return bold(palette.alert)
    return PLAIN if verdict is Verdict.BEST else palette.faint


def paint_report_card(
    canvas: Canvas,
    area: Region,
    turns: Sequence[TurnReview],
    account: Account | None,
    names: PlayerNames,
) -> None:
    """Paints the summary of `turns`, which are the reviewed turns of one seat."""
    region, below = centred(area, min(120, area.width - 2), min(6, area.height)), None
    if is_upright(area.width):
        region, below = inset(area, 1).split_horizontal(len(MARKS))
    portrait = draw_coach(canvas, region)
    if not turns:
        return
    _portrait, rest = region.split_vertical(portrait.width + 2)
    score, rest = rest.split_vertical(max(18, rest.width // 4))
    verdicts, causes = centred(rest, rest.width, len(MARKS)).split_vertical(rest.width * 2 // 6)
    causes = below or causes
    _paint_accuracy(canvas, score, round(100 * accuracy(turns)))
    counts = Counter(turn.verdict for turn in turns)
    for y, (verdict, mark) in enumerate(MARKS.items(), start=verdicts.y):
        text = f"{mark.sign} {_(mark.name):<8}{counts[verdict]:>2}"
        ink = ink_of(verdict, canvas.palette) if counts[verdict] else canvas.palette.faint
        canvas.text(verdicts.x, y, text, ink)
    if account:
        _paint_account(canvas, causes, account, names.say(_OWN_PLAY, turns[0].seat))


def _paint_accuracy(canvas: Canvas, area: Region, percent: int) -> None:
    palette, label = canvas.palette, _("Accuracy")
    numeral = largest(lettering(str(percent)), area.width - 3, 2 * area.height - 2)
    if numeral and not canvas.appearance.lines:
        numeral.draw(canvas, area.x, 2 * (area.bottom - 1) - numeral.height - 1, palette.accent)
        canvas.text(area.x + numeral.width + 1, area.bottom - 2, "%", palette.lit)
    else:
        canvas.text(area.x, area.bottom - 2, f"{percent}%", palette.lit)
    canvas.text(area.x, area.bottom - 1, label, BOLD)


def _paint_account(canvas: Canvas, area: Region, account: Account, own_play: str) -> None:
    """Paints the winning chance that own play, others' play and luck each won or lost."""
    palette = canvas.palette
    parts = [
        (own_play, account.own_play),
        (_("Others' play"), account.others_play),
        (_("Luck"), account.luck),
    ]
    canvas.text(
        area.x, area.y, clip(_("Chances won and lost, in points"), area.width), palette.faint
    )
    labels, bars = area.split_vertical(area.width * 3 // 5)
    most = max(0.5, *(abs(part) for _label, part in parts))
    for y, (label, part) in enumerate(parts, start=area.y + 1):
        points = round(100 * part)
        number = canvas.right(labels, y, f" {points:+} " if points else " 0 ", BOLD)
        canvas.text(area.x, y, clip(label, number.x - area.x))
        colour = palette.alert if points < 0 else palette.text
        draw_bar(canvas, Region(bars.x, y, bars.width, 1), abs(part) / most, colour)
