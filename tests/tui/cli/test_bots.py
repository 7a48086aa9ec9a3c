"""`cardhall bots`, and the manual's bot."""

import re

import pytest

from tests.support.manual import install_the_manuals_bot


def test_an_installed_packages_bots_appear_and_a_broken_one_is_listed_as_such(
    cardhall, home, tmp_path, monkeypatch
):
    (tmp_path / "pack-1.dist-info").mkdir()
    (tmp_path / "pack-1.dist-info" / "METADATA").write_text("Name: pack\nVersion: 1\n")
    (tmp_path / "pack-1.dist-info" / "entry_points.txt").write_text(
        "[cardhall.bots]\nsloppy = tests.support.plugins:Sloppy\nbroken = no_such_module:X\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    (home / "config.toml").write_text('[bots.neat]\nstrategy = "sloppy"\ncare = 1')
    assert "broken is broken" in cardhall("bots").stdout
    assert cardhall("duel primo neat sloppy --deals 3 --json")["win_share"] > 0.5


@pytest.mark.parametrize(
    ("kind", "values", "finding"),
    [
        ("Sloppy", {}, "Nothing was found"),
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


@pytest.mark.slow
def test_a_bot_check_finds_slowness(cardhall, plug_in, monkeypatch):
    monkeypatch.setattr("cardhall.tournaments.running.checkup.SLOW_WORST_SECONDS", 0.001)
    plug_in("it", "First", seconds=0.002)
    assert "It is slow" in cardhall("bots check it --game primo --games 1", status=2).stdout


@pytest.mark.parametrize("key", ["weights", "games.pharao.weights"])
def test_a_bot_whose_weights_are_missing_is_broken_and_named_once(cardhall, home, key):
    (home / "config.toml").write_text(f'[bots.zed]\nextends = "master"\n{key} = "gone.json"')
    [broken] = cardhall("bots --json")["broken"]
    assert re.search(r"line 3: \[bots.zed[.\w]*\]: .*gone.json: There is no", broken["reason"])
    assert cardhall("config check", status=2).stderr == f"Error: {broken['reason']}\n"


@pytest.mark.slow
def test_the_manuals_bot_passes_the_check(cardhall, home):
    install_the_manuals_bot(home)
    cardhall("bots check mine --games 1", status=0)
