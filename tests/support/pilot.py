"""The ways in which the tests operate an app."""

import asyncio
from random import Random

from cardhall.ai.bots.simple import Greedy
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.screens.friends.table import HostedScreen
from cardhall.tui.screens.play.game import PlayScreen
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.widgets.seat_picker import MORE
from cardhall.tui.widgets.table_widget import TableWidget


def gestures(action, controls, on_screen):
    """The controls' own gestures, but for a hand that is drawn in stacks."""
    for spot in controls.gestures(action):
        stacked = spot.kind == "hand" and spot not in on_screen()
        yield Spot("stack", (controls.view.hand[spot.at[0]].order,)) if stacked else spot


async def until(pilot, condition):
    async with asyncio.timeout(120):
        while not condition():
            await pilot.pause()


async def carry_out(pilot, action, pick=None):
    """Or an action that is as good, since a pick with only one use is played at once."""
    controls = pilot.app.screen.controls
    for spot in gestures(action, controls, lambda: spots_of(pilot)):
        if table_screen(pilot).controls is controls and controls.active:
            await (pick or click)(pilot, spot)
    await settle(pilot)


async def settle(pilot):
    """Waits until no worker is left, even one that another has started."""
    await pilot.pause()
    while running := [each for each in pilot.app.workers if not (each.is_finished or _waits(each))]:
        await asyncio.gather(*(each.wait() for each in running), return_exceptions=True)
        await pilot.pause()
    assert pilot.app._exception is None  # a snapshot would picture the crashed app, and pass


def _waits(worker):
    """A hosted table waits for other people, who may never come."""
    return isinstance(worker.node, HostedScreen) and worker.name == "_carry_on"


def spots_of(pilot):
    return pilot.app.screen.query_one(TableWidget).canvas.anchors


def cell_of(pilot, spot):
    x, y = spots_of(pilot)[spot].center
    return int(x), int(y)


def forget_clicks(table_widget):
    """A test clicks faster than a person, and never means two clicks as a double one."""
    table_widget._last_pick = None, 0.0
    table_widget._double_clicks._last = table_widget.app._double_clicks._last = None


async def click(pilot, spot, times=1):
    table_widget = pilot.app.screen.query_one(TableWidget)
    forget_clicks(table_widget)
    await pilot.click(table_widget, offset=cell_of(pilot, spot), times=times)


async def add_player(pilot, bot):
    """On the new-game screen, on whichever page its tile is."""
    bots = list(pilot.app.config.bots)
    tile = Spot("candidate", (1 + bots.index(bot),))
    for _ in bots:
        if tile not in spots_of(pilot):
            await click(pilot, MORE)
    await click(pilot, tile)


async def tab_to(pilot, spot):
    """Picks a spot by keyboard alone."""
    table_widget = pilot.app.screen.query_one(TableWidget)
    if table_widget.cursor not in spots_of(pilot):
        await pilot.press("tab")
    spots = list(spots_of(pilot))
    steps = spots.index(spot) - spots.index(table_widget.cursor)
    await pilot.press(*["tab" if steps > 0 else "shift+tab"] * abs(steps), "enter")


async def choose(pilot, selector, index):
    """Opens a drop-down list by mouse, and clicks its entry."""
    await pilot.pause()
    await pilot.click(selector)
    await pilot.pause()
    await pilot.click(f"{selector} SelectOverlay", offset=(3, 1 + index))
    await pilot.pause()


def text_of(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


def table_screen(pilot):
    """Even if a dialog has opened over it."""
    *_, table = (each for each in pilot.app.screen_stack if isinstance(each, TableScreen))
    return table


def game_of(pilot):
    """The game behind the table, which only a test may look into."""
    table = table_screen(pilot)
    connection = table._keyboard.connection if isinstance(table, PlayScreen) else table._connection
    return connection._source


def actions_of(pilot):
    return game_of(pilot).record.actions


def notices(pilot):
    return " ".join(each.message for each in pilot.app._notifications)


async def press(pilot, keys):
    for key in keys.split():
        await pilot.press(key)
        await settle(pilot)


async def play_to_the_end(pilot, pick):
    await settle(pilot)
    game = game_of(pilot)
    while not game.state.outcome:
        action, number = Greedy().choose(pilot.app.screen.view, Random(0)), len(game.steps)
        await carry_out(pilot, action, pick)
        assert game.steps[number].action.kind == action.kind
    assert isinstance(pilot.app.screen, ResultScreen)
    assert game.record.replay().outcome == game.state.outcome
