"""Dragging, undo, hints and several people at one keyboard, through the play screen."""

import re
from collections import deque
from dataclasses import replace
from types import ModuleType

import pytest
from textual.app import App

from cardhall.engine import Event, Record, State, View
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games.primo import spots
from cardhall.tui.live.connection import Connection
from cardhall.tui.live.playback import Playback
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.table.controls import button
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import SIZES, table_at, table_of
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
    async with table_at(primo_position(), style="lines").run_test() as pilot:
        await settle(pilot)
        await pilot.mouse_down(TableWidget, cell_of(pilot, spots.hand(4)))
        await pilot.hover(TableWidget, (10, 12))
        await pilot.pause()
        assert "8 ●" in text_of(pilot).splitlines()[12][:20]
        await pilot.mouse_up(TableWidget, cell_of(pilot, spots.row(0)))
        await settle(pilot)
        assert "8 ●" not in text_of(pilot).splitlines()[12][:20]
        await click(pilot, spots.hand(3), times=2)
        await settle(pilot)
        assert actions_of(pilot) == ["play 8y A", "play 7b A"]


@in_a_loop
async def test_a_card_flies_and_its_row_changes_only_when_it_lands():
    async with table_at(primo_position(), animations="slow", style="lines").run_test() as pilot:
        await settle(pilot)
        table_widget = pilot.app.screen.table_widget
        table_widget.animate = lambda *_, **__: None  # the test turns the frames itself
        await press(pilot, "5")
        lines = []
        for table_widget.progress in (0.1, 0.5, 1):
            await pilot.pause()
            screen = text_of(pilot).splitlines()
            lines.append([y for y, line in enumerate(screen[:20]) if "8 ●" in line])
        assert all(len(each) == 1 for each in lines)
        assert lines[0] > lines[1] > lines[2]


@pytest.mark.parametrize("animations", ["slow", "off"])
@in_a_loop
async def test_a_scored_pyramid_counts_up_until_a_click_unless_animations_are_off(animations):
    async with table_at(pharao_position(), animations=animations).run_test() as pilot:
        await settle(pilot)
        table_widget = pilot.app.screen.table_widget
        table_widget.animate = lambda *_, **__: None
        await press(pilot, "s")
        shown = []
        for table_widget.progress in (0.2, 0.9):
            await pilot.pause()
            shown += re.findall(r"\(3\+4\S*(?: × 3 = 36)?", text_of(pilot))
        assert shown == (["(3+4", "(3+4+5) × 3 = 36"] if animations == "slow" else [])
        await pilot.click(TableWidget, (79, 1))
        await pilot.pause()
        assert "(3+4" not in text_of(pilot)


@pytest.mark.parametrize("size", SIZES)
@in_a_loop
async def test_a_theft_from_you_heads_the_digest(size):
    setup = setup_of("pharao", ["You", "master", "easy"], deal=5)
    async with table_of(setup).run_test(size=size) as pilot:
        await settle(pilot)
        await press(pilot, "d 8 8 9 b")
        panel = " ".join(line[104 if size[0] > 80 else 0 :] for line in text_of(pilot).splitlines())
        told = " ".join(panel.replace("┃", "").replace(":", "").split())
        assert "Since your last turn easy stole a 9, and your pyramid fell." in told


@in_a_loop
async def test_laying_five_cards_and_ending_the_turn_takes_six_gestures():
    position = primo_position("9y|13y|13b|13y|2y|3y 2b", "8y 7b 6y 5b 12y 1b")
    async with table_at(position).run_test() as pilot:
        await settle(pilot)
        for spot in (*map(spots.hand, (5, 4, 3, 2, 1)), button("end")):
            await click(pilot, spot)
            await settle(pilot)
        laid = ["play 12y B", "play 8y A", "play 7b A", "play 6y A", "play 5b A", "end"]
        assert actions_of(pilot)[:6] == laid


@in_a_loop
async def test_a_turn_with_nothing_left_to_do_ends_by_itself_and_its_hint_with_it():
    async with table_at(primo_position("9y", "8y 1b")).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "h enter")
        assert actions_of(pilot)[:2] == ["play 8y A", "end"]
        assert "Hint:" not in text_of(pilot)


@pytest.mark.parametrize("keys", ["H enter enter", "enter enter enter"])
@in_a_loop
async def test_enter_takes_the_hint_or_the_legal_card_under_the_cursor(keys):
    async with table_at(primo_position("9y", "8y 7y 2b")).run_test() as pilot:
        await settle(pilot)
        await press(pilot, keys)
        assert actions_of(pilot)[:2] == ["play 8y A", "play 7y A"]


@in_a_loop
async def test_people_who_trust_each_other_are_not_asked_to_look_away_again():
    async with table_of(setup_of("primo", ["Ada", "Ben"])).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "t p P p")
        assert (actions_of(pilot), pilot.app.screen.update.viewer.seat) == (["end"] * 3, 1)


@in_a_loop
async def test_a_hand_over_tells_the_next_person_what_was_done_to_them():
    position = primo_position(hands=["take 1y", "5y"])
    async with table_of(setup_at(position, ["Ada", "Ben"])).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "s 2 a n")
        assert "Ben is next" in text_of(pilot)
        assert "┃ Ada put 9● onto Ben's pile with a Take." in text_of(pilot)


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
    assert SavedGame.read(save).sitting.assisted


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
            cards = set(text_of(pilot).splitlines()[-6].split()) & {"Thief", "Pharaoh"}
            return cards | ({"drew a Tax"} if "drew a Tax" in text_of(pilot) else set())

        await settle(pilot)
        await press(pilot, "escape")
        assert secrets() == set()
        await press(pilot, "s d")
        assert secrets() == {"Thief", "drew a Tax"}
        await click(pilot, Spot("hand", (1,)))
        await click(pilot, Spot("stone", (1, 0, 6, False)))
        await settle(pilot)
        assert "Ben must answer out of turn" in text_of(pilot)
        await press(pilot, "escape")
        assert secrets() == set()
        await press(pilot, "s")
        assert secrets() == {"Pharaoh"}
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
        "slow",
        "import time; time.sleep(0.5)\nopen(__file__ + '.n', 'a').write('x')\nreturn 'end'",
        trusted=True,
    )
    async with table_of(setup_of("primo", ["You", "greedy"]), coach="slow").run_test() as pilot:
        await settle(pilot)
        await pilot.press(*"h" * 10)
        await settle(pilot)
        assert ((folder / "bot.py.n").read_text(), "end the turn" in text_of(pilot)) == ("x", True)
