"""What has happened: in a panel at the side, or in a few lines above the prompt."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import inset, wrap
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Digest, Turn
from cardhall.tui.text.words import StoryLine

LOG = Spot("log")
_INDENT = 6


def paint_panel(canvas: Canvas, area: Region, digest: Digest, names: PlayerNames) -> None:
    """Whole turns, as far as they fit. A click opens the log, which has the rest."""
    palette, room = canvas.palette, inset(area, 2, 1)
    canvas.fill(area, palette.panel)
    canvas.catch(LOG, area)
    y = room.y
    if digest.since:
        y = canvas.text(room.x, y, _("Since your last turn"), palette.lit).y + 2
    for attack in digest.attacks:
        for line in wrap(attack.text, room.width - 2):
            y = canvas.text(room.x, y, f"┃ {line}", bold(palette.alert)).y + 1
        y += 1
    parts = [
        ("", digest.since, PLAIN),
        (_("This turn"), [digest.own] if digest.own else [], PLAIN),
        (_("Earlier") if digest.since or digest.own else "", digest.earlier[::-1], palette.faint),
    ]
    for heading, turns, ink in parts:
        for number, turn in enumerate(each for each in turns if each.lines):
            width = room.width - _INDENT
            lines = [e._replace(text=part) for e in turn.lines for part in wrap(e.text, width)]
            headed = 2 if heading and not number else 0
            if y + headed + max(2, len(lines)) > area.bottom:
                return
            if headed:
                canvas.text(room.x, y, heading, bold(palette.muted))
            y = _paint_turn(canvas, room.x, y + headed, turn.seat, lines, names, ink) + 1
    if y == room.y:
        for y, line in enumerate(wrap(_("Nothing has happened yet."), room.width), start=room.y):
            canvas.text(room.x, y, line, palette.faint)


def paint_strip(canvas: Canvas, area: Region, digest: Digest, names: PlayerNames) -> None:
    """The sentences that matter most, each whole, and how many more the log has."""
    palette = canvas.palette
    own = [line for line in digest.own.lines if line.loud] if digest.own else []
    others = [line for turn in digest.since[::-1] for line in turn.lines]
    others.sort(key=lambda line: not line.loud)
    parts = [(line.text, bold(palette.alert)) for line in digest.attacks]
    parts += [(line.text, PLAIN if line.loud else palette.faint) for line in others]
    order: list[str] = []
    if own or not parts:
        latest = digest.own or [Turn(0, []), *digest.earlier][-1]
        parts, order = _latest(latest, own, palette.faint), [line.text for line in latest.lines]
    else:
        parts.insert(0, (_("Since your last turn:"), palette.lit))
    for count in range(len(parts), 0, -1):
        more = [(ngettext("+{count} more", "+{count} more", len(parts) - count), palette.lit)]
        shown = sorted(parts[:count], key=lambda part: order.index(part[0]) if order else 0)
        words = _flow(area, shown + (more if count < len(parts) else []))
        if words[-1][1] < area.bottom:
            for x, y, word, ink in words:
                canvas.text(x, y, word, _ink_of(word, names, canvas, ink))
            break
    canvas.catch(LOG, area)


def voice_of(line: StoryLine, names: PlayerNames, palette: Palette) -> Ink | None:
    """A remark is written in its speaker's colour."""
    return (
        None if line.speaker is None else Ink(colour_of(animals_of(names)[line.speaker], palette))
    )


def _latest(turn: Turn, loud: Sequence[StoryLine], faint: Ink) -> list[tuple[str, Ink]]:
    """By their claim to the room: the newest deed first, and any remark last."""
    deeds = loud or [line for line in turn.lines if line.speaker is None]
    remarks = [line for line in turn.lines if line.speaker is not None]
    return [(line.text, PLAIN if line.loud else faint) for line in [*deeds[::-1], *remarks]]


def _flow(area: Region, parts: Sequence[tuple[str, Ink]]) -> list[tuple[int, int, str, Ink]]:
    words, (x, y) = [], area.offset
    for text, ink in parts:
        for word in text.split():
            if x + cell_len(word) > area.right:
                x, y = area.x, y + 1
            words.append((x, y, word, ink))
            x += cell_len(word) + 1
    return words


def _paint_turn(
    canvas: Canvas,
    x: int,
    y: int,
    seat: int,
    lines: Sequence[StoryLine],
    names: PlayerNames,
    ink: Ink,
) -> int:
    animal = animals_of(names)[seat]
    draw_portrait(canvas, Region(x, y, _INDENT - 1, 2), animal)
    for at, line in enumerate(lines, start=y):
        canvas.text(x + _INDENT, at, line.text, voice_of(line, names, canvas.palette) or ink)
        if f"{line.text} ".startswith(f"{names[seat]} "):
            canvas.text(x + _INDENT, at, names[seat], bold(colour_of(animal, canvas.palette)))
    return y + max(2, len(lines))


def _ink_of(word: str, names: PlayerNames, canvas: Canvas, ink: Ink) -> Ink:
    """A name is written in its player's colour, except within an attack."""
    seat = next((seat for seat, name in enumerate(names) if name == word), None)
    if seat is None or ink.bold:
        return ink
    return bold(colour_of(animals_of(names)[seat], canvas.palette))
