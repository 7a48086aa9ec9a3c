"""Apps opened on a chosen screen, and the ways in which the tests operate them."""

import asyncio
from dataclasses import dataclass

from cardhall.engine import from_position
from cardhall.tui.app import Cardhall
from cardhall.tui.display import load_config
from cardhall.tui.screens.play import PlayScreen
from cardhall.tui.sitting import Sitting
from cardhall.tui.widgets.felt import Felt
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


@dataclass(frozen=True)
class FromPosition(Sitting):
    position: dict

    def blank_record(self, name):
        record = super().blank_record(name)
        record.start = self.position
        return record


def app_on(first=None, **display):
    config, settings = load_config()
    return Cardhall(config, settings.model_copy(update={"step_seconds": 0, **display}), first)


def dealt_table(game, bots, seat=0, deal=7, **display):
    config, _ = load_config()
    sitting = Sitting(game, config.rules(game), list(map(config.bot, bots)), seat, deal)
    return app_on(lambda: PlayScreen(sitting), **display)


def table_at(position, seat=0, **display):
    state, greedy = from_position(position), load_config()[0].bot("greedy")
    bots = [greedy] * (state.players - 1)
    sitting = FromPosition(state.game, state.rules, bots, seat, 7, position)
    return app_on(lambda: PlayScreen(sitting), **display)


async def settle(pilot):
    """Waits until no worker is left, even one that another has started."""
    await pilot.pause()
    while running := [worker for worker in pilot.app.workers if not worker.is_finished]:
        await asyncio.gather(*(worker.wait() for worker in running), return_exceptions=True)
        await pilot.pause()


def spots_of(pilot):
    return pilot.app.screen.query_one(Felt).canvas.anchors


async def click(pilot, spot):
    x, y = spots_of(pilot)[spot].center
    await pilot.click(Felt, offset=(int(x), int(y)))


async def tab_to(pilot, spot):
    """Picks a spot by keyboard alone."""
    felt = pilot.app.screen.query_one(Felt)
    if felt.cursor is None:
        await pilot.press("tab")
    spots = list(spots_of(pilot))
    steps = spots.index(spot) - spots.index(felt.cursor)
    await pilot.press(*["tab" if steps > 0 else "shift+tab"] * abs(steps), "enter")


async def choose(pilot, selector, index):
    """Opens a drop-down list by mouse, and clicks its entry."""
    await pilot.click(selector)
    await pilot.click(f"{selector} SelectOverlay", offset=(3, 1 + index))
    await pilot.pause()


def text_of(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())
