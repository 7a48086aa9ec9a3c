"""Dragging, undo, hints and several people at one keyboard, through the play screen."""

from collections import deque
from dataclasses import replace
from types import ModuleType

from textual.app import App

from cardhall.engine import Event, Record, State, View
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games.primo import spots
from cardhall.tui.live.connection import Connection
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.saves import SavedGame
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import table_at, table_of
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    actions_of,
    cell_of,
    click,
    game_of,
    notices,
    press,
    settle,
    table_screen,
    text_of,
    until,
)
from tests.support.positions import pharao_position, primo_position
from tests.support.setups import setup_at, setup_of


@in_a_loop
async def test_a_dragged_card_follows_the_pointer_and_a_double_click_plays():
    async with table_at(primo_position()).run_test() as pilot:
        await settle(pilot)
        await pilot.mouse_down(TableWidget, cell_of(pilot, spots.hand(4)))
        await pilot.hover(TableWidget, (30, 12))
        assert text_of(pilot).splitlines()[13][27:34] == "┃ 8 ● ┃"
        await pilot.mouse_up(TableWidget, cell_of(pilot, spots.row(0)))
        await settle(pilot)
        assert "┃ 8 ● ┃" not in text_of(pilot).splitlines()[13]
        await click(pilot, spots.hand(1), times=2)
        await settle(pilot)
        await click(pilot, spots.hand(3), times=2)
        await settle(pilot)
        assert actions_of(pilot) == ["play 8y A", "play 7b A"]


@in_a_loop
async def test_a_card_flies_and_its_row_changes_only_when_it_lands():
    async with table_at(primo_position(), animations="slow").run_test() as pilot:
        await settle(pilot)
        table_widget = pilot.app.screen.table_widget
        table_widget.animate = lambda *_, **__: None  # the test turns the frames itself
        await press(pilot, "5 a")
        lines = []
        for table_widget.progress in (0.1, 0.6, 1):
            await pilot.pause()
            screen = text_of(pilot).splitlines()
            lines.append([y for y, line in enumerate(screen[:21]) if "8 ●" in line])
        assert all(len(each) == 1 for each in lines)
        assert lines[0] > lines[1] > lines[2]


@in_a_loop
async def test_undo_asks_once_a_card_was_revealed_and_the_save_says_assisted(home):
    async with table_at(pharao_position()).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "s")
        await pilot.click("#undo")
        assert actions_of(pilot) == []
        await pilot.click("#redo")
        await press(pilot, "d u enter")
        assert actions_of(pilot) == ["score a", "draw"]
        await press(pilot, "u right enter")
        assert actions_of(pilot) == ["score a"]
    [save] = (home / "saves").glob("*.json")
    assert SavedGame.read(save).stored.assisted


@in_a_loop
async def test_following_the_stars_plays_the_hinted_turn():
    async with table_at(primo_position("9y", "8y 7y 2b")).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "h")
        assert "Hint: 8● to A, 7● to A, end the turn." in text_of(pilot)
        assert "That sheds 2 cards." in text_of(pilot)
        while pilot.app.screen.star:
            await click(pilot, pilot.app.screen.star)
            await settle(pilot)
        assert actions_of(pilot)[:3] == ["play 8y A", "play 7y A", "end"]


@in_a_loop
async def test_playing_on_while_the_coach_thinks_drops_the_hint(plug_in):
    plug_in("slow", "First", seconds=0.3)
    async with table_of(setup_of("primo", ["You", "greedy"]), coach="slow").run_test() as pilot:
        await settle(pilot)
        await pilot.press("h", "p")
        await settle(pilot)
        assert (pilot.app.screen.star, notices(pilot)) == (None, "")
        assert len(actions_of(pilot)) > 1


@in_a_loop
async def test_people_at_one_keyboard_see_only_their_own_cards_also_out_of_turn():
    position = pharao_position(hands=["thief 9", "pharaoh", "6 7"], deck="tax 3 4")
    async with table_of(setup_at(position, ["Ada", "Ben", "greedy"])).run_test(
        size=(140, 45)
    ) as pilot:

        def secrets():
            return {each for each in ("THIEF", "PHARAOH", "draws a Tax") if each in text_of(pilot)}

        await settle(pilot)
        await press(pilot, "escape")
        assert secrets() == set()
        await press(pilot, "s d")
        assert secrets() == {"THIEF", "draws a Tax"}
        await click(pilot, Spot("hand", (1,)))
        await click(pilot, Spot("stone", (1, 0, 6, False)))
        await settle(pilot)
        assert "Ben must answer out of turn" in text_of(pilot)
        await press(pilot, "escape")
        assert secrets() == set()
        await press(pilot, "s")
        assert secrets() == {"PHARAOH"}
        await press(pilot, "p")
        assert "Ada is next" in text_of(pilot)


@in_a_loop
async def test_a_table_of_bots_is_paused_stepped_and_let_go():
    async with table_of(setup_of("primo", ["greedy"] * 2), step_seconds=10).run_test() as pilot:
        await until(pilot, lambda: pilot.app.screen.update.step == 1)
        await pilot.press("p")
        for count in (2, 3):
            await pilot.press("s")
            await until(pilot, lambda count=count: pilot.app.screen.update.step >= count)
            await pilot.pause(0.2)
            assert (pilot.app.screen.update.step, "Paused" in text_of(pilot)) == (count, True)
        pilot.app.preferences = replace(pilot.app.preferences, step_seconds=0)
        await pilot.press("p")
        await until(pilot, lambda: len(actions_of(pilot)) > 6)


def reachable(thing, seen):
    """All that `thing` holds, short of the app and of a connection's private way to its game."""
    if id(thing) in seen or isinstance(thing, App | type | ModuleType | str):
        return
    seen[id(thing)] = thing
    if isinstance(thing, Connection):
        parts = [part for name, part in vars(thing).items() if name != "_source"]
    elif isinstance(thing, dict | list | tuple | set | deque):
        parts = [*thing, *(thing.values() if isinstance(thing, dict) else ())]
    else:
        parts = getattr(thing, "__dict__", {}).values()
    for part in list(parts):
        reachable(part, seen)


@in_a_loop
async def test_the_play_screen_holds_no_state_no_record_and_no_other_seats_cards():
    async with table_at(pharao_position()).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "d 9 d")
        assert game_of(pilot).state.turn == 0 < len(game_of(pilot).steps) - 4
        reachable(table_screen(pilot), seen := {})
        assert not [each for each in seen.values() if isinstance(each, State | Record | Playback)]
        assert {each.seat for each in seen.values() if isinstance(each, View)} == {0}
        draws = [e for e in seen.values() if isinstance(e, Event) and e.kind in ("draw", "refill")]
        assert {(each.seat == 0, bool(each.cards)) for each in draws} == {(True,) * 2, (False,) * 2}


@in_a_loop
async def test_holding_the_hint_key_asks_the_coach_once(own_bot):
    folder = own_bot(
        "slow", "import time; time.sleep(0.5)\nopen(__file__ + '.n', 'a').write('x')\nreturn 'end'"
    )
    async with table_of(setup_of("primo", ["You", "greedy"]), coach="slow").run_test() as pilot:
        await settle(pilot)
        await pilot.press(*"h" * 10)
        await settle(pilot)
        assert ((folder / "bot.py.n").read_text(), "end the turn" in text_of(pilot)) == ("x", True)
