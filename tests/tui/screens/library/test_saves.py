"""Continuing and deleting saved games."""

import shutil

from textual.events import Key

from cardhall.tui.screens import routes
from tests.support.apps import app_on, table_of
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import (
    game_of,
    notices,
    press,
    settle,
    text_of,
    until,
)
from tests.support.setups import setup_of


@in_a_loop
async def test_a_game_is_continued_with_a_stand_in_for_a_bot_that_is_gone(home, own_bot):
    own_bot("gone")
    async with table_of(setup_of("primo", ["You", "gone"])).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "p")
        position = game_of(pilot).state.position()
    (home / "config.toml").unlink()
    (home / "saves" / "a-damaged.json").write_text("{")
    async with app_on(opponent="hasty").run_test() as pilot:
        await press(pilot, "1 v down enter")
        assert "not valid JSON" in notices(pilot)
        await pilot.press("up", "enter")
        await until(pilot, lambda: "gone is not in the config" in text_of(pilot))
        await pilot.click("#seat")
        await settle(pilot)
        game, taken = game_of(pilot), len(game_of(pilot).steps)
        assert game.state.position() == position
        await press(pilot, "p")
        assert game.record.players == ["You", "gone"]
        assert game.sitting.stand_ins == {"hasty": [*range(taken + 1, len(game.steps))]}
    assert (home / "saves" / "a-damaged.json").read_text() == "{"


@in_a_loop
async def test_a_save_is_deleted_only_when_confirmed(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    async with app_on().run_test() as pilot:
        for answer, left in (("#answer-False", 2), ("#answer-True", 1)):
            await press(pilot, "1 v d" if left == 2 else "d")
            await pilot.click(answer)
            await settle(pilot)
            assert len(list((home / "saves").glob("*.json"))) == left


@in_a_loop
async def test_a_save_of_a_newer_cardhall_is_not_offered_for_deletion(home):
    (home / "saves").mkdir()
    (save := home / "saves" / "newer.json").write_text('{"format": 99}')
    async with app_on(routes.saves).run_test() as pilot:
        await press(pilot, "d y")
        assert ("has format 99" in notices(pilot), save.exists()) == (True, True)


@in_a_loop
async def test_keys_typed_ahead_while_leaving_the_saves_do_not_stop_the_app(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    async with app_on().run_test() as pilot:
        await press(pilot, "1 v")
        pilot.app.screen.query_one("#back").focus()
        await pilot.pause()
        for key in ("enter", "x", "d"):
            pilot.app.post_message(Key(key, None))
        await settle(pilot)
        await press(pilot, "escape escape escape s")
        assert "Your name" in text_of(pilot)
    assert len(list((home / "saves").glob("*.json"))) == 2


@in_a_loop
async def test_a_long_history_comes_a_page_at_a_time(home, monkeypatch):
    monkeypatch.setattr("cardhall.tui.screens.library.history._PAGE", 2)
    [sample, *_] = (SAMPLES / "games-1" / "history").glob("*.json")
    (home / "history").mkdir()
    for number in range(5):
        shutil.copy(sample, home / "history" / f"{number}.json")
    async with app_on(routes.history).run_test() as pilot:
        await settle(pilot)
        listing = pilot.app.screen.query_one(".list")
        assert (listing.option_count, "3 older games" in text_of(pilot)) == (3, True)
        await press(pilot, "end enter end enter")
        assert (listing.option_count, "older" in text_of(pilot)) == (5, False)
        await press(pilot, "enter")
        assert "Open cards" in text_of(pilot)
