"""`cardhall config`."""

import re

import pytest

from cardhall.tournaments.config.merged import Config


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


@pytest.mark.parametrize(
    "text",
    [
        '[display]\ntheme = "pink"',
        "[display]\nnovel = 1",
        '[display]\nopponent = "gone"',
        '[display]\ncoach = "bad"',
        "[rules.primo]\njam = 7",
        "[rules.uno]\njam = 7",
    ],
)
def test_show_leaves_out_what_is_passed_over(cardhall, home, text):
    (home / "config.toml").write_text('[bots.bad]\nextends = "hard"\ndepth = 0')
    clean = cardhall("config show --sources").stdout
    (home / "saved.toml").write_text(text)
    shown = cardhall("config show --sources")
    assert (shown.stdout, shown.stderr.count("passed over")) == (clean, 1)


@pytest.mark.parametrize(
    "table", ['strategy = "gone.py:It"', 'extends = "master"\nweights = "gone.json"', "depth = 0"]
)
def test_a_broken_bot_that_saved_toml_names_gives_way(cardhall, home, monkeypatch, table):
    opened = []
    monkeypatch.setattr("cardhall.tui.cli.play.open_app", lambda *given: opened.extend(given))
    saved = f'[display]\nopponent = "bad"\ncoach = "bad"\n[bots.bad]\n{table}'
    (home / "saved.toml").write_text(saved)
    cardhall("play primo")
    config, preferences, _ = opened
    assert (preferences.opponent, preferences.coach, len(config.warnings)) == (
        "Puddle",
        "grandmaster",
        2,
    )
