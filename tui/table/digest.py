"""Draws the summary of recent turns at a table.

A wide window has it in a panel at the side, and a narrow one in a strip above the prompt.
"""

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
"""The spot that covers the whole summary. A click on it opens the full log."""
_INDENT = 6
"""The width that the panel keeps free for a portrait, to the left of each turn's text."""
_Part = tuple[str, Ink]
"""A piece of text in the strip, with its style."""


def paint_panel(canvas: Canvas, area: Region, digest: Digest, names: PlayerNames) -> None:
    """Draws the side panel: what the player missed, their current turn, and then earlier turns.

    It stops before the first turn that does not fit completely.
    """
    palette, room = canvas.palette, inset(area, 2, 1)
    canvas.fill(area, palette.panel)
    canvas.catch(LOG, area)
    y = room.y
    if digest.since:
        canvas.text(room.x, y, _("Since your last turn"), palette.lit)
        y += 2
    for attack in digest.attacks:
        for text in wrap(attack.text, room.width - 2):
            canvas.text(room.x, y, f"┃ {text}", bold(palette.alert))
            y += 1
        y += 1
    sections = [
        ("", digest.since, PLAIN),
        (_("This turn"), [digest.own] if digest.own else [], PLAIN),
        (_("Earlier") if digest.since or digest.own else "", digest.earlier[::-1], palette.faint),
    ]
    for heading, turns, ink in sections:
        for index, turn in enumerate(turn for turn in turns if turn.lines):
            lines = [
                sentence._replace(text=text)
                for sentence in turn.lines
                for text in wrap(sentence.text, room.width - _INDENT)
            ]
            heading_height = 2 if heading and index == 0 else 0
            if y + heading_height + max(2, len(lines)) > area.bottom:
                return
            if heading_height:
                canvas.text(room.x, y, heading, bold(palette.muted))
            y = _paint_turn(canvas, room.x, y + heading_height, turn.seat, lines, names, ink) + 1
    if y == room.y:
        for y, text in enumerate(wrap(_("Nothing has happened yet."), room.width), start=room.y):
            canvas.text(room.x, y, text, palette.faint)


def paint_strip(canvas: Canvas, area: Region, digest: Digest, names: PlayerNames) -> None:
    """Draws as many of the most important sentences as fit, and says how many are left out.

    These are the sentences about what the player missed. The latest turn is shown instead if they
    missed nothing, or if something important has happened in their own current turn.
    """
    palette = canvas.palette
    own_loud = [line for line in digest.own.lines if line.loud] if digest.own else []
    missed = _missed_parts(digest, palette)
    story_order: list[str] = []
    if missed and not own_loud:
        parts = [(_("Since your last turn:"), palette.lit), *missed]
    else:
        latest = digest.own or (digest.earlier[-1] if digest.earlier else Turn(0, []))
        parts = _latest_parts(latest, own_loud, palette.faint)
        story_order = [line.text for line in latest.lines]
    # The parts are sorted by importance, so drop them from the end until the rest fits.
    for count in range(len(parts), 0, -1):
        shown, left_out = parts[:count], len(parts) - count
        if story_order:
            shown.sort(key=lambda part: story_order.index(part[0]))
        if left_out:
            shown.append((ngettext("+{count} more", "+{count} more", left_out), palette.lit))
        words = _lay_out_words(area, shown)
        if all(y < area.bottom for _x, y, _word, _ink in words):
            for x, y, word, ink in words:
                canvas.text(x, y, word, _ink_of(word, names, canvas, ink))
            break
    canvas.catch(LOG, area)


def voice_of(line: StoryLine, names: PlayerNames, palette: Palette) -> Ink | None:
    """Returns the style of a rival's remark, in the rival's colour, or None for other sentences."""
    if line.speaker is None:
        return None
    return Ink(colour_of(animals_of(names)[line.speaker], palette))


def _missed_parts(digest: Digest, palette: Palette) -> list[_Part]:
    """Lists the sentences since the player's last turn, with the most important first.

    Attacks on the player come first, then the loud sentences, and then the rest.
    """
    newest_first = [line for turn in reversed(digest.since) for line in turn.lines]
    return [
        *((line.text, bold(palette.alert)) for line in digest.attacks),
        *((line.text, PLAIN) for line in newest_first if line.loud),
        *((line.text, palette.faint) for line in newest_first if not line.loud),
    ]


def _latest_parts(turn: Turn, loud: Sequence[StoryLine], faint: Ink) -> list[_Part]:
    """Lists one turn's sentences by importance: its events from last to first, then any remark.

    If `loud` has any sentences, they are the only events that are listed.
    """
    events = loud or [line for line in turn.lines if line.speaker is None]
    remarks = [line for line in turn.lines if line.speaker is not None]
    return [(line.text, PLAIN if line.loud else faint) for line in [*reversed(events), *remarks]]


def _lay_out_words(area: Region, parts: Sequence[_Part]) -> list[tuple[int, int, str, Ink]]:
    """Wraps the parts as one paragraph, and returns each word's x, y, text and style."""
    words = []
    x, y = area.offset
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
    """Draws a turn's lines beside its player's portrait, and returns the y below them."""
    animal = animals_of(names)[seat]
    draw_portrait(canvas, Region(x, y, _INDENT - 1, 2), animal)
    for line_y, line in enumerate(lines, start=y):
        canvas.text(x + _INDENT, line_y, line.text, voice_of(line, names, canvas.palette) or ink)
        if line.text == names[seat] or line.text.startswith(f"{names[seat]} "):
            canvas.text(x + _INDENT, line_y, names[seat], bold(colour_of(animal, canvas.palette)))
    return y + max(2, len(lines))


def _ink_of(word: str, names: PlayerNames, canvas: Canvas, ink: Ink) -> Ink:
    """Returns a player's colour if the word is their name, and otherwise `ink`.

    Bold text, such as an attack, keeps its own style throughout.
    """
    seat = next((seat for seat, name in enumerate(names) if name == word), None)
    if seat is None or ink.bold:
        return ink
    return bold(colour_of(animals_of(names)[seat], canvas.palette))
