"""Tournaments in the app."""

import re
import shutil

import pytest
from textual.geometry import Offset

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.storage import background
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import Appearance
from cardhall.tui.preferences import load_config
from cardhall.tui.reports.standings import paint_standings
from cardhall.tui.screens import routes
from cardhall.tui.screens.review.replay import ReplayScreen
from cardhall.tui.screens.tournaments.broadcast import Broadcaster
from cardhall.tui.screens.tournaments.tournament import TournamentScreen
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import choose, notices, settle, text_of, until
from tests.support.results import plan_for, simulate
from tests.support.runs import logged
from tests.support.scenes import league, perform, tournament


@in_a_loop
async def test_a_tournament_is_set_up_stopped_resumed_and_one_of_its_games_watched(home):
    async with app_on().run_test() as pilot:
        await perform(pilot, ["#arena", "#open-tournament"])
        for line in (3, 4):
            await pilot.click("#bots", offset=(2, line))
        await until(pilot, lambda: "50 deals · 100 games" in text_of(pilot))
        await pilot.click("#start")
        await until(pilot, lambda: isinstance(pilot.app.screen, TournamentScreen))
        screen = pilot.app.screen
        await until(pilot, lambda: screen.report and screen.report.played)
        await pilot.press("s")  # a click could miss, since the buttons change when a run ends
        await settle(pilot)
        await pilot.press("r")
        await settle(pilot)
        assert "100 of 100 games · finished" in text_of(pilot)
        [folder] = (home / "tournaments").iterdir()
        assert len(logged(folder)) == 100

        await perform(pilot, ["#export", "#title", *"9b", "enter"])
        assert "<h1>9b</h1>" in (folder / "report.html").read_text(encoding="utf-8")
        await pilot.click("#--content-tab-games")
        await pilot.click("GameList Sheet", offset=(3, 1))
        await settle(pilot)
        await pilot.press("end")
        assert "greedy wins!" in text_of(pilot)


@in_a_loop
async def test_a_past_tournament_is_resumed_and_a_damaged_one_explained(home):
    good, bad = (shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / n) for n in "ba")
    log = good / "games.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:-2]))
    (bad / "games.jsonl").write_text("rubbish\n")
    async with app_on().run_test() as pilot:
        await perform(pilot, ["b", "p", "enter"])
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
        await perform(pilot, ["b", "t"])
        await until(pilot, lambda: "38,760 tables" in text_of(pilot))
        await pilot.click("#sample")
        await until(pilot, lambda: "18,000 games" in text_of(pilot))


@pytest.mark.slow
@in_a_loop
async def test_a_league_of_files_is_opened_by_its_path_and_updated(cardhall, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (files := tmp_path / "class").mkdir()
    source = "from cardhall.ai.bots.simple import Greedy\nclass It(Greedy): pass\n"
    (files / "ann.py").write_text(source)
    cardhall("tournament primo --bots class,greedy --deals 2 --out league")
    log = tmp_path / "league" / "games.jsonl"
    log.write_bytes(log.read_bytes()[:-9])
    (files / "bea.py").write_text(source)
    (files / "bad.py").write_text(f"{source}(")
    async with app_on().run_test() as pilot:
        await perform(pilot, ["b", "p", "#folder", *"league", "enter", "r"])
        assert "Some entrants came from files" in text_of(pilot)
        await perform(pilot, [*"class", "enter"])
        assert "SyntaxError" in text_of(pilot)
        summary = str(pilot.app.screen.query_one("#summary").content).splitlines()
        assert summary == ["New: bea.", "3 games still count.", "9 games are to be played."]
        await perform(pilot, ["#start"])
        assert "12 of 12 games · finished" in text_of(pilot)
        assert pilot.app.screen.report.plan.skipped == ["bad"]
    assert len(logged(tmp_path / "league")) == 12


@in_a_loop
async def test_a_click_on_a_bot_lists_its_games_and_the_list_is_filtered():
    async with league().run_test() as pilot:
        await settle(pilot)
        await pilot.click("#standings Sheet", offset=(20, 14))
        await pilot.pause()
        assert re.search(r"Clover .*All games .*72 games", text_of(pilot))
        await choose(pilot, "#which", 2)
        assert "18 games" in text_of(pilot)
        assert text_of(pilot).count("×Clover") == text_of(pilot).count("forfeit") > 10
        await choose(pilot, "#which", 3)
        assert text_of(pilot).count("★Clover") == text_of(pilot).count("upset") > 0


@in_a_loop
async def test_the_export_has_the_seed_only_if_that_is_chosen(home):
    page = home / "tournaments" / "made-up" / "report.html"
    async with tournament(2, seed=918273645).run_test() as pilot:
        await perform(pilot, ["e", "#write"])
        assert "918273645" not in page.read_text(encoding="utf-8")
        await perform(pilot, ["e"])
        await choose(pilot, "#seeds", 1)
        await perform(pilot, ["#write"])
        assert "918273645" in page.read_text(encoding="utf-8")


@in_a_loop
async def test_the_labs_csv_has_the_numbers_that_were_chosen_for_an_export(home):
    async with tournament(2).run_test() as pilot:
        await perform(pilot, ["e"])
        await choose(pilot, "#numbers", 1)
        await perform(pilot, ["#write"])
        pilot.app.push_screen(routes.lab())
        await perform(pilot, ["#games", "6", "#sweep"])
        [table] = home.glob("sweeps/*/sweep.csv")
        assert f"The table is in {table}" in notices(pilot)
    assert table.read_text(encoding="utf-8").startswith("\ufeff")
    assert ";win_share;" in table.read_text(encoding="utf-8")
    background.wait()
    assert load_config()[1].csv_numbers == "comma"


@in_a_loop
async def test_a_cross_table_keeps_its_names_in_view():
    async with tournament(24).run_test() as pilot:
        await perform(pilot, ["#--content-tab-cross-table"])
        last = pilot.app.screen.report.standings[-1].bot
        assert last not in text_of(pilot)
        pilot.app.screen.query_one("#cross-table Sheet").scroll_to(999, 999, animate=False)
        await settle(pilot)
        assert f"▾{last}" in text_of(pilot)
        assert re.search(rf"^ +{last} ", text_of(pilot), re.MULTILINE)


@pytest.mark.slow
@in_a_loop
async def test_a_game_is_watched_while_the_run_goes_on(tmp_path):
    settings = TournamentConfig(game="primo", bots=["greedy", "hasty", "random"], deals=100_000)
    run, folder = Tournament.set_up(Config(), "long", settings), Folder(tmp_path / "run")
    async with app_on(lambda: routes.tournament(folder, run.plan, run)).run_test() as pilot:
        screen = pilot.app.screen
        await until(pilot, lambda: " left" in text_of(pilot))
        await pilot.press("w")
        await until(pilot, lambda: isinstance(pilot.app.screen, ReplayScreen))
        played = screen.report.played
        await until(pilot, lambda: screen.report.played > played and pilot.app.screen.step)
        await pilot.press("escape", "s")
        await settle(pilot)
        assert "stopped" in text_of(pilot)


def test_the_standings_show_who_has_lately_climbed():
    told, plan = [], plan_for(2, deals=3)
    broadcaster = Broadcaster(told.append)
    for games in (2, 6):
        progress = simulate(plan, lambda game: [e == bool(game.deal) for e in game.entrants], games)
        broadcaster.tell(progress, live=True)
    assert [each.climbs for each in told] == [{0: 0, 1: 0}, {1: 1, 0: -1}]
    canvas = Canvas(80, 10, Appearance(lines=True))
    paint_standings(told[-1].report, told[-1].climbs, canvas, Offset())
    lines = ("".join(each.text for each in canvas.line(y)).split()[:3] for y in (1, 2))
    assert list(lines) == [["1", "▲1", "bot1"], ["2", "▼1", "bot0"]]
