"""What a tuning saves, and what it says of a gain."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.saving import save
from cardhall.tournaments.experiments.comparison import Estimate
from cardhall.tournaments.tuning.saving import Destination
from cardhall.tui.reports.findings import tell_fall

FOUND = {"primo": {"gaps": 1.5}, "pharao": {"held": 0.25}}


def tune(game, bot="lookahead", file=None, name=None):
    """Saves a made-up result, and returns the name under which it stands."""
    config = Config(file if file and file.exists() else None)
    start = config.bot(bot)
    destination = Destination.choose(config, start, game, file, name)
    destination.save(replace(start.tuned(game, FOUND[game]), name="winner"), game)
    return destination.name


def is_tuned_for_both(bot):
    return all(bot.values(game).items() >= values.items() for game, values in FOUND.items())


@pytest.mark.parametrize("second", ["lookahead", "lookahead-tuned", "lookahead:samples=3"])
def test_tuning_for_both_games_ends_in_one_bot(second):
    before = list(Config().bots)
    tune("primo")
    save("display", {"theme": "light"})  # which writes the whole file again
    tune("pharao", second)
    assert list(Config().bots) == [*before, "lookahead-tuned"]
    assert is_tuned_for_both(bot := Config().bot("lookahead-tuned"))
    assert bot.description == "lookahead, tuned for Primo and Oh, Pharao!"


def test_a_second_tuning_for_the_same_game_replaces_nothing():
    assert [tune("primo"), tune("primo")] == ["lookahead-tuned", "lookahead-tuned-2"]
    assert tune("pharao", "lookahead-tuned") == "lookahead-tuned"
    assert tune("pharao", "hasty") == "hasty-tuned"


def test_a_name_that_is_given_twice_gets_both_games_and_the_rest_of_the_file_stays(tmp_path):
    (file := tmp_path / "mine.toml").write_bytes(before := b"# Gr\xfc\xdfe\r\n")
    tune("primo", file=file, name="sharp")
    file.write_bytes(file.read_bytes() + (after := b"\r\n[display] # mine\r\nascii = true\r\n"))
    tune("pharao", file=file, name="Sharp")
    assert is_tuned_for_both(Config(file).bot("sharp"))
    assert (file.read_bytes().startswith(before), file.read_bytes().endswith(after)) == (True, True)


def test_a_bot_that_a_person_has_edited_is_never_rewritten(tmp_path):
    tune("primo", file=(file := tmp_path / "mine.toml"), name="sharp")
    file.write_text(edited := file.read_text().replace("gaps = 1.5", "gaps = 1.5  # good"))
    with pytest.raises(BadInput, match="already a bot"):
        tune("pharao", file=file, name="sharp")
    assert tune("pharao", "sharp", file) == "lookahead-tuned"
    assert file.read_text().startswith(edited)
    assert is_tuned_for_both(Config(file).bot("lookahead-tuned"))


@pytest.mark.parametrize("own_table", [{}, {"trusted": True}])
def test_only_a_bots_own_table_makes_the_saved_bot_trusted(plug_in, own_table):
    plug_in("vain", "Vain", **own_table)
    start = (config := Config(trusts_all=True)).bot("vain")
    Destination.choose(config, start, "primo", None, None).save(start, "primo")
    assert Config().bot("vain-tuned").is_guarded == (not own_table)


@pytest.mark.parametrize(("high", "said"), [(0.02, "may be chance"), (-0.01, "not by chance")])
def test_a_fall_against_the_opponent_is_explained(high, said):
    against = SimpleNamespace(difference=lambda *_: Estimate(-0.05, (-0.1, high)))
    assert said in tell_fall(SimpleNamespace(against=against), "greedy")
