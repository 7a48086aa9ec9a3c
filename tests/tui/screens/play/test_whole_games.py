"""Setting up games and playing them, as a person would."""

import pytest
from textual.screen import Screen

from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.live.game import LiveGame
from cardhall.tui.screens import routes
from cardhall.tui.screens.hall.game_page import GamePage
from cardhall.tui.screens.hall.home import HomeScreen
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.screens.review.replay import ReplayScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import app_on, dealt_table, table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    add_player,
    choose,
    click,
    game_of,
    play_to_the_end,
    press,
    settle,
    spots_of,
    tab_to,
    text_of,
    until,
)
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO, pharao_position, primo_position
from tests.support.scenes import LAST_TURN, perform
from tests.support.setups import setup_at


@pytest.mark.slow
@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_whole_game_by_mouse_and_a_rematch_that_the_next_player_starts(game):
    async with app_on(opponent="hasty").run_test() as pilot:
        await perform(pilot, [f"#page-{game}", "#open-custom"])
        await pilot.click("#deal")
        await pilot.press("4", "2")
        await pilot.click("#start")
        await play_to_the_end(pilot, click)
        first = game_of(pilot).record
        assert (first.seed, first.players[:2]) == (42, ["You", "hasty"])
        assert "Best moments" in text_of(pilot)

        await pilot.click("#answer-next")
        await settle(pilot)
        assert game_of(pilot).record.players == [*first.players[1:], "You"]
        await pilot.click("#back")
        assert isinstance(pilot.app.screen, GamePage)


@in_a_loop
async def test_the_result_tells_scored_from_standing_and_the_same_deal_counts_as_assisted():
    async with table_at(LAST_TURN).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "s d")
        for part in ("The end card was drawn", "36 scored + 0 standing", "14 scored + 54 standing"):
            assert part in text_of(pilot)
        await press(pilot, "s")
        game = game_of(pilot)
        assert (game.state.position(), game.sitting.assisted) == (
            game.record.opening().position(),
            True,
        )


@in_a_loop
async def test_back_from_the_replay_is_the_result_again():
    async with table_at(LAST_TURN).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "s d")
        await pilot.click("#answer-replay")
        await settle(pilot)
        assert isinstance(pilot.app.screen, ReplayScreen)
        await press(pilot, "escape")
        assert isinstance(pilot.app.screen, ResultScreen)


@pytest.mark.parametrize(("beneath", "label"), [([], "Home"), ([Screen], "Back")])
@in_a_loop
async def test_the_result_says_where_leaving_it_leads(beneath, label):
    async with app_on().run_test() as pilot:
        await settle(pilot)
        for screen in beneath:
            await pilot.app.push_screen(screen())
        start = pilot.app.screen
        game = LiveGame(setup_at(LAST_TURN, ["You", "greedy", "greedy"]))
        await pilot.app.push_screen(routes.play(game, 60))
        await settle(pilot)
        await press(pilot, "s d")
        assert pilot.app.screen.query_one("#answer-home").label.plain == label
        await press(pilot, label[0].lower())
        assert pilot.app.screen is start


@pytest.mark.slow
@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_whole_game_by_keyboard(game):
    async with dealt_table(game, ["greedy"] * 3, seat=1).run_test() as pilot:
        await play_to_the_end(pilot, tab_to)
        await pilot.press("right", "right", "right", "enter")
        assert isinstance(pilot.app.screen, ReplayScreen)


@pytest.mark.parametrize(
    ("position", "keys", "actions"),
    [
        (primo_position(), "5 4 a a", ["play 8y A", "play 7b A", "move A B"]),
        (pharao_position(), "d 2 2 2 2 b", ["draw", "build a 2222/333/44/5"]),
        (primo_position(), "right left space", ["play 8y A"]),
        (pharao_position(), "d 2 2 2 2 enter", ["draw", "build a 2222/333/44/5"]),
        (pharao_position(), "D B", ["draw", "build a 2222/333/44/5"]),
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


@pytest.mark.slow
@in_a_loop
async def test_the_new_game_form_sets_rules_bots_and_starter_and_remembers_them():
    async with app_on().run_test() as pilot:
        await press(pilot, "2 g")
        await pilot.click("#rules")
        await choose(pilot, "#preset", 1)
        await choose(pilot, "#trading", 0)
        await pilot.click("#answer-None")
        await settle(pilot)
        for _ in range(2):
            await click(pilot, Spot("seat", (1,)))
        for bot in ("random", "greedy"):
            await add_player(pilot, bot)
        await choose(pilot, "#starter", 2)
        assert "Custom" in text_of(pilot)
        await pilot.click("#start")
        await settle(pilot)
        record = game_of(pilot).record
        assert (record.game, record.players) == ("pharao", ["greedy", "You", "random"])
        assert (record.rules.thief_die, record.rules.trading) == (True, False)
        await pilot.click("#rules")
        await until(pilot, lambda: "A Thief rolls a die: yes" in text_of(pilot))

        await press(pilot, "escape q g")
        assert "Custom" in text_of(pilot)
        await press(pilot, "s")
        again = game_of(pilot).record
        assert (sorted(again.players), again.rules) == (sorted(record.players), record.rules)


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
