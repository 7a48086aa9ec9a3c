"""A bot with changed parameters, such as `master:samples=4`, works wherever a bot is named."""

import shutil

import pytest

from cardhall.ai.learning.files import shipped_weights
from cardhall.ai.toolkit import load_bot, play_game
from cardhall.ai.workers.variant import Variant
from cardhall.engine import BadInput
from cardhall.tournaments.config.finding import find_bots, one_bot
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.debugging.case import Case
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Tournament
from cardhall.tui.preferences import load_config
from tests.support.paths import ROOT

PLAYOUTS = ROOT / "examples" / "playouts.py"


@pytest.mark.parametrize(
    ("word", "base", "values"),
    [
        ("master", "master", {}),
        ("my.py:Careful", "my.py:Careful", {}),
        ("my.py:Careful:depth=2:gaps=-0.5", "my.py:Careful", {"depth": "2", "gaps": "-0.5"}),
        (r"C:\my.py:weights=D:\a=1\w.json", r"C:\my.py", {"weights": r"D:\a=1\w.json"}),
    ],
)
def test_a_word_is_split_only_before_a_key(word, base, values):
    assert Variant.parse(word) == (base, values)
    assert str(Variant(base, values)) == word


def test_a_variant_overrides_even_a_value_for_one_game_and_leaves_its_base_alone():
    config = Config()
    variant, base = config.resolve_bots("primo", ["nestor:MAX_NODES=50", "Nestor"], {})
    assert variant.name == "Nestor:max_nodes=50"
    assert variant.values("primo") == base.values("primo") | {"max_nodes": 50}
    assert base.values("primo")["max_nodes"] != 50


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("master:sample=4", "Did you mean 'samples'"),
        ("master:samples=0", "from 1 to 2000"),
        ("master:samples=4:Samples=5", "twice"),
        ("mastr:samples=4", "Did you mean 'master'"),
        ("master[samples=4]", "as in master:samples=4"),
        ("lookahead:held=1", "held is a parameter only for another game"),
        ("master:samples=4,max_nodes=9", "colon before each parameter"),
        ("hasty:gaps=0,5", "with a point"),
        *((f"master:{key}=x", "no parameter") for key in ("trusted", "Strategy", "command")),
    ],
)
def test_a_bad_variant_is_refused_with_its_cause(word, cause):
    config = Config()
    with pytest.raises(BadInput, match=cause):
        config.resolve_bots("primo", [one_bot(config.bots, word)], {})


def test_a_duel_against_its_own_base_can_be_resumed_without_its_command(cardhall, tmp_path):
    result = cardhall("duel primo hasty:gaps=2 hasty --deals 1 --json --out", tmp_path)
    gaps = {entry["bot"]: entry["parameters"]["gaps"] for entry in result["standings"]}
    assert (gaps["hasty:gaps=2"], gaps["hasty"] != 2) == (2, True)
    resumed = Tournament.resume(Config(), Folder(tmp_path).plan())
    assert resumed.bots[0].values("primo")["gaps"] == 2


def test_a_file_can_be_varied_and_is_still_found_by_its_origin():
    config = Config()
    names = find_bots(config.bots, [f"{PLAYOUTS}:samples=2", str(PLAYOUTS)]).names
    variant, base = map(config.bot, names)
    assert names == ["playouts:samples=2", "playouts"]
    assert (variant.values("primo")["samples"], variant.is_guarded) == (2, True)
    assert (variant.origin, base.origin) == (f"{PLAYOUTS}:samples=2", str(PLAYOUTS))


def test_a_name_hides_an_absolute_path_and_keeps_two_files_apart():
    bots = Config().bots
    names = find_bots(bots, [f"master:weights=/{folder}/w.json" for folder in "aba"]).names
    assert names == [f"master:weights=.../{end}" for end in ("w.json", "b/w.json", "w.json")]
    assert bots.get(names[1]).values("primo")["weights"] == "/b/w.json"


def test_a_name_depends_on_neither_the_order_of_the_keys_nor_that_of_the_bots():
    words = ["master:weights=runs/a/7.json:samples=2", "master:SAMPLES=2:weights=runs/b/7.json"]
    names = [f"master:samples=2:weights=runs/{folder}/7.json" for folder in "ab"]
    assert find_bots(Config().bots, words).names == names
    assert find_bots(Config().bots, words[::-1]).names == names[::-1]


def test_the_debugger_takes_the_values_of_a_variant(cardhall, tmp_path):
    cardhall("duel primo student greedy --deals 1 --out", tmp_path)
    case = Case.find(tmp_path, "t0.1-d0-r0", 1)
    assert case.bot(Config().bots, "student").values("primo")["plan"] is True
    assert case.bot(Config().bots, "student:plan=false").values("primo")["plan"] is False


def test_a_config_names_variants_with_weights_beside_it(home):
    shutil.copy(shipped_weights("primo", "master"), home / "w.json")
    word = '"master:weights=w.json"'
    (home / "config.toml").write_text(
        f"[bots.mine]\nextends = {word}\n[display]\nopponent = {word}\ncoach = {word}\n"
        f'[tournaments.own]\ngame = "primo"\nbots = [{word}, "mine"]\n'
    )
    config, preferences = load_config()
    names = [*config.tournaments["own"].bots, preferences.opponent, preferences.coach]
    files = {bot.values("primo")["weights"] for bot in config.resolve_bots("primo", names, {})}
    assert files == {str((home / "w.json").resolve())}


@pytest.mark.parametrize(
    "table",
    [
        '[display]\nopponent = "master:samples=0"',
        '[bots.mine]\nextends = "master:samples=0"',
        '[tournaments.own]\ngame = "primo"\nbots = ["master:samples=0", "greedy"]',
    ],
)
def test_the_check_of_a_config_finds_a_bad_variant(cardhall, home, table):
    (home / "config.toml").write_text(table)
    assert "samples must be" in cardhall("config check", status=2).stderr


def test_the_check_reports_each_bot_of_a_varied_folder(cardhall, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "entries").mkdir()
    for name in "ab":
        shutil.copy(ROOT / "tui" / "cli" / "starter_bot.py", f"entries/{name}.py")
    result = cardhall("bots check entries:whim=0 --game primo --games 1 --json")
    assert [entry["bot"] for entry in result["bots"]] == ["a:whim=0", "b:whim=0"]


def test_the_toolkit_takes_a_variant_too():
    assert load_bot("master:samples=4:max_nodes=9", max_nodes=7).samples == 4
    assert play_game("primo", ["student:plan=false", "greedy"], 1).outcome
