"""Apps opened on a chosen screen, and the ways in which the tests operate them."""

import asyncio
from functools import wraps

from cardhall.engine import from_position
from cardhall.tui.app import Cardhall
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.setup import Setup
from cardhall.tui.preferences import load_config
from cardhall.tui.screens.play.game import PlayScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.helpers import pharao_position, primo_position

SIZES = [(80, 24), (140, 45)]


def _run(high, low, colour):
    return " ".join(f"{number}{colour}" for number in range(high, low - 1, -1))


CROWDED_PRIMO = primo_position(
    "|".join(
        [_run(13, 2, "y"), _run(12, 1, "b"), _run(13, 2, "b"), "", _run(12, 1, "y"), "9b 8y 7y"]
    ),
    hands=["1y 6b 10y 13y top take", *["3y 4b"] * 2, *["5y"] * 2, "9b"],
    piles=["2y 2b 7b 8b 10b 11b", "11y", "", "", "12y", "12b"],
)
CROWDED_PHARAO = pharao_position(
    hands=[
        "1 1 1 2 3 5 6 7 7 8 8 8 9 9 9 thief thief thief thief tax tax pharaoh pharaoh J",
        "",
        "",
        "",
    ],
    pyramids=[
        ["111/22/3", "444/55/6"],
        ["1111/222/33/4", "555/66/7"],
        ["222/33/4", "66J/77/8"],
        ["111/22/J", "33333/444/55/6"],
    ],
    scores=[114, 36, 120, 54],
    display="5 pharaoh thief",
    deck="4",
    overseer=6,
    phase="act",
)


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def app_on(first=None, **display):
    config, preferences = load_config()
    quick = {"step_seconds": 0, "animations": "off", "coach": "lookahead"}
    return Cardhall(None, first).configure(config, preferences.model_copy(update=quick | display))


def setup_of(game, players, deal=7, rules=None, **more):
    """A name that is no bot's is a person's."""
    config, _ = load_config()
    players = [config.bots.get(name, name) for name in players]
    return Setup(game, config.rules(game, rules), players, deal, **more)


def setup_at(position, players=None, **more):
    state = from_position(position)
    players = players or ["You", *["greedy"] * (state.players - 1)]
    return setup_of(state.game, players, rules=state.rules, start=position, **more)


def table_of(setup, **display):
    return app_on(lambda: PlayScreen(LiveGame(setup)), **display)


def dealt_table(game, bots, seat=0, deal=7, **display):
    return table_of(setup_of(game, [*bots[:seat], "You", *bots[seat:]], deal), **display)


def table_at(position, seat=0, **display):
    bots = ["greedy"] * (len(position["hands"]) - 1)
    return table_of(setup_at(position, [*bots[:seat], "You", *bots[seat:]]), **display)


def gestures(action, controls, on_screen):
    """The controls' own gestures, but for a hand that is drawn in stacks."""
    for spot in controls.gestures(action):
        stacked = spot.kind == "hand" and spot not in on_screen()
        yield Spot("stack", (controls.view.hand[spot.at[0]],)) if stacked else spot


async def until(pilot, condition):
    async with asyncio.timeout(120):
        while not condition():
            await pilot.pause()


async def carry_out(pilot, action, pick=None):
    for spot in gestures(action, pilot.app.screen.controls, lambda: spots_of(pilot)):
        await (pick or click)(pilot, spot)
    await settle(pilot)


async def settle(pilot):
    """Waits until no worker is left, even one that another has started."""
    await pilot.pause()
    while running := [worker for worker in pilot.app.workers if not worker.is_finished]:
        await asyncio.gather(*(each.wait() for each in running), return_exceptions=True)
        await pilot.pause()
    assert pilot.app._exception is None  # a snapshot would picture the crashed app, and pass


def spots_of(pilot):
    return pilot.app.screen.query_one(TableWidget).canvas.anchors


def cell_of(pilot, spot):
    x, y = spots_of(pilot)[spot].center
    return int(x), int(y)


async def click(pilot, spot, times=1):
    await pilot.click(TableWidget, offset=cell_of(pilot, spot), times=times)


async def tab_to(pilot, spot):
    """Picks a spot by keyboard alone."""
    table_widget = pilot.app.screen.query_one(TableWidget)
    if table_widget.cursor is None:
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
