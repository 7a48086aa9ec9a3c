"""Setting up games and playing them, as a person would."""

import pytest

from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.screens.study.replay import ReplayScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import app_on, dealt_table, table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    choose,
    click,
    game_of,
    play_to_the_end,
    settle,
    spots_of,
    tab_to,
    text_of,
    until,
)
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO, pharao_position, primo_position


@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_whole_game_by_mouse_and_a_rematch_that_the_next_player_starts(game):
    async with app_on(opponent="hasty").run_test() as pilot:
        await pilot.click(f"#play-{game}")
        await choose(pilot, "#seats", 2)
        await pilot.click("#deal")
        await pilot.press("4", "2")
        await pilot.click("#start")
        await play_to_the_end(pilot, click)
        assert (game_of(pilot).record.seed, game_of(pilot).record.players) == (
            42,
            ["You", *["hasty"] * 3],
        )

        await pilot.click("#answer-next")
        await settle(pilot)
        assert game_of(pilot).record.players == [*["hasty"] * 3, "You"]
        await pilot.click("#back")
        assert isinstance(pilot.app.screen, HomeScreen)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_whole_game_by_keyboard(game):
    async with dealt_table(game, ["greedy"] * 3, seat=1).run_test() as pilot:
        await play_to_the_end(pilot, tab_to)
        await pilot.press("right", "right", "enter")
        assert isinstance(pilot.app.screen, ReplayScreen)


@pytest.mark.parametrize(
    ("position", "keys", "actions"),
    [
        (primo_position(), "5 a 4 a a b", ["play 8y A", "play 7b A", "move A B"]),
        (pharao_position(), "d 2 2 2 2 b", ["draw", "build a 2222/333/44/5"]),
        (primo_position(), "right " * 5 + "space up " + "left " * 3 + "enter", ["play 8y A"]),
    ],
)
@in_a_loop
async def test_shortcuts_and_arrows(position, keys, actions):
    async with table_at(position).run_test() as pilot:
        for key in keys.split():
            await settle(pilot)
            await pilot.press(key)
        await settle(pilot)
        assert game_of(pilot).record.actions == actions


@pytest.mark.parametrize("position", [CROWDED_PRIMO, CROWDED_PHARAO], ids=["primo", "pharao"])
@in_a_loop
async def test_arrows_reach_every_spot(position):
    async with table_at(position).run_test() as pilot:
        await settle(pilot)
        await pilot.press("up")
        table_widget = pilot.app.screen.query_one(TableWidget)
        reached = [table_widget.cursor]
        for spot in reached:
            for direction in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                table_widget.cursor = spot
                table_widget.action_steer(*direction)
                reached += [table_widget.cursor] * (table_widget.cursor not in reached)
        assert set(reached) == set(spots_of(pilot))


@in_a_loop
async def test_the_new_game_form_sets_the_game_rules_bots_and_starter():
    async with app_on().run_test() as pilot:
        await pilot.click("#play-primo")
        bots = list(pilot.app.config.bots)
        await choose(pilot, "#game", 1)
        await choose(pilot, "#preset", 1)
        await choose(pilot, "#trading", 0)
        await choose(pilot, "#player1", 1 + bots.index("random"))
        await choose(pilot, "#player2", 1 + bots.index("greedy"))
        await choose(pilot, "#starter", 2)
        assert "Custom" in text_of(pilot)
        await pilot.click("#start")
        await settle(pilot)
        record = game_of(pilot).record
        assert (record.game, record.players) == ("pharao", ["greedy", "You", "random"])
        assert (record.rules.thief_die, record.rules.trading) == (True, False)
        await pilot.click("#rules")
        await until(pilot, lambda: "thief_die = true" in text_of(pilot))


@in_a_loop
async def test_the_screen_answers_while_a_bot_thinks(plug_in):
    plug_in("[bold]slow", "First", seconds=600.0)
    async with dealt_table("primo", ["[bold]slow"], seat=1).run_test() as pilot:
        await until(pilot, lambda: "[bold]slow is playing" in text_of(pilot))
        await pilot.click("#log")
        assert "Nothing has happened yet" in text_of(pilot)
        await pilot.press("escape", "q")
        assert isinstance(pilot.app.screen, HomeScreen)


@pytest.mark.parametrize("how", ["raise", "illegal", "die", "hang"])
@in_a_loop
async def test_greedy_takes_over_from_a_failing_bot(home, plug_in, how):
    (home / "config.toml").write_text(f"move_seconds = {2 if how == 'hang' else 60}\n")
    plug_in("bad", "Faulty", how=how)
    async with dealt_table("primo", ["bad"]).run_test() as pilot:
        for _ in range(3):
            await settle(pilot)
            await pilot.press("p")
        await settle(pilot)
        table = pilot.app.screen
        assert table.controls.active
        assert ["Greedy takes over" in each.message for each in pilot.app._notifications] == [True]
