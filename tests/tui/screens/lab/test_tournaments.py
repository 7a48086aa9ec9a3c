"""Tournaments in the app."""

import shutil

from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import settle, text_of, until
from tests.support.runs import logged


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
