"""Finds words that a screen has no room for."""

import re

from textual.widgets import Button, Input, Static

from cardhall.tui.drawing import grid
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.text.language import current_language
from cardhall.tui.text.signs import plain_sign
from cardhall.tui.text.words import with_key
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import Title
from tests.support.pilot import click, press, settle, text_of

_WORD = r"[^\W\d]{3}"


def cut_off(pilot, monkeypatch):
    screen = pilot.app.screen
    found = [*_keys_not_shown(pilot)]
    for widget in screen.query("*"):
        if widget.region.area and not _scrolls(widget):
            if isinstance(widget, CanvasWidget):
                found += _lost_on_canvas(widget, monkeypatch)
            elif re.search(_WORD, words := _words_of(widget)) and not _are_whole(words, widget):
                found.append(words)
    return found


async def check_a_whole_game(pilot, monkeypatch):
    """Follows the hints to the end of a game, and fails if any screen on the way cuts words off."""
    table = pilot.app.screen
    while not table.view.outcome:
        assert cut_off(pilot, monkeypatch) == []
        if not table.star:
            await press(pilot, "h")
        await click(pilot, table.star)
        await settle(pilot)
    assert cut_off(pilot, monkeypatch) == []


def _keys_not_shown(pilot):
    if isinstance(table := pilot.app.screen, TableScreen):
        # An upright window is mostly a phone's, and shows a key only where there is room.
        label_of = (lambda label, _key: label) if is_upright(table.size.width) else with_key
        labels = (label_of(each.label, each.key) for each in table.choices() if not each.on_table)
        yield from (each for each in labels if _letters(each) not in _letters(text_of(pilot)))


def _scrolls(widget):
    return any(each.max_scroll_y and each.allow_vertical_scroll for each in widget.ancestors[:-1])


def _words_of(widget):
    if isinstance(widget, Input):
        return "" if widget.value else widget.placeholder
    if isinstance(widget, Title):
        return widget.render().plain
    if isinstance(widget, Button):
        return widget.label.plain
    return getattr(widget.visual, "plain", "") if isinstance(widget, Static) else ""


def _are_whole(words, widget):
    screen = widget.screen
    seen = screen.find_widget(widget).visible_region
    lines = screen._compositor.render_strips()[seen.y : seen.bottom]
    shown = "".join(line.crop(seen.x, seen.right).text for line in lines)
    return _letters(words) in _letters(shown)


def _letters(text):
    return "".join(char for char in map(plain_sign, text) if char.isalnum())


def _lost_on_canvas(widget, monkeypatch):
    """Those that were shortened, ran over the edge, or were painted over."""
    written, write = [], grid.Grid.text

    def text(canvas, x, y, words, *rest):
        written.append((canvas, y, words.strip()))
        return write(canvas, x, y, words, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(grid.Grid, "text", text)
        canvas = widget._draw(widget.size)
    lines = {y: "".join(each.text for each in canvas.line(y)) for y in canvas.area.line_range}
    return [
        words
        for on, y, words in written
        if on is canvas and re.search(_WORD, words)
        if words not in lines.get(y, "") or _is_shortened(words)
    ]


def _is_shortened(words):
    """A sentence may end in dots of its own."""
    return "…" in words and not any(each.endswith(words[-10:]) for each in _with_dots())


def _with_dots():
    catalogue = getattr(current_language().messages, "_catalog", {})
    return [each for each in catalogue.values() if each.endswith("…")]
