"""A widget that fits its text gets a new size when the text changes."""

import pytest
from textual.widgets import Label

from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.widgets.frame import button
from tests.support.apps import app_on
from tests.support.loops import in_a_loop

FIRST, LONGER = "Short", "A text that is much longer"


class Texts(BaseScreen):
    def content(self):
        yield from (button(FIRST, "changed"), button(LONGER, "fresh"))
        yield from (Label(FIRST, id="changed-label"), Label(LONGER, id="fresh-label"))


@pytest.mark.parametrize("layout_is_pending", [False, True])
@in_a_loop
async def test_a_button_and_a_label_grow_with_their_text(layout_is_pending):
    async with app_on(Texts).run_test() as pilot:
        await pilot.pause()
        screen = pilot.app.screen
        changed, label = screen.query_one("#changed"), screen.query_one("#changed-label")
        if layout_is_pending:  # as it is with eager tasks, while a screen opens
            changed.refresh(layout=True)
            label.refresh(layout=True)
            screen._clear_arrangement_cache()
            screen._refresh_layout()
        changed.label = LONGER
        label.update(LONGER)
        await pilot.pause()
        assert changed.size == screen.query_one("#fresh").size
        assert label.size == screen.query_one("#fresh-label").size
