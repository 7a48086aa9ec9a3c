"""The tinkerer's commands and screens."""

import re
from random import Random

import networkx as nx
import pytest

from cardhall.ai.analysis.explain import explain
from cardhall.ai.hosting.spec import BotSpec
from cardhall.tournaments.config.merged import Config
from cardhall.tui.screens.play.game import PlayScreen
from tests.helpers import ROOT, walk
from tests.tui.scenes import app_on, choose, dealt_table, in_a_loop, settle, text_of


def test_the_starter_is_good_with_and_without_its_examples_and_never_overwrites(cardhall, home):
    cardhall("config init")
    cardhall("config check")
    path = home / "config.toml"
    path.write_text(uncommented := re.sub(r"^#(?=\S)", "", path.read_text(), flags=re.M))
    cardhall("config check")
    assert "evening" in Config().tournaments
    assert "left as it is" in cardhall("config init", status=2).stderr
    assert path.read_text() == uncommented


def test_show_names_each_values_file_and_loads_again(cardhall, home, plug_in, tmp_path):
    plug_in("Zoë x.y", "First", seconds=1)
    merged, shown = Config().merged, cardhall("config show --sources").stdout
    assert f"seconds = 1  # {home / 'config.toml'}" in shown
    (home / "config.toml").unlink()
    (tmp_path / "shown.toml").write_text(shown, encoding="utf-8")
    assert Config(tmp_path / "shown.toml").merged == merged


def test_check_also_finds_a_tournament_that_could_not_start(cardhall, home):
    (home / "config.toml").write_text("[tournaments.league]\ngroups = 2")
    assert "groups is for a knockout" in cardhall("config check", status=2).stderr


def test_an_installed_packages_bots_appear_and_a_broken_one_is_left_out(
    cardhall, home, tmp_path, monkeypatch
):
    (tmp_path / "pack-1.dist-info").mkdir()
    (tmp_path / "pack-1.dist-info" / "METADATA").write_text("Name: pack\nVersion: 1\n")
    (tmp_path / "pack-1.dist-info" / "entry_points.txt").write_text(
        "[cardhall.bots]\nsloppy = tests.plugins:Sloppy\nbroken = no_such_module:X\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    (home / "config.toml").write_text('[bots.neat]\nstrategy = "sloppy"\ncare = 1')
    assert "'broken' is left out" in cardhall("bots").stderr
    assert cardhall("duel primo neat sloppy --deals 3 --json")["win_share"] > 0.5


@pytest.mark.parametrize(
    ("kind", "values", "finding"),
    [
        ("Sloppy", {}, "No illegal action"),
        ("Dicey", {}, "Take all randomness from `rng`"),
        ("Faulty", {"how": "illegal"}, "takes an illegal action at action"),
        ("Faulty", {"how": "raise"}, "ZeroDivisionError: oops"),
        pytest.param("Faulty", {"how": "hang"}, "runs out of time", marks=pytest.mark.slow),
    ],
)
def test_a_bot_check_names_what_is_wrong(cardhall, plug_in, kind, values, finding):
    plug_in("it", kind, **values)
    words = "bots check it --game primo --games 1 --move-seconds 3"
    assert finding in cardhall(words, status=0 if kind == "Sloppy" else 2).stdout


def test_a_bot_check_finds_slowness(cardhall, plug_in, monkeypatch):
    monkeypatch.setattr("cardhall.tournaments.running.checkup.SLOW_WORST_SECONDS", 0.001)
    plug_in("it", "First", seconds=0.002)
    assert "It is slow" in cardhall("bots check it --game primo --games 1", status=2).stdout


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_the_best_line_is_what_the_bot_plays_and_the_graph_exports(game):
    spec = BotSpec("it", "lookahead", shared={"samples": 3})
    for number, (state, action) in enumerate(walk(game, 3, 1)):
        if action and number % 9 == 0:
            view = state.view(state.to_move)
            found = explain(spec, view, Random(number))
            assert found.lines[0].actions[0] == spec.create(game).choose(view, Random(number))
            graph = nx.parse_graphml(found.graphml(), node_type=int)
            [best] = [node for node, rank in graph.nodes(data="rank") if rank == 1]
            assert graph.nodes[best]["value"] == found.lines[0].value
            assert {edge["action"] for edge in graph[0].values()} <= set(
                map(str, view.legal_actions())
            )


@in_a_loop
async def test_why_shows_another_seats_move_only_for_the_assisted_mark(home):
    async with dealt_table("primo", ["greedy"]).run_test() as pilot:
        for key in ("p", "w", "e", "b"):
            await settle(pilot)
            await pilot.press(key)
        await pilot.pause()
        table = pilot.app.screen_stack[1]
        assert ("another player's cards" in text_of(pilot), table.game.assisted) == (True, False)
        await pilot.click("#answer-True")
        await settle(pilot)
        assert ("from greedy's seat" in text_of(pilot), table.game.assisted) == (True, True)
    [export] = (home / "graphs").iterdir()
    assert len(nx.read_graphml(export)) > 1


@in_a_loop
async def test_in_the_lab_a_bot_is_changed_duelled_tuned_saved_and_played(plug_in):
    plug_in("sloppy", "Sloppy")
    async with app_on().run_test() as pilot:
        await pilot.press("b", "enter", "end", "enter")
        await settle(pilot)
        await pilot.click("ParameterForm Button")
        assert pilot.app.screen.query_one("#dial0").value == "0.1375"
        await pilot.click("#games")
        await pilot.press("6", "0")
        await pilot.click("#duel")
        await settle(pilot)
        assert re.search(r"sloppy wins [\d.]+% of 60 games", text_of(pilot))
        await pilot.click("#tune")
        await settle(pilot)
        assert "Wins by generation" in text_of(pilot)
        care = float(pilot.app.screen.query_one("#dial0").value)
        assert care > 0.1375
        await pilot.click("#name")
        await pilot.press(*"neat", "enter")
        assert Config().bot("neat").values("primo") == {"care": care}
        await choose(pilot, "#seats", 1)
        await pilot.click("#play")
        await settle(pilot)
        assert isinstance(pilot.app.screen, PlayScreen)
        assert pilot.app.screen.game.record.players == ["You", "neat", "neat"]


def test_the_manuals_bot_passes_the_check_and_beats_random(cardhall, home):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    for language, name in (("python", "my_bot.py"), ("toml", "config.toml")):
        (home / name).write_text(re.search(rf"```{language}\n(.*?)```", page, re.S)[1])
    cardhall("bots check eager --games 1")
    for game in ("primo", "pharao"):
        duel = cardhall(f"duel {game} eager random --deals 10 --json")
        assert duel["win_share_interval"][0] > duel["par"]
