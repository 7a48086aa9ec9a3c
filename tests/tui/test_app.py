"""The app, driven through its screens as a person would."""

import shutil
from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.tui.app import Cardhall
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.screens.play.result import ResultDialog
from cardhall.tui.screens.study.replay import ReplayScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.helpers import SAMPLES, pharao_position, primo_position
from tests.tournaments.helpers import logged
from tests.tui.scenes import (
    CROWDED_PHARAO,
    CROWDED_PRIMO,
    app_on,
    carry_out,
    choose,
    click,
    dealt_table,
    in_a_loop,
    settle,
    spots_of,
    tab_to,
    table_at,
    text_of,
    until,
)


async def play_to_the_end(pilot, pick):
    await settle(pilot)
    table = pilot.app.screen
    while not table.state.outcome:
        action, number = (
            Greedy().choose(table.controls.view, Random(0)),
            len(table.game.record.actions),
        )
        await carry_out(pilot, action, pick)
        assert table.game.record.actions[number] == str(action)
    assert isinstance(pilot.app.screen, ResultDialog)
    assert table.game.record.replay().outcome == table.state.outcome
    return table


@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_whole_game_by_mouse_and_a_rematch_that_the_next_player_starts(game):
    async with app_on(opponent="hasty").run_test() as pilot:
        await pilot.click(f"#play-{game}")
        await choose(pilot, "#seats", 2)
        await pilot.click("#deal")
        await pilot.press("4", "2")
        await pilot.click("#start")
        table = await play_to_the_end(pilot, click)
        assert (table.game.record.seed, table.game.record.players) == (42, ["You", *["hasty"] * 3])

        await pilot.click("#answer-next")
        await settle(pilot)
        assert pilot.app.screen.game.record.players == [*["hasty"] * 3, "You"]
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
        assert pilot.app.screen.game.record.actions == actions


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
        record = pilot.app.screen.game.record
        assert (record.game, record.players) == ("pharao", ["greedy", "You", "random"])
        assert (record.rules.thief_die, record.rules.trading) == (True, False)
        await pilot.click("#rules")
        await until(pilot, lambda: "thief_die = true" in text_of(pilot))


@pytest.mark.parametrize("opponent", ["greedy", "nobody"])
@in_a_loop
async def test_the_config_is_read_behind_the_first_screen(home, opponent):
    (home / "config.toml").write_text(f'[display]\ntheme = "light"\nopponent = "{opponent}"')
    app = Cardhall()
    assert app.theme == "cardhall-light"
    async with app.run_test() as pilot:
        await pilot.press("s")
    if opponent == "nobody":
        assert "Unknown bot 'nobody'" in str(app.return_value)
    else:
        assert (app.return_value, app.preferences.opponent) == (None, "greedy")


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


@in_a_loop
async def test_the_table_follows_a_resize_and_says_when_it_is_too_small():
    async with table_at(CROWDED_PRIMO).run_test() as pilot:
        for size, small in (((79, 24), True), ((80, 23), True), ((8, 3), None), ((150, 50), False)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert small in (None, f"too small: {size[0]} by {size[1]}" in text_of(pilot))
        assert "─ Log ─" in text_of(pilot)


@pytest.mark.parametrize("position", [CROWDED_PRIMO, CROWDED_PHARAO], ids=["primo", "pharao"])
@in_a_loop
async def test_ascii_only(position):
    async with table_at(position, ascii=True).run_test(size=(140, 45)) as pilot:
        for key in ("1", "right", "l", "escape", "r", "escape", "q", "t"):
            await pilot.press(key)
            await settle(pilot)
            assert {char for char in text_of(pilot) if not char.isascii()} == set()


@in_a_loop
async def test_a_tournament_is_set_up_stopped_resumed_and_one_of_its_games_watched(home):
    async with app_on().run_test() as pilot:
        await pilot.click("#tournament")
        await pilot.pause()
        for line in (3, 4):
            await pilot.click("#bots", offset=(2, line))
        await until(pilot, lambda: "50 deals · 100 games" in text_of(pilot))
        await pilot.click("#start")
        screen = pilot.app.screen
        await until(pilot, lambda: screen.report and screen.report.played)
        await pilot.click("#stop")
        await settle(pilot)
        await pilot.press("r")
        await settle(pilot)
        assert "100 of 100 games · finished" in text_of(pilot)
        [folder] = (home / "tournaments").iterdir()
        assert len(logged(folder)) == 100

        await pilot.click("#export")
        await settle(pilot)
        assert (folder / "standings.csv").exists()
        await pilot.click("#--content-tab-games")
        await pilot.click("GameList OptionList", offset=(3, 1))
        await pilot.press("end")
        assert "greedy wins!" in text_of(pilot)


@in_a_loop
async def test_a_past_tournament_is_resumed_and_a_damaged_one_explained(home):
    good, bad = (shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / n) for n in "ba")
    log = good / "games.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:-2]))
    (bad / "games.jsonl").write_text("rubbish\n")
    async with app_on().run_test() as pilot:
        await pilot.press("p", "enter")
        await settle(pilot)
        assert "14 of 16 games · stopped" in text_of(pilot)
        await pilot.click("#resume")
        await settle(pilot)
        assert "16 of 16 games · finished" in text_of(pilot)
        await pilot.press("escape", "down", "enter")
        await settle(pilot)
        assert "not valid JSON" in " ".join(text_of(pilot).split())


@in_a_loop
async def test_a_huge_tournament_offers_a_sample(home):
    names = [f"b{number}" for number in range(20)]
    bots = "".join(f'[bots.{name}]\nstrategy = "greedy"\n' for name in names)
    (home / "config.toml").write_text(f"{bots}[tournaments.league]\nseats = 6\nbots = {names}")
    async with app_on().run_test() as pilot:
        await pilot.press("t")
        await until(pilot, lambda: "38,760 tables" in text_of(pilot))
        await pilot.click("#sample")
        await until(pilot, lambda: "18,000 games" in text_of(pilot))
