"""Every screen at two sizes. After `make snapshots`, look at each picture that changed."""

import json
import shutil

import pytest

from cardhall.engine import Record
from cardhall.tui.pharao import spots
from cardhall.tui.primo.controls import hand_spot, row_spot
from cardhall.tui.screens.replay import ReplayScreen
from tests.helpers import SAMPLES, pharao_position, primo_position
from tests.tui.scenes import (
    CROWDED_PHARAO,
    CROWDED_PRIMO,
    SIZES,
    app_on,
    click,
    dealt_table,
    settle,
    table_at,
)

FULL = {"preset": "full"}
JAMMED = primo_position("5y 4b 3y 2y 1y|1y|3b 2b 1y|1y|1b|2b 1b", hands=["9y 12b", "8b"])
RECORD = Record.from_json(json.loads((SAMPLES / "record-1-pharao-standard.json").read_text()))


def primo_table(**display):
    rows = "12y 11b 10b 9y|10b|7y 6y 5b 4y 3y||2b 1y|13b 12b 11y 10y 9b"
    hands = ["8y 7b 6y 3b top 12y", "5y take 4b 4b 6b 9y", "1b 1b 2y 8b 8b 13y"]
    piles = ["1y 2y 3y 4y 5y 6b 7b 8y 9b 10y 11y 13b", "11b 11b 5b 5b 3b 7y 7y 13y 2b", "take top"]
    return table_at(primo_position(rows, hands=hands, piles=piles), **display)


def robbed(**rules):
    """The person is seat 1, and greedy's thief is on its way."""
    theft = {"phase": "defend", "pending": "thief 1a 5", "asked": 1}
    return table_at(pharao_position("9", rules=rules, **theft), seat=1)


# Each scene is an app, and what to do in it: a key, a "#selector" to click, or a spot.
SCENES = {
    "home": (app_on, []),
    "help": (primo_table, ["#help"]),
    "new-game": (app_on, ["#play-pharao"]),
    "rules": (app_on, ["#rules-primo"]),
    "primo": (primo_table, [hand_spot(3)]),
    "primo-light": (lambda: primo_table(theme="light"), [row_spot(4), "right"]),
    "primo-crowded": (lambda: table_at(CROWDED_PRIMO), [hand_spot(3)]),
    "primo-exchange": (primo_table, ["x", "1", "3"]),
    "primo-refusal": (primo_table, ["1", "a"]),
    "primo-jam": (lambda: table_at(JAMMED | {"turn": 1}), []),
    "pharao": (lambda: dealt_table("pharao", ["greedy"] * 3, seat=3, deal=5), []),
    "pharao-ghost": (lambda: table_at(pharao_position()), ["d", *"2222"]),
    "pharao-crowded": (lambda: table_at(CROWDED_PHARAO), [spots.stack(11)]),
    "pharao-defend": (robbed, []),
    "pharao-repair": (lambda: robbed(collapse="partial"), ["a"]),
    "pharao-trade": (lambda: table_at(pharao_position(rules=FULL)), [*"d9t", spots.seat(2)]),
    "log": (robbed, ["a", "l"]),
    "leave": (primo_table, [*"4a", "q"]),
    "result": (lambda: table_at(pharao_position(overseer=10, deck="end")), ["s", "d"]),
    "replay": (lambda: app_on(lambda: ReplayScreen(RECORD)), ["e"]),
    "new-tournament": (app_on, ["t"]),
    "past-tournaments": (app_on, ["p"]),
    "standings": (app_on, ["p", "enter"]),
    "bracket": (app_on, ["p", "enter", "#--content-tab-bracket"]),
    "cross-table": (app_on, ["p", "enter", "#--content-tab-cross-table"]),
    "rounds": (app_on, ["p", "enter", "#--content-tab-rounds"]),
    "games": (app_on, ["p", "enter", "#--content-tab-games"]),
}


@pytest.fixture(autouse=True)
def still(home, monkeypatch):
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "2026-01-31-200000-primo")
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")


@pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, scene, size):
    make_app, steps = SCENES[scene]

    async def perform(pilot):
        await settle(pilot)
        for step in steps:
            if not isinstance(step, str):
                await click(pilot, step)
            else:
                await (pilot.click(step) if step.startswith("#") else pilot.press(step))
            await settle(pilot)

    assert snap_compare(make_app(), terminal_size=size, run_before=perform)


def test_too_small(snap_compare):
    assert snap_compare(app_on(), terminal_size=(60, 18))
