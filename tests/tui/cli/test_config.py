"""`cardhall config`."""

import re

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
