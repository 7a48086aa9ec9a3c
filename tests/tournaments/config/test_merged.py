import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.cli import main
from cardhall.tui.preferences import load_config
from tests.support.paths import SAMPLES


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        """Raises all that `config check` reports."""
        path = tmp_path / "extra.toml"
        path.write_bytes(text.encode(encoding))
        checked = CliRunner().invoke(main, ["--config", str(path), "config", "check"])
        if checked.exit_code:
            raise BadInput(checked.stderr.removeprefix("Error: "))
        return load_config(path)[0]

    return write_and_load


def test_later_layers_win_and_tables_merge_by_key(home, load):
    (home / "saved.toml").write_text("[bots.lookahead]\ndepth = 2\nbeam = 2\nsamples = 2")
    (home / "config.toml").write_text("[bots.lookahead]\nbeam = 3\nsamples = 3")
    values = load("[bots.lookahead]\nsamples = 4").bot("lookahead").values("primo")
    assert (values["depth"], values["beam"], values["samples"]) == (2, 3, 4)


def test_a_bot_that_names_a_strategy_replaces_the_earlier_one_whole(load):
    assert load('[bots.hasty]\nstrategy = "greedy"').bot("hasty").values("primo") == {}


def test_rules_come_from_the_config_and_flags_win(load):
    config = load('[rules.Primo]\npreset = "full"\ncolours = "same"')
    rules = config.rules("primo", {"colours": "alternate"})
    assert (rules.top_cards, rules.colours) == ("many", "alternate")


def test_a_file_in_the_current_folder_is_not_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.toml").write_text("nonsense")
    assert "greedy" in Config().bots


def test_a_stored_config_of_format_1_opens_whole():
    config, display = load_config(SAMPLES / "config-1" / "config.toml")
    assert config.bot("mine").create("primo").haste == 0.7
    assert config.bot("careful").values("primo")["gaps"] == -0.5
    assert config.bot("bolder").values("pharao")["depth"] == 2
    assert (config.tournaments["night"].advance, config.move_seconds) == (2, 30)
    assert (config.rules("pharao").trading, display.theme) == (True, "light")


def test_a_value_for_all_games_wins_against_an_inherited_one_for_one_game(load):
    config = load('[bots.mine]\nextends = "hasty"\nsamples = 7\n[bots.medium]\nsamples = 8')
    assert [config.bot(name).values("pharao")["samples"] for name in ("mine", "medium")] == [7, 8]


def test_letter_case_and_the_encoding_of_accents_do_not_matter(load, tmp_path):
    shutil.copy(SAMPLES / "config-1" / "my_bot.py", tmp_path / "zo\u00eb.py")
    config = load("""
        [Bots.Zo\u00eb]
        Strategy = "zoe\u0308.py:Impatient"
        HASTE = "0.5"
        [BOTS.Hasty.Games.Primo]
        Depth = 2
        [Tournaments.League]
        Kind = "Knockout"
        Bots = ["GREEDY", "zoe\u0308"]
        Rules = { Colours = "Same" }
    """)
    league = config.tournaments["league"]
    assert (league.kind, league.bots) == ("knockout", ["greedy", "Zo\u00eb"])
    assert config.rules("primo", league.rules).colours == "same"
    assert config.bot("ZO\u00cb").values("primo") == {"haste": 0.5}
    assert config.bot("hasty").values("primo")["depth"] == 2


@pytest.mark.parametrize(
    ("line", "value"),
    [
        *((f"seed = {text}", 20) for text in ('"20"', '" +20 "', "20.0", '"20.0"', '"2_0"', "2e1")),
        (f"seed = {2**63 - 1}", 2**63 - 1),
        *((f"sprt = {text}", True) for text in ('"Yes"', '"on"', '"TRUE"', "1")),
        *((f"sprt = {text}", False) for text in ('"No"', '"off"', "0")),
        ('move_seconds = "1e-1"', 0.1),
    ],
)
def test_a_value_is_read_however_it_is_spelt(load, line, value):
    table = f'[tournaments.two]\ngame = "primo"\nkind = "duel"\nbots = ["easy", "hard"]\n{line}'
    assert getattr(load(table).tournaments["two"], line.split()[0]) == value


def test_every_problem_is_reported_at_once_with_its_file_and_line(home, load):
    (home / "config.toml").write_text("colour = 1\n[rules.primo]\njamm = 1\ntop_count = 99")
    with pytest.raises(BadInput) as refusal:
        load("""[bots.a]
            extends = "lookahead"
            depht = 2
            samples = 0
            [bots.b]
            extends = "a"
            [tournaments.t]
            game = "primo"
            bots = ["a", "gredy"]
            deals = 0
            [display]
            theme = "pink"
            coach = "nobody"
        """)
    found = re.findall(r"(\w+)\.toml: line (\d+)", str(refusal.value))
    assert sorted((file, int(line)) for file, line in found) == [
        *(("config", line) for line in (1, 3, 4)),
        *(("extra", line) for line in (3, 4, 9, 10, 12, 13)),
    ]
    assert str(refusal.value).startswith("The config has 9 problems")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(load, encoding):
    config = load('[bots."Zoë"]\r\nextends = "lookahead"\r\ndepth = "2"\r\n', encoding)
    assert config.bot("Zoë").values("primo")["depth"] == 2


@pytest.mark.parametrize("name", ["Jöö", "¯\\_(ツ)_/¯", "Ünal", "王"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_valid_utf_8_is_never_taken_for_another_encoding(home, name, end):
    (home / "config.toml").write_bytes(f"[display]\nname = '{name}'{end}".encode())
    assert load_config()[1].name == name


@pytest.mark.parametrize(
    "content", ["format = 1".encode("utf-16-le"), "# ü".encode("utf-16-be"), b"# \x81\x8d\xff"]
)
def test_a_file_whose_encoding_would_have_to_be_guessed_is_refused(home, content):
    (home / "config.toml").write_bytes(content)
    with pytest.raises(BadInput, match=r"config\.toml: .*Save it as UTF-8"):
        Config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_empty_file_is_read_without_a_warning(load, caplog, encoding):
    assert (load("", encoding).move_seconds, caplog.text) == (60, "")


def test_the_slow_decoder_is_imported_only_for_a_file_of_the_users(home):
    (home / "saved.toml").write_text("format = 1")
    code = "import sys, cardhall.tui.preferences as it; it.load_config(); print(*sys.modules)"
    assert "bs4" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[bots", "not valid TOML"),
        ("[display]\ntheme = “dark”\n", r"line 2.*straight quotes"),
        ("format = 2\nnovelty = 1", "has format 2"),
        ("format = 2.0", "has format 2"),
        ("[bot.x]", "Unknown key 'bot'. Did you mean 'bots'"),
        ("bots = 3", "bots must be a table"),
        ("[bots]\nx = 3", "bots.x must be a table"),
        ("[bots.x]", r"\[bots.x\]: A bot needs `strategy`"),
        ('[bots."a,b"]\nstrategy = "greedy"', "no comma"),
        ("[bots.lookahead]\ndepth = 0", "depth must be a whole number from 1 to 6"),
        ('[bots.a]\nextends = "b"\n[bots.b]\nextends = "a"', "a → b → a"),
        ("[rules.uno]", "Unknown game 'uno'"),
        ("[rules.primo]\njam = 1", r"\[rules.primo\]: jam must be"),
        ("[tournaments.league]\ndeal = 3", "Did you mean 'deals'"),
        ("[tournaments.league]\ndeals = true", "deals must be a whole number"),
        ("[tournaments.league]\nseats = 9", "2 to 6 seats"),
        ('[tournaments.league]\nbots = ["nobody"]', "Unknown bot 'nobody'"),
        ("[tournaments.new]\nbots = []", "'game' is missing"),
        ('[tournaments.primo]\ngame = "primo"\nbots = []', "may not bear a game's name"),
        ('[display]\ntheme = "pink"', "theme must be one of dark, light, contrast"),
        ('[display]\nopponent = "nobody"', "Unknown bot"),
        ("move_seconds = nan", "finite"),
        ("[bots.lookahead]\ngaps = inf", "line 2: .*gaps must be a number"),
        ("\n[bots.lookahead]\ngaps = -0,5", "line 3.*with a point"),
        ('[bots.lookahead]\n\ngaps = "-0,5"', "line 3.*with a point"),
        ("[bots.x]\nstrategy = greedy\n", "line 2.*in quotes"),
        ('[bots.x]\nstrategy = "C:\\Users\\x.py:X"', "line 2.*path with /"),
        ("[bots.lookahead]\ndepth = 1\nDepth = 2", "line 3.*set twice"),
        ('[display]\ntheme = "ligth"', "Did you mean 'light'"),
        pytest.param("a = 0x" + "f" * 5000, "too large", id="number"),
        pytest.param('a = """' * 50_000, "not valid TOML", id="unclosed"),
        pytest.param("#" * 500_001, "limit of 500,000", id="size"),
        pytest.param("a." * 200_000 + "a = 1", "nested more than 50", id="dotted"),
        pytest.param("a = " + "[" * 200_000, "nested more than 50", id="brackets"),
        pytest.param("a = " + "{a = " * 60 + "1" + "}" * 60, "nested more than 50", id="inline"),
        pytest.param("".join(f"[bots.b{n}]\n" for n in range(1001)), "1,000 bots", id="bots"),
    ],
)
def test_an_error_names_the_file_and_the_cause(load, text, reason):
    with pytest.raises(BadInput, match=rf"extra\.toml: .*{reason}"):
        load(text)


@pytest.mark.parametrize("quotes", ['"""', "'''"])
@pytest.mark.parametrize(
    "text", ["x\n[Für Anfänger]\n", "It is good. " * 60, "a.b" * 60 + " # [ü]"]
)
def test_valid_toml_is_never_altered(load, quotes, text):
    config = load(f'[bots.Zoë] # a"b\nstrategy = "greedy"\ndescription = {quotes}{text}{quotes}')
    assert config.bot("Zoë").description == text


def test_check_names_an_encoding_that_is_not_utf_8(cardhall, home):
    (home / "config.toml").write_bytes("# für Jörg\n".encode("cp1252"))
    (home / "saved.toml").write_text("format = 1\n")
    assert re.findall(r"(\w+).toml \(read as ([\w-]+)", cardhall("config check").stdout) == [
        ("config", "windows-1252")
    ]


@pytest.mark.parametrize(
    ("text", "user"),
    [
        ("[rules.pharao]\ntrading = 7", "duel pharao greedy random"),
        ("[tournaments.cup]\ndeals = 0", "tournament cup"),
        ("[bots.hard]\ndepth = 0", "duel primo hard random"),
        ('[bots.hard]\ndepth = 0\n[bots.heir]\nextends = "hard"', "duel primo heir random"),
        ('[display]\ntheme = "pink"', "play primo"),
    ],
)
def test_a_bad_table_stops_only_what_uses_it(cardhall, home, text, user):
    (home / "config.toml").write_text(text)
    assert Config.load().resolve_bots("primo", ["greedy"], {})
    assert Config.load().rules("primo")
    assert "terminal" not in cardhall(user, status=2).stderr


@pytest.mark.parametrize("text", ["[rules.prmo]", "move_seconds = 0", "[bot.x]"])
def test_a_problem_of_no_single_table_stops_every_command(cardhall, home, text):
    (home / "config.toml").write_text(text)
    assert "config.toml: line 1" in cardhall("duel primo greedy random", status=2).stderr


@pytest.mark.parametrize(
    "text", ['[display]\nopponent = "gone"', "[display]\nnovel = 1", "format = 2", "[disp", "x = 1"]
)
def test_what_cardhall_saved_never_locks_anyone_out(cardhall, home, text):
    (home / "saved.toml").write_text(text)
    config, preferences = load_config()
    [warning] = config.warnings
    assert (preferences.opponent, "saved.toml" in str(warning)) == ("Puddle", True)
    assert "saved.toml" in cardhall("config check", status=2).stderr
