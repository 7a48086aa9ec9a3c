"""Dragging, undo, hints, hot-seat, lessons, saves, replays and settings, through the screens."""

import shutil
from textwrap import wrap

import pytest
from textual.events import Key

from cardhall.engine import Record
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games import PRESENTERS
from cardhall.tui.games.primo import spots
from cardhall.tui.preferences import load_config
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.screens.play.new_game import NewGameScreen
from cardhall.tui.screens.study.replay import ReplayScreen
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.helpers import SAMPLES, pharao_position, primo_position, walk
from tests.tui.scenes import (
    app_on,
    cell_of,
    choose,
    click,
    in_a_loop,
    settle,
    setup_at,
    setup_of,
    spots_of,
    table_at,
    table_of,
    text_of,
    until,
)


def actions_of(pilot):
    """Of the table, even if a dialog has opened over it."""
    *_, table = (each for each in pilot.app.screen_stack if isinstance(each, TableScreen))
    return table.game.record.actions


def notices(pilot):
    return " ".join(each.message for each in pilot.app._notifications)


async def press(pilot, keys):
    for key in keys.split():
        await pilot.press(key)
        await settle(pilot)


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
    assert '"assisted": true' in save.read_text()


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
        await until(pilot, lambda: len(actions_of(pilot)) == 1)
        await pilot.press("p")
        for count in (2, 3):
            await pilot.press("s")
            await until(pilot, lambda count=count: len(actions_of(pilot)) >= count)
            await pilot.pause(0.2)
            assert (len(actions_of(pilot)), "Paused" in text_of(pilot)) == (count, True)
        pilot.app.preferences = pilot.app.preferences.model_copy(update={"step_seconds": 0})
        await pilot.press("p")
        await until(pilot, lambda: len(actions_of(pilot)) > 6)


@pytest.mark.parametrize("game", PRESENTERS)
@in_a_loop
async def test_a_lesson_has_the_player_do_every_kind_of_action(game):
    done = set()
    async with app_on().run_test() as pilot:
        await pilot.click(f"#lesson-{game}")
        await settle(pilot)
        lesson = pilot.app.screen
        while pilot.app.screen is lesson:
            if lesson.to_do:
                await pilot.press("h")
                assert lesson.star in spots_of(pilot)
                lesson.pick(lesson.star)
                await settle(pilot)
                done |= {step.action.kind for step in lesson.game.steps if step.seat == 0}
            else:
                await press(pilot, lesson.choices()[0].key)
        assert isinstance(pilot.app.screen, NewGameScreen)
    games = (walk(game, 3, seed, rules={"preset": "full"}) for seed in range(4))
    assert done == {action.kind for each in games for _, action in each if action}
    assert max(len(wrap(f"10/10  {task.text}", 78)) for task in PRESENTERS[game].lesson) == 2


@in_a_loop
async def test_a_lesson_refuses_another_action():
    async with app_on().run_test() as pilot:
        await pilot.click("#lesson-primo")
        await press(pilot, "p")
        assert (actions_of(pilot), "do what the lesson asks" in text_of(pilot)) == ([], True)


@in_a_loop
async def test_a_game_is_continued_with_a_stand_in_for_a_bot_that_is_gone(home):
    (home / "config.toml").write_text('[bots.gone]\nstrategy = "greedy"\n')
    async with table_of(setup_of("primo", ["You", "gone"])).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "p")
        position = pilot.app.screen.state.position()
    (home / "config.toml").unlink()
    (home / "saves" / "a-damaged.json").write_text("{")
    async with app_on(opponent="hasty").run_test() as pilot:
        await press(pilot, "c down enter")
        assert "not valid JSON" in notices(pilot)
        await pilot.press("up", "enter")
        await until(pilot, lambda: "no longer has gone" in text_of(pilot))
        await pilot.click("#seat")
        await settle(pilot)
        assert pilot.app.screen.game.record.players == ["You", "hasty"]
        assert pilot.app.screen.state.position() == position
    assert (home / "saves" / "a-damaged.json").read_text() == "{"


@in_a_loop
async def test_a_save_is_deleted_only_when_confirmed(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    async with app_on().run_test() as pilot:
        for answer, left in (("#answer-False", 2), ("#answer-True", 1)):
            await pilot.press(*["c"] * (left == 2), "d")
            await pilot.pause()
            await pilot.click(answer)
            await settle(pilot)
            assert len(list((home / "saves").glob("*.json"))) == left


@in_a_loop
async def test_keys_typed_ahead_while_leaving_the_saves_do_not_stop_the_app(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    async with app_on().run_test() as pilot:
        await pilot.press("c")
        await settle(pilot)
        pilot.app.screen.query_one("#back").focus()
        await pilot.pause()
        for key in ("enter", "x", "d"):
            pilot.app.post_message(Key(key, None))
        await settle(pilot)
        await pilot.press("escape", "escape", "s")
        assert "Your name" in text_of(pilot)
    assert len(list((home / "saves").glob("*.json"))) == 2


@in_a_loop
async def test_a_folder_that_cannot_be_written_stops_neither_game_nor_settings(home):
    for blocked in ("saves", "saved.toml.tmp/x"):
        (home / blocked).parent.mkdir(exist_ok=True)
        (home / blocked).touch()
    async with table_at(primo_position()).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "5 a 4 a q")
        assert notices(pilot).count("not being saved") == 1
        await press(pilot, "right enter s")
        await choose(pilot, "#theme", 1)
        assert "lasts only until you quit" in text_of(pilot)


@in_a_loop
async def test_settings_take_effect_at_once_and_last(home):
    (home / "config.toml").write_text('[display]\nanimations = "off"\n')
    async with app_on().run_test() as pilot:
        await pilot.press("s")
        await choose(pilot, "#theme", 2)
        await choose(pilot, "#ascii", 1)
        await pilot.click("#name")
        await pilot.press("end", *["backspace"] * 3, *"[b]Zoe")
        await choose(pilot, "#animations", 3)
        assert "sets animations too" in " ".join(text_of(pilot).split())
        await pilot.click("#back")
        await pilot.pause()
        assert isinstance(pilot.app.screen, HomeScreen)
        assert (pilot.app.theme, text_of(pilot).isascii()) == ("cardhall-contrast", True)
    _, display = load_config()
    assert (display.theme, display.ascii, display.name) == ("contrast", True, "[b]Zoe")


def test_sixteen_colours_bring_the_high_contrast_theme(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    assert app_on().theme == "cardhall-contrast"


@in_a_loop
async def test_card_size_is_a_limit():
    heights = []
    for size in ("small", "medium", "large"):
        async with table_at(primo_position(), card_size=size).run_test(size=(140, 45)) as pilot:
            await settle(pilot)
            heights.append(spots_of(pilot)[spots.hand(0)].height)
    assert heights == [3, 5, 7]


@in_a_loop
async def test_a_replay_jumps_and_is_played_on_from_there():
    actions = [str(action) for _, action in walk("primo", 2, 3, "greedy") if action]
    record = Record("primo", 3, ["random", "evil.py:Bot"], actions=list(actions))
    async with app_on(lambda: ReplayScreen(record), opponent="greedy").run_test() as pilot:
        await pilot.pause()
        replay, steps = pilot.app.screen, []
        for key in ("end", "home", "pagedown", "n", "b", "b"):
            await pilot.press(key)
            steps.append(replay.step)
        assert steps == [len(actions), 0, 10, 11, 10, 9]
        await pilot.click(TableWidget, offset=(44, 21))
        assert abs(replay.step - len(actions) / 2) < 6
        await press(pilot, "t")
        game = pilot.app.screen.game
        assert (game.record.players, game.assisted) == (["You", "greedy"], True)
        assert game.record.actions[: replay.step] == actions[: replay.step]
        assert record.actions == actions
